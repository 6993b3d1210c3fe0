// Package words writes the labels and numbers of figures and tables in
// English, Russian or Traditional Chinese, or in the user's own words.
package words

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/betaplot/betaplot/internal/typeset"
)

// Words is a language, with the lesson's own terms. The zero value is
// English, about μ, heads and tails.
type Words struct {
	Symbol string // in place of μ
	// Heads, Tails and Trials stand in place of the sides of a coin and its flips.
	// Each may list its forms from the singular on, as in "sale|sales".
	Heads, Tails, Trials string
	// Verbatim says that those names come from data, so that a | in one parts no forms.
	Verbatim bool

	InPercent bool // 3.5% for 0.035
	Italic    bool // variables are in the italics of package typeset

	book           *phrasebook // nil for English
	point, grouper string
}

func (w Words) phrasebook() *phrasebook {
	if w.book == nil {
		return english()
	}
	return w.book
}

// Say translates an English phrase, and puts the symbol for each μ and the
// values for {0}, {1} and so on. A phrase that the catalogue lacks stays English.
func (w Words) Say(phrase string, values ...string) string {
	// A lone letter is looked up as it is set, and must not be replaced twice.
	if w.book != nil && (len(phrase) != 1 || !strings.Contains(variables, phrase)) {
		phrase = w.book.lookUp(phrase)
	}
	return w.fill(phrase, values)
}

// Counted is like Say for a phrase with forms, such as "{0} run|{0} runs", whose {0} is n.
func (w Words) Counted(phrase string, n int, values ...string) string {
	book := w.phrasebook()
	if book.lookUp(phrase) == phrase {
		book = english() // a phrase that stays English keeps English plurals
	}
	return w.fill(book.formFor(book.lookUp(phrase), n), append([]string{w.Count(n)}, values...))
}

// variables are the letters that are set in italics where they stand alone.
const variables = "μNmLPDp"

// fill puts in the values, which stay as they are, and sets the variables.
func (w Words) fill(template string, values []string) string {
	var text strings.Builder
	for previous, rest := ' ', template; rest != ""; {
		char, size := utf8.DecodeRuneInString(rest)
		next, _ := utf8.DecodeRuneInString(rest[size:])
		switch index := int(next - '0'); {
		case char == '{' && index >= 0 && index < len(values) && strings.HasPrefix(rest[min(2, len(rest)):], "}"):
			text.WriteString(values[index])
			size = len("{0}")
		case char == 'μ':
			text.WriteString(w.variable(cmp.Or(w.Symbol, "μ")))
		case strings.ContainsRune(variables, char) && !continuesWord(previous) && !continuesWord(next):
			text.WriteString(w.variable(w.Wording(string(char))))
		default:
			text.WriteRune(char)
		}
		previous, rest = char, rest[size:]
	}
	return text.String()
}

// continuesWord reports whether a letter beside char is part of a word, as in "mögen" and "L'axe".
func continuesWord(char rune) bool {
	return unicode.Is(unicode.Latin, char) || char == '\'' || char == '’'
}

// variable sets a lone letter in italics, if those are wanted.
func (w Words) variable(name string) string {
	if letter, size := utf8.DecodeRuneInString(name); w.Italic && size == len(name) {
		return string(typeset.Italic(letter))
	}
	return name
}
