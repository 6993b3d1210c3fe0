package layer

import (
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/pen"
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

func humpOf(d posterior.Distribution) pen.Hump {
	logDensity := d.LogDensity()
	return pen.Hump{
		At:     func(x float64) float64 { return math.Exp(logDensity(x)) },
		Centre: d.Mean(), Spread: posterior.SD(d), Knots: d.Knots(),
	}
}

// supportOf returns where there is a density, which is nowhere for points alone.
func supportOf(d posterior.Distribution) pen.Span {
	knots := d.Knots()
	if len(knots) == 0 {
		return pen.Nowhere()
	}
	return pen.Span{Min: knots[0], Max: knots[len(knots)-1]}
}

// Plot implements plot.Plotter.
func (d *Density) Plot(c draw.Canvas, plt *plot.Plot) {
	if d.Distribution == nil {
		return
	}
	p, hump := pen.New(c, plt), humpOf(d.Distribution)
	curve := p.Sample(hump, supportOf(d.Distribution), pen.Smooth)
	if d.FillColor != nil {
		p.Under(d.FillColor, curve, p.Baseline())
	}
	p.Line(d.LineStyle, curve)
	for _, x := range hump.Knots {
		if p.Xs.Contains(x) && hump.At(x) > p.Ys.Max && d.Width > 0 {
			arrow, at := p.Exit(x, math.Inf(1))
			p.Arrow(d.Color, arrow, at)
		}
	}
	d.pointTheWay(p)
	if !d.NoStems {
		glyph := draw.GlyphStyle{Color: d.Color, Radius: p.Ems(pen.MarkerRadius), Shape: pen.Dot}
		stems := Stems{Atoms: d.Distribution.Atoms(), LineStyle: d.LineStyle, Glyph: glyph, FillColor: d.FillColor}
		stems.Plot(c, plt)
	}
}

// pointTheWay draws an arrow at the edge past which nearly all of the probability lies.
func (d *Density) pointTheWay(p *pen.Pen) {
	const (
		reach  = 4 // standard deviations
		height = 1 // em
	)
	mean, spread := d.Distribution.Mean(), reach*posterior.SD(d.Distribution)
	if d.Width > 0 && d.Distribution.Knots() != nil && (mean+spread < p.Xs.Min || mean-spread > p.Xs.Max) {
		arrow, at := p.Exit(mean, p.Ys.Min)
		p.Arrow(d.Color, arrow, vg.Point{X: at.X, Y: p.Min.Y + min(p.Ems(height), p.Size().Y/2)})
	}
}

// DataRange implements plot.DataRanger.
func (d *Density) DataRange() (xmin, xmax, ymin, ymax float64) {
	if d.Distribution == nil {
		return dataRange(pen.Nowhere(), pen.Nowhere())
	}
	xs := supportOf(d.Distribution)
	ys := pen.Span{Max: Peak(d.Distribution, xs)}
	if !d.NoStems {
		xmin, xmax, _, ymax := NewStems(d.Distribution).DataRange()
		xs, ys.Max = xs.Union(pen.Span{Min: xmin, Max: xmax}), max(ys.Max, ymax)
	}
	return dataRange(xs, ys)
}

// Thumbnail implements plot.Thumbnailer.
func (d *Density) Thumbnail(c *draw.Canvas) {
	thumbnail(c, d.FillColor, d.LineStyle, draw.GlyphStyle{})
}

// Peak returns the height that a density needs over a span. At an end where it is
// infinite, that is its height a little way in.
func Peak(d posterior.Distribution, over pen.Span) float64 {
	if d == nil {
		return 0
	}
	support := supportOf(d)
	over = over.Within(support)
	if !(over.Width() > 0) {
		return 0
	}
	const shareOfView, shareOfBulk = 0.015, 0.25
	hump, inner := humpOf(d), over.Padded(-shareOfView)
	if math.IsInf(hump.At(support.Min), 1) {
		over.Min = max(over.Min, min(inner.Min, support.Min+shareOfBulk*(hump.Centre-support.Min+hump.Spread)))
	}
	if math.IsInf(hump.At(support.Max), 1) {
		over.Max = min(over.Max, max(inner.Max, support.Max-shareOfBulk*(support.Max-hump.Centre+hump.Spread)))
	}
	var peak float64
	for _, x := range hump.Knots {
		peak = max(peak, hump.At(over.Clamp(x)))
	}
	if _, isBeta := d.(posterior.Beta); isBeta {
		return peak
	}
	// Knots that were found by a search can miss a peak among many corners.
	for _, spreads := range []float64{-1.2, -0.8, -0.4, 0, 0.4, 0.8, 1.2} {
		if x := hump.Centre + spreads*hump.Spread; over.Contains(x) {
			peak = max(peak, hump.At(x))
		}
	}
	return peak
}
