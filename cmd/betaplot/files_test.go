package main

import (
	"image/gif"
	"os"
	"strings"
	"testing"
)

func TestOutputsGoIntoNewFoldersEachWithItsOwnSteps(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "posterior --flips 3 -o a/b/moving.gif -o still.png -o n-%02d.png")
	succeed(t, "posterior --flips 3 -o alone.png")
	if got := listing(t); got != "a alone.png n-00.png n-01.png n-02.png n-03.png still.png" {
		t.Error(got)
	}
	if read(t, "still.png") != read(t, "alone.png") || !strings.HasPrefix(read(t, "a/b/moving.gif"), "GIF89a") {
		t.Error("outputs affected each other")
	}
}

func TestShorterRerunRemovesOnlyItsOwnTail(t *testing.T) {
	for _, extension := range []string{".png", ".svg", ".pdf", ".tex"} {
		t.Chdir(t.TempDir())
		names := func(list string) string { return strings.ReplaceAll(list, "@", extension) }
		write(t, names("f-007@"), "not in the pattern")
		succeed(t, names("posterior --flips 3 -o f-%d@"))
		succeed(t, names("posterior --flips 1 -o f-%d@"))
		if got := listing(t); got != names("f-0@ f-007@ f-1@") {
			t.Error(got)
		}

		before := read(t, names("f-0@"))
		write(t, names("f-9@"), "my own notes on betaplot")
		call("", names("posterior --flips 0 --theme dark -o f-%d@")).fails(t, 1, names("f-9@"))
		if got := listing(t); got != names("f-0@ f-007@ f-1@ f-9@") || read(t, names("f-0@")) != before {
			t.Error("a refusal changed files:", got)
		}
	}
}

func TestShortDurationThinsTheDefaultSteps(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "posterior --duration 2s --hold 1s -o a.gif")
	animation, err := gif.DecodeAll(strings.NewReader(read(t, "a.gif")))
	if err != nil {
		t.Fatal(err)
	}
	total := 0
	for _, delay := range animation.Delay {
		total += delay
	}
	if total != 300 || len(animation.Delay) != 50 {
		t.Errorf("%d frames last %d hundredths", len(animation.Delay), total)
	}
}

func TestOneValueForTeXAddsNoSpace(t *testing.T) {
	t.Chdir(t.TempDir())
	if succeed(t, "summary --counts 12/20 --fields map -o map.tex"); read(t, "map.tex") != "0.600%\n" {
		t.Error(read(t, "map.tex"))
	}
}

func TestAnInputIsNeverOverwritten(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "flips.csv", "H\nT\n")
	if err := os.Link("flips.csv", "same.png"); err != nil {
		t.Fatal(err)
	}
	call("", "summary --data flips.csv -o ./flips.csv").fails(t, 2, "input")
	call("", "posterior --data flips.csv -o same.png").fails(t, 2, "input")
	if read(t, "flips.csv") != "H\nT\n" || listing(t) != "flips.csv same.png" {
		t.Error("the input changed")
	}
}

func TestTracesRunAlongTheTime(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "days.csv", "day,sales,visits\n2026-03-02,3,10\n2026-03-03,5,10\n2026-03-06,4,10\n")
	for _, figure := range []string{"estimates", "evidence"} {
		line := figure + " --data days.csv --column sales --trials visits --time day -o a.tex"
		succeed(t, line)
		includes(t, read(t, "a.tex"), "{}2026-03-04}", "{}date}") // a tick on a day without data
		succeed(t, line+" --xlim 0,40")
		includes(t, read(t, "a.tex"), "the number of")
	}
}
