// Package posterior is the mathematics of learning a coin's probability of
// heads, μ, from its flips. The prior is a [Beta], or any other [Belief]: points,
// a density of any shape, or a mixture of these. Use it for the numbers alone,
// and [FromGonum] to ask the same questions of another model's distribution.
//
// Results hold their precision for parameters from 0.001 to several 1e9,
// where general-purpose Beta routines lose it.
//
// Nothing panics outside its domain. A number is then NaN, as are both fields
// of a Beta or an Interval, and a result named ok is false. The Check methods
// say which field is wrong.
package posterior

import "math"

// Beta is the distribution with density ∝ μ^(A−1) (1−μ)^(B−1) on [0, 1].
// A and B must be positive: unless [Beta.Check] passes, its numbers are NaN.
type Beta struct {
	A, B float64
}

// Update returns the posterior after the flips, Beta(A+m, B+N−m). Both
// parameters are NaN if the Beta or the counts fail their Check.
func (d Beta) Update(c Counts) Beta { return d.toward(c, 1) }

// After implements [Belief].
func (d Beta) After(c Counts) Belief { return d.Update(c) }

// Toward implements [Belief].
func (d Beta) Toward(c Counts, power float64) Belief { return d.toward(c, power) }

func (d Beta) toward(c Counts, power float64) Beta {
	if !d.valid() || !c.valid() {
		return undefinedBeta()
	}
	return Beta{A: d.A + power*float64(c.Heads), B: d.B + power*float64(c.Tails())}
}

// Atoms implements [Distribution]. A Beta has none.
func (d Beta) Atoms() []Atom { return nil }

// Knots implements [Distribution].
func (d Beta) Knots() []float64 {
	if mode, ok := d.Mode(); ok && 0 < mode && mode < 1 {
		return []float64{0, mode, 1}
	}
	return []float64{0, 1}
}

// Mean returns A/(A+B), which is also the probability that the next flip is heads.
func (d Beta) Mean() float64 {
	if !d.valid() {
		return math.NaN()
	}
	return d.A / (d.A + d.B)
}

// Variance returns AB / ((A+B)² (A+B+1)).
func (d Beta) Variance() float64 {
	if !d.valid() {
		return math.NaN()
	}
	n := d.A + d.B
	return d.A * d.B / (n * n * (n + 1))
}

// SD returns the standard deviation.
func (d Beta) SD() float64 { return math.Sqrt(d.Variance()) }

// Median returns the value that μ is as likely to exceed as not.
func (d Beta) Median() float64 { return d.Quantile(0.5) }

// Mode returns where the density peaks, the MAP estimate: (A−1)/(A+B−2), or
// the end that the density rises to. A flat or U-shaped density has none.
func (d Beta) Mode() (mode float64, ok bool) {
	switch {
	case !d.valid():
		return 0, false
	case d.A > 1 && d.B > 1:
		return (d.A - 1) / (d.A + d.B - 2), true
	case d.A < 1 && d.B < 1, d.A == 1 && d.B == 1:
		return 0, false
	case d.A < d.B:
		return 0, true
	default:
		return 1, true
	}
}

// LogEvidence implements [Belief]. It is ln B(A+m, B+N−m) − ln B(A, B).
func (d Beta) LogEvidence(c Counts) float64 {
	if !d.valid() || !c.valid() {
		return math.NaN()
	}
	l := c.likelihood()
	_, logRelative := d.times(l)
	return l.log(l.peak) + logRelative
}

// LogBF10 returns the natural log of the Bayes factor that the flips give
// the prior d over the point hypothesis μ = null. It is NaN unless 0 ≤ null ≤ 1,
// and +Inf if the flips rule the null out.
func (d Beta) LogBF10(c Counts, null float64) float64 {
	if !isInner(null) {
		return d.LogEvidence(c) - c.LogLikelihood(null)
	}
	// The Savage–Dickey ratio, prior over posterior density, has no large terms to cancel.
	return d.LogDensity()(null) - d.Update(c).LogDensity()(null)
}

// mirror returns the distribution of 1 − μ.
func (d Beta) mirror() Beta { return Beta{A: d.B, B: d.A} }
