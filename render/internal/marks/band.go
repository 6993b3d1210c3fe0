package marks

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
)

// Band shades between two traces, such as the ends of an interval.
type Band struct {
	Low, High plotter.XYs // at the same values of x
	Color     color.Color
	// Columns shades only a column at each point, for nothing is known between them.
	Columns bool
}

// Plot implements plot.Plotter.
func (b *Band) Plot(c draw.Canvas, plt *plot.Plot) {
	p := pen.New(c, plt)
	lows, highs := p.Places(b.Low), p.Places(b.High)
	if len(lows) > 1 && !b.Columns {
		slices.Reverse(highs)
		p.Polygon(b.Color, append(lows, highs...))
		return
	}
	const halfColumn = 0.55 // em
	half := vg.Point{X: p.Ems(halfColumn)}
	for i := range min(len(lows), len(highs)) {
		p.Under(b.Color, []vg.Point{highs[i].Sub(half), highs[i].Add(half)}, lows[i].Y)
	}
}
