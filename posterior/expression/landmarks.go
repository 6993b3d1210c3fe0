package expression

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/internal/search"
)

// scanPoints is how many even places each operand of a formula is tried at.
const scanPoints = 513

// landmarks returns, ascending, where the formula or any operand in it changes
// sign, turns or takes another branch.
//
// No scan of the whole would find the peak of 1 + 1e6*exp(-1e12*(x-0.7)^2), but
// x-0.7 changes its sign there. Jumps, corners and poles show in the same way.
func (f *formula) landmarks() ([]float64, error) {
	const precision = 1e-12
	if f.isConstant {
		return nil, nil
	}
	var found []float64
	for _, operand := range f.operands {
		inner, err := operand.landmarks()
		if err != nil {
			return nil, err
		}
		found = append(found, inner...)
	}
	places := append(floats.Span(make([]float64, scanPoints), 0, 1), found...)
	slices.Sort(places)
	places = slices.Compact(places)

	// The log keeps the turns of what is too small or too large for a float64.
	height := f.log
	if slices.ContainsFunc(places, func(x float64) bool { return f.value(x) < 0 }) {
		height = f.value
	}
	turns := search.Turns(height, search.Samples(height, places), precision)
	places = append(places, turns...)
	slices.Sort(places)

	isNegative := func(x float64) float64 { return truth(!(f.value(x) >= 0)) }
	found = slices.Concat(found, turns, changes(isNegative, places))
	if f.branch != nil {
		found = append(found, changes(f.branch, places)...)
	}
	slices.Sort(found)
	found = slices.Compact(found)
	if len(found) > posterior.MaxLandmarks {
		return nil, posterior.ErrTooWiggly
	}
	return found, nil
}

// changes returns each x at which a step function takes a new value, or more
// than MaxLandmarks of them. The ascending places must show each.
func changes(step func(float64) float64, places []float64) (found []float64) {
	differ := func(a, b float64) bool { return a != b && !math.IsNaN(a+b) }
	for i := 1; i < len(places); i++ {
		from, last := places[i-1], step(places[i])
		for differ(step(from), last) && len(found) <= posterior.MaxLandmarks {
			before := step(from)
			from = search.Least(func(x float64) bool { return step(x) != before }, from, places[i])
			found = append(found, from)
		}
	}
	return found
}
