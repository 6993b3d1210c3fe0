package kit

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
		pane.Y.Label = p.Say("logarithm, less max ln L", "ln")
	}
	var summits []Summit
	add := func(c Curve, marker pen.Marker, summit Summit, name, value string) {
		curve := summit.Layer(Log, c.Ink, func(log float64) float64 { return log })
		if !p.Several() {
			curve.Label = named(name, c.Path, func(int) string { return value })
			curve.Label.Bold = true
		}
		tangent := summit.Tangent(Log, theme.Ink{Line: c.Ink.Line, Width: theme.Thin, Marker: marker})
		summits, pane.Layers = append(summits, summit), append(pane.Layers, curve, tangent)
	}
	all := *p // the logarithms are drawn even if their curves are hidden
	all.Show = append(slices.Clone(p.Show), Posterior, Likelihood)
	for n, c := range Likelihoods(&all) {
		summit := logSummit(p, Groups(p)[n], c.Path, Likelihood)
		add(c, pen.Triangle, summit, p.Words.Say("log-likelihood"), p.Words.Say("ln L"))
	}
	for k, c := range Posteriors(&all) {
		summit := logSummit(p, p.Series[k], c.Path, Posterior)
		add(c, pen.Diamond, summit, p.Words.Say("log-posterior"), p.Words.Say("ln L + ln prior"))
	}
	pane.Y.Spans = LogSpans(p, x, summits)
	return pane
}

// logSummit returns a path's logarithm at the height of ln L, plus ln prior if it is of the Posterior.
func logSummit(p *Plan, s Series, path Path, of Part) Summit {
	return Summit{Path: path, Top: EachStep(p, func(step int) float64 {
		if path.Step(step) == nil {
			return 0
		}
		u, peak := UpdateAt(p, s, step), peakOf(path.Step(step))
		top := u.Flips.LogLikelihood(peak)
		if of == Posterior {
			top += u.Prior.LogDensity()(peak)
		}
		if mle, ok := u.Flips.MLE(); ok && len(p.Steps) > 1 {
			top -= u.Flips.LogLikelihood(mle)
		}
		return top
	})}
}
