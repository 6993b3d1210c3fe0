// Package logspace adds and subtracts numbers that are held as their logarithms.
package logspace

import "math"

const unfelt = 40 // e⁻⁴⁰ is below the last digit of 1

// Add returns ln(eᵃ + eᵇ).
func Add(a, b float64) float64 {
	high, low := max(a, b), min(a, b)
	if math.IsInf(high, 0) || high-low > unfelt {
		return high
	}
	return high + math.Log1p(math.Exp(low-high))
}

// Sum adds n terms as [Add] would, but takes only one logarithm.
func Sum(n int, term func(i int) float64) float64 {
	high, rest := math.Inf(-1), 0.0 // the greatest term, and the others as a share of it
	for i := range n {
		switch t := term(i); {
		case t-unfelt > high && rest == 0:
			high = t
		case t > high:
			high, rest = t, (rest+1)*math.Exp(high-t)
		case !(t+unfelt <= high):
			rest += math.Exp(t - high)
		}
	}
	return high + math.Log1p(rest)
}

// Subtract returns ln(eᵃ − eᵇ), or −Inf unless a > b.
func Subtract(a, b float64) float64 {
	if a <= b {
		return math.Inf(-1)
	}
	return a + math.Log(-math.Expm1(b-a))
}
