package flipfile

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hbollon/go-edlib"
	"golang.org/x/text/unicode/norm"

	"github.com/betaplot/betaplot/internal/number"
)

// A side is what a value says about a flip.
type side uint8

const (
	neither side = iota
	tails
	heads
	missing
)

func (s side) opposite() side { return heads + tails - s }

// A pair is words for the two outcomes, in normal form.
type pair struct {
	heads, tails []string
	plain        bool // a figure may call them heads and tails
}

var knownPairs = []*pair{
	{heads: []string{"1"}, tails: []string{"0"}, plain: true},
	{
		heads: []string{"h", "head", "heads", "о", "орёл", "орел", "герб", "正", "正面"},
		tails: []string{"t", "tail", "tails", "р", "решка", "反", "反面", "背面"},
		plain: true,
	},
	{heads: []string{"t", "true"}, tails: []string{"f", "false"}, plain: true},
	{heads: []string{"истина"}, tails: []string{"ложь"}, plain: true},
	{heads: []string{"y", "yes"}, tails: []string{"n", "no"}},
	{heads: []string{"success"}, tails: []string{"failure"}},
	{heads: []string{"да"}, tails: []string{"нет"}},
	{heads: []string{"是"}, tails: []string{"否"}},
	{heads: []string{"成功"}, tails: []string{"失敗"}},
}

var missingWords = []string{"", "na", "n/a", "#n/a", "<na>", "nan", "null", "none"}

func (p *pair) side(value string) side {
	switch {
	case slices.Contains(p.heads, value):
		return heads
	case slices.Contains(p.tails, value):
		return tails
	}
	return neither
}

// pairsOf returns the known pairs that hold all of the values. Only T is in two.
func pairsOf(values ...string) []*pair {
	var pairs []*pair
	for _, p := range knownPairs {
		if !slices.ContainsFunc(values, func(value string) bool { return p.side(value) == neither }) {
			pairs = append(pairs, p)
		}
	}
	return pairs
}

func isKnown(value string) bool { return len(pairsOf(value)) > 0 }

// normal returns the form in which values are compared: " Yes" is yes, and 1.0,
// 1,0, R's 1L and NumPy's 1. and 1.000e+00 are all 1.
func normal(cell string) string {
	value := strings.ToLower(strings.TrimSpace(norm.NFKC.String(cell)))
	digits := strings.TrimSuffix(strings.TrimSuffix(value, "e+00"), "l")
	whole, fraction, _ := strings.Cut(strings.Replace(digits, ",", ".", 1), ".")
	if number.IsDigits(strings.TrimPrefix(whole, "-")) && strings.Trim(fraction, "0") == "" {
		return whole
	}
	return value
}

// A vocabulary is --success and --failure in normal form.
type vocabulary struct{ flagged pair }

func newVocabulary(o Options) (v vocabulary) {
	for _, word := range o.Success {
		v.flagged.heads = append(v.flagged.heads, normal(word))
	}
	for _, word := range o.Failure {
		v.flagged.tails = append(v.flagged.tails, normal(word))
	}
	return v
}

func (v vocabulary) all() []string { return slices.Concat(v.flagged.heads, v.flagged.tails) }

// listed returns the side of a value that one of the flags names.
func (v vocabulary) listed(value string) side { return v.flagged.side(value) }

// isOpen reports whether one outcome is listed, and the file supplies the other.
func (v vocabulary) isOpen() bool { return (len(v.flagged.heads) == 0) != (len(v.flagged.tails) == 0) }

func (v vocabulary) isWord(value string) bool { return v.listed(value) != neither || isKnown(value) }

func (v vocabulary) isMissing(value string) bool {
	return slices.Contains(missingWords, value) && v.listed(value) == neither
}

func isLetter(value string) bool { return utf8.RuneCountInString(value) == 1 }

// isSlipFor reports whether one letter added, dropped, changed or swapped with
// its neighbour turns a word of three letters or more into the value.
func isSlipFor(value, word string) bool {
	isNear := max(len(value), len(word))-min(len(value), len(word)) <= utf8.UTFMax // the distance is slow to find
	return utf8.RuneCountInString(word) >= 3 && isNear && edlib.OSADamerauLevenshteinDistance(value, word) == 1
}
