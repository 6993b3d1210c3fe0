package marks

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/posterior"
)

// Bar draws an interval of x at a height or, if Upright, an interval of y at an x.
type Bar struct {
	Interval posterior.Interval
	At       float64
	Upright  bool
	draw.LineStyle
	Ends draw.GlyphStyle // the zero style leaves them plain
}

// point returns the coordinates of a value along the bar.
func (b *Bar) point(v float64) (x, y float64) {
	if b.Upright {
		return b.At, v
	}
	return v, b.At
}

// Plot implements plot.Plotter.
func (b *Bar) Plot(c draw.Canvas, plt *plot.Plot) {
	p := pen.New(c, plt)
	isBeside := b.Upright && !p.Xs.Contains(b.At) || !b.Upright && !p.Ys.Contains(b.At)
	if isBeside || !(b.Interval.Low <= b.Interval.High) {
		return
	}
	lowArrow, low := p.Exit(b.point(b.Interval.Low))
	highArrow, high := p.Exit(b.point(b.Interval.High))
	const shortest = 0.2 // em, so that it never vanishes
	if b.Upright {
		grow := max(0, p.Ems(shortest)-max(high.Y-low.Y, low.Y-high.Y)) / 2
		low.X = p.Upright(b.LineStyle, low.X, low.Y-grow, high.Y+grow)
		high.X = low.X
	} else {
		grow := max(0, p.Ems(shortest)-max(high.X-low.X, low.X-high.X)) / 2
		low.Y = p.Level(b.LineStyle, low.Y, low.X-grow, high.X+grow)
		high.Y = low.Y
	}
	b.end(p, lowArrow, low)
	b.end(p, highArrow, high)
}

// end draws an end's glyph, or its arrow if it is out of view.
func (b *Bar) end(p *pen.Pen, arrow pen.Marker, at vg.Point) {
	if arrow == pen.NoMarker {
		p.Mark(b.Ends, at)
	} else {
		p.Arrow(b.Color, arrow, at)
	}
}
