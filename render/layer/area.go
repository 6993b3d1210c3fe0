package layer

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/marks"
)

// Area shades the probability of an interval under a density.
type Area struct {
	Distribution posterior.Distribution
	Interval     posterior.Interval
	Color        color.Color
}

// NewArea returns the area in pale blue.
func NewArea(d posterior.Distribution, in posterior.Interval) *Area {
	return &Area{Distribution: d, Interval: in, Color: paleBlue}
}

func (a *Area) span() pen.Span {
	return pen.Span{Min: a.Interval.Low, Max: a.Interval.High}.Within(marks.SupportOf(a.Distribution))
}

// Plot implements plot.Plotter.
func (a *Area) Plot(c draw.Canvas, plt *plot.Plot) {
	if a.Distribution == nil {
		return
	}
	p := pen.New(c, plt)
	curve := p.Sample(marks.HumpOf(a.Distribution), a.span())
	if len(curve) < 2 {
		return
	}
	// Crisp sides look cleaner, and halve the pixels that change between frames, but must not cut off a spike.
	first, last := curve[0], curve[len(curve)-1]
	left, right := p.Snap(first.X, 0), p.Snap(last.X, 0)
	isFar := func(a, b vg.Point) bool { return max(a.Y-b.Y, b.Y-a.Y) > p.Em }
	cutsPeak := func(at vg.Point) bool { return at.X < left && isFar(at, first) || at.X > right && isFar(at, last) }
	if !slices.ContainsFunc(curve, cutsPeak) {
		first.X, last.X = left, right
	}
	base := p.Baseline()
	p.Min.X, p.Max.X = min(first.X, last.X), max(first.X, last.X) // cut there, for to move an end would tilt the edge
	p.Under(a.Color, slices.Concat([]vg.Point{first}, curve, []vg.Point{last}), base)
}

// DataRange implements plot.DataRanger.
func (a *Area) DataRange() (xmin, xmax, ymin, ymax float64) {
	if a.Distribution == nil {
		return dataRange(pen.Nowhere(), pen.Nowhere())
	}
	xs := finite(a.Distribution, a.span())
	return dataRange(xs, pen.Span{Max: marks.Peak(a.Distribution, xs)})
}

// Thumbnail implements plot.Thumbnailer.
func (a *Area) Thumbnail(c *draw.Canvas) { thumbnail(c, a.Color, draw.LineStyle{}, draw.GlyphStyle{}) }
