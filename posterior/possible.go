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
			return fmt.Errorf("a subtraction cancels the formula's digits near x = %.3g, where the counts %d/%d point; %s",
				twin.moments.mean, c.Heads, c.Flips, cancellingAdvice)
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

// CheckDigits returns an error if the null, the range or the marked counts lie in
// a tail where a subtraction has cancelled the digits of the prior's formula.
func (q Questions) CheckDigits(prior Belief, c Counts) error {
	const mostDoubtInTail = 1e-4
	m, ok := prior.(*mixture)
	if !ok || m.twin == nil || !c.valid() {
		return nil
	}
	var cuts []float64
	if q.Null != nil {
		cuts = append(cuts, *q.Null)
	}
	if q.Range != nil {
		cuts = append(cuts, q.Range.Low, q.Range.High)
	}
	cuts = Interval{High: 1}.cutAt(cuts)
	for _, flips := range []Counts{{}, c} {
		own, twin := m.After(flips), (&mixture{prior: m.twin, data: m.data}).After(flips)
		for i := 1; i < len(cuts); i++ {
			between := Interval{Low: cuts[i-1], High: cuts[i]}
			if math.Abs(logWithin(own, between)-logWithin(twin, between)) > mostDoubtInTail {
				return fmt.Errorf("a subtraction cancels the formula's digits from x = %.3g to %.3g, which is asked about; %s",
					between.Low, between.High, cancellingAdvice)
			}
		}
	}
	if q.Mark == nil || q.Mark.Low > q.Next {
		return nil
	}
	// The likeliest of the marked counts decides their probability.
	heads := min(max(int(float64(q.Next)*m.After(c).Mean()), q.Mark.Low), q.Mark.High)
	return CheckPossible(m, c.Plus(Counts{Heads: heads, Flips: q.Next}))
}

const cancellingAdvice = "write it without one of nearly equal values, as 2/(1+exp(2*u)) for 1-tanh(u)"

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
	if CheckPossible(checked, Counts{}) != nil {
		return nil, errors.New("a subtraction cancels the formula's digits; " + cancellingAdvice)
	}
	return checked, nil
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
