package posterior

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// ErrRuledOut is the error for flips that a prior gives no probability.
var ErrRuledOut = errors.New("the prior rules out the data")

// mostDoubt is the share of a posterior's mass, or of its standard deviation, that rounding may leave in doubt.
const mostDoubt = 1e-6

// CheckPossible returns an error if the flips have no posterior that can be
// trusted. It wraps [ErrRuledOut] if the belief gives them no probability.
// Otherwise a Beta fails its Check, or they point to where the digits of a formula are lost.
func CheckPossible(b Belief, c Counts) error {
	if beta, ok := b.(Beta); ok {
		return beta.Check()
	}
	m, ok := b.(*mixture)
	if !ok || !c.valid() {
		return nil
	}
	if m.rulesOut(c) {
		return fmt.Errorf("%w: it gives no probability to the counts %d/%d", ErrRuledOut, c.Heads, c.Flips)
	}
	if m.twin == nil && !slices.ContainsFunc(m.prior, hasUnresolvedPole) {
		return nil
	}
	after, ok := m.After(c).(*mixture)
	if !ok {
		return nil
	}
	if m.twin != nil {
		if twin := solve(m.twin, after.data); !after.solved().agreesWith(twin) {
			return fmt.Errorf("a subtraction cancels the formula's digits near x = %.3g, where the counts %d/%d point; "+
				"write it without one of nearly equal values, as 2/(1+exp(2*u)) for 1-tanh(u)",
				twin.moments.mean, c.Heads, c.Flips)
		}
	}
	for _, t := range after.solved().terms() {
		if shape, ok := t.component.(*curve); ok && !shape.table.isTrusted() {
			return fmt.Errorf("the formula is too steep to measure near x = %.3g, where the counts %d/%d point",
				shape.table.roughestPlace(), c.Heads, c.Flips)
		}
	}
	return nil
}

// CrossChecked returns the belief, which [CheckPossible] will hold against a twin
// that was worked out with other rounding errors. It is an error if they differ already.
func CrossChecked(b, twin Belief) (Belief, error) {
	terms, err := termsOf(b)
	if err != nil {
		return nil, err
	}
	checked := newMixture(terms)
	if checked.twin, err = termsOf(twin); err != nil {
		return nil, err
	}
	return checked, CheckPossible(checked, Counts{})
}

// rulesOut reports whether all the weight is on 0 and 1, the only values that rule anything out, and the flips fit neither.
func (m *mixture) rulesOut(c Counts) bool {
	data := newLikelihood(m.data.heads+float64(c.Heads), m.data.tails+float64(c.Tails()))
	return !slices.ContainsFunc(m.prior, func(t term) bool {
		logProduct := t.logWeight
		if s, ok := t.component.(*spot); ok {
			logProduct += data.log(s.point)
		}
		return !math.IsInf(logProduct, -1)
	})
}

// hasUnresolvedPole reports whether a part has mass nearer to a pole than it can be
// evaluated, and is no exact power there.
func hasUnresolvedPole(t term) bool {
	shape, ok := t.component.(*curve)
	return ok && slices.ContainsFunc(shape.table.panels, func(p *panel) bool {
		return p.isFinal && p.power != nil && p.logError > p.logMass+math.Log(2*leastMisfit)
	})
}

// agreesWith compares the evidence and the mean, and the weight of each density.
func (s *solution) agreesWith(twin *solution) bool {
	const roundingOfLog, roundingOfMean = 1e-12, 1e-15
	isClose := func(logA, logB float64) bool {
		return math.Abs(logA-logB) < mostDoubt+roundingOfLog*(math.Abs(logA)+math.Abs(s.logEvidence))
	}
	sameWeight := func(a, b weightedDensity) bool { return isClose(a.logWeight, b.logWeight) }
	shift := math.Abs(s.moments.mean - twin.moments.mean)
	return isClose(s.logEvidence, twin.logEvidence) && slices.EqualFunc(s.densities, twin.densities, sameWeight) &&
		shift < mostDoubt*math.Sqrt(s.moments.variance())+roundingOfMean
}
