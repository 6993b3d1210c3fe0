// Package frames writes gonum plots, or any other [Source] of frames, as an
// animation, a still, pages or numbered files. Start with [Save] and [Plots].
//
// Frames are drawn on all cores and written as they come. The bytes do not
// depend on the number of cores.
package frames

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/betaplot/betaplot/internal/guard"
	"github.com/betaplot/betaplot/render/vector"
)

// Format is a kind of file.
type Format struct {
	Extension string
	Raster    bool // it is measured in pixels
	Loops     bool // it heeds Pace.Plays

	all       writer                             // every frame in one file
	clock     func(Pace, script) (timing, error) // for an animation
	stills    func(job) worker                   // one frame in a file
	onPaper   bool                               // it is or becomes a PDF page
	signature string                             // in the metadata of every still
}

type writer func(context.Context, io.Writer, job) error

// A job is a source to write, with its timing settled.
type job struct {
	film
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

// Options is how a source is written. The zero value is a good default.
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

func (f Format) newJob(ctx context.Context, s Source, o Options) (job, error) {
	if ctx == nil {
		return job{}, errors.New("frames: the context is nil")
	}
	if s == nil {
		return job{}, errors.New("frames: the Source is nil")
	}
	timing, err := f.time(s.FrameSize(), scriptOf(s), o.Pace)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return job{}, err
	}
	j := job{film: newFilm(s), Options: o, timing: timing}
	if f.Animated() && j.background.A < 255 {
		return job{}, refuse("Background", "only stills can be transparent")
	}
	return j, nil
}

// Write writes every frame of the source as one file, or the last if the format
// holds only one. After an error, w may hold part of a file; [Save] leaves none.
func (f Format) Write(ctx context.Context, w io.Writer, s Source, o Options) (err error) {
	defer guard.Recover(&err)
	if w == nil {
		return errors.New("frames: the writer is nil")
	}
	j, err := f.newJob(ctx, s, o)
	if err != nil {
		return err
	}
	if f.all != nil {
		return cmp.Or(f.all(ctx, w, j), j.err())
	}
	file, err := f.stills(j)(j.frames - 1)
	if err := cmp.Or(j.err(), err); err != nil {
		return err
	}
	_, err = w.Write(file)
	return err
}

// WriteEach gives save a still of each frame, in order.
func (f Format) WriteEach(
	ctx context.Context, s Source, o Options, save func(frame int, file []byte) error,
) (err error) {
	defer guard.Recover(&err)
	if f.Animated() {
		return fmt.Errorf("frames: %q is not a still format, so it has no file for each frame", f.Extension)
	}
	if save == nil {
		return errors.New("frames: the function given to WriteEach is nil")
	}
	j, err := f.newJob(ctx, s, o)
	if err != nil {
		return err
	}
	return inOrder(ctx, j.film, j.frames, func() worker { return f.stills(j) }, func(frame int, file []byte) error {
		o.report(frame + 1)
		return save(frame, file)
	})
}
