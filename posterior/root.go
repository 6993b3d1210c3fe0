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
		if b <= low || b >= high || math.IsNaN(fb) {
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

// leastWhere returns the least number above in.Low for which holds is true,
// given that it is true from there to in.High. It halves the count of float64s
// that are left, not the width, so 64 steps land exactly on a jump.
func leastWhere(holds func(float64) bool, in Interval) float64 {
	low, high := rank(in.Low), rank(in.High)
	for low+1 < high {
		middle := low + int64(uint64(high-low)/2) // the difference may pass the range of int64
		if holds(unrank(middle)) {
			high = middle
		} else {
			low = middle
		}
	}
	return unrank(high)
}

// rank numbers the float64s in ascending order, with 0 for zero.
func rank(x float64) int64 {
	size := int64(math.Float64bits(math.Abs(x)))
	if x < 0 {
		return -size
	}
	return size
}

func unrank(n int64) float64 {
	if n < 0 {
		return -math.Float64frombits(uint64(-n))
	}
	return math.Float64frombits(uint64(n))
}
