package chart

import (
	"slices"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// LogPane draws ln L, and the log-posterior as ln L + ln prior, each with the flat
// tangent at its maximum. With several steps, both are measured from the maximum of ln L.
func LogPane(p *Plan, x layout.Axis) layout.Pane {
	pane := layout.Pane{Y: layout.Axis{Label: p.Say("logarithm", "ln")}}
	if len(p.Steps) > 1 {
		pane.Y.Label = p.Say("logarithm, less max ln L", "ln − max ln L")
	}
	var logCurves []LogCurve
	add := func(c Curve, marker pen.Marker, logCurve LogCurve, name, value string) {
		curve := logCurve.Layer(Log, c.Ink, nil)
		if !p.Several() {
			curve.Label = named(name, c.Path, func(int) string { return value })
			curve.Label.Bold = true
		}
		tangent := logCurve.Tangent(Log, theme.Ink{Line: c.Ink.Line, Width: theme.Thin, Marker: marker})
		curve.Of, tangent.Of = c.Part, c.Part
		logCurves, pane.Layers = append(logCurves, logCurve), append(pane.Layers, curve, tangent)
	}
	all := *p // the logarithms are drawn even if their curves are hidden
	all.Show = append(slices.Clone(p.Show), Posterior, Likelihood)
	for n, c := range Likelihoods(&all) {
		logCurve := logCurveOf(p, Groups(p)[n], c.Path, Likelihood)
		add(c, pen.Triangle, logCurve, p.Words.Say("log-likelihood"), p.Words.Say("ln L"))
	}
	for k, c := range Posteriors(&all) {
		logCurve := logCurveOf(p, p.Series[k], c.Path, Posterior)
		add(c, pen.Diamond, logCurve, p.Words.Say("log-posterior"), p.Words.Say("ln L + ln prior"))
	}
	pane.Y.Spans = LogSpans(p, x, logCurves)
	return pane
}

// logCurveOf returns a path's logarithm at the height of ln L, plus ln prior if it is of the Posterior.
func logCurveOf(p *Plan, s Series, path Path, of Part) LogCurve {
	return LogCurve{Path: path, Top: EachStep(p, func(step int) float64 {
		if path.Step(step) == nil {
			return 0
		}
		u, peak := UpdateAt(p, s, step), peakOf(path.Step(step))
		top := u.Flips.LogLikelihood(peak)
		if of == Posterior {
			top += u.Prior.LogDensity()(peak)
		}
		if mle, ok := u.Flips.MLE(); ok && len(p.Steps) > 1 {
			return top - u.Flips.LogLikelihood(mle)
		}
		return top + p.Scale.LogFactor(u.Flips)
	})}
}
