package posterior

import (
	"errors"
	"fmt"
	"math"

	"github.com/betaplot/betaplot/posterior/internal/search"
)

// The range of a prior's parameters over which results are exact.
const (
	minParameter = 0.001
	maxParameter = 1e9
)

// NewPrior returns Beta(a, b), or an error if a parameter is out of range.
func NewPrior(a, b float64) (Beta, error) {
	for _, parameter := range []float64{a, b} {
		// The slack admits a limit that was reached by arithmetic.
		if !(parameter >= minParameter*(1-1e-12) && parameter <= maxParameter*(1+1e-12)) {
			return Beta{}, fmt.Errorf("both parameters of Beta(%.6g, %.6g) must be from 0.001 to 1e9", a, b)
		}
	}
	return Beta{A: a, B: b}, nil
}

// PriorFromMeanSize returns the prior with the given mean and a + b = size.
func PriorFromMeanSize(mean, size float64) (Beta, error) {
	if !isInner(mean) {
		return Beta{}, errors.New("no Beta fits: its mean lies strictly between 0 and 1")
	}
	return NewPrior(mean*size, size-mean*size)
}

// PriorFromMeanSD returns the prior with the given mean and standard deviation.
func PriorFromMeanSD(mean, sd float64) (Beta, error) {
	widest := mean * (1 - mean)
	if widest > 0 && (sd <= 0 || sd*sd >= widest) {
		return Beta{}, fmt.Errorf("no Beta fits: with mean %.6g the sd must be above 0 and below %.6g",
			mean, math.Sqrt(widest))
	}
	return PriorFromMeanSize(mean, widest/sd/sd-1)
}

// PriorFromModeSize returns the prior with the given mode and a + b = size.
func PriorFromModeSize(mode, size float64) (Beta, error) {
	if !isProbability(mode) || size <= 2 {
		return Beta{}, errors.New("no Beta fits: a mode from 0 to 1 needs n = a + b above 2")
	}
	return NewPrior(1+mode*(size-2), size-1-mode*(size-2))
}

// Quantile is the statement P(μ ≤ X) = P.
type Quantile struct {
	P, X float64
}

// PriorFromQuantiles returns the one prior that meets both statements.
func PriorFromQuantiles(first, second Quantile) (Beta, error) {
	if first.P > second.P {
		first, second = second, first
	}
	if !isInner(first.P) || !isInner(second.P) || !isInner(first.X) || !isInner(second.X) {
		return Beta{}, errors.New("no Beta fits: a quantile's probability P and value X lie strictly between 0 and 1")
	}
	if first.P == second.P || first.X >= second.X {
		return Beta{}, errors.New("no Beta fits: the higher quantile must have the higher value")
	}
	// At each size one mean meets the first statement, and the mass below the
	// second value then grows with the size.
	ofSize := func(logSize float64) Beta {
		withMean := func(logOdds float64) Beta {
			mean := pointAtLogit(logOdds)
			return Beta{A: mean.x * math.Exp(logSize), B: mean.y * math.Exp(logSize)}
		}
		logOdds, _ := search.Root(func(t float64) float64 { return first.P - withMean(t).Below(first.X) }, -30, 30)
		return withMean(logOdds)
	}
	logSize, ok := search.Root(func(s float64) float64 { return ofSize(s).Below(second.X) - second.P },
		math.Log(2*minParameter), math.Log(2*maxParameter))
	if !ok {
		return Beta{}, errors.New("no Beta with parameters from 0.001 to 1e9 has these quantiles")
	}
	prior := ofSize(logSize)
	return NewPrior(prior.A, prior.B)
}
