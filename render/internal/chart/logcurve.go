package chart

import (
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/internal/marks"
	"github.com/betaplot/betaplot/render/layer"
)

// A LogCurve is the logarithm of a curve, known by its highest value and the drop
// from there. The likelihood itself underflows from about a thousand flips.
type LogCurve struct {
	Path Path
	Top  []float64 // the height to draw the maximum at, at each step
}

// Hump returns the logarithm at a moment, and false where there is no density.
func (s LogCurve) Hump(m layout.Moment) (pen.Hump, bool) {
	d := s.Path.At(m)
	if d == nil || d.Knots() == nil {
		return pen.Hump{}, false
	}
	logDensity, top := d.LogDensity(), m.Mix(func(step int) float64 { return s.Top[step] })
	atPeak := logDensity(peakOf(d))
	return pen.Hump{
		At:     func(x float64) float64 { return top + (logDensity(x) - atPeak) },
		Centre: d.Mean(), Spread: posterior.SD(d), Knots: d.Knots(),
	}, true
}

// peakOf returns where a density has its greatest finite height.
func peakOf(d posterior.Distribution) float64 {
	logDensity, peak := d.LogDensity(), d.Mean()
	greatest := logDensity(peak)
	for _, knot := range d.Knots() {
		if height := logDensity(knot); height > greatest && !math.IsInf(height, 1) {
			peak, greatest = knot, height
		}
	}
	return peak
}

// Layer draws the logarithm or, given a factor, the curve itself times that.
func (s LogCurve) Layer(part Part, ink theme.Ink, factor func(layout.Moment) float64) layout.Layer {
	return Moving(part, ink, func(style theme.Style, m layout.Moment) plot.Plotter {
		logarithm, ok := s.Hump(m)
		if !ok {
			return nil
		}
		hump := logarithm
		if factor != nil {
			times := factor(m)
			hump.At = func(x float64) float64 { return times * math.Exp(logarithm.At(x)) }
		}
		peak := peakOf(s.Path.At(m))
		arrow := &layer.Mark{X: peak, Y: hump.At(peak), GlyphStyle: draw.GlyphStyle{Color: ink.Line}} // only if that is out of view
		return PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
			isLineAtZero := factor != nil && marks.IsOutOfView(s.Path.At(m), layout.Span{Min: plt.X.Min, Max: plt.X.Max})
			if !isLineAtZero {
				(&marks.Curve{Hump: hump, Domain: Unit(), LineStyle: style.Line}).Plot(c, plt)
			}
			arrow.Plot(c, plt)
		})
	})
}

// Tangent draws a level line through the maximum, where the slope is zero. A
// maximum at an end or a corner has none.
func (s LogCurve) Tangent(part Part, ink theme.Ink) layout.Layer {
	return Moving(part, ink, func(style theme.Style, m layout.Moment) plot.Plotter {
		x, ok := posterior.ModeOf(s.Path.At(m))
		if _, isSmooth := posterior.NormalAtMode(s.Path.At(m)); !ok || !isSmooth {
			return nil
		}
		return PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
			const reach = 5.5 // em
			p, y := pen.New(c, plt), m.Mix(func(step int) float64 { return s.Top[step] })
			if at := p.At(x, y); p.Contains(at) {
				p.Level(style.Line, at.Y, max(p.Min.X, at.X-p.Ems(reach)), min(p.Max.X, at.X+p.Ems(reach)))
			}
			(&layer.Mark{X: x, Y: y, GlyphStyle: style.Glyph}).Plot(c, plt)
		})
	})
}

// LogSpans settles the y axis that shows the shape of some curves.
func LogSpans(p *Plan, x layout.Axis, logCurves []LogCurve) []layout.Span {
	const (
		leastDepth, greatestDepth = 4, 1e12
		headroom                  = 0.16 // of the depth
	)
	needed := EachStep(p, func(step int) layout.Span {
		tops, depth := pen.Nowhere(), greatestDepth
		for _, s := range logCurves {
			hump, ok := s.Hump(layout.AtStep(step))
			if !ok {
				continue
			}
			view := x.At(step).Within(Unit())
			peak := view.Clamp(peakOf(s.Path.Step(step)))
			top, fall := max(hump.At(peak), s.Top[step]-greatestDepth), 0.0
			if len(p.Steps) == 1 && p.Peers == nil { // as deep as the widest curve falls in a quarter of the view
				fall = top - hump.At(peak+math.Copysign(view.Width()/4, view.Middle()-peak))
			}
			tops, depth = tops.Union(pen.Only(top)), min(depth, max(leastDepth, fall))
		}
		return layout.Span{Min: tops.Min - depth, Max: tops.Max + headroom*(depth+max(0, tops.Width()))}
	})
	all := pen.UnionOf(needed)
	if !(all.Width() > 0) {
		all = layout.Span{Min: -leastDepth, Max: headroom * leastDepth}
	}
	return []layout.Span{all}
}
