package render

import (
	"slices"

	"github.com/betaplot/betaplot/render/kit"
	"github.com/betaplot/betaplot/render/layout"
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
		Extras: []kit.Part{kit.Likelihood, kit.Median, kit.MAP, kit.SD},
		Uses:   usesBelief | UsesStacking,
		Plan:   planPosterior,
	}
}

func planPosterior(p *Plan) Scene {
	var scene Scene
	switch p.Layout {
	case Overlay:
		scene = planOverlay(p)
	case Ridges:
		scene = planRidges(p)
	default:
		scene = planCurves(p)
	}
	scene.Title = p.Words.Say("Posterior distribution of μ")
	if !p.HasFlips() {
		scene.Title = p.Words.Say("Prior distribution of μ")
	}
	kit.Tell(p, &scene, kit.BayesStory(p))
	return scene
}

func planCurves(p *Plan) Scene {
	curves := kit.Posteriors(p)
	if p.Layout == Grid && len(p.Steps) > 1 && !p.Several() && !p.Shows(kit.Likelihood) {
		for i, c := range curves {
			curves[i].Label = valueOnly(c.Label) // the title names it
		}
	}
	curves = slices.Concat(curves, kit.Likelihoods(p), kit.PreviousPosteriors(p))
	if p.ShowsIf(kit.Prior, !p.Several()) {
		curves = append(curves, kit.PriorCurves(p)...)
	}
	curves = kit.Distinct(p, curves)

	marks, credible := kit.Estimates(p, !p.Several() && !p.IsTight()), kit.Credibles(p)
	x := kit.FrameCurves(p, curves)
	pane := kit.DensityPane(p, x, curves, kit.Shades(p, credible))
	pane.Lane = kit.Lane(p, marks, credible, kit.Spreads(p))
	return Scene{X: x, Panes: []Pane{pane}, Key: kit.Always(kit.LaneKey(p, marks, credible))}
}

func valueOnly(label layout.Label) layout.Label {
	return layout.Label{Optional: true, Text: func(step int) (name, value string) {
		_, value = label.Text(step)
		return "", value
	}}
}
