package layer

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/posterior"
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

// Peak returns the height that a density needs over a span. Where it is
// infinite, that is its height a little way off.
func Peak(d posterior.Distribution, over pen.Span) float64 {
	if d == nil {
		return 0
	}
	over = over.Within(supportOf(d))
	if !(over.Width() > 0) {
		return 0
	}
	hump := humpOf(d)
	places := slices.Clone(hump.Knots)
	if _, isBeta := d.(posterior.Beta); !isBeta {
		// Knots that were found by a search can miss a peak among many corners.
		for _, spreads := range []float64{-1.2, -0.8, -0.4, 0, 0.4, 0.8, 1.2} {
			if x := hump.Centre + spreads*hump.Spread; over.Contains(x) {
				places = append(places, x)
			}
		}
	}
	const shareOfView, shareOfBulk = 0.015, 0.25
	var poles []pen.Span
	for _, x := range hump.Knots {
		if math.IsInf(hump.At(x), 1) {
			reach := min(shareOfView*over.Width(), shareOfBulk*(math.Abs(hump.Centre-x)+hump.Spread))
			poles = append(poles, pen.Span{Min: x - reach, Max: x + reach})
			places = append(places, x-reach, x+reach)
		}
	}
	var peak float64
	for _, x := range places {
		x = over.Clamp(x)
		if !slices.ContainsFunc(poles, func(around pen.Span) bool { return around.Min < x && x < around.Max }) {
			peak = max(peak, hump.At(x))
		}
	}
	return peak
}
