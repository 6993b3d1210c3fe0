package marks

import (
	"image/color"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
)

// Stripe shades across the plot over a span of x or, if Horizontal, of y. An end may be infinite.
type Stripe struct {
	Span       pen.Span
	Horizontal bool
	Color      color.Color
}

// Plot implements plot.Plotter.
func (s *Stripe) Plot(c draw.Canvas, plt *plot.Plot) {
	p := pen.New(c, plt)
	xs, ys := s.Span.Within(p.Xs), p.Ys
	if s.Horizontal {
		xs, ys = p.Xs, s.Span.Within(p.Ys)
	}
	if xs.Width() > 0 && ys.Width() > 0 {
		p.Box(s.Color, vg.Rectangle{Min: p.At(xs.Min, ys.Min), Max: p.At(xs.Max, ys.Max)})
	}
}
