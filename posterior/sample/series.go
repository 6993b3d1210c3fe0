package sample

import "github.com/betaplot/betaplot/posterior"

// Prior is a belief before any flips, under the name that labels its series.
type Prior struct {
	Name   string
	Beta   posterior.Beta
	Belief posterior.Belief // a prior of any kind; nil means the Beta
	Fitted bool             // to the flips that it is shown with, which a figure then says
}

// Distribution returns the Belief or, if there is none, the Beta.
func (p Prior) Distribution() posterior.Belief {
	if p.Belief != nil {
		return p.Belief
	}
	return p.Beta
}

// Series is one prior's view of one group.
type Series struct {
	Label string
	Prior Prior
	*Track
}

// Belief returns the posterior at the history's i-th step, or nil if there is no such step.
func (s Series) Belief(i int) posterior.Belief {
	if s.Track == nil || i < 0 || i >= len(s.States) {
		return nil
	}
	return s.Prior.Distribution().After(s.States[i].Counts)
}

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
