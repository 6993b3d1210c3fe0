package posterior

import (
	"math"
	"sync"
)

// Predict returns the distribution of the heads in the next n flips. For a [Beta]
// it is a [BetaBinomial]. For any other belief its probabilities are right to about 1e-10.
func Predict(b Belief, n int) Count {
	if beta, ok := b.(Beta); ok || b == nil || n < 0 || n > maxSummed {
		return BetaBinomial{N: n, Belief: beta}
	}
	p := &prediction{n: n, belief: b}
	p.probs = sync.OnceValue(p.findProbs)
	return p
}

// A prediction is the predictive distribution of any belief.
type prediction struct {
	n      int
	belief Belief
	probs  func() []float64 // by heads
}

func (p *prediction) Mean() float64 { return float64(p.n) * p.belief.Mean() }

// Variance is the binomial's at the belief's mean, plus n(n−1) times the belief's variance.
func (p *prediction) Variance() float64 {
	n := float64(p.n)
	return p.Mean()*(1-p.belief.Mean()) + n*(n-1)*p.belief.Variance()
}

func (p *prediction) Prob(heads int) float64 {
	switch {
	case math.IsNaN(p.belief.Mean()):
		return math.NaN()
	case heads < 0 || heads > p.n:
		return 0
	}
	return min(1, p.probs()[heads])
}

// findProbs mixes binomials: one for each atom, and one for each node of a quadrature over the density.
func (p *prediction) findProbs() []float64 {
	const deviationsPerRule, negligible = 4, 1e-18
	probs := make([]float64, p.n+1)
	t, _ := newTabulated(p.belief, plainScale)
	for _, atom := range t.atoms.atoms {
		addBinomial(probs, atom.At, atom.Prob)
	}
	if t.table == nil {
		return probs
	}
	// Along the angle whose sine is √μ, every binomial has about the same spread.
	spread := 1 / (2 * math.Sqrt(float64(p.n)))
	for _, panel := range t.table.panels {
		if offset, _ := panel.moments(); panel.power != nil || panel.mass < negligible { // it is narrow or light
			addBinomial(probs, panel.Low+offset, t.weight*panel.mass)
			continue
		}
		angle := math.Asin(math.Sqrt(panel.Low))
		for from := panel.Low; from < panel.High; {
			angle = min(angle+deviationsPerRule*spread, math.Pi/2)
			in := Interval{Low: from, High: min(math.Pow(math.Sin(angle), 2), panel.High)}
			for i, node := range longRule.nodes {
				mu := in.Low + node*in.width()
				addBinomial(probs, mu, t.weight*longRule.weights[i]*in.width()*panel.density(mu))
			}
			from = in.High
		}
	}
	return probs
}

// addBinomial adds a weight times the binomial's probabilities, from its mode outward until they are negligible.
func addBinomial(probs []float64, mu, weight float64) {
	const negligible = 1e-22
	n, odds := len(probs)-1, mu/(1-mu)
	mode := min(int(float64(n+1)*mu), n)
	atMode := weight * Binomial{N: n, Mu: mu}.Prob(mode)
	probs[mode] += atMode
	for heads, prob := mode+1, atMode; heads <= n && prob > negligible; heads++ {
		prob *= odds * float64(n-heads+1) / float64(heads)
		probs[heads] += prob
	}
	for heads, prob := mode-1, atMode; heads >= 0 && prob > negligible; heads-- {
		prob *= float64(heads+1) / (odds * float64(n-heads))
		probs[heads] += prob
	}
}
