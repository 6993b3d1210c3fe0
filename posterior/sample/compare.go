package sample

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/cores"
	"github.com/betaplot/betaplot/posterior"
)

// ProbBestOf returns [posterior.ProbBestOf] under the prior, by step and
// then by group. It is nil if the history fails its Check.
func (h History) ProbBestOf(prior posterior.Belief, bestLow bool) [][]float64 {
	return h.compareGroups(prior, bestLow, posterior.ProbBestOf)
}

// ExpectedLoss returns [posterior.ExpectedLoss] under the prior, by step and
// then by group. It is nil if the history fails its Check.
func (h History) ExpectedLoss(prior posterior.Belief, bestLow bool) [][]float64 {
	return h.compareGroups(prior, bestLow, posterior.ExpectedLoss)
}

func (h History) compareGroups(
	prior posterior.Belief, bestLow bool, compare func([]posterior.Belief, bool) []float64,
) [][]float64 {
	if h.Check() != nil || prior == nil {
		return nil
	}
	return cores.Map(len(h.Steps), func(step int) []float64 {
		beliefs := make([]posterior.Belief, len(h.Tracks))
		for g, t := range h.Tracks {
			beliefs[g] = prior.After(t.States[step].Counts)
		}
		return compare(beliefs, bestLow)
	})
}

// Control returns the index of the track that the others are compared with:
// the one of that name. Without a name, it is the one called "control", in any
// letter case, or else the first.
func (h History) Control(name string) (int, error) {
	const mostListed = 10
	if len(h.Tracks) < 2 {
		return 0, errors.New("a comparison needs two or more groups")
	}
	if name == "" {
		return max(0, slices.IndexFunc(h.Tracks, func(t Track) bool { return strings.EqualFold(t.Name, "control") })), nil
	}
	if i := slices.IndexFunc(h.Tracks, func(t Track) bool { return t.Name == name }); i >= 0 {
		return i, nil
	}
	var names []string
	for _, t := range h.Tracks[:min(len(h.Tracks), mostListed)] {
		names = append(names, fmt.Sprintf("%q", t.Name))
	}
	if len(h.Tracks) > mostListed {
		names = append(names, "…")
	}
	return 0, fmt.Errorf("there is no group %q; there are %s", name, strings.Join(names, ", "))
}

// CheckPriors returns the first error of [posterior.CheckPossible] for any series, from the last step
// back, or of [posterior.Questions.CheckDigits] at the last.
func (h History) CheckPriors(priors []Prior, q posterior.Questions) error {
	for _, s := range h.Series(priors) {
		prior := s.Prior.Distribution()
		for step, state := range slices.Backward(s.States) {
			err := posterior.CheckPossible(prior, state.Counts)
			if err == nil && step == len(s.States)-1 {
				err = q.CheckDigits(prior, state.Counts)
			}
			if err != nil && s.Label != "" {
				return fmt.Errorf("%s: %w", s.Label, err)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}
