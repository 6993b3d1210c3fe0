package search

import "math"

// Samples returns the values of f at the places.
func Samples(f func(float64) float64, places []float64) []Sample {
	samples := make([]Sample, len(places))
	for i, x := range places {
		samples[i] = Sample{X: x, Y: f(x)}
	}
	return samples
}

// Turns returns the peaks and troughs of f between the first and last of the
// ascending samples, which must be close enough to show each. A turn is found to
// within the share precision of the gap between its neighbours.
func Turns(f func(float64) float64, samples []Sample, precision float64) []float64 {
	if len(samples) < 2 {
		return nil
	}
	var turns []float64
	// A peak may hide between an end and a lower neighbour.
	checkEnd := func(end, neighbour Sample) {
		inside := end.X + (neighbour.X-end.X)*math.Sqrt(precision)
		if !exceeds(end.Y, neighbour.Y) {
			return
		}
		if s := (Sample{X: inside, Y: f(inside)}); exceeds(s.Y, end.Y) {
			turns = append(turns, Peak(f, min(end.X, neighbour.X), s, max(end.X, neighbour.X), precision))
		}
	}
	checkEnd(samples[0], samples[1])
	// The sign is 1 on the way up and −1 on the way down, and best is the furthest sample that way.
	best, sign := 0, 0.0
	for i, s := range samples {
		switch furthest := samples[best]; {
		case sign == 0 && exceeds(s.Y, furthest.Y):
			best, sign = i, 1
		case sign == 0 && exceeds(furthest.Y, s.Y):
			best, sign = i, -1
		case sign*s.Y > sign*furthest.Y:
			best = i
		case exceeds(sign*furthest.Y, sign*s.Y):
			upright := func(x float64) float64 { return sign * f(x) }
			top := Sample{X: furthest.X, Y: sign * furthest.Y}
			turns = append(turns, Peak(upright, samples[best-1].X, top, samples[best+1].X, precision))
			best, sign = i, -sign
		}
	}
	checkEnd(samples[len(samples)-1], samples[len(samples)-2])
	return turns
}

// exceeds reports whether a is above b by more than rounding explains.
func exceeds(a, b float64) bool {
	const rounding = 1e-13
	return a-b > rounding*(1+min(math.Abs(a), math.Abs(b))) || a > b && math.IsInf(a, 0)
}

// Peak returns where f is highest between low and high, given a sample between
// them that is higher than both. It is a golden-section search, which narrows
// the bracket to the share precision of its width.
func Peak(f func(float64) float64, low float64, best Sample, high, precision float64) float64 {
	const section = 2 - math.Phi
	for width := 1.0; width > precision; width /= math.Phi {
		far := low
		if high-best.X > best.X-low {
			far = high
		}
		x := best.X + section*(far-best.X)
		tried := Sample{X: x, Y: f(x)}
		if tried.Y > best.Y {
			best, tried = tried, best
		}
		if tried.X < best.X {
			low = tried.X
		} else if tried.X > best.X {
			high = tried.X
		}
	}
	return best.X
}
