package layer

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
)

// Trace draws a quantity as the flips mount, with a glyph at its tip and an
// arrow where it leaves the view.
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

// Plot implements plot.Plotter.
func (t *Trace) Plot(c draw.Canvas, plt *plot.Plot) {
	const (
		pointScale = 0.65
		arrowGap   = 3 // em between the arrows of one trace
	)
	p := pen.New(c, plt)
	places := p.Places(t.XYs)
	p.Line(t.LineStyle, places)
	small := t.Glyph
	small.Radius *= pointScale
	var lastArrow *vg.Point
	for i, at := range places {
		arrow, edge := p.Exit(t.XYs[i].X, t.XYs[i].Y)
		isTip := i == len(places)-1
		switch {
		case arrow != pen.NoMarker:
			leaves := i == 0 || p.Contains(places[i-1])
			isApart := lastArrow == nil || max(edge.X-lastArrow.X, lastArrow.X-edge.X) > p.Ems(arrowGap)
			if p.Xs.Contains(t.XYs[i].X) && (t.Dotted || leaves && isApart) || isTip {
				p.Arrow(t.Color, arrow, edge)
				lastArrow = &edge
			}
		case isTip:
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
