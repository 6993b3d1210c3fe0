package posterior

import (
	"math"
	"math/rand/v2"
)

// These methods have the names and meanings of those of gonum's distuv.Beta.

// Prob returns the density at x. For many values, [Beta.LogDensity] is faster.
func (d Beta) Prob(x float64) float64 { return math.Exp(d.LogProb(x)) }

// LogProb returns the natural log of the density at x.
func (d Beta) LogProb(x float64) float64 { return d.LogDensity()(x) }

// CDF returns P(μ ≤ x), as [Beta.Below] does.
func (d Beta) CDF(x float64) float64 { return d.Below(x) }

// Rand returns a random value of μ, from the global source of math/rand/v2. For
// draws that can be repeated, call d.Quantile(random.Float64()).
func (d Beta) Rand() float64 {
	// distuv's ratio of Gamma variates is often 0/0 under Beta(0.001, 0.001).
	return d.Quantile(rand.Float64())
}
