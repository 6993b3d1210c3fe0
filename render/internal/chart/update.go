package chart

import (
	"github.com/betaplot/betaplot/posterior"
)

// An Update is one use of Bayes' rule.
type Update struct {
	Prior posterior.Belief
	Flips posterior.Counts
	After posterior.Distribution
}

// UpdateAt returns the prior and the flips that make a series' posterior at a step.
func UpdateAt(p *Plan, s Series, step int) Update {
	if p.Chain {
		return Update{Prior: s.Earlier(step), Flips: s.New(step), After: s.Path.Step(step)}
	}
	return Update{Prior: s.Prior.Distribution(), Flips: s.States[step].Counts, After: s.Path.Step(step)}
}

func updateBy(s Series, flips posterior.Counts) Update {
	return Update{Prior: s.Prior.Distribution(), Flips: flips, After: s.Prior.Distribution().After(flips)}
}
