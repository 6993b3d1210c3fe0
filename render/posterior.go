package render

import (
	"slices"
	"strings"

	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// Posterior returns the figure of the posterior density with its interval.
func Posterior() Figure {
	return Figure{
		Name:  "posterior",
		About: "the posterior density, with its credible interval",
		Examples: []string{
			"-o posterior.gif",
			"--prior 5,5 --counts 12/20 --null 0.5 -o posterior.pdf",
			"--steps 0,1,2,5,20,100 -o grid.png",
			"--counts A:120/1000 --counts B:150/1000 -o ab.svg",
		},
		Parts: []chart.Part{
			chart.Posterior, chart.Interval, chart.Prior, chart.Truth, chart.Mean, chart.MLE, chart.Previous, chart.Flips, chart.Best,
		},
		Extras: []chart.Part{chart.Likelihood, chart.Median, chart.MAP, chart.SD, chart.Normal, chart.Odds},
		Uses:   usesBelief | UsesStacking | UsesStages | UsesRows,
		Plan:   planPosterior,
	}
}

func planPosterior(p *Plan) Scene {
	var curves []chart.Curve
	if !p.InRows {
		curves = chart.Posteriors(p)
	}
	if !p.Layout.IsStacked() {
		curves = chart.Distinct(p, withContext)
	}
	roomForAll := !p.Several() && !p.IsTight() && p.Layout != Ridges && !p.InRows
	marks, credible := chart.Estimates(p, roomForAll), chart.Credibles(p)
	drawn := chart.Drawn{Curves: curves, Shades: chart.Shades(p, credible), Events: chart.Events(p), Guides: chart.Guides(p)}
	scene := distributionScene(p, chart.FrameCurves(p, curves), drawn, marks, credible)
	scene.Title = p.Words.Say("Posterior distribution of μ")
	if !p.HasFlips() {
		scene.Title = p.Words.Say("Prior distribution of μ")
	}
	scene.Finding = oddsFinding(p)
	chart.Narrate(p, &scene, chart.BayesNarration(p))
	return scene
}

// withContext returns the posteriors, and the curves that they are seen against.
func withContext(p *Plan) []chart.Curve {
	curves := chart.Posteriors(p)
	if p.Layout == Grid && len(p.Steps) > 1 && !p.Several() && !p.Shows(chart.Likelihood) {
		for i, c := range curves {
			curves[i].Label = valueOnly(c.Label) // the title names it
		}
	}
	context := slices.Concat(chart.Normals(p), chart.Likelihoods(p), chart.PreviousPosteriors(p))
	if p.ShowsIf(chart.Prior, !p.Several() || p.Reveals) {
		context = append(context, chart.PriorCurves(p)...)
	}
	if p.Several() && p.HasFlips() && len(context) > 0 { // the y axis cannot say which are the posteriors
		for i, c := range curves {
			curves[i].Label = calledPosterior(p, c.Label)
		}
	}
	return append(curves, context...)
}

// calledPosterior says under a series' name that its curve is the posterior.
func calledPosterior(p *Plan, label layout.Label) layout.Label {
	text := label.Text
	label.Text = func(step int) (name, value string) {
		name, value = text(step)
		if numbers := strings.TrimPrefix(value, "\n"); strings.HasPrefix(numbers, p.Words.Say("mean")) {
			return name, "\n" + p.Words.Say("posterior {0}", numbers)
		}
		return name, "\n" + p.Words.Say("posterior") + value
	}
	return label
}

func valueOnly(label layout.Label) layout.Label {
	return layout.Label{Optional: true, Kind: "the posteriors' formulas", Text: func(step int) (name, value string) {
		_, value = label.Text(step)
		return "", strings.TrimPrefix(value, "\n")
	}}
}
