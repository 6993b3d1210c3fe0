package table

import (
	"cmp"
	"math"
	"strings"

	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/posterior"
)

// A rounding says how a column's numbers are written for people.
type rounding int

const (
	asEstimate rounding = iota // to the decimals that the narrowest posterior earns
	asCount
	asParameter
	asGiven     // as the user typed it
	asMagnitude // to significantDigits
	asSpread    // of μ, to significantDigits
	asPower     // a magnitude that is given by its logarithm
	asProbability
	asShare // a probability that is exact only in its first nine decimals
	asLogarithm
	asGap  // between two values of μ, to the decimals of an estimate
	asLoss // as a gap, or to significantDigits where that would leave it fewer than two
	asLift // to the decimals that the narrowest interval earns
)

// joinsColumns reports whether all columns of the rounding are read together, as an estimate and its interval are.
func (r rounding) joinsColumns() bool { return r == asEstimate || r == asGap || r == asLift }

const (
	significantDigits = 3
	leastDecimals     = 3
	mostDecimals      = 6         // beyond which they would mostly be leading zeros
	small, large      = -3.0, 6.0 // powers of ten between which numbers are written out
)

// A notation writes numbers that are read together, all in one format and to the same decimals.
type notation func(float64) string

// notationFor returns the notation that suits all of some finite numbers, whose rows earn so many decimals.
func (r rounding) notationFor(numbers []float64, earned int, w words.Words) notation {
	plain := w
	plain.InPercent = false
	switch r {
	case asCount:
		return func(v float64) string { return w.Fixed(v, 0) }
	case asLogarithm:
		return func(v float64) string { return w.Fixed(v, leastDecimals) }
	case asGiven:
		return w.Given
	case asShare:
		return w.Probability
	case asParameter:
		return parameters(numbers, w)
	case asMagnitude:
		return magnitudes(numbers, plain)
	case asSpread:
		return magnitudes(numbers, w)
	case asPower:
		return powers(numbers, plain)
	case asProbability:
		return probabilities(numbers, w)
	case asGap:
		return inPoints(scaled(numbers, earned, w), w)
	case asLoss:
		return inPoints(losses(numbers, earned, w), w)
	case asLift:
		return lifts(numbers, earned, w)
	}
	if len(numbers) == 1 {
		return func(v float64) string { return w.Estimate(v, earned) }
	}
	return proportions(numbers, earned, w)
}

// extremes returns the least and the greatest size of the numbers that are not 0. Without any, both are 0.
func extremes(numbers []float64) (least, greatest float64) {
	for _, v := range numbers {
		if size := math.Abs(v); size > 0 {
			least, greatest = min(cmp.Or(least, size), size), max(greatest, size)
		}
	}
	return least, greatest
}

// decimalsFor returns how many give a power of ten its significant digits.
func decimalsFor(exponent float64) int { return significantDigits - 1 - int(math.Floor(exponent)) }

func percentSign(w words.Words) (shift int, sign string) {
	if w.InPercent {
		return 2, "%"
	}
	return 0, ""
}

// scaled writes to so many decimals. If the numbers are all tiny, they share a power of ten.
func scaled(numbers []float64, decimals int, w words.Words) notation {
	const tiny = -4
	_, greatest := extremes(numbers)
	exponent := max(int(math.Floor(math.Log10(cmp.Or(greatest, 1)))), -decimals)
	shift, sign := percentSign(w)
	if decimals <= mostDecimals || exponent+shift >= tiny {
		return func(v float64) string { return w.Share(v, decimals) }
	}
	return func(v float64) string {
		return w.Fixed(v/math.Pow10(exponent), decimals+exponent) + "×" + words.PowerOfTen(int64(exponent+shift)) + sign
	}
}

// proportions gives a bound for a number that would round to 0 or 1.
func proportions(numbers []float64, decimals int, w words.Words) notation {
	write, unit := scaled(numbers, decimals, w), math.Pow10(-decimals)
	return func(v float64) string {
		switch {
		case v > 0 && v < unit/2:
			return "< " + write(unit)
		case v < 1 && 1-v <= unit/2:
			return "> " + write(1-unit)
		}
		return write(v)
	}
}

// powers writes numbers from their base-10 logarithms, the least of them to significantDigits.
func powers(exponents []float64, w words.Words) notation {
	least, greatest := math.Inf(1), math.Inf(-1)
	for _, exponent := range exponents {
		least, greatest = min(least, exponent), max(greatest, exponent)
	}
	if len(exponents) == 0 {
		least, greatest = 0, 0
	}
	shift, sign := percentSign(w)
	decimals := decimalsFor(least)
	const widest = 4 // powers of ten, past which the greatest would have too many digits
	if greatest+float64(shift) >= small && greatest < large && decimals-shift <= mostDecimals && greatest-least <= widest {
		return func(exponent float64) string { return w.Share(math.Pow(10, exponent), decimals) }
	}
	return func(exponent float64) string { return w.Scientific(exponent+float64(shift), significantDigits) + sign }
}

func magnitudes(numbers []float64, w words.Words) notation {
	least, greatest := extremes(numbers)
	if greatest == 0 {
		return func(v float64) string { return w.Share(v, 0) }
	}
	write := powers([]float64{math.Log10(least), math.Log10(greatest)}, w)
	return func(v float64) string { return write(math.Log10(v)) }
}

func parameters(numbers []float64, w words.Words) notation {
	decimals := 0
	for _, v := range numbers {
		if v != math.Trunc(v) {
			_, fraction, _ := strings.Cut(words.Words{}.Parameter(v), ".")
			decimals = max(decimals, len(fraction))
		}
	}
	return func(v float64) string { return w.Fixed(v, decimals) }
}

// probabilities keeps the digits that tell each from 0 and from 1, and never rounds one to a certainty.
func probabilities(numbers []float64, w words.Words) notation {
	const tail = 0.001
	if _, greatest := extremes(numbers); greatest < tail {
		return magnitudes(numbers, w)
	}
	decimals := leastDecimals
	for _, p := range numbers {
		if gap := min(p, 1-p); p > 0 && gap < tail {
			decimals = max(decimals, words.Decimals(max(gap, math.Pow10(1-mostDecimals))))
		}
	}
	decimals = min(decimals, mostDecimals)
	write, highest := proportions(nil, decimals, w), 1-math.Pow10(-mostDecimals)
	return func(p float64) string {
		if p > highest {
			return "> " + write(highest)
		}
		return write(p)
	}
}

func losses(numbers []float64, earned int, w words.Words) notation {
	const trustedDecimals = 4 // beyond those of an estimate
	decimals, trusted := earned, earned+trustedDecimals
	for _, v := range numbers {
		if v >= math.Pow10(-trusted) && v < math.Pow10(1-earned) {
			decimals = max(decimals, min(decimalsFor(math.Log10(v)), trusted))
		}
	}
	write, unit := scaled(numbers, decimals, w), math.Pow10(-decimals)
	return func(v float64) string {
		if v < unit {
			return "< " + write(unit)
		}
		return write(v)
	}
}

// inPoints writes a difference of two percentages as percentage points.
func inPoints(write notation, w words.Words) notation {
	if !w.InPercent {
		return write
	}
	return func(v float64) string { return w.Say("{0} points", strings.TrimSuffix(write(v), "%")) }
}

func lifts(numbers []float64, decimals int, w words.Words) notation {
	const ceiling = 306 // a percentage of 1e306 is still a float64
	if _, greatest := extremes(numbers); math.Log10(greatest) <= large {
		return scaled(numbers, decimals, w)
	}
	shift, sign := percentSign(w)
	return func(v float64) string {
		exponent := math.Log10(math.Abs(v))
		switch {
		case exponent > ceiling:
			return "> " + w.Scientific(float64(ceiling+shift), 1) + sign
		case v < 0:
			return "−" + w.Scientific(exponent+float64(shift), significantDigits) + sign
		}
		return w.Scientific(exponent+float64(shift), significantDigits) + sign
	}
}

// unionOf returns "[0.120, 0.250] ∪ [0.610, 0.880]".
func unionOf(intervals []posterior.Interval, write notation, w words.Words) string {
	written := make([]string, len(intervals))
	for i, in := range intervals {
		written[i] = "[" + w.Pair(write(in.Low), write(in.High)) + "]"
	}
	return cmp.Or(strings.Join(written, " ∪ "), words.None)
}
