// Package logspace adds and subtracts numbers that are held as their logarithms.
package logspace

import "math"

// Add returns ln(eᵃ + eᵇ).
func Add(a, b float64) float64 {
	const unfelt = 40 // e⁻⁴⁰ is below the last digit of 1
	high, low := max(a, b), min(a, b)
	if math.IsInf(high, 0) || high-low > unfelt {
		return high
	}
	return high + math.Log1p(math.Exp(low-high))
}

// Subtract returns ln(eᵃ − eᵇ), or −Inf unless a > b.
func Subtract(a, b float64) float64 {
	if a <= b {
		return math.Inf(-1)
	}
	return a + math.Log(-math.Expm1(b-a))
}
