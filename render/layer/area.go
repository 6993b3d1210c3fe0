package layer

import (
	"image/color"

	"gonum.org/v1/plot"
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
	const coarse = 4 * pen.Smooth // the edge lies under the curve's line
	p := pen.New(c, plt)
	curve := p.Sample(marks.HumpOf(a.Distribution), a.span(), coarse)
	if len(curve) < 2 {
		return
	}
	// Crisp sides look cleaner, and halve the pixels that change between frames.
	first, last := p.Snap(curve[0].X, 0), p.Snap(curve[len(curve)-1].X, 0)
	curve[0].X, curve[len(curve)-1].X = first, last
	for i := range curve {
		curve[i].X = min(max(curve[i].X, min(first, last)), max(first, last))
	}
	p.Under(a.Color, curve, p.Baseline())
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
