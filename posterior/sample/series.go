package sample

import "github.com/betaplot/betaplot/posterior"

// Prior is a belief before any flips, under the name that labels its series.
type Prior struct {
	Name string
	posterior.Beta
}

// Series is one prior's view of one group.
type Series struct {
	Label string
	Prior Prior
	*Track
}

// Belief returns the posterior at the history's i-th step.
func (s Series) Belief(i int) posterior.Beta { return s.Prior.Update(s.States[i].Counts) }

// Series returns every prior crossed with every group, prior by prior.
func (h History) Series(priors []Prior) []Series {
	var all []Series
	for _, prior := range priors {
		for i := range h.Tracks {
			s := Series{Label: h.Tracks[i].Name, Prior: prior, Track: &h.Tracks[i]}
			if s.Label == "" {
				s.Label = prior.Name
			} else if len(priors) > 1 {
				s.Label += ", " + prior.Name
			}
			all = append(all, s)
		}
	}
	return all
}

// ProbBest returns, by step and then by group, the probability under the prior
// that the group's μ is the largest.
func (h History) ProbBest(prior posterior.Beta) [][]float64 {
	return onAllCores(len(h.Steps), func(i int) []float64 {
		beliefs := make([]posterior.Beta, len(h.Tracks))
		for g, t := range h.Tracks {
			beliefs[g] = prior.Update(t.States[i].Counts)
		}
		return posterior.ProbBest(beliefs)
	})
}
