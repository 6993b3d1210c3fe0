package layer

import (
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/marks"
)

// Density draws a distribution's density, however narrow, with an arrow where it
// rises or lies out of view. An atom is a stem as high as its probability.
type Density struct {
	Distribution posterior.Distribution
	draw.LineStyle
	FillColor color.Color // under the whole curve; nil for none
	NoStems   bool        // leave the atoms out, as for [Stems] on a scale of their own
}

// NewDensity returns the density as a blue line.
func NewDensity(d posterior.Distribution) *Density {
	return &Density{Distribution: d, LineStyle: usualLine()}
}

// Plot implements plot.Plotter.
func (d *Density) Plot(c draw.Canvas, plt *plot.Plot) {
	if d.Distribution == nil {
		return
	}
	const leastVisible, leastClear = 0.003, 0.025 // of the y axis
	const mostOutside = 0.45                      // of the probability, for the curve to count as in view
	p, height := pen.New(c, plt), math.Inf(1)
	// The mean is asked first since it is cheap, but that of a long tail may be out of view alone.
	if mean := d.Distribution.Mean(); !p.Xs.Contains(mean) && d.Distribution.Knots() != nil {
		below, above := d.Distribution.Below(p.Xs.Min), d.Distribution.Above(p.Xs.Max)
		if below+above > mostOutside {
			height = (marks.Peak(d.Distribution, p.Xs) - p.Ys.Min) / p.Ys.Width()
		}
		if height < leastClear || marks.IsOutOfView(d.Distribution, p.Xs) {
			d.pointTheWay(p, math.Copysign(math.Inf(1), above-below))
		}
	}
	// A line along the axis would pass for the density, but a tail that the y axis magnifies is drawn.
	if height > leastVisible {
		d.curve(p)
	}
	if !d.NoStems {
		glyph := draw.GlyphStyle{Color: d.Color, Radius: p.Ems(pen.MarkerRadius), Shape: pen.Dot}
		stems := Stems{Atoms: d.Distribution.Atoms(), LineStyle: d.LineStyle, Glyph: glyph, FillColor: d.FillColor}
		stems.Plot(c, plt)
	}
}

func (d *Density) curve(p *pen.Pen) {
	hump := marks.HumpOf(d.Distribution)
	curve := p.Sample(hump, marks.SupportOf(d.Distribution))
	if d.FillColor != nil {
		p.Under(d.FillColor, curve, p.Baseline())
	}
	p.Line(d.LineStyle, curve)
	for _, x := range hump.Knots {
		if d.Width > 0 && p.Xs.Contains(x) && hump.At(x) > p.Ys.Max {
			arrow, at := p.Exit(x, math.Inf(1))
			p.Arrow(d.Color, arrow, at)
		}
	}
}

// pointTheWay draws an arrow at the edge past which an x lies.
func (d *Density) pointTheWay(p *pen.Pen, x float64) {
	const height = 1 // em
	if d.Width > 0 {
		arrow, at := p.Exit(x, p.Ys.Min)
		p.Arrow(d.Color, arrow, vg.Point{X: at.X, Y: p.Min.Y + min(p.Ems(height), p.Size().Y/2)})
	}
}

// DataRange implements plot.DataRanger.
func (d *Density) DataRange() (xmin, xmax, ymin, ymax float64) {
	if d.Distribution == nil {
		return dataRange(pen.Nowhere(), pen.Nowhere())
	}
	xs := finite(d.Distribution, marks.SupportOf(d.Distribution))
	ys := pen.Span{Max: marks.Peak(d.Distribution, xs)}
	if !d.NoStems {
		xmin, xmax, _, ymax := NewStems(d.Distribution).DataRange()
		xs, ys.Max = xs.Union(pen.Span{Min: xmin, Max: xmax}), max(ys.Max, ymax)
	}
	return dataRange(xs, ys)
}

// finite cuts a span's infinite ends where a distribution has 0.1% left. It cuts
// a heavy tail sooner, which would squeeze the peak, but leaves out at most 5%.
func finite(d posterior.Distribution, xs pen.Span) pen.Span {
	if !math.IsInf(xs.Width(), 1) {
		return xs
	}
	const most, least, reach = 0.998, 0.9, 6 // levels, and interquartile ranges past the quartiles
	wide, narrow, quartiles := posterior.ETI(d, most), posterior.ETI(d, least), posterior.ETI(d, 0.5)
	fences := pen.Span{Min: quartiles.Low, Max: quartiles.High}.Padded(reach)
	if math.IsInf(xs.Min, -1) {
		xs.Min = pen.Span{Min: wide.Low, Max: narrow.Low}.Clamp(fences.Min)
	}
	if math.IsInf(xs.Max, 1) {
		xs.Max = pen.Span{Min: narrow.High, Max: wide.High}.Clamp(fences.Max)
	}
	return xs
}

// Thumbnail implements plot.Thumbnailer.
func (d *Density) Thumbnail(c *draw.Canvas) {
	thumbnail(c, d.FillColor, d.LineStyle, draw.GlyphStyle{})
}
