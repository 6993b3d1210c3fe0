package posterior

import (
	"math"
	"slices"

	"github.com/betaplot/betaplot/posterior/internal/search"
)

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
	atoms, knots := d.Atoms(), d.Knots()
	if len(atoms) > 0 && len(knots) > 0 {
		return 0, false
	}
	if len(atoms) > 0 {
		heights := make([]search.Sample, len(atoms))
		for i, atom := range atoms {
			heights[i] = search.Sample{X: atom.At, Y: math.Log(atom.Prob)}
		}
		return soleHighest(heights, 0)
	}
	// Two knots this many standard deviations apart are on the same peak.
	const samePeak = 1e-4
	// A point between each two knots shows a flat top, of which a knot may have only one end.
	heights := search.Samples(d.LogDensity(), slices.Concat(knots, subdivide(knots, 2)))
	return soleHighest(heights, samePeak*min(SD(d), 1))
}

// soleHighest returns the place of the first of the highest samples, unless
// another further away than the reach is as high.
func soleHighest(samples []search.Sample, reach float64) (x float64, ok bool) {
	top := search.Sample{Y: math.Inf(-1)}
	for _, s := range samples {
		if s.Y > top.Y+rounding {
			top, ok = s, true
		}
	}
	isRival := func(s search.Sample) bool { return s.Y >= top.Y-rounding && math.Abs(s.X-top.X) > reach }
	if !ok || slices.ContainsFunc(samples, isRival) {
		return 0, false
	}
	return top.X, true
}
