package flipfile

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/betaplot/betaplot/internal/number"
)

const (
	runSample         = 256 // bytes that show whether a cell is a run
	spreadsheetDigits = 15  // how many digits of a number a spreadsheet keeps
)

func isSeparator(char rune) bool {
	return unicode.IsSpace(char) || strings.ContainsRune(`,;，、[](){}"'`, char)
}

// flipsOf yields the flips of a run, each as it is spelled.
func (v vocabulary) flipsOf(run string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for item := range strings.FieldsFuncSeq(run, isSeparator) {
			if len(item) == 1 || !v.isLetters(item) {
				if !yield(item) {
					return
				}
				continue
			}
			for letter := range strings.SplitSeq(item, "") {
				if !yield(letter) {
					return
				}
			}
		}
	}
}

// isLetters reports whether an item's letters are flips, as in HTTH. A slip or
// two may be among them, so that the slip is reported rather than the whole.
func (v vocabulary) isLetters(item string) bool {
	value := valueOf(item)
	isLong := func(word string) bool { return !isLetter(word) }
	isOneValue := v.isWord(value) || v.isMissing(value) || number.Is(value) && !number.IsDigits(value)
	if isOneValue || slices.ContainsFunc(v.all(), isLong) {
		return false
	}
	return v.isOpen() || strings.Trim(value, "01ht") == "" || most(strings.Split(value, ""), v.isWord)
}

// sampleOf returns the start of a cell, up to a whole item where it has several.
func sampleOf(cell string) string {
	if len(cell) <= runSample {
		return cell
	}
	if end := strings.LastIndexFunc(cell[:runSample], isSeparator); end > 0 {
		return cell[:end]
	}
	return strings.ToValidUTF8(cell[:runSample], "")
}

// valueOf returns a cell in normal form, or only its start if it is a long run.
func valueOf(cell string) string { return normal(sampleOf(cell)) }

// isRun reports whether a cell holds several flips and nothing else, as HTTH and "h, t" do.
func (v vocabulary) isRun(cell string) bool {
	var flips, unlisted []string
	for flip := range v.flipsOf(sampleOf(cell)) {
		value := normal(flip)
		flips = append(flips, value)
		if v.listed(value) == neither && !v.isMissing(value) && !slices.Contains(unlisted, value) {
			unlisted = append(unlisted, value)
		}
	}
	if len(flips) < 2 || v.isWord(valueOf(cell)) {
		return false
	}
	if v.isOpen() && len(unlisted) == 1 {
		// "not cured" is a phrase, while "w l" and "win loss win" are runs.
		return len(flips) > 2 || isLetter(unlisted[0])
	}
	return len(pairsOf(unlisted...)) > 0
}

// isFlips reports whether a cell is one flip or a run of them.
func (v vocabulary) isFlips(cell string) bool {
	return v.isWord(valueOf(cell)) || v.isRun(cell)
}

// resemblesRun reports whether a cell has a run in it, perhaps with a slip or a label.
func (v vocabulary) resemblesRun(cell string) bool {
	const shortest = 3
	return slices.ContainsFunc(strings.FieldsFunc(sampleOf(cell), isSeparator), func(item string) bool {
		letters := strings.Split(normal(item), "")
		isMostOf := func(p *pair) bool {
			return most(letters, func(letter string) bool { return p.side(letter) != neither })
		}
		return len(letters) >= shortest && (slices.ContainsFunc(knownPairs, isMostOf) || isMostOf(&v.flagged))
	})
}

// areSurelyRuns reports whether cells such as 0110 cannot be counts, or runs that
// lost their leading zeros in a spreadsheet. An equal length is enough if trusted.
func areSurelyRuns(cells []string, trustLength bool) bool {
	evenLength := true
	for _, cell := range cells {
		significant := len(strings.TrimRight(cell, "0"))
		if !number.Is(cell) || number.IsDigits(cell) && len(cell) > 1 && (cell[0] == '0' || significant > spreadsheetDigits) {
			return true
		}
		evenLength = evenLength && len(cell) == len(cells[0]) && len(cell) > 2 && len(cell) <= spreadsheetDigits
	}
	isRound := func(cell string) bool { return strings.TrimRight(cell, "0") == "1" }
	return trustLength && evenLength && !most(cells, isRound)
}
