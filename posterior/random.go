package posterior

import (
	"math"
	"math/rand/v2"
	"sort"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/betaplot/betaplot/posterior/internal/search"
)

// A variate returns one random value. It may be called concurrently, with a source for each caller.
type variate func(random *rand.Rand) float64

// variateOf returns the function that draws from a belief.
func variateOf(b Belief) variate {
	switch b := b.(type) {
	case Beta:
		return b.random
	case *mixture:
		return b.solved().variate()
	}
	return func(random *rand.Rand) float64 { return QuantileOf(b, random.Float64()) }
}

// variate chooses a term by its weight, and draws from that.
func (s *solution) variate() variate {
	terms, upTo := s.terms(), floats.CumSum(make([]float64, len(s.weights)), s.weights)
	return func(random *rand.Rand) float64 {
		u := random.Float64() * upTo[len(upTo)-1]
		chosen := sort.Search(len(upTo)-1, func(i int) bool { return u < upTo[i] })
		return terms[chosen].random(random)
	}
}

func (s *spot) random(*rand.Rand) float64 { return s.x }

// random takes the ratio of two Gamma variates by their logs. gonum's Beta takes
// it directly, which is 0/0 for a fifth of the draws from Beta(0.001, 0.001).
func (d Beta) random(random *rand.Rand) float64 {
	a, logA := randomGamma(random, d.A)
	b, logB := randomGamma(random, d.B)
	return 1 / (1 + b/a*math.Exp(logB-logA))
}

// randomGamma returns a Gamma variate as a value times the exponential of a log, which cannot underflow.
func randomGamma(random *rand.Rand, shape float64) (value, log float64) {
	if shape < 1 {
		shape, log = shape+1, -random.ExpFloat64()/shape
	}
	return distuv.Gamma{Alpha: shape, Beta: 1, Src: random}.Rand(), log
}

// random inverts the distribution function, within the panel that it leads to.
func (c *curve) random(random *rand.Rand) float64 {
	panels, u := c.table.panels, random.Float64()
	p := panels[sort.Search(len(panels)-1, func(i int) bool { return u < panels[i+1].before })]
	share := func(x float64) float64 { return p.massBelow(x) / p.mass }
	return search.Crossing(share, random.Float64(), search.Sample{X: p.Low}, search.Sample{X: p.High, Y: 1})
}

// random returns the heads in the flips. A flip is heads if a uniform number falls
// below μ, and the k-th least of n such numbers is a Beta variate. Drawing the one
// expected at μ settles all that lie on one side of it, so 1e9 flips take a few rounds.
func (d Binomial) random(random *rand.Rand) (heads int) {
	const fewFlips = 16
	n, mu := d.N, d.Mu
	for n > fewFlips {
		k := min(int(float64(n)*mu), n-1) + 1
		if kth := (Beta{A: float64(k), B: float64(n - k + 1)}).random(random); kth < mu || mu == 1 {
			heads, n, mu = heads+k, n-k, 1-(1-mu)/max(1-kth, leastStep)
		} else {
			n, mu = k-1, mu/kth
		}
	}
	for range n {
		if random.Float64() < mu {
			heads++
		}
	}
	return heads
}
