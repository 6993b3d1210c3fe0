package posterior

import (
	"cmp"
	"math"
	"slices"

	"github.com/betaplot/betaplot/posterior/internal/search"
)

// HDI returns the highest-density interval, if [HDIs] finds exactly one.
func HDI(d Distribution, level float64) (hdi Interval, ok bool) {
	if exact, ok := d.(closedForms); ok {
		return exact.HDI(level)
	}
	if all := HDIs(d, level); len(all) == 1 {
		return all[0], true
	}
	return Interval{}, false
}

// HDIs returns, ascending, the shortest intervals that together hold the mass
// level. They have no higher density outside than inside.
//
// If there are only atoms, they are runs of the heaviest, and may hold more.
// An atom beside a density takes no room, so it comes first, as an interval of
// no width unless another holds it.
//
// It is nil if the level cuts through a flat stretch, of which any part would
// do, and unless 0 < level < 1.
func HDIs(d Distribution, level float64) []Interval {
	if exact, ok := d.(closedForms); ok {
		if hdi, ok := exact.HDI(level); ok {
			return []Interval{hdi}
		}
	}
	if d == nil || !isInner(level) || math.IsNaN(d.Mean()) {
		return nil
	}
	atoms := d.Atoms()
	lightest, isEnough := lightestNeeded(atoms, level)
	if len(d.Knots()) == 0 && !isEnough {
		return nil // a comparison has listed only some of its atoms
	}
	if len(d.Knots()) == 0 {
		return runsOf(atoms, lightest)
	}
	var spikes []Interval
	for _, atom := range atoms {
		if atom.Prob >= lightest {
			spikes = append(spikes, Interval{Low: atom.At, High: atom.At})
		}
	}
	if isEnough {
		return spikes
	}
	return highestStretches(d, spikes, level)
}

// lightestNeeded returns the probability down to which the atoms must be taken
// to reach the level, and whether they reach it.
func lightestNeeded(atoms []Atom, level float64) (lightest float64, isEnough bool) {
	const (
		tie        = 1e-9 // atoms whose probabilities differ by this share are as heavy
		negligible = 1e-9 // an atom as light as this is not worth an interval
	)
	var sum float64
	for _, atom := range heaviestFirst(atoms) {
		sum += atom.Prob
		if sum >= level-rounding {
			return atom.Prob * (1 - tie), true
		}
	}
	return negligible, false
}

// runsOf returns the runs of neighbouring atoms that are at least so heavy.
func runsOf(atoms []Atom, lightest float64) (runs []Interval) {
	for i, atom := range atoms {
		switch {
		case !(atom.Prob >= lightest):
		case i > 0 && atoms[i-1].Prob >= lightest:
			runs[len(runs)-1].High = atom.At
		default:
			runs = append(runs, Interval{Low: atom.At, High: atom.At})
		}
	}
	return runs
}

// highestStretches lowers a line over the density until the stretches above
// it, with the spikes, hold the level.
func highestStretches(d Distribution, spikes []Interval, level float64) []Interval {
	const (
		logRange  = 750  // of a float64
		tolerance = 1e-6 // of the mass; a flat stretch makes it jump by more
		precision = 1e-6 // of a trough's place
	)
	logDensity, support := d.LogDensity(), Support(d)
	// The knots need not hold the troughs, and the density must be monotone between samples.
	places := support.cutAt(d.Knots())
	troughs := search.Turns(logDensity, search.Samples(logDensity, subdivide(places, 2)), precision)
	samples := search.Samples(logDensity, support.cutAt(append(places, troughs...)))
	var stretches []Interval
	shortfall := func(height float64) float64 {
		stretches = joinIntervals(append(stretchesAbove(logDensity, samples, height), spikes...))
		missing := level
		for _, in := range stretches {
			missing -= Within(d, in)
		}
		return missing
	}
	typicalHeight := -math.Log(min(SD(d), 1)) - 2
	height, _ := search.Root(shortfall, typicalHeight-logRange, typicalHeight+logRange)
	if !(math.Abs(shortfall(height)) < tolerance+massAtEnds(d, stretches)) {
		return nil
	}
	return stretches
}

// massAtEnds returns the density's probability within two float64s of the ends of
// the stretches. Beside a pole it is large, and no end can be placed more exactly.
func massAtEnds(d Distribution, stretches []Interval) (mass float64) {
	for _, in := range stretches {
		for _, end := range []float64{in.Low, in.High} {
			around := Interval{Low: end - 2*stepAt(end), High: end + 2*stepAt(end)}
			mass += Within(d, around) - Within(d, Interval{Low: end, High: end})
		}
	}
	return mass
}

// stretchesAbove returns where a function reaches the height. It is monotone between the samples.
func stretchesAbove(f func(float64) float64, samples []search.Sample, height float64) (stretches []Interval) {
	for i := 1; i < len(samples); i++ {
		left, right := samples[i-1], samples[i]
		switch leftIsIn, rightIsIn := left.Y >= height, right.Y >= height; {
		case leftIsIn && rightIsIn:
			stretches = append(stretches, Interval{Low: left.X, High: right.X})
		case leftIsIn:
			stretches = append(stretches, Interval{Low: left.X, High: search.Crossing(f, height, left, right)})
		case rightIsIn:
			stretches = append(stretches, Interval{Low: search.Crossing(f, height, left, right), High: right.X})
		}
	}
	return stretches
}

// joinIntervals sorts the intervals in place, and joins those that meet.
func joinIntervals(intervals []Interval) (joined []Interval) {
	slices.SortFunc(intervals, func(a, b Interval) int { return cmp.Compare(a.Low, b.Low) })
	for _, in := range intervals {
		if last := len(joined) - 1; last >= 0 && in.Low <= joined[last].High {
			joined[last].High = max(joined[last].High, in.High)
		} else {
			joined = append(joined, in)
		}
	}
	return joined
}
