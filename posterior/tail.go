package posterior

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// Below returns P(μ ≤ x), the distribution function.
func (d Beta) Below(x float64) float64 {
	return math.Exp(newKernel(d).logBelow(pointAt(min(max(x, 0), 1))))
}

// Above returns P(μ > x). It keeps its digits where 1 − Below(x) has none.
func (d Beta) Above(x float64) float64 {
	return math.Exp(newKernel(d).mirror().logBelow(pointAt(min(max(x, 0), 1)).mirror()))
}

// Within returns the probability that μ lies in the interval.
func (d Beta) Within(in Interval) float64 { return Within(d, in) }

// Quantile returns the x with P(μ ≤ x) = p. It is NaN unless 0 ≤ p ≤ 1.
func (d Beta) Quantile(p float64) float64 {
	switch {
	case !d.valid() || !isProbability(p):
		return math.NaN()
	case p == 0 || p == 1:
		return p
	}
	k := newKernel(d)
	if p > 0.5 {
		return k.cutAbove(1 - p).x
	}
	return k.cutBelow(p).x
}

// logBelow returns ln P(μ ≤ p.x).
func (k kernel) logBelow(p point) float64 {
	// The fraction converges quickly only on this side of the bulk.
	if p.x*(k.B+1) <= p.y*(k.A+1) {
		return k.logLowerTail(p)
	}
	return math.Log1p(-math.Exp(k.mirror().logLowerTail(p.mirror())))
}

// logLowerTail evaluates the continued fraction for the incomplete Beta
// function (DiDonato and Morris, routine BFRAC) by Lentz's method.
//
// gonum's RegIncBeta gives up after 300 terms and returns 2.17 for
// Beta(1e9, 1e9) at ½. This takes as many terms as it needs.
func (k kernel) logLowerTail(p point) float64 {
	a, b, x := k.A, k.B, p.x
	s := k.shortfall(p) + 1
	fraction := a * s / (a + 1)
	c, d := fraction, 0.0
	for m := 1.0; ; m++ {
		odd := a + 2*m - 1
		shared := m * (b - m) * x / odd
		numerator := shared * (a + m - 1) * (a + b + m - 1) * x / odd
		denominator := m + shared + (a+m)*(s+m*(1+p.y))/(odd+2)
		d = 1 / (denominator + numerator*d)
		c = denominator + numerator/c
		fraction *= c * d
		if change := math.Abs(c*d - 1); change < 1e-15 || math.IsNaN(change) {
			return min(0, k.log(p)-math.Log(fraction))
		}
	}
}

// cutBelow returns the point with the given mass below it.
func (k kernel) cutBelow(mass float64) point {
	if mass == 0.5 && k.A == k.B {
		return pointAt(0.5)
	}
	// In log odds every Beta is log-concave, so Newton's method on the log of
	// the tail converges from any start.
	const precision = 1e-5 // the error after one of Halley's steps is about its cube
	spread := math.Sqrt(1/k.A + 1/k.B)
	t, target := k.guessLogOdds(mass), math.Log(mass)
	for range 200 {
		p := pointAtLogit(t)
		tail := k.logBelow(p)
		slope := math.Exp(k.log(p) - tail)
		step := (target - tail) / slope
		if bend := step * (k.shortfall(p) - slope) / 2; math.Abs(bend) < 0.5 {
			step /= 1 + bend // Halley's correction, which is safe only near the root
		}
		// Far past the bulk the tail is flat, and a full step would overshoot wildly.
		t += max(step, -10*spread-math.Abs(t))
		if math.Abs(step) < precision*min(spread, 1) {
			break
		}
	}
	return pointAtLogit(t)
}

// guessLogOdds returns about where the log odds have the given mass below them.
//
// Their cumulants are polygamma functions of A and B, taken here from the
// first terms of their series, and the Cornish–Fisher expansion turns those into
// a quantile. From a few thousand flips on, one step then finishes the search.
func (k kernel) guessLogOdds(mass float64) float64 {
	const leastForSeries = 10
	z, a, b := mathext.NormalQuantile(mass), 1/k.A, 1/k.B
	centre := k.mean.logX - k.mean.logY
	if min(k.A, k.B) < leastForSeries {
		return centre + z*math.Sqrt(a+b)
	}
	mean := centre - (a-b)/2 - (a*a-b*b)/12
	variance := a + b + (a*a+b*b)/2
	sd := math.Sqrt(variance)
	skewness := (b*b*(1+b) - a*a*(1+a)) / (variance * sd)
	kurtosis := 2 * (a*a*a + b*b*b) / (variance * variance)
	return mean + sd*(z+skewness*(z*z-1)/6+kurtosis*z*(z*z-3)/24-skewness*skewness*z*(2*z*z-5)/36)
}

// cutAbove returns the point with the given mass above it.
func (k kernel) cutAbove(mass float64) point { return k.mirror().cutBelow(mass).mirror() }
