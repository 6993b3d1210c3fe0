package render

import (
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/option"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// Update returns the figure of Bayes' rule: prior, likelihood and posterior.
func Update() Figure {
	return Figure{
		Name:  "update",
		About: "prior, likelihood and posterior together, with MLE, MAP and mean",
		Examples: []string{
			"--prior 5,5 --counts 12/20 -o update.pdf",
			"--prior 5,5 --counts 12/20 --show log,priormean -o map.pdf",
			"--sequence HHTH --chain -o chain.gif",
		},
		Parts: []chart.Part{
			chart.Prior, chart.Likelihood, chart.Posterior, chart.Truth, chart.Mean, chart.MAP, chart.MLE, chart.Flips, chart.Best,
		},
		Extras: []chart.Part{
			chart.Interval, chart.Previous, chart.Median, chart.PriorMean, chart.SD, chart.Normal, chart.Log, chart.Product, chart.Odds,
		},
		Uses:    usesBelief | UsesChain | UsesStages | UsesScale,
		Refuses: refuseUpdate,
		Plan:    planUpdate,
		Panels:  updatePanels,
	}
}

func refuseUpdate(_ sample.History, o Options) error {
	hasPoints := func(prior sample.Prior) bool { return len(prior.Distribution().Atoms()) > 0 }
	if slices.Contains(o.Show, chart.Log) && slices.ContainsFunc(o.Priors, hasPoints) {
		return option.Refuse("Show", "log draws the logarithm of a density, and this prior has points")
	}
	if o.Likelihood != Scaled && slices.Contains(o.Hide, chart.Likelihood) &&
		!slices.Contains(o.Show, chart.Log) && !slices.Contains(o.Show, chart.Product) {
		return option.Refuse("Likelihood", "the likelihood is hidden, so nothing is drawn on this scale")
	}
	return nil
}

func planUpdate(p *Plan) Scene {
	credible := chart.Credibles(p)
	curves := chart.Distinct(p, updateCurves)
	framed, estimated := curves, *p
	if hasLikelihoodPane(p) { // which has the MLE
		framed = slices.Concat(curves, chart.Likelihoods(p))
		estimated.Parts = p.Only(chart.Mean, chart.Median, chart.MAP, chart.PriorMean)
	}
	x := chart.FrameCurves(p, framed)
	drawn := chart.Drawn{Curves: curves, Shades: chart.Shades(p, credible), Events: chart.Events(p), Guides: chart.Guides(p)}
	panes := chart.Panes(p, x, drawn)
	pane := &panes[len(panes)-1]

	// An estimate that is a peak stands on it, and the others go in the lane.
	var inLane []chart.Estimate
	roomForAll := !p.Several() && (!p.IsTight() || len(p.Steps) == 1)
	for _, e := range chart.Estimates(&estimated, roomForAll) {
		top := slices.IndexFunc(curves, func(c chart.Curve) bool {
			return e.Part == chart.MAP && c.Part == chart.Posterior || e.Part == chart.MLE && c.Part == chart.Likelihood
		})
		if top < 0 || p.Several() || curves[top].Path.HasPoints() || curves[top].IsOutOfView(x, p.Last()) {
			inLane = append(inLane, e)
		} else {
			pane.Layers = append(pane.Layers, e.Peak(p, 0, curves[top].Path, nil))
		}
	}
	scene := Scene{Title: p.Words.Say("From prior to posterior"), X: x, Panes: panes, Finding: oddsFinding(p)}
	chart.NewLane(p, inLane, credible, chart.Spreads(p)).Under(&scene, len(panes)-1)
	for _, part := range []chart.Part{chart.MAP, chart.MLE} {
		if !roomForAll && !p.Several() && estimated.Shows(part) && !p.Asked(part) && p.Shows(chart.Numbers) {
			scene.LeftOut = append(scene.LeftOut, chart.ValueOf(part))
		}
	}
	if hasLikelihoodPane(p) {
		scene.Panes = append(scene.Panes, groupsLikelihoodPane(p))
	}
	if p.Shows(chart.Product) {
		scene.Panes = append(scene.Panes, chart.ProductPanes(p, x, likelihoodFormula(p))...)
	}
	if p.Shows(chart.Log) {
		scene.Panes = append(scene.Panes, chart.LogPane(p, x))
	}
	narration := chart.BayesNarration(p)
	if p.Chain {
		scene.Title = p.Words.Say("Each posterior is the next prior")
		narration.Effect = chart.Multiplying(p, func(factor string) Text {
			return p.Say("the last posterior is the prior; multiply it by {0}", "last posterior × {0}", factor)
		})
	}
	if (!p.Moves() || p.Chain && p.Series[0].Flips.Batched()) && !p.Several() && p.HasFlips() && !p.IsTight() {
		scene.Remark = func(step int) Text {
			if p.Steps[step] == 0 {
				return narration.Opening
			}
			return arithmetic(p, chart.UpdateAt(p, p.Series[0], step))
		}
	}
	chart.Narrate(p, &scene, narration)
	return scene
}

func hasLikelihoodPane(p *Plan) bool { return p.Scale != Scaled && p.Shows(chart.Likelihood) }

// groupsLikelihoodPane draws a likelihood for each group, whatever the priors.
func groupsLikelihoodPane(p *Plan) Pane {
	groups := *p
	groups.Series, groups.Parts = chart.Groups(p), p.Only(chart.MLE, chart.Numbers)
	if len(groups.Series) < len(p.Series) {
		groups.Theme.Likelihood = p.Theme.Muted // the colours stand for priors
		for k, s := range groups.Series {
			groups.Series[k].Label = s.Name
		}
	}
	groups.Questions.Null = nil
	pane := likelihoodPane(&groups)
	pane.Layers = append(chart.Unnamed(chart.Upright(chart.Guides(p))), pane.Layers...)
	return pane
}

// updateCurves returns the curves from front to back. One series has its prior
// shaded, and its posterior too unless a shade there stands for a probability.
func updateCurves(p *Plan) []chart.Curve {
	const priorStrength = 0.7
	posteriors := chart.Posteriors(p)
	var priors, likelihoods []chart.Curve
	if !hasLikelihoodPane(p) {
		likelihoods = chart.Likelihoods(p)
	}
	if p.Shows(chart.Prior) {
		priors = chart.PriorCurves(p)
	}
	if len(priors) == 1 && !p.Several() {
		priors[0].Ink.Dashes, priors[0].Ink.Fill = nil, p.Theme.Tint(p.Theme.Prior, priorStrength)
		priors[0].Label.Bold = true
	}
	if len(posteriors) == 1 && !p.Shows(chart.Interval) && chart.Events(p) == nil {
		posteriors[0].Ink.Fill = p.Theme.Tint(posteriors[0].Ink.Line, 1)
	}
	return slices.Concat(posteriors, chart.Normals(p), likelihoods, chart.PreviousPosteriors(p), priors)
}

// arithmetic says how the flips turn the prior into the posterior.
func arithmetic(p *Plan, u chart.Update) Text {
	prior, isBeta := u.Prior.(posterior.Beta)
	if !isBeta || !p.Shows(chart.Numbers) {
		return p.Say("the posterior is prior × likelihood, rescaled", "")
	}
	sum := func(parameter float64, count int) string {
		return p.Words.Parameter(parameter) + " + " + p.Words.Parameter(float64(count))
	}
	before := p.Words.Beta(prior.A, prior.B)
	after := p.Words.Say("Beta({0})", p.Words.Pair(sum(prior.A, u.Flips.Heads), sum(prior.B, u.Flips.Tails())))
	heads, tails := p.Words.Outcomes(true, u.Flips.Heads), p.Words.Outcomes(false, u.Flips.Tails())
	full := p.Words.Say("{0} and {1} turn {2} into {3}", heads, tails, before, after)
	return Text{Full: full, Brief: before + " → " + after}
}

// updatePanels gives the prior, the likelihood and the posterior a panel each, on the same scales.
func updatePanels(p *Plan) (panels []layout.Panel) {
	whole, u := planUpdate(p), chart.UpdateAt(p, p.Series[0], 0)
	// A likelihood on its own scale has its panel's pane in the place of the densities.
	apart := slices.IndexFunc(whole.Panes, func(pane Pane) bool {
		return hasLikelihoodPane(p) && slices.ContainsFunc(pane.Layers, func(l Layer) bool { return l.Part == chart.Likelihood })
	})
	priorName := oneLineFormula(p, u.Prior)
	if priorName == "" && !p.Chain {
		priorName = chart.PriorName(p, p.Series[0].Prior)
	}
	var likelihood Pane
	var likelihoodPanel *Scene
	likelihoodHeading := p.Say("scaled likelihood of {0}", "scaled likelihood", p.Words.HeadsIn(u.Flips.Heads, u.Flips.Flips))
	if apart >= 0 {
		likelihood, likelihoodHeading = whole.Panes[apart], whole.Panes[apart].Y.Label
		whole.Panes = slices.Delete(whole.Panes, apart, apart+1)
	}
	for _, panel := range []struct {
		parts   []chart.Part
		heading Text
	}{{
		parts:   []chart.Part{chart.Prior, chart.PriorMean},
		heading: p.Say("prior {0}", "prior", priorName),
	}, {
		parts:   []chart.Part{chart.Likelihood, chart.MLE},
		heading: likelihoodHeading,
	}, {
		parts: []chart.Part{
			chart.Posterior, chart.Interval, chart.Previous, chart.Mean, chart.Median, chart.MAP,
			chart.SD, chart.Normal, chart.Product, chart.Log,
		},
		heading: p.Say("posterior {0}", "posterior", oneLineFormula(p, u.After)),
	}} {
		own := panel.parts[0]
		if !p.Shows(own) {
			continue
		}
		alone := *p
		alone.Parts = p.Only(append(panel.parts, chart.Truth, chart.Numbers)...)
		alone.Room.Height = layout.Tight
		if own != chart.Posterior {
			alone.Questions.Range, alone.Questions.Null = nil, nil
		}
		scene := planUpdate(&alone)
		for _, pane := range scene.Panes {
			for n, l := range pane.Layers {
				if l.Part == own && l.Label.Point == nil && l.Label.Text != nil { // the heading names it
					pane.Layers[n].Label = layout.Label{Optional: true, Text: noText}
				}
			}
		}
		if own == chart.Likelihood && apart >= 0 {
			scene.Panes, likelihoodPanel = nil, &scene
		} else if own == chart.Likelihood && p.HasFlips() && chart.Likelihoods(p)[0].Path.HasPoints() {
			whole.Panes[0].Y.Label = scene.Panes[0].Y.Label // even if the posterior hides it in the whole
		}
		panels = append(panels, layout.Panel{Scene: &scene, Heading: panel.heading})
	}
	if panels == nil {
		return []layout.Panel{{Scene: &whole}}
	}
	alignPanes(panels, whole)
	for _, panel := range panels {
		panel.X = whole.X
		for n := range panel.Panes {
			panel.Panes[n].Y = whole.Panes[n].Y
		}
	}
	if likelihoodPanel != nil {
		shared := &panels[0].Panes[apart-1]
		label := p.Say("{0} or likelihood", "{1} or L", shared.Y.Label.Full, shared.Y.Label.Shortest())
		likelihood.Share = shared.Share
		likelihoodPanel.Panes[apart-1] = likelihood
		for _, panel := range panels {
			panel.Panes[apart-1].Y.Label = label
		}
	}
	return panels
}

func noText(int) (name, value string) { return "", "" }

// oneLineFormula returns nothing where there are points, which the formula would leave out.
func oneLineFormula(p *Plan, d posterior.Distribution) string {
	if len(d.Atoms()) > 0 {
		return ""
	}
	return strings.ReplaceAll(strings.TrimSpace(chart.Formula(p, d)), "\n", " ")
}
