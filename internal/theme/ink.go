package theme

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
)

// Ink is how a layer is drawn, and so how it is named. Lengths are in em, the
// size of the text.
type Ink struct {
	Line   color.NRGBA // of lines and markers
	Width  float64     // 0 for no line
	Dashes []float64
	Fill   color.NRGBA
	Marker pen.Marker
}

// Widths of lines, in em.
const (
	Bold   = 0.2
	Medium = 1.3 * Thin
	Thin   = 0.11
	Hair   = 0.065
)

// Dashed returns the pattern of a true value, in em.
func Dashed() []float64 { return []float64{0.42, 0.28} }

// Dotted returns the pattern of a prior, and of a line through flips of unknown order.
func Dotted() []float64 { return []float64{0.14, 0.28} }

// Chained returns the pattern of a value under test.
func Chained() []float64 { return []float64{0.7, 0.21, 0.14, 0.21} }

// patterns tell series apart in print. None is dotted, for that is the prior.
var patterns = [][]float64{
	nil, {1, 0.25}, {1, 0.2, 0.3, 0.2}, nil, {0.5, 0.2}, {1.6, 0.25, 0.3, 0.25, 0.3, 0.25}, {1.8, 0.3}, {0.6, 0.5},
}

// Line returns the bold line of the k-th series.
func (t Theme) Line(k int) Ink {
	if len(t.Series) == 0 {
		t = t.Completed()
	}
	k = max(0, k)
	ink := Ink{Line: t.Series[k%len(t.Series)], Width: Bold}
	if t.Patterned {
		ink.Dashes = patterns[k%len(patterns)]
	}
	return ink
}

// Lines returns the bold line of each of several series, which are known by one
// or more names. Those without a colour of their own take the free ones in turn.
func (t Theme) Lines(names [][]string) []Ink {
	inks := make([]Ink, len(names))
	free := t.Completed().Series
	for k, known := range names {
		inks[k] = t.Line(k)
		inks[k].Line = t.ColorOf(known...)
		if at := slices.Index(free, inks[k].Line); at >= 0 && len(free) > 1 {
			free = slices.Delete(free, at, at+1)
		}
	}
	taken := 0
	for k := range inks {
		if inks[k].Line.A == 0 {
			inks[k].Line = free[taken%len(free)]
			taken++
		}
	}
	return inks
}

// ColorOf returns the colour of the first of the names that has one, or the zero colour.
func (t Theme) ColorOf(names ...string) color.NRGBA {
	for _, name := range names {
		if own, ok := t.Named[name]; ok {
			return own
		}
	}
	return color.NRGBA{}
}

// Tint returns a colour as a translucent fill, at a multiple of the theme's wash.
func (t Theme) Tint(c color.NRGBA, strength float64) color.NRGBA {
	c.A = uint8(math.Round(255 * min(1, t.Wash*strength)))
	return c
}

// Style is an ink in the terms that gonum's plotters take.
type Style struct {
	Line  draw.LineStyle
	Glyph draw.GlyphStyle
	Fill  color.Color // nil for none
}

// At returns the ink's style at a size of text.
func (ink Ink) At(em vg.Length) Style {
	s := Style{Line: draw.LineStyle{Color: ink.Line, Width: vg.Length(ink.Width) * em}}
	for _, dash := range ink.Dashes {
		s.Line.Dashes = append(s.Line.Dashes, vg.Length(dash)*em)
	}
	if ink.Marker != pen.NoMarker {
		s.Glyph = draw.GlyphStyle{Color: ink.Line, Radius: pen.MarkerRadius * em, Shape: ink.Marker}
	}
	if ink.Fill.A > 0 {
		s.Fill = ink.Fill
	}
	return s
}
