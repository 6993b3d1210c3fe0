package expression

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/internal/limit"
	"github.com/betaplot/betaplot/posterior/internal/search"
)

// evenPlaces returns where each operand of a formula is tried.
func evenPlaces(in posterior.Interval) []float64 {
	const count = 513
	return floats.Span(make([]float64, count), in.Low, in.High)
}

// landmarks returns, ascending, where the formula or any operand in it changes
// sign, turns or takes another branch.
//
// No scan of the whole would find the peak of 1 + 1e6*exp(-1e12*(x-0.7)^2), but
// x-0.7 changes its sign there. Jumps, corners and poles show in the same way.
func (f *formula) landmarks(in posterior.Interval) ([]float64, error) {
	const precision = 1e-12
	if f.isConstant {
		return nil, nil
	}
	var found []float64
	for _, operand := range f.operands {
		inner, err := operand.landmarks(in)
		if err != nil {
			return nil, err
		}
		found = append(found, inner...)
	}
	places := append(evenPlaces(in), found...)
	slices.Sort(places)
	places = slices.Compact(places)

	// The log keeps the turns of what is too small or too large for a float64.
	height, samples := f.log, search.Samples(f.log, places)
	if slices.ContainsFunc(samples, func(s search.Sample) bool { return math.IsNaN(s.Y) && f.value(s.X) < 0 }) {
		height, samples = f.value, search.Samples(f.value, places)
	}
	turns := search.Turns(height, samples, precision)
	places = append(places, turns...)
	slices.Sort(places)

	isNegative := func(x float64) float64 { return truth(!(f.value(x) >= 0)) }
	found = slices.Concat(found, turns, changes(isNegative, places))
	if f.branch != nil {
		found = append(found, changes(f.branch, places)...)
	}
	slices.Sort(found)
	found = slices.Compact(found)
	if len(found) > limit.Landmarks {
		return nil, limit.ErrTooWiggly
	}
	return found, nil
}

// changes returns each x at which a step function takes a new value, or more
// than limit.Landmarks of them. The ascending places must show each.
func changes(step func(float64) float64, places []float64) (found []float64) {
	differ := func(a, b float64) bool { return a != b && !math.IsNaN(a+b) }
	samples := search.Samples(step, places)
	for i := 1; i < len(samples); i++ {
		from, to := samples[i-1], samples[i]
		for differ(from.Y, to.Y) && len(found) <= limit.Landmarks {
			from.X = search.Least(func(x float64) bool { return step(x) != from.Y }, from.X, to.X)
			from.Y = step(from.X)
			found = append(found, from.X)
		}
	}
	return found
}
