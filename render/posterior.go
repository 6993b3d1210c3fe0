package render

import (
	"slices"
	"strings"

	"github.com/betaplot/betaplot/render/internal/kit"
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
		Parts: []kit.Part{
			kit.Posterior, kit.Interval, kit.Prior, kit.Truth, kit.Mean, kit.MLE, kit.Previous, kit.Flips, kit.Best,
		},
		Extras: []kit.Part{kit.Likelihood, kit.Median, kit.MAP, kit.SD, kit.Normal},
		Uses:   usesBelief | UsesStacking,
		Plan:   planPosterior,
	}
}

func planPosterior(p *Plan) Scene {
	curves := kit.Posteriors(p)
	if !p.Layout.IsStacked() {
		curves = withContext(p, curves)
	}
	roomForAll := !p.Several() && !p.IsTight() && p.Layout != Ridges
	marks, credible := kit.Estimates(p, roomForAll), kit.Credibles(p)
	drawn := kit.Drawn{Curves: curves, Shades: kit.Shades(p, credible), Events: kit.Events(p), Guides: kit.Guides(p)}
	scene := distributionScene(p, kit.FrameCurves(p, curves), drawn, marks, credible)
	scene.Title = p.Words.Say("Posterior distribution of μ")
	if !p.HasFlips() {
		scene.Title = p.Words.Say("Prior distribution of μ")
	}
	kit.Tell(p, &scene, kit.BayesStory(p))
	return scene
}

// withContext adds the curves that a posterior is seen against.
func withContext(p *Plan, curves []kit.Curve) []kit.Curve {
	if p.Layout == Grid && len(p.Steps) > 1 && !p.Several() && !p.Shows(kit.Likelihood) {
		for i, c := range curves {
			curves[i].Label = valueOnly(c.Label) // the title names it
		}
	}
	curves = slices.Concat(curves, kit.Normals(p), kit.Likelihoods(p), kit.PreviousPosteriors(p))
	if p.ShowsIf(kit.Prior, !p.Several()) {
		curves = append(curves, kit.PriorCurves(p)...)
	}
	return kit.Distinct(p, curves)
}

func valueOnly(label layout.Label) layout.Label {
	return layout.Label{Optional: true, Text: func(step int) (name, value string) {
		_, value = label.Text(step)
		return "", strings.TrimPrefix(value, "\n")
	}}
}
