package chart

import (
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// Scale is what a likelihood's height means.
type Scale int

// The scales.
const (
	Scaled     Scale = iota // only its shape: it is scaled to fit the figure
	OfSequence              // the probability of the flips in their order
	OfCount                 // the probability of so many heads in any order
)

// LogFactor returns what the scale adds to the log of the probability of some flips in their order.
func (s Scale) LogFactor(flips posterior.Counts) float64 {
	if s != OfCount {
		return 0
	}
	return flips.LogOrders()
}

// flat returns the belief that turns a likelihood into a distribution: even over
// the prior's points if it has nothing else, and otherwise over all of μ.
func flat(p *Plan, s Series) posterior.Belief {
	prior := s.Prior.Distribution()
	if prior.Knots() != nil || len(Priors(p)) > 1 {
		return posterior.Beta{A: 1, B: 1}
	}
	var parts []posterior.Part
	for _, atom := range prior.Atoms() {
		point, _ := posterior.NewPoint(atom.At) // an atom of a prior is a valid point
		parts = append(parts, posterior.Part{Belief: point, Weight: 1})
	}
	even, _ := posterior.NewMixture(parts)
	return even
}

// likelihoodPath returns a series' likelihood, scaled to a total of 1. Without flips there is none.
func likelihoodPath(p *Plan, s Series) Path {
	even := flat(p, s)
	at := func(step int) posterior.Distribution {
		if flips := UpdateAt(p, s, step).Flips; flips.Flips > 0 {
			return even.After(flips)
		}
		return nil
	}
	if p.Chain {
		return NewPath(p, at, nil)
	}
	return NewPath(p, at, func(m layout.Moment) posterior.Distribution {
		return even.After(s.Before(m.Step)).Toward(s.New(m.Step), m.Share)
	})
}

// Likelihoods returns each group's likelihood.
func Likelihoods(p *Plan) (curves []Curve) {
	const width = 0.15 // em
	if !p.Shows(Likelihood) {
		return nil
	}
	groups := Groups(p)
	for _, s := range groups {
		c := Curve{Part: Likelihood, Ink: p.Theme.Line(1), Path: likelihoodPath(p, s)}
		c.Ink.Line, c.Ink.Width = p.Theme.Likelihood, width
		name, value := p.Words.Say("likelihood"), ""
		switch {
		case len(groups) > 1:
			c.Ink = theme.Ink{Line: s.Ink.Line, Width: theme.Thin, Dashes: theme.Chained()}
			name = p.Words.Say("scaled likelihood of {0}", s.Name)
		case p.Several():
			name = p.Words.Say("scaled likelihood")
			c.Ink = theme.Ink{Line: p.Theme.Muted, Width: theme.Thin, Dashes: theme.Chained()}
		case p.IsTight() || p.Room.Narrow:
			name = p.Words.Say("scaled likelihood")
		case c.Path.HasPoints():
			value = p.Words.Say("scaled to sum to 1")
		default:
			value = p.Words.Say("scaled to unit area")
		}
		c.Label = named(name, c.Path, func(int) string { return value })
		c.Label.Bold = !p.Several()
		curves = append(curves, c)
	}
	return curves
}
