// Package frames writes drawings to files: a GIF, a video or a web player, the
// pages of a PDF, or stills. Use it to save one of package render's figures, or
// to animate gonum plots of your own. [Plots] takes a plot for each frame,
// [Canvases] takes any drawing, such as aligned subplots, and [Save] writes
// either, or any other [Source].
//
// Frames are drawn on all cores and written as they come. The bytes do not
// depend on the number of cores.
package frames

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/betaplot/betaplot/internal/vector"
)

// Format is a kind of file.
type Format struct {
	Extension string
	Raster    bool // it is measured in pixels
	Loops     bool // it heeds Pace.Plays

	all       writer                               // every frame in one file
	clock     func(Pace, sequence) (timing, error) // for an animation
	stills    func(job) worker                     // one frame in a file
	onPaper   bool                                 // it is or becomes a PDF page
	signature string                               // in the metadata of every still
}

type writer func(context.Context, io.Writer, job) error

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
