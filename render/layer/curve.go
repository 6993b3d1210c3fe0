package layer

import (
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
)

// Curve draws a function that is no density, such as a log-likelihood. Unlike
// plotter.Function it finds a narrow peak, and takes infinite values.
type Curve struct {
	pen.Hump
	Domain pen.Span
	draw.LineStyle
}

// NewCurve returns the function over a domain as a blue line.
func NewCurve(h pen.Hump, domain pen.Span) *Curve {
	return &Curve{Hump: h, Domain: domain, LineStyle: usualLine()}
}

// Plot implements plot.Plotter.
func (f *Curve) Plot(c draw.Canvas, plt *plot.Plot) {
	p := pen.New(c, plt)
	p.Line(f.LineStyle, p.Sample(f.Hump, f.Domain, pen.Smooth))
}

// DataRange implements plot.DataRanger. It spans the finite values at the knots
// and within three spreads of the centre.
func (f *Curve) DataRange() (xmin, xmax, ymin, ymax float64) {
	ys := pen.Nowhere()
	if f.At == nil {
		return dataRange(pen.Nowhere(), ys)
	}
	for _, x := range append([]float64{f.Centre - 3*f.Spread, f.Centre, f.Centre + 3*f.Spread}, f.Knots...) {
		if y := f.At(f.Domain.Clamp(x)); !math.IsInf(y, 0) {
			ys = ys.Union(pen.Only(y))
		}
	}
	return dataRange(f.Domain, ys)
}

// Thumbnail implements plot.Thumbnailer.
func (f *Curve) Thumbnail(c *draw.Canvas) { thumbnail(c, nil, f.LineStyle, draw.GlyphStyle{}) }
