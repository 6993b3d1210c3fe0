// Package words writes the labels and numbers of figures and tables in
// English, Russian or Traditional Chinese.
package words

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/betaplot/betaplot/render/typeset"
)

// Words is a language, with the lesson's own terms. The zero value is
// English, about μ, heads and tails.
type Words struct {
	Symbol string // in place of μ
	// Heads, Tails and Trials stand in place of the sides of a coin and its flips.
	// Each may list its forms from the singular on, as in "sale|sales".
	Heads, Tails, Trials string

	InPercent bool // 3.5% for 0.035
	Italic    bool // variables are in the italics of package typeset

	book           *phrasebook // nil for English
	point, grouper string
}

// In returns the words of a language: en, ru or zh-TW.
func In(name string) (Words, error) {
	for column, known := range []string{"en", "ru", "zh-TW"} {
		if !strings.EqualFold(strings.ReplaceAll(name, "_", "-"), known) {
			continue
		}
		tag := language.MustParse(known)
		book, err := newPhrasebook(tag, phrasesIn(column))
		// The marks are read off once: x/text takes microseconds a number.
		marks := []rune(message.NewPrinter(tag).Sprintf("%.1f", 10000.5))
		return Words{book: book, grouper: string(marks[2]), point: string(marks[6])}, err
	}
	return Words{}, fmt.Errorf("use en, ru or zh-TW, not %q", name)
}

func (w Words) phrasebook() *phrasebook {
	if w.book == nil {
		return english()
	}
	return w.book
}

// Language returns the BCP 47 tag.
func (w Words) Language() string { return w.phrasebook().tag.String() }

// Say translates an English phrase, and puts the symbol for each μ and the
// values for {0}, {1} and so on. A phrase that the catalogue lacks stays English.
func (w Words) Say(phrase string, values ...string) string {
	if w.book != nil {
		phrase = w.book.lookUp(phrase, 0)
	}
	return w.fill(phrase, values)
}

// Counted is like Say for a phrase with forms, such as "{0} run|{0} runs", whose {0} is n.
func (w Words) Counted(phrase string, n int, values ...string) string {
	return w.fill(w.phrasebook().lookUp(phrase, n), append([]string{w.Count(n)}, values...))
}

// variables are the letters that are set in italics where they stand alone.
const variables = "μNmLPD"

// fill puts in the values, which stay as they are, and sets the variables.
func (w Words) fill(template string, values []string) string {
	var text strings.Builder
	isLatin := func(char rune) bool { return char < utf8.RuneSelf && unicode.IsLetter(char) }
	for previous, rest := ' ', template; rest != ""; {
		char, size := utf8.DecodeRuneInString(rest)
		next, _ := utf8.DecodeRuneInString(rest[size:])
		switch index := int(next - '0'); {
		case char == '{' && index >= 0 && index < len(values) && strings.HasPrefix(rest[min(2, len(rest)):], "}"):
			text.WriteString(values[index])
			size = len("{0}")
		case char == 'μ':
			text.WriteString(w.variable(cmp.Or(w.Symbol, "μ")))
		case strings.ContainsRune(variables, char) && !isLatin(previous) && !isLatin(next):
			text.WriteString(w.variable(string(char)))
		default:
			text.WriteRune(char)
		}
		previous, rest = char, rest[size:]
	}
	return text.String()
}

// variable sets a lone letter in italics, if those are wanted.
func (w Words) variable(name string) string {
	if letter, size := utf8.DecodeRuneInString(name); w.Italic && size == len(name) {
		return string(typeset.Italic(letter))
	}
	return name
}
