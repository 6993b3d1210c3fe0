package flipfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A meaning is what a value says about a flip.
type meaning uint8

const (
	unseen meaning = iota
	tails
	heads
	letterT // tails beside H, but true beside F
	missing
	invalid
)

// A family is a set of the known pairs of outcomes.
type family uint8

const (
	digits family = 1 << iota
	coin
	truth
	answer
	trial
	anyFamily family = 1<<iota - 1
)

// known looks up a value in normal form. It has no family if it is unknown.
func known(value string) (family, meaning) {
	switch value {
	case "1":
		return digits, heads
	case "0":
		return digits, tails
	case "h", "head", "heads", "о", "орёл", "орел", "герб", "正", "正面":
		return coin, heads
	case "tail", "tails", "р", "решка", "反", "反面", "背面":
		return coin, tails
	case "t":
		return coin | truth, letterT
	case "true":
		return truth, heads
	case "f", "false":
		return truth, tails
	case "y", "yes":
		return answer, heads
	case "n", "no":
		return answer, tails
	case "success":
		return trial, heads
	case "failure":
		return trial, tails
	case "", "na", "n/a", "#n/a", "<na>", "nan", "null":
		return 0, missing
	}
	return 0, invalid
}

func isKnown(value string) bool {
	f, _ := known(value)
	return f != 0
}

func isMissing(value string) bool {
	_, m := known(value)
	return m == missing
}

// normal returns the form in which values are compared: " Yes" is yes, and
// 1.0, 1,0 and NumPy's 1.000e+00 are 1.
func normal(cell string) string {
	value := strings.ToLower(norm.NFKC.String(trim(cell)))
	whole, fraction := strings.TrimSuffix(value, "e+00"), "0"
	if i := strings.IndexAny(whole, ".,"); i >= 0 {
		whole, fraction = whole[:i], whole[i+1:]
	}
	if fraction != "" && strings.Trim(fraction, "0") == "" && isDigits(strings.TrimPrefix(whole, "-")) {
		return whole
	}
	return value
}

// A vocabulary is --success and --failure in normal form. Without them, the
// known pairs apply.
type vocabulary struct {
	success, failure []string
	wordy            bool // a listed value is longer than a letter, so letters are not flips
}

func newVocabulary(o Options) vocabulary {
	var v vocabulary
	for _, word := range o.Success {
		v.success = append(v.success, normal(word))
	}
	for _, word := range o.Failure {
		v.failure = append(v.failure, normal(word))
	}
	v.wordy = slices.ContainsFunc(v.lists(), func(word string) bool { return utf8.RuneCountInString(word) > 1 })
	return v
}

func (v vocabulary) check() error {
	for _, word := range v.success {
		if slices.Contains(v.failure, word) {
			return fmt.Errorf("%s is in both --success and --failure", quote(word))
		}
	}
	if v.listed("") {
		return errors.New("--success and --failure cannot list an empty value")
	}
	return nil
}

func (v vocabulary) lists() []string { return slices.Concat(v.success, v.failure) }

func (v vocabulary) given() bool { return len(v.success)+len(v.failure) > 0 }

// open reports whether one outcome is listed and the file supplies the other.
func (v vocabulary) open() bool { return (len(v.success) == 0) != (len(v.failure) == 0) }

func (v vocabulary) listed(value string) bool {
	return slices.Contains(v.success, value) || slices.Contains(v.failure, value)
}

func (v vocabulary) isWord(value string) bool { return v.listed(value) || isKnown(value) }

// isFlips reports whether a value is one flip or a run of them.
func (v vocabulary) isFlips(value string) bool { return v.isWord(value) || v.isRun(value) }

// isOneOf compares in any letter case.
func isOneOf(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return len(word) == len(text) && strings.EqualFold(word, text) })
}
