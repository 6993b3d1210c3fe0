package main

import (
	"bytes"
	"image/gif"
	"path/filepath"
	"testing"
)

func TestTheDefaultGIFIsShortAndLight(t *testing.T) {
	const mostHundredths, mostBytes = 3000, 1_600_000
	file := []byte(succeed(t, "posterior --format gif -o -"))
	animation, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	hundredths := 0
	for _, delay := range animation.Delay {
		hundredths += delay
	}
	if hundredths > mostHundredths || len(file) > mostBytes {
		t.Errorf("it lasts %d hundredths of a second, and has %d bytes", hundredths, len(file))
	}
}

func TestRevealWritesAFileForEachStage(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "update --prior 5,5 --counts 12/20 --reveal -o stage-%d.svg -o stages.pdf")
	if files, _ := filepath.Glob("stage-*.svg"); len(files) != 3 {
		t.Errorf("wrote %q", files)
	}
	call("", "update --reveal -o a.png").fails(t, 2, "stage-%d.png")
	call("", "update --reveal --steps 1,2 -o a.pdf").fails(t, 2, "one step")
	call("", "update --reveal --layout grid -o a.pdf").fails(t, 2, "--layout")
}
