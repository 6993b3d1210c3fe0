package posterior

import (
	"math"
	"slices"
)

// Distribution is a distribution on an interval: a prior, a posterior, or a
// difference of two. The functions of this package, and all drawing, need no
// more. They give NaN, or false, for a nil Distribution.
type Distribution interface {
	// LogDensity returns the natural log of the density as a function. The
	// density's area is the probability that the atoms leave.
	LogDensity() func(x float64) float64
	// Atoms returns the values that have a probability of their own, ascending.
	// A probability may have fallen to 0. The caller must not change the slice.
	Atoms() []Atom
	// Below returns P(X ≤ x), the distribution function, and Above P(X > x).
	Below(x float64) float64
	Above(x float64) float64
	Mean() float64
	Variance() float64
	// Knots returns, ascending, where the density starts, peaks, bends and ends.
	// A jump has the float64 on each side. The caller must not change the slice.
	Knots() []float64
}

// Atom is a value with a probability of its own.
type Atom struct {
	At, Prob float64
}

// Belief is a distribution of μ that can learn from flips.
type Belief interface {
	Distribution
	// After returns the posterior after the flips.
	After(c Counts) Belief
	// Toward returns the belief times the flips' likelihood raised to a power,
	// rescaled. A power of 0 leaves it as it is, and 1 gives the posterior.
	Toward(c Counts, power float64) Belief
	// LogEvidence returns ln p(D), the natural log of the probability of the flips
	// in their order. It is −Inf if the belief rules them out.
	LogEvidence(c Counts) float64
	// LogBF10 returns the natural log of the Bayes factor that the flips give the
	// belief over the point hypothesis μ = null.
	LogBF10(c Counts, null float64) float64
}

// closedForms is a distribution that has faster or more exact answers than the
// searches that serve any distribution.
type closedForms interface {
	Quantile(p float64) float64
	Mode() (float64, bool)
	ETI(level float64) Interval
	HDI(level float64) (Interval, bool)
}

// bounded is a distribution that knows its support without finding its knots.
type bounded interface {
	support() Interval
}

// Support returns the interval outside which a distribution has no probability.
// Its ends are NaN if there are neither knots nor atoms.
func Support(d Distribution) Interval {
	if known, ok := d.(bounded); ok {
		return known.support()
	}
	if d == nil {
		return undefinedInterval()
	}
	ends := slices.Clone(d.Knots())
	for _, atom := range d.Atoms() {
		ends = append(ends, atom.At)
	}
	return spanOf(ends)
}

// spanOf returns the least interval that holds the places.
func spanOf(places []float64) Interval {
	if len(places) == 0 {
		return undefinedInterval()
	}
	return Interval{Low: slices.Min(places), High: slices.Max(places)}
}

// SD returns the standard deviation.
func SD(d Distribution) float64 {
	if d == nil {
		return math.NaN()
	}
	return math.Sqrt(d.Variance())
}

// Within returns the probability of the interval, with any atoms at its ends.
// It is 0 if Low is above High.
func Within(d Distribution, in Interval) float64 {
	if d == nil {
		return math.NaN()
	}
	var atLow float64
	for _, atom := range d.Atoms() {
		if atom.At == in.Low && in.Contains(atom.At) {
			atLow += atom.Prob
		}
	}
	// The smaller tails keep their digits.
	if in.Low > d.Mean() {
		return atLow + max(0, d.Above(in.Low)-d.Above(in.High))
	}
	return atLow + max(0, d.Below(in.High)-d.Below(in.Low))
}

// rounding is how far two probabilities, or two log densities, may differ and count as equal.
const rounding = 1e-12
