package posterior

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/mathext"

	"github.com/betaplot/betaplot/posterior/internal/search"
)

// Fit returns the Beta prior under which the groups' flips are most probable,
// if each group draws its own μ from it (empirical Bayes). It is an error if
// that probability has no maximum at finite, positive parameters.
func Fit(groups []Counts) (Beta, error) {
	const (
		sizesTried = 56 // about two for each factor of e
		precision  = 1e-8
		leastGain  = 1e-7 // over one μ for all, in the log of the probability
	)
	var pooled Counts
	for _, c := range groups {
		if err := c.Check(); err != nil {
			return Beta{}, err
		}
		pooled = pooled.Plus(c)
	}
	groups = slices.DeleteFunc(slices.Clone(groups), func(c Counts) bool { return c.Flips == 0 })
	if len(groups) < 2 {
		return Beta{}, noMaximum("it takes two or more groups with flips")
	}
	if !slices.ContainsFunc(groups, func(c Counts) bool { return c.Heads > 0 && c.Tails() > 0 }) {
		return Beta{}, noMaximum("no group has both heads and tails")
	}
	// The gain is the log of the evidence over its limit at an infinite size.
	common := pooled.likelihood().peak
	gain := func(logSize float64) (sum float64) {
		prior := bestOfSize(groups, math.Exp(logSize))
		for _, c := range groups {
			l := c.likelihood()
			_, logEvidence := prior.times(l)
			sum += logEvidence - l.logRelative(common)
		}
		return sum
	}
	// It may have several peaks, so every size is tried before one is refined.
	sizes := []float64{math.Log(minParameter), math.Log(maxParameter * maxSizeFactor)}
	samples := search.Samples(gain, subdivide(sizes, sizesTried))
	best := 0
	for i, s := range samples {
		if s.Y > samples[best].Y {
			best = i
		}
	}
	if best == len(samples)-1 || !(samples[best].Y > leastGain) {
		return Beta{}, noMaximum("the groups differ no more than chance explains, so one μ for all fits best")
	}
	logSize := search.Peak(gain, samples[max(best-1, 0)].X, samples[best], samples[best+1].X, precision)
	fitted := bestOfSize(groups, math.Exp(logSize))
	if _, err := NewPrior(fitted.A, fitted.B); err != nil {
		return Beta{}, fmt.Errorf("the fit is out of range: %w", err)
	}
	return fitted, nil
}

// maxSizeFactor takes the search a little past the largest prior, so that a peak there is seen as one.
const maxSizeFactor = 4

func noMaximum(reason string) error { return errors.New("the fit has no finite maximum: " + reason) }

// bestOfSize returns the Beta with A + B = size that gives the groups the most evidence.
func bestOfSize(groups []Counts, size float64) Beta {
	const widestLogOdds = 40
	withMean := func(logOdds float64) Beta {
		mean := pointAtLogit(logOdds)
		return Beta{A: size * mean.x, B: size * mean.y}
	}
	// The evidence is concave in the mean, and this is its slope downward.
	logOdds, _ := search.Root(func(logOdds float64) (slope float64) {
		d := withMean(logOdds)
		atPrior := mathext.Digamma(d.A) - mathext.Digamma(d.B)
		for _, c := range groups {
			slope += atPrior - mathext.Digamma(d.A+float64(c.Heads)) + mathext.Digamma(d.B+float64(c.Tails()))
		}
		return slope
	}, -widestLogOdds, widestLogOdds)
	return withMean(logOdds)
}
