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
	if prior == nil || after == nil || !(in.Low <= in.High) {
		return math.NaN()
	}
	return logOdds(after, in) - logOdds(prior, in)
}

func logOdds(b Belief, in Interval) float64 {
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
