// Package search finds where a function of one number crosses zero, starts to
// hold, or turns. gonum has no root finder and no search along a line.
package search

import "math"

// Prev returns the float64 just below x.
func Prev(x float64) float64 { return math.Nextafter(x, math.Inf(-1)) }

// Next returns the float64 just above x.
func Next(x float64) float64 { return math.Nextafter(x, math.Inf(1)) }

// Least returns the least number above low for which holds is true, given that
// it is true from there to high. It halves the count of float64s that are left,
// not the width, so 64 steps land exactly on a jump.
func Least(holds func(float64) bool, low, high float64) float64 {
	for Next(low) < high {
		if middle := middleByRank(low, high); holds(middle) {
			high = middle
		} else {
			low = middle
		}
	}
	return high
}

// Middle returns where to cut a bracket that has been cut so many times before.
// The first cuts halve its width, which suits most roots. Later ones halve its
// count of float64s, which reaches 1e-300 or 1e300 as quickly as any other number.
func Middle(low, high float64, cuts int) float64 {
	const cutsByWidth = 16
	switch {
	case cuts >= cutsByWidth || math.IsInf(low, -1) && math.IsInf(high, 1):
		return middleByRank(low, high)
	case math.IsInf(high, 1):
		return low + max(1, math.Abs(low))
	case math.IsInf(low, -1):
		return high - max(1, math.Abs(high))
	}
	return low/2 + high/2
}

func middleByRank(low, high float64) float64 {
	from, to := rank(low), rank(high)
	return unrank(from + int64(uint64(to-from)/2)) // the difference may pass the range of int64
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
