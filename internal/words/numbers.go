package words

import (
	"cmp"
	"math"
	"strconv"
	"strings"
)

// None stands for a value that does not exist.
const None = "–"

// OrNone returns a value that exists, and otherwise NaN, which is written as [None].
func OrNone(value float64, exists bool) float64 {
	if !exists {
		return math.NaN()
	}
	return value
}

// Count returns a whole number with its thousands grouped.
func (w Words) Count(n int) string { return w.Fixed(float64(n), 0) }

// Fixed returns a number with so many decimals and its thousands grouped.
func (w Words) Fixed(v float64, decimals int) string {
	const mostDecimals = 120 // an axis may end at 1e-100
	switch {
	case math.IsNaN(v):
		return None
	case math.IsInf(v, 1):
		return "∞"
	case math.IsInf(v, -1):
		return "−∞"
	}
	digits := strconv.FormatFloat(math.Abs(v), 'f', min(max(decimals, 0), mostDecimals), 64)
	whole, _, _ := strings.Cut(digits, ".")
	digits = w.pointed(digits) // first, since some languages group with a point
	for at := len(whole) - 3; at > 0; at -= 3 {
		digits = digits[:at] + cmp.Or(w.grouper, ",") + digits[at:]
	}
	if v < 0 && strings.ContainsAny(digits, "123456789") {
		digits = "−" + digits
	}
	return digits
}

func (w Words) pointed(digits string) string {
	return strings.Replace(digits, ".", cmp.Or(w.point, "."), 1)
}

// Estimate returns a value of μ to so many decimals, or to more where those
// would round it to 0 or 1. NaN is [None].
func (w Words) Estimate(v float64, decimals int) string {
	const (
		leastDigits    = 2
		small          = 1e-4   // below this, decimals would mostly be leading zeros
		large          = 1e4    // which only a lift can be
		leastWritten   = 1e-300 // below this a float64 has lost its digits
		mostForSmall   = 6
		nearestWritten = 1e-7 // to 1
	)
	magnitude := func(x float64) int { return int(math.Floor(math.Log10(x))) }
	lost := math.Pow10(-decimals) / 2
	switch {
	case math.IsNaN(v):
		return None
	case v >= large:
		return w.SmallShare(v, leastDigits+1)
	case v > leastWritten && (v < lost || v < small && decimals > mostForSmall):
		return w.SmallShare(v, max(leastDigits, decimals+1+magnitude(v)))
	case v < 1 && 1-v < min(lost, nearestWritten):
		return w.Given(1) + " − " + w.Estimate(1-v, decimals)
	case v < 1 && 1-v < lost:
		decimals = leastDigits - 1 - magnitude(1-v)
	}
	return w.Share(v, decimals)
}

// End returns an end of one of some intervals of μ, the greatest of whose ends is given.
// All of them get one format, in which only an end at 0 or 1 reads as that.
func (w Words) End(v, greatest float64, decimals int) string {
	const leastDigits, small = 2, 1e-5 // below this, decimals would mostly be leading zeros
	switch unit := math.Pow10(-decimals); {
	case v == 0 && greatest < small:
		return w.Given(v)
	case v == 0 || v == 1:
		return w.Share(v, decimals)
	case greatest < small:
		return w.SmallShare(v, max(leastDigits, decimals+1+int(math.Floor(math.Log10(v)))))
	case v < unit/2:
		return "< " + w.Share(unit, decimals)
	case 1-v < unit/2:
		return "> " + w.Share(1-unit, decimals)
	}
	return w.Share(v, decimals)
}

// Share returns a proportion to so many decimals or, with InPercent, as a percentage to two fewer.
func (w Words) Share(v float64, decimals int) string {
	if w.InPercent {
		return w.Fixed(100*v, max(0, decimals-2)) + "%"
	}
	return w.Fixed(v, decimals)
}

// SmallShare is like [Words.Share], to so many significant digits.
func (w Words) SmallShare(v float64, digits int) string {
	if w.InPercent {
		return w.Power(math.Log10(100*v), digits) + "%"
	}
	return w.Power(math.Log10(v), digits)
}

// Amount returns a mean or a variance of heads, to three digits or more.
func (w Words) Amount(v float64) string {
	if v > 0 && v < 1 {
		return w.Power(math.Log10(v), 3)
	}
	return w.Fixed(v, 2)
}

// Decimals returns how many decimals resolve a tenth of the standard
// deviation, and at least three.
func Decimals(sd float64) int {
	const least, most = 3, 15
	if !(sd > 0) || math.IsInf(sd, 1) {
		return least
	}
	return min(max(least, 1+int(math.Ceil(-math.Log10(sd)))), most)
}

// Probability returns three decimals that never round to a certainty.
func (w Words) Probability(p float64) string {
	switch {
	case p < 0.0005:
		return "< " + w.Share(0.001, 3)
	case p >= 0.9995:
		return "> " + w.Share(0.999, 3)
	}
	return w.Share(p, 3)
}

// IsProbability returns "= 0.250", or "< 0.001" with no second sign.
func (w Words) IsProbability(p float64) string {
	text := w.Probability(p)
	if strings.ContainsAny(text, "<>") {
		return text
	}
	return "= " + text
}

// Power returns 10^exponent to so many significant digits, such as 1.43×10⁻⁶,
// also where the number itself would overflow. Moderate numbers are written out.
func (w Words) Power(exponent float64, digits int) string {
	if _, whole := inDigits(exponent, digits); whole >= -3 && whole < 6 {
		return w.Fixed(math.Pow(10, exponent), max(0, digits-1-int(whole)))
	}
	return w.Scientific(exponent, digits)
}

// Scientific is like [Words.Power], but writes no number out.
func (w Words) Scientific(exponent float64, digits int) string {
	switch {
	case math.IsNaN(exponent):
		return None
	case math.IsInf(exponent, -1):
		return "0"
	case math.IsInf(exponent, 1):
		return "∞"
	}
	mantissa, whole := inDigits(exponent, digits)
	return w.Fixed(mantissa, digits-1) + "×" + PowerOfTen(int64(whole))
}

// inDigits returns 10^exponent as mantissa × 10^whole, to so many digits.
func inDigits(exponent float64, digits int) (mantissa, whole float64) {
	whole, scale := math.Floor(exponent), math.Pow10(digits-1)
	if mantissa = math.Round(math.Pow(10, exponent-whole)*scale) / scale; mantissa >= 10 {
		return 1, whole + 1
	}
	return mantissa, whole
}

// PowerOfTen returns 10 with the exponent in superscript.
func PowerOfTen(exponent int64) string { return "10" + Raised(exponent) }

// Raised returns a whole number in superscript.
func Raised(exponent int64) string {
	raised := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")
	return strings.Map(func(digit rune) rune {
		if digit == '-' {
			return '⁻'
		}
		return raised[digit-'0']
	}, strconv.FormatInt(exponent, 10))
}

// Given returns a probability as a person would have typed it: 0.25 or 1/3.
func (w Words) Given(p float64) string {
	const leastInFull = 1e-5
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(p, 'g', 10, 64), 64)
	if w.InPercent && rounded == p && p >= leastInFull {
		return w.Percent(p)
	}
	if w.InPercent {
		return w.trimmed(strconv.FormatFloat(100*p, 'f', max(0, Decimals(p/10)-1), 64)) + "%"
	}
	if rounded != p {
		for below := 3.0; below <= 1000; below++ {
			if above := math.Round(p * below); above/below == p {
				return w.Count(int(above)) + "/" + w.Count(int(below))
			}
		}
	}
	if p > 0 && p < leastInFull {
		mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(p, 'e', 9, 64), "e")
		power, _ := strconv.ParseInt(exponent, 10, 64)
		return w.trimmed(mantissa) + "×" + PowerOfTen(power)
	}
	return w.trimmed(strconv.FormatFloat(p, 'f', 12, 64))
}

// Percent returns a share as "95%".
func (w Words) Percent(share float64) string {
	return w.trimmed(strconv.FormatFloat(100*share, 'f', 10, 64)) + "%"
}

// Parameter returns a Beta's a or b, to two decimals or four digits.
func (w Words) Parameter(v float64) string {
	if v == 0 {
		return "0"
	}
	decimals := max(2, 3-int(math.Floor(math.Log10(v))))
	if v-math.Floor(v) < 0.01 {
		decimals = max(decimals, 3) // the trace of a vague prior
	}
	return w.trimmed(strconv.FormatFloat(v, 'f', decimals, 64))
}

// trimmed drops the zeros that end a decimal fraction.
func (w Words) trimmed(decimal string) string {
	if !strings.Contains(decimal, ".") {
		return decimal
	}
	return w.pointed(strings.TrimSuffix(strings.TrimRight(decimal, "0"), "."))
}

// Beta returns "Beta(17, 13)".
func (w Words) Beta(a, b float64) string {
	return w.Say("Beta({0})", w.Pair(w.Parameter(a), w.Parameter(b)))
}

// Interval returns "[0.389, 0.736]".
func (w Words) Interval(low, high float64, decimals int) string {
	return "[" + w.Pair(w.Estimate(low, decimals), w.Estimate(high, decimals)) + "]"
}

// Between returns "0.45 < μ < 0.55".
func (w Words) Between(low, high float64) string {
	return w.Say("{0} < μ < {1}", w.Given(low), w.Given(high))
}

// Pair lists two numbers, with a semicolon where a comma is the decimal point.
func (w Words) Pair(first, second string) string {
	if w.point == "," {
		return first + "; " + second
	}
	return first + ", " + second
}
