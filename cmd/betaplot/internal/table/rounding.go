package table

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/posterior"
)

// A rounding says how a column's numbers are written for people.
type rounding int

const (
	asEstimate rounding = iota // to the decimals that the posterior's width earns
	asCount
	asParameter
	asGiven     // as the user typed it
	asMagnitude // to significantDigits
	asSpread    // of μ, to significantDigits
	asProbability
	asShare // a probability that is exact only in its first nine decimals
	asLogarithm
	asGap  // between two values of μ, to the decimals of an estimate
	asLoss // as a gap, or to significantDigits where that would leave it fewer than two
	asLift // to the decimals that its interval earns
)

const (
	significantDigits = 3
	logDecimals       = 3
)

// rounded returns a cell for people to read, with the digits that figures print.
func (c *column) rounded(r *row, w words.Words) string {
	if c.text != nil {
		return OneLine(c.text(r))
	}
	if c.phrase != nil {
		return c.phrase(r, w)
	}
	v := c.number(r)
	if math.IsNaN(v) {
		return words.None
	}
	if math.IsInf(v, 1) && c.rounding != asLift {
		return "∞"
	}
	switch c.rounding {
	case asCount:
		return w.Fixed(v, 0)
	case asParameter:
		return w.Parameter(v)
	case asGiven:
		return w.Given(v)
	case asMagnitude:
		return w.Power(math.Log10(v), significantDigits)
	case asSpread:
		return w.SmallShare(v, significantDigits)
	case asProbability:
		return probability(v, w)
	case asShare:
		return w.Probability(v)
	case asLogarithm:
		return w.Fixed(v, logDecimals)
	case asGap:
		return w.Share(v, r.decimals())
	case asLoss:
		return loss(v, r.decimals(), w)
	case asLift:
		return r.roundedLift(v, w)
	default:
		return w.Estimate(v, r.decimals())
	}
}

func loss(v float64, decimals int, w words.Words) string {
	const trustedDecimals = 4 // beyond those of an estimate
	switch least := math.Pow10(-decimals - trustedDecimals); {
	case v < least:
		return "< " + w.SmallShare(least, 1)
	case v < math.Pow10(1-decimals):
		return w.SmallShare(v, significantDigits)
	}
	return w.Share(v, decimals)
}

func (r *row) roundedLift(v float64, w words.Words) string {
	const deviationsInInterval, large, greatest = 4, 1e6, 1e306 // a percentage of that is still a float64
	switch {
	case math.IsInf(v, 1) && r.controlBelief().Below(0) > 0:
		return "∞"
	case v > greatest:
		return "> " + w.SmallShare(greatest, 1)
	case v > large:
		return w.SmallShare(v, significantDigits)
	}
	return w.Share(v, words.Decimals((r.liftETI().High-r.liftETI().Low)/deviationsInInterval))
}

// unionOf returns "[0.120, 0.250] ∪ [0.610, 0.880]".
func unionOf(intervals []posterior.Interval, decimals int, w words.Words) string {
	written := make([]string, len(intervals))
	for i, in := range intervals {
		written[i] = w.Interval(in.Low, in.High, decimals)
	}
	return cmp.Or(strings.Join(written, " ∪ "), words.None)
}

// probability keeps the digits that tell p from 0 and from 1.
func probability(p float64, w words.Words) string {
	const (
		tail            = 0.001
		highest         = 0.999999
		highestDecimals = 6
	)
	switch {
	case p == 0:
		return w.Share(p, 0)
	case p < tail:
		return w.SmallShare(p, significantDigits)
	case p > highest:
		return "> " + w.Share(highest, highestDecimals)
	case p > 1-tail:
		return w.Share(p, words.Decimals(1-p))
	}
	return w.Probability(p)
}

// exact returns every digit of a number, or none if it does not exist.
func exact(v float64, none string) string {
	const leastWithoutExponent, leastLarge = 1e-6, 1e21
	if math.IsNaN(v) {
		return none
	}
	if v != 0 && math.Abs(v) < leastWithoutExponent || math.Abs(v) >= leastLarge {
		return strconv.FormatFloat(v, 'e', -1, 64)
	}
	return strconv.FormatFloat(v, 'f', -1, 64)
}

// OneLine turns control characters, which could rewrite a terminal, into spaces.
func OneLine(text string) string {
	return strings.Map(func(char rune) rune {
		if unicode.IsControl(char) {
			return ' '
		}
		return char
	}, text)
}
