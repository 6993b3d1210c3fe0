// Package layer has gonum/plot plotters for distributions and their summaries.
// Use it to put an exact density, an interval or a count's bars on a plot of your own.
// Each is a plot.Plotter, a plot.DataRanger and a plot.Thumbnailer,
// and honours the plot's transforms:
//
//	p := plot.New()
//	p.Add(layer.NewDensity(posterior.Beta{A: 17, B: 13}))
//
// A mark that is out of view becomes an arrow at the edge. A plotter without its
// data, such as the zero value, draws nothing.
package layer

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
)

var (
	blue     = color.NRGBA{R: 0x00, G: 0x72, B: 0xb2, A: 0xff}
	paleBlue = color.NRGBA{R: 0x00, G: 0x72, B: 0xb2, A: 0x33}
)

func usualLine() draw.LineStyle { return draw.LineStyle{Color: blue, Width: vg.Points(1.5)} }

func usualGlyph() draw.GlyphStyle {
	return draw.GlyphStyle{Color: blue, Radius: vg.Points(3), Shape: pen.Dot}
}

// dataRange spells out two spans as plot.DataRanger returns them. One with NaN adds nothing to a plot.
func dataRange(xs, ys pen.Span) (xmin, xmax, ymin, ymax float64) {
	for _, span := range []*pen.Span{&xs, &ys} {
		if width := span.Width(); math.IsNaN(width) || math.IsInf(width, 0) {
			*span = pen.Nowhere()
		}
	}
	return xs.Min, xs.Max, ys.Min, ys.Max
}

// thumbnail draws a fill, a line and a glyph, each if it is set.
func thumbnail(c *draw.Canvas, fill color.Color, line draw.LineStyle, glyph draw.GlyphStyle) {
	p := pen.New(*c, nil)
	p.Box(fill, c.Rectangle)
	p.Level(line, c.Center().Y, c.Min.X, c.Max.X)
	p.Mark(glyph, c.Center())
}
