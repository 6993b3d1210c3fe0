package posterior

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Limits on the quadrature: how often it halves one stretch, and how many it halves in all.
const (
	maxDepth  = 40
	maxSplits = 2000
)

// ProbBest returns, for each of several independent coins, the probability
// that its μ is the largest, to within 1e-9. All are NaN if a Beta fails its
// Check, or lies so far outside the range of priors that this cannot be reached.
//
// That is ∫ fᵢ ∏ⱼ≠ᵢ Fⱼ, taken over the log odds by adaptive Gauss–Legendre
// quadrature, for all coins at once.
func ProbBest(beliefs []Beta) []float64 {
	const negligible = 1e-30
	undefined := slices.Repeat([]float64{math.NaN()}, len(beliefs))
	if len(beliefs) == 0 || slices.ContainsFunc(beliefs, func(d Beta) bool { return !d.valid() }) {
		return undefined
	}
	c := betaRanking{best: make([]float64, len(beliefs))}
	low, high := math.Inf(-1), math.Inf(-1)
	for _, d := range beliefs {
		k := newKernel(d)
		c.coins = append(c.coins, k)
		from, to := k.cutBelow(negligible), k.cutAbove(negligible)
		low, high = max(low, from.logX-from.logY), max(high, to.logX-to.logY)
	}
	c.logTails = make([]float64, len(beliefs))
	c.integrate(low, high, 0, 1, 0)
	if c.splits > maxSplits {
		return undefined
	}
	floats.Scale(1/floats.Sum(c.best), c.best)
	return c.best
}

type betaRanking struct {
	coins    []kernel
	logTails []float64 // of each coin, at the point last given to logAllBelow
	best     []float64
	splits   int
}

// logAllBelow returns the log of the probability that every coin lies below p.
func (c *betaRanking) logAllBelow(p point) float64 {
	for i, k := range c.coins {
		c.logTails[i] = k.logBelow(p)
	}
	return floats.Sum(c.logTails)
}

// integrate adds the wins between the log odds from and to. Together they must
// equal the rise of ∏F from before to after, so no narrow peak can slip
// between the nodes unnoticed.
func (c *betaRanking) integrate(from, to, before, after float64, depth int) {
	wins := make([]float64, len(c.coins))
	for n, node := range longRule.nodes {
		p := pointAtLogit(from + node*(to-from))
		all := c.logAllBelow(p)
		for i, k := range c.coins {
			wins[i] += longRule.weights[n] * (to - from) * math.Exp(k.log(p)+all-c.logTails[i])
		}
	}
	if math.Abs(floats.Sum(wins)-(after-before)) < 1e-10*after+1e-20 || depth == maxDepth {
		floats.Add(c.best, wins)
		return
	}
	c.splits++
	if c.splits > maxSplits {
		return
	}
	middle := (from + to) / 2
	between := math.Exp(c.logAllBelow(pointAtLogit(middle)))
	c.integrate(from, middle, before, between, depth+1)
	c.integrate(middle, to, between, after, depth+1)
}
