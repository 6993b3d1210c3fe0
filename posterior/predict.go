package posterior

import "math"

// Binomial is the number of heads in N flips of a coin whose μ is known.
// Its numbers are NaN unless N ≥ 0 and 0 ≤ Mu ≤ 1.
type Binomial struct {
	N  int
	Mu float64
}

func (d Binomial) valid() bool { return d.N >= 0 && isProbability(d.Mu) }

// Mean returns Nμ.
func (d Binomial) Mean() float64 {
	if !d.valid() {
		return math.NaN()
	}
	return float64(d.N) * d.Mu
}

// Variance returns Nμ(1−μ).
func (d Binomial) Variance() float64 { return d.Mean() * (1 - d.Mu) }

// Prob returns the probability of exactly so many heads, C(N, m) μ^m (1−μ)^(N−m).
func (d Binomial) Prob(heads int) float64 {
	if !d.valid() {
		return math.NaN()
	}
	if heads < 0 || heads > d.N {
		return 0
	}
	// Through the Beta density, since gonum's Binomial is NaN at μ = 0 and 1.
	likelihood := Counts{Heads: heads, Flips: d.N}.Likelihood()
	return min(1, math.Exp(likelihood.LogDensity()(d.Mu))/float64(d.N+1))
}

// BetaBinomial is the number of heads in the next N flips of a coin whose μ
// is uncertain: the posterior predictive distribution. Its numbers are NaN
// unless N ≥ 0 and the Belief passes its Check.
type BetaBinomial struct {
	N      int
	Belief Beta
}

func (d BetaBinomial) valid() bool { return d.N >= 0 && d.Belief.valid() }

// Mean returns N times the belief's mean.
func (d BetaBinomial) Mean() float64 {
	if !d.valid() {
		return math.NaN()
	}
	return float64(d.N) * d.Belief.Mean()
}

// Variance returns N (A+B+N) times the belief's variance.
func (d BetaBinomial) Variance() float64 {
	if !d.valid() {
		return math.NaN()
	}
	n := float64(d.N)
	return n * (d.Belief.A + d.Belief.B + n) * d.Belief.Variance()
}

// Prob returns the probability of exactly so many heads,
// C(N, m) B(A+m, B+N−m) / B(A, B).
func (d BetaBinomial) Prob(heads int) float64 {
	if !d.valid() {
		return math.NaN()
	}
	if heads < 0 || heads > d.N {
		return 0
	}
	// Bayes' rule solved for the evidence holds at any μ; at the posterior's
	// mean its three terms are smallest.
	c := Counts{Heads: heads, Flips: d.N}
	after := newKernel(d.Belief.Update(c))
	logRatio := newKernel(c.Likelihood()).logDensity(after.mean) + newKernel(d.Belief).log(after.mean) - after.atMean
	return min(1, math.Exp(logRatio)/float64(d.N+1))
}
