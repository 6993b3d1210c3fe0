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

	all       writer                            // every frame in one file
	stills    func(*render.Sheet) func() worker // one frame in a file
	signature string                            // in the metadata of every still
}

type writer func(context.Context, io.Writer, *render.Sheet, Options) error

// Formats returns every format.
func Formats() []Format {
	return []Format{
		{Extension: ".gif", Raster: true, Loops: true, all: writeGIF},
		{Extension: ".html", Raster: true, Loops: true, all: writeHTML},
		{Extension: ".mp4", Raster: true, all: video(mp4Encoding)},
		{Extension: ".webm", Raster: true, all: video(webmEncoding)},
		{Extension: ".png", Raster: true, stills: pngStills, signature: pngSignature},
		{Extension: ".svg", stills: vectorStills(vector.SVG), signature: vector.SVGSignature},
		{Extension: ".pdf", all: writePages, stills: vectorStills(vector.PDF), signature: vector.PDFSignature},
		{Extension: ".tex", stills: vectorStills(vector.PGF), signature: vector.PGFSignature},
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

// Options is how a sheet is written.
type Options struct {
	Pace     Pace
	Progress func(frames int) // if not nil, is told how many frames are done
}

func (o Options) report(frames int) {
	if o.Progress != nil {
		o.Progress(frames)
	}
}

// Write writes every frame of the sheet as one file, or the last if the format
// holds only one. A request that cannot be met gives a [*render.OptionError].
func (f Format) Write(ctx context.Context, w io.Writer, sheet *render.Sheet, o Options) error {
	if f.all != nil {
		if err := f.check(sheet, len(sheet.Steps)); err != nil {
			return err
		}
		return cmp.Or(f.all(ctx, w, sheet, o), sheet.Fonts.Err())
	}
	if err := f.check(sheet, 1); err != nil {
		return err
	}
	file, err := f.stills(sheet)()(len(sheet.Steps) - 1)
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
	if err := f.check(sheet, len(sheet.Steps)); err != nil {
		return err
	}
	return cmp.Or(inOrder(ctx, sheet, len(sheet.Steps), f.stills(sheet), func(frame int, file []byte) error {
		o.report(frame + 1)
		return save(frame, file)
	}), sheet.Fonts.Err())
}

// Limits on a raster.
const (
	maxSide   = 8192
	maxPixels = 5e10 // in all frames: a little over 20,000 at 1920 × 1080
)

func (f Format) check(sheet *render.Sheet, frames int) error {
	size := sheet.Size.Pixels()
	switch {
	case frames > MaxFrames:
		return &render.OptionError{Option: "steps", Reason: fmt.Sprintf("%d frames pass the limit of 20,000; choose fewer, such as log:300", frames)}
	case f.Animated() && sheet.Background.A < 255:
		return &render.OptionError{Option: "transparent", Reason: "only stills can be"}
	case !f.Raster:
		return nil
	case max(size.X, size.Y) > maxSide || min(size.X, size.Y) < 1:
		return &render.OptionError{Option: "size", Reason: fmt.Sprintf("%d × %d pixels is outside the limit of 1 to 8,192 a side", size.X, size.Y)}
	}
	return checkWork(sheet, float64(frames))
}

func checkWork(sheet *render.Sheet, frames float64) error {
	if size := sheet.Size.Pixels(); frames*float64(size.X)*float64(size.Y) > maxPixels {
		reason := fmt.Sprintf("%.0f frames of %d × %d pass the limit of 5e10 pixels in all; make them fewer or smaller", frames, size.X, size.Y)
		return &render.OptionError{Option: "size", Reason: reason}
	}
	return nil
}
