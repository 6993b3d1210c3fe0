package expression

import (
	"errors"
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
	if err != nil {
		return nil, err
	}
	r.losesDigits = r.losesDigits || differ(careful, careless, in, landmarks)
	logShape := func(x float64) float64 {
		if !in.Contains(x) {
			return math.Inf(-1)
		}
		if r.isCareless {
			return logOfSize(careless, x)
		}
		y := careful.at(newWide(x))
		// Rounding alone may take a value below 0, as where x^2-0.6*x+0.09 touches the axis.
		if y.value < 0 && y.abs().isAtMost(careless.at(newWide(x)).minus(y).abs()) {
			return math.Inf(-1)
		}
		return y.log()
	}
	return posterior.NewDensity(logShape, append(landmarks, in.Low, in.High))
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
