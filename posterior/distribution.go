package posterior

import (
	"math"
	"slices"
)

// Distribution is a distribution on an interval: a prior, a posterior, or a
// difference of two. The functions of this file, and all drawing, need no more.
// They give NaN, or false, for a nil Distribution.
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
// Its ends are NaN if there are neither knots nor atoms.
func Support(d Distribution) Interval {
	if d == nil {
		return undefinedInterval()
	}
	ends := slices.Clone(d.Knots())
	for _, atom := range d.Atoms() {
		ends = append(ends, atom.At)
	}
	if len(ends) == 0 {
		return undefinedInterval()
	}
	return Interval{Low: slices.Min(ends), High: slices.Max(ends)}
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

// QuantileOf returns the least x with P(X ≤ x) ≥ p, and the ends of the support
// for 0 and 1. It is NaN unless 0 ≤ p ≤ 1.
func QuantileOf(d Distribution, p float64) float64 {
	if exact, ok := d.(closedForms); ok {
		return exact.Quantile(p)
	}
	support := Support(d)
	if !isProbability(p) || math.IsNaN(support.Low) {
		return math.NaN()
	}
	switch atLow := d.Below(support.Low); {
	case math.IsNaN(atLow):
		return math.NaN()
	case atLow >= p:
		return support.Low
	case p == 1:
		return support.High
	}
	return leastWhere(func(x float64) bool { return d.Below(x) >= p }, support)
}

// rounding is how far two probabilities, or two log densities, may differ and count as equal.
const rounding = 1e-12

// ModeOf returns the knot where the density is highest or, if there are only
// atoms, the heaviest. There is none if two are as high, if the top is flat, or
// if there are both atoms and a density, whose heights cannot be compared.
func ModeOf(d Distribution) (mode float64, ok bool) {
	if exact, ok := d.(closedForms); ok {
		return exact.Mode()
	}
	if d == nil {
		return 0, false
	}
	if atoms := d.Atoms(); len(atoms) > 0 {
		return heaviest(atoms)
	}
	// A point between each two knots shows a flat top, of which a knot may have only one end.
	var places []float64
	for i, knot := range slices.Compact(slices.Clone(d.Knots())) {
		if i > 0 {
			places = append(places, (places[len(places)-1]+knot)/2)
		}
		places = append(places, knot)
	}
	logDensity := d.LogDensity()
	at, ok := soleHighest(len(places), func(i int) float64 { return logDensity(places[i]) })
	if !ok || !slices.Contains(d.Knots(), places[at]) {
		return 0, false
	}
	return places[at], true
}

// heaviest returns the most probable of the atoms, if they hold all the probability.
func heaviest(atoms []Atom) (mode float64, ok bool) {
	var total float64
	for _, atom := range atoms {
		total += atom.Prob
	}
	at, ok := soleHighest(len(atoms), func(i int) float64 { return math.Log(atoms[i].Prob) })
	if !ok || total < 1-rounding*float64(len(atoms)) {
		return 0, false
	}
	return atoms[at].At, true
}

// soleHighest returns which of n heights is the greatest, unless another equals it.
func soleHighest(n int, height func(i int) float64) (at int, ok bool) {
	highest := math.Inf(-1)
	for i := range n {
		switch h := height(i); {
		case h > highest+rounding:
			at, ok, highest = i, true, h
		case h >= highest-rounding:
			ok = false
		}
	}
	return at, ok
}

// ETI returns the equal-tailed interval that holds the mass level, or more if
// it ends on an atom. Its ends are NaN unless 0 < level < 1.
func ETI(d Distribution, level float64) Interval {
	if exact, ok := d.(closedForms); ok {
		return exact.ETI(level)
	}
	if !isInner(level) {
		return undefinedInterval()
	}
	return Interval{Low: QuantileOf(d, (1-level)/2), High: QuantileOf(d, (1+level)/2)}
}

// HDI returns the interval that holds the mass level and has no higher density
// outside it than inside. There is none if that takes several intervals, if
// there are atoms or no mode, or unless 0 < level < 1.
func HDI(d Distribution, level float64) (hdi Interval, ok bool) {
	if exact, ok := d.(closedForms); ok {
		return exact.HDI(level)
	}
	mode, ok := ModeOf(d)
	if !ok || !isInner(level) || len(d.Atoms()) > 0 {
		return Interval{}, false
	}
	// A share from 0 to 1 slides the interval over all its places that hold the mode.
	least, most := max(0, d.Below(mode)-level), min(1-level, d.Below(mode))
	ends := func(share float64) Interval {
		lowerTail := least + share*(most-least)
		return Interval{Low: QuantileOf(d, lowerTail), High: QuantileOf(d, min(1, lowerTail+level))}
	}
	// The ends are equally high, or one is at the edge.
	logDensity := d.LogDensity()
	share, _ := findRoot(func(share float64) float64 {
		in := ends(share)
		return math.Exp(logDensity(in.Low)) - math.Exp(logDensity(in.High))
	}, 0, 1)
	hdi = ends(share)
	if !isHighest(d, hdi) {
		return Interval{}, false
	}
	return hdi, true
}

// isHighest reports whether the density has no dip inside the interval, and no
// peak outside it, that passes the height of its ends.
func isHighest(d Distribution, in Interval) bool {
	// The density may jump at an end, so its height is taken just inside.
	const slack = 1e-6
	margin := slack * (in.High - in.Low)
	inner := Interval{Low: in.Low + margin, High: in.High - margin}
	outer := Interval{Low: in.Low - margin, High: in.High + margin}
	logDensity := d.LogDensity()
	cut := min(logDensity(inner.Low), logDensity(inner.High))
	for _, knot := range d.Knots() {
		isDip := inner.Contains(knot) && logDensity(knot) < cut-slack
		isPeak := !outer.Contains(knot) && logDensity(knot) > cut+slack
		if isDip || isPeak {
			return false
		}
	}
	return !math.IsNaN(cut)
}
