package flipfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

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

func isKnown(value string) bool {
	return slices.ContainsFunc(knownPairs, func(p *pair) bool { return p.side(value) != neither })
}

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
type vocabulary struct {
	success, failure []string
}

func newVocabulary(o Options) vocabulary {
	var v vocabulary
	for _, word := range o.Success {
		v.success = append(v.success, normal(word))
	}
	for _, word := range o.Failure {
		v.failure = append(v.failure, normal(word))
	}
	return v
}

func (v vocabulary) check() error {
	for _, word := range v.success {
		if slices.Contains(v.failure, word) {
			return fmt.Errorf("%s is in both --success and --failure", quote(word))
		}
	}
	if v.listed("") != neither {
		return errors.New("--success and --failure cannot list an empty value")
	}
	return nil
}

func (v vocabulary) all() []string { return slices.Concat(v.success, v.failure) }

// listed returns the side of a value that one of the flags names.
func (v vocabulary) listed(value string) side {
	return (&pair{heads: v.success, tails: v.failure}).side(value)
}

// isOpen reports whether one outcome is listed, and the file supplies the other.
func (v vocabulary) isOpen() bool { return (len(v.success) == 0) != (len(v.failure) == 0) }

func (v vocabulary) isWord(value string) bool { return v.listed(value) != neither || isKnown(value) }

func (v vocabulary) isMissing(value string) bool {
	return slices.Contains(missingWords, value) && v.listed(value) == neither
}

func (v vocabulary) hasPhrase() bool {
	return slices.ContainsFunc(v.all(), func(word string) bool { return strings.Contains(word, " ") })
}

func isLetter(value string) bool { return utf8.RuneCountInString(value) == 1 }

// isSlipFor reports whether one letter added, dropped, changed or swapped with
// its neighbour turns a word of three letters or more into the value.
func isSlipFor(value, word string) bool {
	a, b := []rune(value), []rune(word)
	if len(b) < 3 || value == word {
		return false
	}
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return swapped || max(len(a), len(b)) == 1
}
