// Package frames writes a sheet as a still, as pages, as numbered files or as
// an animation, and chooses the steps and the pace for them.
//
// Frames are drawn on all cores and written as they come. The bytes do not
// depend on the number of cores.
package frames

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/betaplot/betaplot/render"
	"github.com/betaplot/betaplot/render/vector"
)

// Format is a kind of file.
type Format struct {
	Extension string
	Raster    bool
	Loops     bool // it heeds Pace.Plays

	all       writer                                     // every frame in one file
	clock     func(Pace, int) (timing, error)            // for an animation of so many frames
	stills    func(*render.Sheet, Options) func() worker // one frame in a file
	onPaper   bool                                       // it is or becomes a PDF page
	signature string                                     // in the metadata of every still
}

type writer func(context.Context, io.Writer, job) error

// A job is a sheet to write, with its timing settled.
type job struct {
	sheet *render.Sheet
	Options
	timing
}

// Formats returns every format.
func Formats() []Format {
	return []Format{
		{Extension: ".gif", Raster: true, Loops: true, all: writeGIF, clock: gifClock},
		{Extension: ".html", Raster: true, Loops: true, all: writeHTML, clock: gifClock},
		{Extension: ".mp4", Raster: true, all: video(mp4Encoding), clock: videoClock},
		{Extension: ".webm", Raster: true, all: video(webmEncoding), clock: videoClock},
		{Extension: ".png", Raster: true, stills: pngStills, signature: pngSignature},
		{Extension: ".svg", stills: vectorStills(vector.SVG), signature: vector.SVGSignature},
		{
			Extension: ".pdf", onPaper: true,
			all: writePages, stills: vectorStills(vector.PDF), signature: vector.PDFSignature,
		},
		{Extension: ".tex", stills: vectorStills(vector.PGF), signature: vector.PGFSignature, onPaper: true},
	}
}

// FormatOf returns the format that a file's name ends in.
func FormatOf(name string) (Format, error) {
	var known []string
	for _, f := range Formats() {
		if strings.HasSuffix(strings.ToLower(name), f.Extension) {
			return f, nil
		}
		known = append(known, f.Extension)
	}
	return Format{}, fmt.Errorf("the name must end in one of %s", strings.Join(known, " "))
}

// Animated reports whether the format plays its frames.
func (f Format) Animated() bool { return f.stills == nil }

// Paged reports whether the format is a still that can have a page for each frame.
func (f Format) Paged() bool { return f.stills != nil && f.all != nil }

// Wrote reports whether a file's metadata say that it is one of betaplot's stills.
func (f Format) Wrote(file []byte) bool {
	return f.signature != "" && bytes.Contains(file, []byte(f.signature))
}

// Marked reports whether a file is one of betaplot's stills, and was given the
// mark by [Options.Mark].
func (f Format) Marked(file []byte, mark string) bool {
	return f.Wrote(file) && bytes.Contains(file, []byte(mark))
}

// Options is how a sheet is written.
type Options struct {
	Pace     Pace
	Progress func(frames int) // if not nil, is told how many frames are done

	// Mark, if not nil, gives text for the metadata of a frame's still, by which
	// [Format.Marked] knows it again. Use ASCII letters, digits and spaces.
	Mark func(frame int) string
}

func (o Options) mark(frame int) string {
	if o.Mark == nil {
		return ""
	}
	return o.Mark(frame)
}

func (o Options) report(frames int) {
	if o.Progress != nil {
		o.Progress(frames)
	}
}

// Write writes every frame of the sheet as one file, or the last if the format
// holds only one.
func (f Format) Write(ctx context.Context, w io.Writer, sheet *render.Sheet, o Options) error {
	if f.Animated() && sheet.Background.A < 255 {
		return &render.OptionError{Option: "transparent", Reason: "only stills can be"}
	}
	timing, err := f.time(sheet.Size, len(sheet.Steps), o.Pace)
	if err != nil {
		return err
	}
	if f.all != nil {
		return cmp.Or(f.all(ctx, w, job{sheet, o, timing}), sheet.Fonts.Err())
	}
	file, err := f.stills(sheet, o)()(len(sheet.Steps) - 1)
	if err == nil {
		_, err = w.Write(file)
	}
	return cmp.Or(err, sheet.Fonts.Err())
}

// WriteEach gives save a still of each frame, in order.
func (f Format) WriteEach(ctx context.Context, sheet *render.Sheet, o Options, save func(frame int, file []byte) error) error {
	if f.Animated() {
		return fmt.Errorf("frames: %s is not a still format", f.Extension)
	}
	if err := f.Check(sheet.Size, len(sheet.Steps), o.Pace); err != nil {
		return err
	}
	return cmp.Or(inOrder(ctx, sheet, len(sheet.Steps), f.stills(sheet, o), func(frame int, file []byte) error {
		o.report(frame + 1)
		return save(frame, file)
	}), sheet.Fonts.Err())
}
