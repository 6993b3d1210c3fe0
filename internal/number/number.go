// Package number reads numbers as people write them in files and flags.
package number

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// tooMany stands for every count past the limit of 1e9 flips, and fits any int.
const tooMany = 1_000_000_001

// floatNoise is how far from a whole number a computed count may be, as in 0.07 × 100.
const floatNoise = 1e-12

// thousands matches digits in groups of three, and captures the last separator.
var thousands = regexp.MustCompile(`^[1-9]\d{0,2}(?:([ ',.])\d{3})+$`)

// ParseCount reads 1200, 1200.0, 1.2e3 and 1 200. It reads 1,200 only if commas
// are known to group thousands, and never 1.200, which may be 1.2. A count past
// the limit on flips is cut to just past it.
func ParseCount(text string, commas bool) (count int, ok bool) {
	if count, err := strconv.Atoi(text); err == nil {
		return min(count, tooMany), count >= 0
	}
	text = strings.TrimSpace(norm.NFKC.String(text)) // full-width digits and no-break spaces
	if match := thousands.FindStringSubmatch(text); match != nil {
		separator := match[1]
		mayBePoint := separator == "." || separator == "," && !commas
		if mayBePoint && strings.Count(text, separator) == 1 {
			return 0, false
		}
		text = strings.ReplaceAll(text, separator, "")
	}
	x, ok := Parse(text)
	if whole := math.Round(x); ok && x >= 0 && math.Abs(x-whole) <= floatNoise*whole {
		return int(min(whole, tooMany)), true
	}
	return 0, false
}

// Parse reads a finite number with a decimal point or comma.
func Parse(text string) (float64, bool) {
	x, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return x, err == nil && strings.ContainsFunc(text, unicode.IsDigit)
}

// IsDigits reports whether a text is digits and nothing else.
func IsDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// IsGrouped reports whether a text may have thousands separators, as 1,200 and 1.200 may.
func IsGrouped(text string) bool { return thousands.MatchString(text) }

// IsRate is true of a percentage, and of a fraction between 0 and 1.
func IsRate(text string) bool {
	x, ok := Parse(text)
	return ok && 0 < x && x < 1 || strings.HasSuffix(text, "%") && Is(text)
}

// Is reports whether a cell is a number in any of these spellings.
func Is(cell string) bool {
	if !strings.ContainsFunc(cell, unicode.IsDigit) {
		return false
	}
	cell = norm.NFKC.String(strings.Trim(cell, "% "))
	_, ok := Parse(cell)
	return ok || IsDigits(cell) || thousands.MatchString(cell)
}
