//nolint:staticcheck // These errors start with a capital because they start with a field's name.
package posterior

import (
	"fmt"
	"math"
	"slices"

	"github.com/betaplot/betaplot/internal/option"
)

// The range of a Beta's parameters. It is far wider than a prior's, for flips
// add to them. Past it products underflow, and a tail takes too many terms.
const (
	leastParameter    = 1e-100
	greatestParameter = 1e12
)

// Check returns an error that names A or B unless both are from 1e-100 to 1e12.
func (d Beta) Check() error {
	switch {
	case !isParameter(d.A):
		return fmt.Errorf("A must be positive, from 1e-100 to 1e12, not %v", d.A)
	case !isParameter(d.B):
		return fmt.Errorf("B must be positive, from 1e-100 to 1e12, not %v", d.B)
	}
	return nil
}

// Check returns an error that names Heads or Flips unless 0 ≤ Heads ≤ Flips.
func (c Counts) Check() error {
	switch {
	case c.valid():
		return nil
	case c.Flips < 0:
		return fmt.Errorf("Flips must be 0 or more, not %d", c.Flips)
	}
	return fmt.Errorf("Heads must be from 0 to Flips, %d, not %d", c.Flips, c.Heads)
}

// Check returns a *render.OptionError for the first field that is
// out of range. A zero Level or Next stands for the default, and passes.
func (q Questions) Check() error {
	switch {
	case q.Level != 0 && !isInner(q.Level):
		return refuseQuestion("Level", "it must lie strictly between 0 and 1, such as 0.95, not %v", q.Level)
	case slices.ContainsFunc(q.OtherLevels, func(level float64) bool { return !isInner(level) }):
		return refuseQuestion("OtherLevels", "it must lie strictly between 0 and 1, not %v", q.OtherLevels)
	case q.Null != nil && !isProbability(*q.Null):
		return refuseQuestion("Null", "it must be from 0 to 1, not %v", *q.Null)
	case q.Range != nil && !q.Range.isRangeOfMu():
		return refuseQuestion("Range", "it must have 0 ≤ Low < High ≤ 1, not %v and %v", q.Range.Low, q.Range.High)
	case q.Next < 0 || q.Next > MaxNext:
		return refuseQuestion("Next", "it must be from 0 to %d, not %d", MaxNext, q.Next)
	case q.Mark != nil && (q.Mark.Low < 0 || q.Mark.Low > q.Mark.High):
		return refuseQuestion("Mark", "it must have 0 ≤ Low ≤ High, not %d and %d", q.Mark.Low, q.Mark.High)
	}
	return nil
}

func refuseQuestion(field, reason string, values ...any) error {
	return option.Refuse("Questions."+field, fmt.Sprintf(reason, values...))
}

// These tests are all false for NaN.

func isParameter(x float64) bool { return leastParameter <= x && x <= greatestParameter }

func isProbability(p float64) bool { return 0 <= p && p <= 1 }

func isInner(p float64) bool { return 0 < p && p < 1 }

func (d Beta) valid() bool { return isParameter(d.A) && isParameter(d.B) }

func (c Counts) valid() bool { return 0 <= c.Heads && c.Heads <= c.Flips }

func (in Interval) isRangeOfMu() bool { return 0 <= in.Low && in.Low < in.High && in.High <= 1 }

// undefinedBeta and undefinedInterval are the results outside a function's domain.
func undefinedBeta() Beta { return Beta{A: math.NaN(), B: math.NaN()} }

func undefinedInterval() Interval { return Interval{Low: math.NaN(), High: math.NaN()} }
