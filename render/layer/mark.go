package layer

import (
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
)

// Mark draws an estimate as a glyph, perhaps on a stem. With NaN there is none.
type Mark struct {
	X, Y float64
	draw.GlyphStyle
	Stem draw.LineStyle // from the bottom of the plot; the zero style draws none
}

// NewMark returns a blue dot.
func NewMark(x, y float64) *Mark { return &Mark{X: x, Y: y, GlyphStyle: usualGlyph()} }

// Plot implements plot.Plotter.
func (m *Mark) Plot(c draw.Canvas, plt *plot.Plot) { m.plot(pen.New(c, plt)) }

func (m *Mark) plot(p *pen.Pen) {
	if math.IsNaN(m.X) || math.IsNaN(m.Y) {
		return
	}
	arrow, at := p.Exit(m.X, m.Y)
	if p.Xs.Contains(m.X) {
		at.X = p.Upright(m.Stem, at.X, p.YAt(p.Ys.Min), at.Y)
	}
	if arrow == pen.NoMarker {
		p.Mark(m.GlyphStyle, at)
	} else {
		p.Arrow(m.Color, arrow, at)
	}
}

// DataRange implements plot.DataRanger.
func (m *Mark) DataRange() (xmin, xmax, ymin, ymax float64) {
	return dataRange(pen.Only(m.X), pen.Only(m.Y))
}

// Thumbnail implements plot.Thumbnailer.
func (m *Mark) Thumbnail(c *draw.Canvas) { thumbnail(c, nil, draw.LineStyle{}, m.GlyphStyle) }
