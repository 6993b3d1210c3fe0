// Package paper has the size of a picture, in pixels or on paper.
package paper

import (
	"cmp"
	"image"
	"math"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/option"
)

// Size is a sheet's extent. The zero value is 800 × 450 pixels, or taller for
// a figure with many named rows.
type Size struct {
	Width, Height float64 // in pixels or, if Physical, in points
	Physical      bool
	DPI           float64 // 0 means 96 or, if Physical, 300
}

// The defaults of a Size.
const (
	DefaultWidth  = 800
	DefaultHeight = 450
	screenDPI     = 96
	printDPI      = 300
)

// Check returns an [*option.Error] for a size that is negative or not finite.
func (s Size) Check() error {
	const largest = 1e6
	for _, v := range []float64{s.Width, s.Height, s.DPI} {
		if !(v >= 0 && v <= largest) {
			const reason = "Width, Height and DPI must be from 0, the default, to a million"
			return option.Refuse("Size", reason)
		}
	}
	return nil
}

// Resolution returns the pixels per inch.
func (s Size) Resolution() float64 {
	if s.Physical {
		return cmp.Or(s.DPI, printDPI)
	}
	return cmp.Or(s.DPI, screenDPI)
}

// Extent returns the physical width and height.
func (s Size) Extent() vg.Point {
	extent := vg.Point{X: vg.Length(cmp.Or(s.Width, DefaultWidth)), Y: vg.Length(cmp.Or(s.Height, DefaultHeight))}
	if s.Physical {
		return extent
	}
	return extent.Scale(s.Dot())
}

// Pixels returns the width and height as an image.
func (s Size) Pixels() image.Point {
	dots := func(l vg.Length) int { return int(math.Round(l.Dots(s.Resolution()))) }
	return image.Pt(dots(s.Extent().X), dots(s.Extent().Y))
}

// Dot returns the length by which legibility is judged: a pixel or, on paper,
// a 96th of an inch.
func (s Size) Dot() vg.Length {
	if s.Physical {
		return vg.Inch / screenDPI
	}
	return vg.Inch / vg.Length(s.Resolution())
}
