package chart

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/internal/marks"
	"github.com/betaplot/betaplot/render/layer"
)

// FrameCurves returns an axis of μ that frames the posteriors, and the other
// curves if they have a peak nearby.
func FrameCurves(p *Plan, curves []Curve) layout.Axis {
	const zoomAlone, zoomSeveral = 0.15, 0.6 // several must be told apart
	const mostForData = 12                   // by which the window may grow
	f := Framing{Domain: Unit(), ZoomBelow: zoomAlone}
	if p.Several() {
		f.ZoomBelow = zoomSeveral
	}
	for _, s := range p.Series {
		f.Curves = append(f.Curves, WindowOf(s.Belief(p.Last())))
	}
	f.Windows = EachStepAtOnce(p, func(step int) layout.Span {
		window := pen.Nowhere()
		for _, s := range p.Series {
			window = window.Union(WindowOf(s.Belief(step)))
		}
		for _, c := range curves {
			isLeftBehind := c.Part == Prior && p.Axes == Follow && !p.Chain
			if d := c.Path.Step(step); d != nil && !isLeftBehind && c.Part != Posterior {
				if _, hasPeak := posterior.ModeOf(d); hasPeak {
					window = TakeIn(window, WindowOf(d))
				}
				// The data belong in the picture even where the prior rules them out.
				if both := window.Union(WindowOf(d)); c.Part == Likelihood && both.Width() < mostForData*window.Width() {
					window = both
				}
			}
		}
		return WithLandmarks(p, window)
	})
	return MuAxis(p, XSpans(p, f))
}

// Drawn is what goes in the panes of some distributions.
type Drawn struct {
	Curves []Curve        // from front to back
	Shades []layout.Layer // under the densities
	Events []Event        // marked among points
	Guides []Guide
}

// Panes returns a pane of densities or, for distributions of points, of stems on
// a scale of probability. Where there are both, each has its pane, the stems above.
func Panes(p *Plan, x layout.Axis, drawn Drawn) (panes []layout.Pane) {
	const stemsShare = 0.55
	withPoints := slices.DeleteFunc(slices.Clone(drawn.Curves), func(c Curve) bool { return !c.Path.HasPoints() })
	withDensity := slices.DeleteFunc(slices.Clone(drawn.Curves), func(c Curve) bool { return !c.Path.HasDensity() })
	isMixed := len(withPoints) > 0 && len(withDensity) > 0
	if len(withPoints) > 0 {
		pane := stemPane(p, x, withPoints, drawn, isMixed)
		if isMixed {
			pane.Share = stemsShare
		}
		panes = append(panes, pane)
	}
	if len(withDensity) > 0 || len(withPoints) == 0 {
		y := densityAxis(p, x, withDensity)
		withDensity = slices.DeleteFunc(withDensity, func(c Curve) bool {
			return c.Part == Prior && !p.Asked(Prior) && !p.Reveals && isOnBaseline(p, c, x, y) // the note names it
		})
		layers := slices.Concat(fills(withDensity), drawn.Shades, Upright(drawn.Guides), CurveLayers(withDensity))
		panes = append(panes, layout.Pane{Y: y, Layers: layers})
	}
	return panes
}

// IsOutOfView reports whether nearly all of a curve lies past one end of an axis at a step.
func (c Curve) IsOutOfView(x layout.Axis, step int) bool {
	return marks.IsOutOfView(c.Path.Step(step), x.At(step))
}

// isOnBaseline reports whether a curve is too low to be told from the axis at every step.
func isOnBaseline(p *Plan, c Curve, x, y layout.Axis) bool {
	const leastShare = 0.008
	for step := range p.Steps {
		if marks.Peak(c.Path.Step(step), x.At(step)) > leastShare*y.At(step).Max {
			return false
		}
	}
	return true
}

// densityAxis returns the y axis that holds the curves' densities.
func densityAxis(p *Plan, x layout.Axis, curves []Curve) layout.Axis {
	peaks := EachStepAtOnce(p, func(step int) (peak float64) {
		for _, c := range curves {
			peak = max(peak, marks.Peak(c.Path.Step(step), x.At(step)))
		}
		return peak
	})
	label := p.Say("density", "")
	if p.Several() && p.HasFlips() && !slices.ContainsFunc(curves, func(c Curve) bool { return c.Part != Posterior }) {
		label = p.Say("posterior density", "density") // the curves bear their series' names
	}
	if x.Points { // the heights are per unit of μ, not per tick's unit
		label = p.Say("density per 100 points", "")
	}
	return layout.Axis{Label: label, Spans: Heights(p, x, peaks), MayRise: true}
}

// CurveLayers returns the layers of densities that are given from front to back.
func CurveLayers(curves []Curve) (layers []layout.Layer) {
	for _, c := range slices.Backward(curves) {
		l := Moving(c.Part, c.Ink, func(style theme.Style, m layout.Moment) plot.Plotter {
			return &layer.Density{Distribution: c.Path.At(m), LineStyle: style.Line, NoStems: true}
		})
		l.Series, l.Label, l.Still = c.Series, c.Label, c.Path.isStill()
		l.Ink.Fill = color.NRGBA{}
		layers = append(layers, l)
	}
	return layers
}

// fills returns the washes under the curves that have one.
func fills(curves []Curve) (layers []layout.Layer) {
	for _, c := range slices.Backward(curves) {
		if c.Ink.Fill.A > 0 {
			l := Moving(c.Part, theme.Ink{Fill: c.Ink.Fill}, func(style theme.Style, m layout.Moment) plot.Plotter {
				return &layer.Density{Distribution: c.Path.At(m), FillColor: style.Fill, NoStems: true}
			})
			l.Series, l.Still = c.Series, c.Path.isStill()
			layers = append(layers, l)
		}
	}
	return layers
}
