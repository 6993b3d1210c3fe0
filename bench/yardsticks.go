//go:build unix

package main

import (
	"bytes"
	"errors"
	"fmt"
	"image/gif"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/betaplot/betaplot/internal/cores"
)

// A comparison sets a call of betaplot against the plainest other way to do its work.
type comparison struct {
	name, call, yardstick string
	target                float64 // the most that our time may be, over the yardstick's
}

func (b bench) compare(comparisons ...comparison) {
	header("job", "betaplot", "yardstick", "ratio", "target", "ratio of processor time", "memory")
	for _, c := range comparisons {
		t := b.medians(3, betaplot+c.call, c.yardstick)
		ours, theirs := t[0], t[1]
		ratio := ours.seconds / theirs.seconds
		fmt.Printf("| %s | %v | %v | %.2f%s | %g | %.2f | %.0f MB |\n", c.name, ours, theirs,
			ratio, verdict(ratio <= c.target), c.target, ours.processorSeconds/theirs.processorSeconds, ours.megabytes)
	}
}

func (b bench) input() {
	b.writeCSV("large.csv", 1e7)
	b.once(subprogram("write-workbook", "@large.xlsx"))
	b.compare(comparison{
		name:      "1e9 simulated flips, against a bare loop over the generator",
		call:      "summary --flips 1e9 --mu 0.58",
		yardstick: subprogram("bare-loop", "@heads.txt"),
		target:    2,
	}, comparison{
		name:      "1e7 rows of CSV, against awk summing the column",
		call:      "summary --column converted --data @large.csv",
		yardstick: "awk -F, {s+=$3}END{print(s)} @large.csv",
		target:    2,
	}, comparison{
		name:      "200,000 rows of a workbook, against one bare pass of excelize",
		call:      "summary --column converted --data @large.xlsx",
		yardstick: subprogram("bare-pass", "@large.xlsx"),
		target:    1.3,
	})
}

func (b bench) quantiles() {
	b.writeFlips("flips.txt", 100_000)
	b.compare(comparison{
		name:      "three quantiles after each of 100,000 flips, against SciPy's `betaincinv`",
		call:      "summary --data @flips.txt --steps all --fields median,eti_low,eti_high",
		yardstick: python() + " bench/peers/quantiles.py @flips.txt",
		target:    1,
	})
}

func (b bench) video() {
	const call = "posterior --mu 1/3 --size 1920x1080 --fps 20 --data" + flips300 + "-o @a.mp4"
	b.compare(comparison{
		name:      "the reference as a 1080p MP4, against x264 alone",
		call:      call,
		yardstick: b.encoderAlone(call),
		target:    1.3,
	})
	b.check(os.Remove(b.path("frames.yuv"))) // it is a gigabyte
}

// encoderAlone returns the ffmpeg command that a call runs, reading the same
// frames from a file. It learns both from a script that stands in for ffmpeg.
func (b bench) encoderAlone(call string) string {
	ffmpeg, err := exec.LookPath("ffmpeg")
	b.check(err)
	const script = "#!/bin/sh\necho \"$@\" >'%s'\ntee '%s' | '%s' \"$@\"\n"
	standIn := fmt.Appendf(nil, script, b.path("arguments"), b.path("frames.yuv"), ffmpeg)
	b.check(os.WriteFile(b.path("ffmpeg"), standIn, 0o755))
	b.once("env PATH=@:/usr/bin:/bin " + betaplot + call)
	recorded, err := os.ReadFile(b.path("arguments"))
	b.check(err)
	arguments := strings.Replace(string(recorded), " -i - ", " -i @frames.yuv ", 1)
	arguments, _, _ = strings.Cut(arguments, " file:")
	return "ffmpeg " + arguments + " @alone.mp4"
}

// bareGIF encodes a GIF's patches again on all cores, and prints the seconds of that alone.
func bareGIF(path string) error {
	file, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	whole, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		return err
	}
	const framesAtOnce = 4
	parts := slices.Collect(slices.Chunk(whole.Image, framesAtOnce))
	encode := func(i int) error {
		return gif.EncodeAll(io.Discard, &gif.GIF{Image: parts[i], Delay: make([]int, len(parts[i])), Config: whole.Config})
	}
	cores.Map(len(parts), encode) // so that the timed round does not pay for new memory
	runtime.GC()
	start := time.Now()
	failures := cores.Map(len(parts), encode)
	fmt.Print(time.Since(start).Seconds())
	return errors.Join(failures...)
}

// bareLoop flips a coin 1e9 times the plain way, on the simulation's generator,
// and writes down the heads.
func bareLoop(path string) error {
	random, threshold := rand.NewChaCha8([32]byte{}), uint64(1<<64/100)*58
	heads := 0
	for range 1_000_000_000 {
		if random.Uint64() < threshold {
			heads++
		}
	}
	return os.WriteFile(path, fmt.Appendln(nil, heads), 0o644)
}

// barePass reads every row's stored values the fastest way that excelize has:
// unformatted, and without a temporary file.
func barePass(path string) error {
	const inMemory = 1 << 30 // bytes
	book, err := excelize.OpenFile(path, excelize.Options{RawCellValue: true, UnzipXMLSizeLimit: inMemory})
	if err != nil {
		return err
	}
	rows, err := book.Rows(firstSheet)
	if err != nil {
		return err
	}
	for rows.Next() {
		if _, err := rows.Columns(); err != nil {
			return err
		}
	}
	return rows.Close()
}
