package flipfile

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	spreadsheetDigits = 15   // how many digits of a number a spreadsheet keeps
	runSample         = 1024 // how many bytes show that a cell is a run
)

func isSeparator(c rune) bool {
	return c == ',' || c == ';' || c == '，' || c == '、' || unicode.IsSpace(c)
}

// isRun reports whether a value in normal form holds several flips, as htth
// and "h, t" do. A run with a slip in it still counts, so that the slip is
// reported and the line is not mistaken for a title.
func (v vocabulary) isRun(value string) bool {
	value = value[:min(len(value), runSample)]
	if v.isWord(value) || isMissing(value) || !isDigits(value) && isNumber(value) {
		return false
	}
	if !strings.ContainsFunc(value, isSeparator) {
		return v.isSymbols(value)
	}
	var sure, others int
	var other string
	for part := range strings.FieldsFuncSeq(value, isSeparator) {
		switch part = normal(part); {
		case v.isFlips(part) || isMissing(part):
			sure++
		case v.open() && (other == "" || part == other):
			other = part
			others++
		default:
			sure -= 3
		}
	}
	// "not cured" is a phrase, while "w l" and "win loss win" are runs.
	return sure >= 0 && (others == 0 && sure > 0 || sure+others > 2 || utf8.RuneCountInString(other) == 1)
}

// isSymbols reports whether each letter of a value is a flip.
func (v vocabulary) isSymbols(value string) bool {
	if v.wordy {
		return false
	}
	var distinct []rune
	symbols, letters, families := 0, 0, anyFamily
	for _, c := range value {
		letters++
		if len(distinct) < 4 && !slices.Contains(distinct, c) {
			distinct = append(distinct, c)
		}
		if f, _ := known(string(c)); !v.given() && f&families != 0 {
			families &= f
			symbols++
		} else if v.listed(string(c)) {
			symbols++
		}
	}
	switch {
	case letters < 2:
		return false
	case v.open() && len(distinct) <= min(symbols+1, 3):
		return true
	case isDigits(value) && letters <= spreadsheetDigits:
		return symbols == letters
	}
	return 4*symbols >= 3*letters
}

// flipsOf yields the flips of a run, each as it is spelled.
func (v vocabulary) flipsOf(run string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for part := range strings.FieldsFuncSeq(run, isSeparator) {
			if len(part) == 1 || !v.isRun(normal(part)) {
				if !yield(part) {
					return
				}
				continue
			}
			for symbol := range strings.SplitSeq(part, "") {
				if !yield(symbol) {
					return
				}
			}
		}
	}
}

// digitRuns gathers the evidence on whether cells such as 110 are runs. They
// could be counts, or runs that a spreadsheet has turned into numbers.
type digitRuns struct {
	shortest, longest int
	intact            bool // one has a leading zero, or more digits than a spreadsheet keeps
	unround           bool // one is not a power of ten
}

func (d *digitRuns) add(run string) {
	if d.intact || !isDigits(run) {
		return
	}
	if d.longest == 0 {
		d.shortest = len(run)
	}
	d.shortest, d.longest = min(d.shortest, len(run)), max(d.longest, len(run))
	significant := len(strings.TrimRight(run, "0"))
	d.intact = run[0] == '0' || significant > spreadsheetDigits
	d.unround = d.unround || significant > 1
}

// even reports whether the runs share a length, which lost zeros would spoil.
func (d *digitRuns) even() bool {
	return d.shortest == d.longest && d.longest > 2 && d.longest <= spreadsheetDigits && d.unround
}
