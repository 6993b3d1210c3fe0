package flipfile

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/betaplot/betaplot/posterior/sample"
)

// parseCount reads 1200, 1200.0, 1.2e3 and 1 200, and 1,200 where commas are
// known to group thousands. A count past the limit on flips is cut to just
// past it.
func parseCount(cell string, commas bool) (int, bool) {
	cell = trim(cell)
	if len(cell) < 10 && isDigits(cell) {
		n := 0
		for i := range len(cell) {
			n = 10*n + int(cell[i]-'0')
		}
		return n, true
	}
	cell = norm.NFKC.String(cell) // full-width digits and no-break spaces
	for _, separator := range []string{" ", "'", ",", "."} {
		if isGrouped(cell, separator) {
			if (separator == "." || separator == "," && !commas) && strings.Count(cell, separator) == 1 {
				return 0, false
			}
			cell = strings.ReplaceAll(cell, separator, "")
		}
	}
	x, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	if err != nil || x < 0 || x != math.Trunc(x) || math.IsInf(x, 0) {
		return 0, false
	}
	return int(min(x, sample.MaxFlips+1)), true
}

// isGrouped reports whether a cell is digits in groups of three.
func isGrouped(cell, separator string) bool {
	first, rest, ok := strings.Cut(cell, separator)
	if !ok || !isDigits(first) || len(first) > 3 || first[0] == '0' {
		return false
	}
	for group := range strings.SplitSeq(rest, separator) {
		if len(group) != 3 || !isDigits(group) {
			return false
		}
	}
	return true
}

func isDigits(text string) bool {
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' {
			return false
		}
	}
	return text != ""
}

func isNumber(cell string) bool {
	cell = strings.TrimSuffix(trim(cell), "%")
	if !strings.ContainsAny(cell, "0123456789") {
		return false
	}
	_, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	return err == nil
}
