package posterior

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/betaplot/betaplot/posterior/internal/limit"
)

// Part is one term of a weighted sum of beliefs.
type Part struct {
	Name   string // such as beta(6,14) or point(0.5)
	Belief Belief
	Weight float64
}

// Parts returns a belief's parts in the order that they were given, with
// weights that sum to 1. After flips, both the parts and their weights are the
// posterior's. A belief that is no mixture is its own one part.
func Parts(b Belief) []Part {
	switch b := b.(type) {
	case nil:
		return nil
	case Beta:
		return []Part{{Name: b.name(), Belief: b, Weight: 1}}
	case *mixture:
		return b.parts()
	}
	return []Part{{Belief: b, Weight: 1}}
}

func (m *mixture) parts() []Part {
	s := m.solved()
	parts := make([]Part, len(s.weights))
	priors, beliefs := slices.Clone(m.prior), make([]mixture, len(s.weights))
	for i, t := range s.terms() {
		parts[i] = Part{Name: t.name, Belief: &beliefs[i], Weight: s.weights[i]}
		priors[i].logWeight = 0
		beliefs[i].prior, beliefs[i].data = priors[i:i+1], m.data
		if beta, ok := t.component.(Beta); ok {
			parts[i].Belief = beta
		}
	}
	return parts
}

// NewMixture returns the weighted sum of up to 10,000 beliefs made by this package. The
// weights need not sum to 1. A part that is itself a mixture brings its own
// parts, with their names, and any other keeps its usual name if it is given
// none. The sum of one Beta is that [Beta].
func NewMixture(parts []Part) (Belief, error) {
	var all []term
	for _, part := range parts {
		if !(part.Weight >= 0) || math.IsInf(part.Weight, 1) {
			return nil, fmt.Errorf("a weight must be 0 or more, not %v", part.Weight)
		}
		terms, err := termsOf(part.Belief)
		if err != nil {
			return nil, err
		}
		for _, t := range terms {
			if len(terms) == 1 && part.Name != "" {
				t.name = part.Name
			}
			t.logWeight += math.Log(part.Weight)
			all = append(all, t)
		}
		if len(all) > limit.Parts {
			return nil, errors.New("the limit is 10,000 parts")
		}
	}
	return beliefOf(all, "the weights are all 0")
}

// termsOf returns a belief's terms, which the caller must not change.
func termsOf(b Belief) ([]term, error) {
	switch b := b.(type) {
	case Beta:
		return []term{{component: b, name: b.name()}}, b.Check()
	case *mixture:
		if math.IsNaN(b.Mean()) {
			return nil, ErrRuledOut
		}
		return b.solved().terms(), nil
	}
	return nil, fmt.Errorf("a part must be a belief made by package posterior, not %T", b)
}

// beliefOf takes over the terms. If they have no weight, the error is the complaint.
func beliefOf(terms []term, complaint string) (Belief, error) {
	if _, logSum := normalise(terms); math.IsInf(logSum, -1) {
		return nil, errors.New(complaint)
	}
	if beta, ok := terms[0].component.(Beta); ok && len(terms) == 1 {
		return beta, nil
	}
	return newMixture(terms), nil
}

func (d Beta) name() string { return callName("beta", d.A, d.B) }

// callName writes a part as it is typed.
func callName(function string, arguments ...float64) string {
	const digits = 6
	written := make([]string, len(arguments))
	for i, argument := range arguments {
		written[i] = strconv.FormatFloat(argument, 'g', digits, 64)
	}
	return function + "(" + strings.Join(written, ",") + ")"
}
