package layer

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/render/pen"
)

// Trace draws a quantity as the flips mount, with a glyph at its tip.
type Trace struct {
	plotter.XYs
	draw.LineStyle
	Glyph draw.GlyphStyle
	// Dotted marks every point, smaller than the tip.
	Dotted bool
}

// NewTrace returns the points as a blue line. It does not copy them.
func NewTrace(points plotter.XYs) *Trace {
	return &Trace{XYs: points, LineStyle: usualLine(), Glyph: usualGlyph()}
}

func placed(p *pen.Pen, points plotter.XYs) []vg.Point {
	places := make([]vg.Point, len(points))
	for i, point := range points {
		places[i] = p.At(point.X, point.Y)
	}
	return places
}

// Plot implements plot.Plotter.
func (t *Trace) Plot(c draw.Canvas, plt *plot.Plot) {
	const pointScale = 0.65
	p := pen.New(c, plt)
	places := placed(p, t.XYs)
	p.Line(t.LineStyle, places)
	small := t.Glyph
	small.Radius *= pointScale
	for i, at := range places {
		switch {
		case !p.Contains(at):
		case i == len(places)-1:
			p.Mark(t.Glyph, at)
		case t.Dotted:
			p.Mark(small, at)
		}
	}
}

// DataRange implements plot.DataRanger.
func (t *Trace) DataRange() (xmin, xmax, ymin, ymax float64) { return plotter.XYRange(t.XYs) }

// Thumbnail implements plot.Thumbnailer.
func (t *Trace) Thumbnail(c *draw.Canvas) { thumbnail(c, nil, t.LineStyle, t.Glyph) }
