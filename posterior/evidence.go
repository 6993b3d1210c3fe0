package posterior

import (
	"math"

	"github.com/betaplot/betaplot/posterior/internal/logspace"
	"github.com/betaplot/betaplot/posterior/internal/search"
)

// LogRangeBF returns the natural log of the Bayes factor for μ lying in the
// interval: its posterior odds over its prior odds. It is NaN if the prior is
// already certain either way.
func LogRangeBF(prior, after Belief, in Interval) float64 {
	return LogOdds(after, in) - LogOdds(prior, in)
}

// LogOdds returns the natural log of the odds that μ lies in the interval rather than outside it.
func LogOdds(b Belief, in Interval) float64 {
	if b == nil || !(in.Low <= in.High) {
		return math.NaN()
	}
	below := logWithin(b, Interval{Low: math.Inf(-1), High: search.Prev(in.Low)})
	above := logWithin(b, Interval{Low: search.Next(in.High), High: math.Inf(1)})
	return logWithin(b, in) - logspace.Add(below, above)
}

// logWithin returns the log of [Within], also where that is too small for a float64.
func logWithin(b Belief, in Interval) float64 {
	switch b := b.(type) {
	case Beta:
		return b.logWithin(in)
	case *mixture:
		return b.solved().logWithin(in)
	}
	return math.Log(Within(b, in))
}
