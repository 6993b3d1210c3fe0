package posterior

import (
	"errors"
	"fmt"
	"math"

	"github.com/betaplot/betaplot/posterior/internal/logspace"
	"github.com/betaplot/betaplot/posterior/internal/search"
)

// ErrRuledOut is the error for flips that a prior gives no probability.
var ErrRuledOut = errors.New("the prior rules out the data")

// CheckPossible returns an error that wraps [ErrRuledOut] if the belief gives
// the flips no probability, so that there is no posterior.
func CheckPossible(b Belief, c Counts) error {
	// Only μ = 0 and μ = 1 rule anything out, and one head or tail shows it.
	first := Counts{Heads: min(c.Heads, 1), Flips: min(c.Heads, 1) + min(c.Tails(), 1)}
	if b == nil || !math.IsInf(b.LogEvidence(first), -1) {
		return nil
	}
	return fmt.Errorf("%w: it gives no probability to the counts %d/%d", ErrRuledOut, c.Heads, c.Flips)
}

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
