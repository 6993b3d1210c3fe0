package search

import "math"

// Root returns where the increasing function f crosses zero between low
// and high, to about 1e-12. If it does not, the result is the nearer bound and
// ok is false.
func Root(f func(float64) float64, low, high float64) (root float64, ok bool) {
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

// Sample is a function's value Y at X.
type Sample struct {
	X, Y float64
}

// Crossing returns where f passes a height between two samples, of which one
// lies below it and the other does not. Unlike [Root] it suits any scale of x,
// and infinite samples. It is Ridders' method.
func Crossing(f func(float64) float64, height float64, left, right Sample) float64 {
	const (
		closeEnough = 1e-12
		maxCuts     = 100
	)
	narrow := func(x float64) (gap float64) {
		s := Sample{X: x, Y: f(x)}
		if (s.Y < height) == (left.Y < height) {
			left = s
		} else {
			right = s
		}
		return s.Y - height
	}
	for cuts := 0; cuts < maxCuts && Next(left.X) < right.X; cuts++ {
		atLeft, atRight := left.Y-height, right.Y-height
		middle := Middle(left.X, right.X, cuts)
		reach := middle - left.X
		atMiddle := narrow(middle)
		if math.Abs(atMiddle) < closeEnough {
			return middle
		}
		x := middle + math.Copysign(reach, atLeft)*atMiddle/math.Sqrt(atMiddle*atMiddle-atLeft*atRight)
		if left.X < x && x < right.X && math.Abs(narrow(x)) < closeEnough {
			return x
		}
	}
	if left.Y < height {
		return right.X
	}
	return left.X
}
