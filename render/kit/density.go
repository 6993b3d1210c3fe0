package kit

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/layer"
	"github.com/betaplot/betaplot/render/layout"
	"github.com/betaplot/betaplot/render/pen"
	"github.com/betaplot/betaplot/render/theme"
)

// FrameCurves returns an axis of μ that frames the posteriors, and the other
// curves if they have a peak nearby.
func FrameCurves(p *Plan, curves []Curve) layout.Axis {
	const zoomAlone, zoomSeveral = 0.15, 0.6 // several must be told apart
	f := Framing{Domain: Unit(), ZoomBelow: zoomAlone}
	if p.Several() {
		f.ZoomBelow = zoomSeveral
	}
	for _, s := range p.Series {
		f.Curves = append(f.Curves, BulkOf(s.Belief(p.Last())))
	}
	f.Windows = EachStep(p, func(step int) layout.Span {
		window := pen.Nowhere()
		for _, s := range p.Series {
			window = window.Union(BulkOf(s.Belief(step)))
		}
		for _, c := range curves {
			isLeftBehind := c.Part == Prior && p.Axes == Follow && !p.Chain
			if d := c.Path.Step(step); d != nil && !isLeftBehind {
				if _, hasPeak := posterior.ModeOf(d); hasPeak {
					window = TakeIn(window, BulkOf(d))
				}
			}
		}
		return WithLandmarks(p, window)
	})
	return MuAxis(p, XSpans(p, f))
}

// DensityAxis returns the y axis that holds the curves.
func DensityAxis(p *Plan, x layout.Axis, curves []Curve) layout.Axis {
	peaks := EachStep(p, func(step int) (peak float64) {
		for _, c := range curves {
			peak = max(peak, layer.Peak(c.Path.Step(step), x.At(step)))
		}
		return peak
	})
	label := p.Say("density", "")
	if p.Several() && p.HasFlips() && !slices.ContainsFunc(curves, func(c Curve) bool { return c.Part != Posterior }) {
		label = p.Say("posterior density", "density") // the curves bear their series' names
	}
	return layout.Axis{Label: label, Spans: Heights(p, x, peaks)}
}

// CurveLayers returns the layers of curves that are given from front to back.
func CurveLayers(curves []Curve) (layers []layout.Layer) {
	for _, c := range slices.Backward(curves) {
		l := Layer(c.Part, c.Ink, func(style theme.Style, m Moment) plot.Plotter {
			return &layer.Density{Distribution: c.Path.At(m), LineStyle: style.Line}
		})
		l.Label, l.Still = c.Label, c.Path.isStill()
		l.Ink.Fill = color.NRGBA{}
		layers = append(layers, l)
	}
	return layers
}

// fills returns the washes under the curves that have one.
func fills(curves []Curve) (layers []layout.Layer) {
	for _, c := range slices.Backward(curves) {
		if c.Ink.Fill.A > 0 {
			l := Layer(c.Part, theme.Ink{Fill: c.Ink.Fill}, func(style theme.Style, m Moment) plot.Plotter {
				return &layer.Density{Distribution: c.Path.At(m), FillColor: style.Fill}
			})
			l.Still = c.Path.isStill()
			layers = append(layers, l)
		}
	}
	return layers
}

// DensityPane returns a pane of curves, given from front to back, over some
// shaded areas, with the true value and the values under test.
func DensityPane(p *Plan, x layout.Axis, curves []Curve, shades []layout.Layer) layout.Pane {
	y := DensityAxis(p, x, curves)
	return layout.Pane{Y: y, Layers: slices.Concat(fills(curves), shades, Guides(p, x, y), CurveLayers(curves))}
}
