package posterior

import "math"

// findRoot returns where the increasing function f crosses zero between low
// and high, to about 1e-12. If it does not, the result is the nearer bound and
// ok is false. gonum has no root finder.
func findRoot(f func(float64) float64, low, high float64) (root float64, ok bool) {
	// Bracket by doubling strides from the middle, where roots usually lie.
	b := (low + high) / 2
	fb := f(b)
	a, fa := b, fb
	for stride := math.Copysign(0.5, -fb); fb != 0 && (fa < 0) == (fb < 0); stride *= 2 {
		if b == low || b == high {
			return b, false
		}
		a, fa = b, fb
		b = min(max(b+stride, low), high)
		fb = f(b)
	}
	// The Illinois variant of false position.
	for i := 0; i < 200 && fb != 0; i++ {
		c := b - fb*(b-a)/(fb-fa)
		if math.Abs(c-b) < 1e-12 {
			return c, true
		}
		fc := f(c)
		if (fc < 0) == (fb < 0) {
			fa /= 2
		} else {
			a, fa = b, fb
		}
		b, fb = c, fc
	}
	return b, true
}
