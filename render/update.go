package render

import "slices"

// Update returns the figure of Bayes' rule: prior, likelihood and posterior.
func Update() Figure {
	return Figure{
		Name:  "update",
		About: "prior, likelihood and posterior together, with MLE, MAP and mean",
		Examples: []string{
			"--prior 5,5 --counts 12/20 -o update.pdf",
			"--sequence HHTH --chain -o chain.gif",
		},
		Parts:  []string{"prior", "likelihood", "posterior", "truth", "mean", "map", "mle"},
		Extras: []string{"interval", "previous", "median", "flips"},
		Uses:   usesBelief | UsesChain,
		Plan:   planUpdate,
	}
}

func planUpdate(p *Plan) Scene {
	scene := p.densityScene()
	scene.Title = p.Words.Say("From prior to posterior")
	if p.Chain {
		scene.Title = p.Words.Say("Each posterior is the next prior")
	}
	if p.Layout != Grid || len(p.Steps) > 1 || p.several() {
		return scene
	}
	prior, flips := p.link(p.Series[0], 0)
	for _, panel := range []struct {
		parts   []string
		heading Text
	}{
		{[]string{"prior", "truth"}, p.say("prior {0}", "prior", p.Words.Beta(prior))},
		{[]string{"likelihood", "truth", "mle"}, p.say("likelihood of {0}", "likelihood", p.Words.Tally(flips.Heads, flips.Flips))},
		{[]string{"posterior", "truth", "interval", "previous", "mean", "median", "map", "flips"}, p.say("posterior {0}", "posterior", p.Words.Beta(prior.Update(flips)))},
	} {
		if !p.shows(panel.parts[0]) {
			continue
		}
		alone := *p
		alone.only = panel.parts
		curve := alone.densityScene()
		curve.Title, curve.heading, curve.X, curve.Panes[0].Y = scene.Title, panel.heading, scene.X, scene.Panes[0].Y
		// The heading has the counts and the parameters, and the probabilities are the posterior's.
		fields := &curve.Readout.Rows[0].Fields
		*fields = (*fields)[len(p.beliefFields(p.Series[0])):]
		if !slices.Contains(panel.parts, "posterior") {
			*fields = (*fields)[:len(alone.estimators())]
		}
		scene.curves = append(scene.curves, curve)
	}
	return scene
}
