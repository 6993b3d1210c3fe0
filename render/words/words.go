// Package words writes the labels and numbers of figures and tables in
// English, Russian or Traditional Chinese.
package words

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Words is a language, with the lesson's own terms. The zero value is
// English, about μ, heads and tails.
type Words struct {
	Symbol       string // in place of μ
	Heads, Tails string // in place of the sides of a coin

	tag            language.Tag
	column         int // 1 + the language's place in the catalogue; 0 for English
	point, grouper string
}

// In returns the words of a language: en, ru or zh-TW.
func In(name string) (Words, error) {
	for column, known := range []string{"en", "ru", "zh-TW"} {
		if strings.EqualFold(strings.ReplaceAll(name, "_", "-"), known) {
			tag := language.MustParse(known)
			// The marks are read off once: x/text takes microseconds a number.
			marks := []rune(message.NewPrinter(tag).Sprintf("%.1f", 10000.5))
			return Words{tag: tag, column: column, grouper: string(marks[2]), point: string(marks[6])}, nil
		}
	}
	return Words{}, fmt.Errorf("use en, ru or zh-TW, not %q", name)
}

// Language returns the BCP 47 tag.
func (w Words) Language() string {
	if w.column == 0 {
		return "en"
	}
	return w.tag.String()
}

// Say translates an English phrase, and puts the symbol for each μ and the
// values for {0}, {1} and so on. A phrase that the catalogue lacks stays English.
func (w Words) Say(phrase string, values ...string) string {
	if w.column > 0 {
		phrase = cmp.Or(catalogue()[phrase][w.column-1], phrase)
	}
	pairs := []string{"μ", cmp.Or(w.Symbol, "μ")}
	for i, value := range values {
		pairs = append(pairs, "{"+strconv.Itoa(i)+"}", value)
	}
	return strings.NewReplacer(pairs...).Replace(phrase)
}

// Coin returns the first of two phrases if the outcomes are a coin's, and
// otherwise the second, which may name the counted outcome as {H}.
func (w Words) Coin(coin, other string, values ...string) string {
	if w.Heads == "" {
		return w.Say(coin, values...)
	}
	return strings.ReplaceAll(w.Say(other, values...), "{H}", w.Heads)
}

// counted returns a count with its noun: "1 flip", "22 броска".
func (w Words) counted(n int, coin, other string) string {
	forms := strings.Split(w.Coin(coin, other, w.Count(n)), formSeparator)
	form := len(forms) - 1
	switch plural.Cardinal.MatchPlural(language.Make(w.Language()), n, 0, 0, 0, 0) {
	case plural.One:
		form = 0
	case plural.Few:
		form = 1
	default:
	}
	return forms[min(form, len(forms)-1)]
}

// formSeparator divides the plural forms of a phrase: one, few (in Russian), many.
const formSeparator = "\x1f"

// Flips returns "20 flips".
func (w Words) Flips(n int) string {
	return w.counted(n, "{0} flip\x1f{0} flips", "{0} trial\x1f{0} trials")
}

// Tally returns "12 heads in 20 flips".
func (w Words) Tally(heads, flips int) string {
	return w.Say("{0} in {1}", w.counted(heads, "{0} head\x1f{0} heads", "{0} “{H}”"), w.Flips(flips))
}
