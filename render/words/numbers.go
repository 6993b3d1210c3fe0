package words

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/betaplot/betaplot/posterior"
)

// None stands for a value that does not exist.
const None = "–"

// Count returns a whole number with its thousands grouped.
func (w Words) Count(n int) string { return w.Fixed(float64(n), 0) }

// Fixed returns a number with so many decimals and its thousands grouped.
func (w Words) Fixed(v float64, decimals int) string {
	digits := strconv.FormatFloat(math.Abs(v), 'f', decimals, 64)
	whole, _, _ := strings.Cut(digits, ".")
	for at := len(whole) - 3; at > 0; at -= 3 {
		digits = digits[:at] + cmp.Or(w.grouper, ",") + digits[at:]
	}
	if v < 0 && strings.ContainsAny(digits, "123456789") {
		digits = "−" + digits
	}
	return w.pointed(digits)
}

func (w Words) pointed(digits string) string {
	return strings.Replace(digits, ".", cmp.Or(w.point, "."), 1)
}

// Estimate returns a value of μ to so many decimals, as a power of ten where
// most would be leading zeros. NaN is [None].
func (w Words) Estimate(v float64, decimals int) string {
	switch {
	case math.IsNaN(v):
		return None
	case v > 0 && v < 1e-4 && decimals > 6:
		return w.Power(math.Log10(v), max(2, decimals+1+int(math.Floor(math.Log10(v)))))
	}
	return w.Fixed(v, decimals)
}

// Decimals returns how many decimals resolve a tenth of the standard
// deviation, and at least three.
func Decimals(sd float64) int { return max(3, 1+int(math.Ceil(-math.Log10(sd)))) }

// Probability returns three decimals that never round to a certainty.
func (w Words) Probability(p float64) string {
	switch {
	case p < 0.0005:
		return "< " + w.Fixed(0.001, 3)
	case p >= 0.9995:
		return "> " + w.Fixed(0.999, 3)
	}
	return w.Fixed(p, 3)
}

// Power returns 10^exponent to so many significant digits, such as 1.43×10⁻⁶,
// also where the number itself would overflow. Moderate numbers are written out.
func (w Words) Power(exponent float64, digits int) string {
	whole := math.Floor(exponent)
	scale := math.Pow10(digits - 1)
	mantissa := math.Round(math.Pow(10, exponent-whole)*scale) / scale
	if mantissa >= 10 {
		mantissa, whole = 1, whole+1
	}
	if whole >= -3 && whole < 6 {
		return w.Fixed(math.Pow(10, exponent), max(0, digits-1-int(whole)))
	}
	return w.Fixed(mantissa, digits-1) + "×" + PowerOfTen(int64(whole))
}

// PowerOfTen returns 10 with the exponent in superscript.
func PowerOfTen(exponent int64) string {
	raised := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")
	return "10" + strings.Map(func(digit rune) rune {
		if digit == '-' {
			return '⁻'
		}
		return raised[digit-'0']
	}, strconv.FormatInt(exponent, 10))
}

// Given returns a probability as a person would have typed it: 0.25 or 1/3.
func (w Words) Given(p float64) string {
	if rounded, _ := strconv.ParseFloat(strconv.FormatFloat(p, 'g', 10, 64), 64); rounded != p {
		for below := 3.0; below <= 1000; below++ {
			if above := math.Round(p * below); above/below == p {
				return w.Count(int(above)) + "/" + w.Count(int(below))
			}
		}
	}
	if p > 0 && p < 1e-5 {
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
	decimals := max(2, 3-int(math.Floor(math.Log10(v))))
	if v-math.Floor(v) < 0.01 {
		decimals = max(decimals, 3) // the trace of a vague prior
	}
	return w.trimmed(strconv.FormatFloat(v, 'f', decimals, 64))
}

// trimmed drops the zeros that end a decimal fraction.
func (w Words) trimmed(decimal string) string {
	return w.pointed(strings.TrimSuffix(strings.TrimRight(decimal, "0"), "."))
}

// Beta returns "Beta(17, 13)".
func (w Words) Beta(d posterior.Beta) string {
	return "Beta(" + w.pair(w.Parameter(d.A), w.Parameter(d.B)) + ")"
}

// Interval returns "[0.389, 0.736]".
func (w Words) Interval(in posterior.Interval, decimals int) string {
	return "[" + w.pair(w.Estimate(in.Low, decimals), w.Estimate(in.High, decimals)) + "]"
}

// Between returns "0.45 < μ < 0.55".
func (w Words) Between(in posterior.Interval) string {
	return w.Say("{0} < μ < {1}", w.Given(in.Low), w.Given(in.High))
}

func (w Words) pair(first, second string) string {
	if w.point == "," {
		return first + "; " + second
	}
	return first + ", " + second
}
