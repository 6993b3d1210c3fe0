package posterior

import (
	"math"
	"slices"
)

// Distribution is a distribution on an interval: a prior, a posterior, or a
// difference of two. The functions of this file, and all drawing, need no more.
type Distribution interface {
	// LogDensity returns the natural log of the density as a function. The
	// density's area is the probability that the atoms leave.
	LogDensity() func(x float64) float64
	// Atoms returns the values that have a probability of their own, ascending.
	Atoms() []Atom
	// Below returns P(X ≤ x), the distribution function, and Above P(X > x).
	Below(x float64) float64
	Above(x float64) float64
	Mean() float64
	Variance() float64
	// Knots returns, ascending, where the density starts, peaks, bends and ends.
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
	// LogBF10 returns the natural log of the Bayes factor that the flips give the
	// belief over the point hypothesis μ = null.
	LogBF10(c Counts, null float64) float64
}

// closedForms is a distribution that has faster or more exact answers than the
// searches below.
type closedForms interface {
	Quantile(p float64) float64
	Mode() (float64, bool)
	ETI(level float64) Interval
	HDI(level float64) (Interval, bool)
}

// Support returns the interval outside which a distribution has no probability.
func Support(d Distribution) Interval {
	support := Interval{Low: math.Inf(1), High: math.Inf(-1)}
	ends := slices.Clone(d.Knots())
	for _, atom := range d.Atoms() {
		ends = append(ends, atom.At)
	}
	for _, x := range ends {
		support = Interval{Low: min(support.Low, x), High: max(support.High, x)}
	}
	return support
}

// SD returns the standard deviation.
func SD(d Distribution) float64 { return math.Sqrt(d.Variance()) }

// Within returns the probability of the values above in.Low and up to in.High.
func Within(d Distribution, in Interval) float64 {
	// The smaller tails keep their digits.
	if in.Low > d.Mean() {
		return max(0, d.Above(in.Low)-d.Above(in.High))
	}
	return max(0, d.Below(in.High)-d.Below(in.Low))
}

// QuantileOf returns the least x with P(X ≤ x) ≥ p.
func QuantileOf(d Distribution, p float64) float64 {
	if exact, ok := d.(closedForms); ok {
		return exact.Quantile(p)
	}
	within := Support(d)
	if d.Below(within.Low) >= p {
		return within.Low
	}
	// Bisection, since the function has steps at atoms and is flat between them.
	const halvings = 64
	for range halvings {
		if middle := (within.Low + within.High) / 2; d.Below(middle) >= p {
			within.High = middle
		} else {
			within.Low = middle
		}
	}
	return within.High
}

// ModeOf returns the knot where the density is highest. There is none if two are as high.
func ModeOf(d Distribution) (mode float64, ok bool) {
	if exact, ok := d.(closedForms); ok {
		return exact.Mode()
	}
	logDensity, highest := d.LogDensity(), math.Inf(-1)
	for _, x := range d.Knots() {
		if height := logDensity(x); height >= highest {
			mode, ok, highest = x, height > highest, height
		}
	}
	return mode, ok
}

// ETI returns the equal-tailed interval that holds the mass level.
func ETI(d Distribution, level float64) Interval {
	if exact, ok := d.(closedForms); ok {
		return exact.ETI(level)
	}
	return Interval{Low: QuantileOf(d, (1-level)/2), High: QuantileOf(d, (1+level)/2)}
}

// HDI returns the shortest interval that holds the mass level, for a density with one mode.
func HDI(d Distribution, level float64) (hdi Interval, ok bool) {
	if exact, ok := d.(closedForms); ok {
		return exact.HDI(level)
	}
	if _, ok := ModeOf(d); !ok {
		return Interval{}, false
	}
	ends := func(lowerTail float64) Interval {
		return Interval{Low: QuantileOf(d, lowerTail), High: QuantileOf(d, lowerTail+level)}
	}
	// The ends are equally high, or one is at the edge.
	logDensity := d.LogDensity()
	lowerTail, _ := findRoot(func(tail float64) float64 {
		in := ends(tail)
		return math.Exp(logDensity(in.Low)) - math.Exp(logDensity(in.High))
	}, 0, 1-level)
	return ends(lowerTail), true
}
