package marks

import (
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

// Plot implements plot.Plotter.
func (f *Curve) Plot(c draw.Canvas, plt *plot.Plot) {
	p := pen.New(c, plt)
	p.Line(f.LineStyle, p.Sample(f.Hump, f.Domain))
}
