package posterior

import "math"

// Counts is all that independent flips say about μ: m heads in N flips.
// Unless [Counts.Check] passes, they have no MLE and their likelihood is NaN.
type Counts struct {
	Heads, Flips int
}

// Tails returns N − m.
func (c Counts) Tails() int { return c.Flips - c.Heads }

// Plus returns the counts of c and d together.
func (c Counts) Plus(d Counts) Counts {
	return Counts{Heads: c.Heads + d.Heads, Flips: c.Flips + d.Flips}
}

// Since returns the flips that c holds beyond the earlier counts.
func (c Counts) Since(earlier Counts) Counts {
	return Counts{Heads: c.Heads - earlier.Heads, Flips: c.Flips - earlier.Flips}
}

// MLE returns the maximum-likelihood estimate m/N. Without flips there is none.
func (c Counts) MLE() (mle float64, ok bool) {
	if c.Flips == 0 || !c.valid() {
		return 0, false
	}
	return float64(c.Heads) / float64(c.Flips), true
}

// LogLikelihood returns ln μ^m (1−μ)^(N−m), with 0⁰ = 1. It is NaN unless 0 ≤ μ ≤ 1.
func (c Counts) LogLikelihood(mu float64) float64 {
	if !c.valid() || !isProbability(mu) {
		return math.NaN()
	}
	return likelihood{heads: float64(c.Heads), tails: float64(c.Tails())}.log(pointAt(mu))
}

// Likelihood returns the likelihood scaled to unit area, Beta(m+1, N−m+1).
func (c Counts) Likelihood() Beta { return Beta{A: 1, B: 1}.Update(c) }

// LogOrders returns ln C(N, m), the log of the number of orders in which the flips could have come.
func (c Counts) LogOrders() float64 {
	if c.valid() && min(c.Heads, c.Tails()) == 0 {
		return 0
	}
	// Under a flat prior each of the N + 1 counts is as likely.
	return -Beta{A: 1, B: 1}.LogEvidence(c) - math.Log1p(float64(c.Flips))
}
