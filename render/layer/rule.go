package layer

import (
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
)

// Rule draws a line across the plot at a value of x or, if Horizontal, of y.
type Rule struct {
	Value      float64
	Horizontal bool
	draw.LineStyle
}

// NewRule returns a dashed black line at a value of x.
func NewRule(x float64) *Rule {
	dashes := []vg.Length{vg.Points(4), vg.Points(3)}
	return &Rule{Value: x, LineStyle: draw.LineStyle{Color: color.Black, Width: vg.Points(1), Dashes: dashes}}
}

// Plot implements plot.Plotter.
func (r *Rule) Plot(c draw.Canvas, plt *plot.Plot) {
	p := pen.New(c, plt)
	arrow, at := p.Exit(r.Value, p.Ys.Middle())
	if r.Horizontal {
		arrow, at = p.Exit(p.Xs.Max, r.Value)
	}
	switch {
	case math.IsNaN(r.Value):
	case arrow != pen.NoMarker:
		p.Arrow(r.Color, arrow, at)
	case r.Horizontal:
		p.Level(r.LineStyle, at.Y, p.Min.X, p.Max.X)
	default:
		p.Upright(r.LineStyle, at.X, p.Min.Y, p.Max.Y)
	}
}

// DataRange implements plot.DataRanger.
func (r *Rule) DataRange() (xmin, xmax, ymin, ymax float64) {
	if r.Horizontal {
		return dataRange(pen.Nowhere(), pen.Only(r.Value))
	}
	return dataRange(pen.Only(r.Value), pen.Nowhere())
}

// Thumbnail implements plot.Thumbnailer.
func (r *Rule) Thumbnail(c *draw.Canvas) { thumbnail(c, nil, r.LineStyle, draw.GlyphStyle{}) }
