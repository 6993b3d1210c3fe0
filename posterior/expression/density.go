package expression

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/expr-lang/expr/ast"

	"github.com/betaplot/betaplot/posterior"
)

// density reads a formula, which need only be a density within the interval.
func (r *reader) density(arguments []ast.Node, in posterior.Interval) (posterior.Belief, error) {
	if len(arguments) != 1 {
		return nil, errors.New("write density as in density(exp(-5*abs(x-0.5)))")
	}
	careful, err := new(compiler).compile(arguments[0])
	if err != nil {
		return nil, err
	}
	careless, err := (&compiler{isCareless: true}).compile(arguments[0])
	if err != nil {
		return nil, err
	}
	landmarks, err := careful.landmarks(in)
	losesDigits := differ(careful, careless, in, landmarks)
	r.losesDigits = r.losesDigits || losesDigits
	logShape := func(x float64) float64 {
		if !in.Contains(x) {
			return math.Inf(-1)
		}
		if r.isCareless {
			return carelessLog(careful, careless, x)
		}
		y := careful.at(newWide(x))
		// Rounding alone may take a value below 0, as where x^2-0.6*x+0.09 touches the axis.
		if y.value < 0 && y.abs().isAtMost(careless.at(newWide(x)).minus(y).abs()) {
			return math.Inf(-1)
		}
		return y.log()
	}
	var belief posterior.Belief
	if err == nil {
		belief, err = posterior.NewDensity(logShape, append(landmarks, in.Low, in.High))
	}
	if err != nil && losesDigits {
		return nil, fmt.Errorf("%w, or seems so where a subtraction cancels its digits", err)
	}
	return belief, err
}

// carelessLog lets an error grow no further beside 0 and 1. Else it would give
// (1-exp(-x))/x an infinite area, though what is lost there is only a sliver.
func carelessLog(careful, careless *formula, x float64) float64 {
	const sliver = 1e-12
	edge := min(max(x, sliver), 1-sliver)
	if edge == x || math.IsInf(logOfSize(careful, edge), 0) {
		return logOfSize(careless, edge)
	}
	return logOfSize(careless, edge) + logOfSize(careful, x) - logOfSize(careful, edge)
}

// logOfSize ignores the sign, and takes an undefined value for 0, since an error in the last digits can cause either.
func logOfSize(f *formula, x float64) float64 {
	if log := f.at(newWide(x)).abs().log(); !math.IsNaN(log) {
		return log
	}
	return math.Inf(-1)
}

// differ reports whether errors in the last digits show in a formula's first
// nine, anywhere in the interval or beside a landmark.
func differ(careful, careless *formula, in posterior.Interval, landmarks []float64) bool {
	const beside, tolerance, toleranceOfLog = 1e-12, 1e-9, 1e-13
	places := evenPlaces(in)
	for _, x := range append([]float64{in.Low, in.High}, landmarks...) {
		places = append(places, max(x-beside, in.Low), min(x+beside, in.High))
	}
	return slices.ContainsFunc(places, func(x float64) bool {
		a, b := logOfSize(careful, x), logOfSize(careless, x)
		return math.Abs(a-b) > tolerance+toleranceOfLog*min(math.Abs(a), math.Abs(b))
	})
}
