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
	spread := math.Sqrt(1/k.A + 1/k.B)
	t := k.mean.logX - k.mean.logY + spread*mathext.NormalQuantile(mass)
	target := math.Log(mass)
	for range 200 {
		p := pointAtLogit(t)
		tail := k.logBelow(p)
		step := (target - tail) * math.Exp(tail-k.log(p))
		// Far past the bulk the tail is flat, and a full step would overshoot wildly.
		t += max(step, -10*spread-math.Abs(t))
		if math.Abs(step) < 1e-8*min(spread, 1) {
			break
		}
	}
	return pointAtLogit(t)
}

// cutAbove returns the point with the given mass above it.
func (k kernel) cutAbove(mass float64) point { return k.mirror().cutBelow(mass).mirror() }
