package words

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/internal/suggest"
)

// Languages returns the tags of the built-in languages, in the order of the catalogue's columns.
func Languages() []string { return []string{"en", "ru", "zh-TW"} }

// In returns the words of a built-in language: en, ru or zh-TW, or a variant such as en-GB.
func In(name string) (Words, error) {
	tag, err := language.Parse(name)
	if err != nil || columnOf(tag) < 0 {
		return Words{}, fmt.Errorf("%.30q is not built in; %s", name, suggest.Among(name, Languages()))
	}
	return New(name, nil)
}

// New returns the words of any language, with some of the [Keys] reworded. The
// BCP 47 tag settles plurals and the marks in numbers. A language that is not
// built in starts from English.
//
// A key without a placeholder is a term, which also changes in the built-in
// phrases that hold it as a whole word.
func New(name string, own map[string]string) (Words, error) {
	tag, err := language.Parse(name)
	if err != nil {
		return Words{}, fmt.Errorf("%.30q is not a language tag such as en, ru, zh-TW or de", name)
	}
	for key, text := range own {
		if err := Check(key, text); err != nil {
			return Words{}, err
		}
	}
	column := max(0, columnOf(tag))
	own = Current(own)
	for key, text := range own {
		own[key] = formula.Mark(text)
	}
	w := Words{book: newPhrasebook(tag, reworded(column, own))}
	w.book.nouns = nounsIn(column, own)
	w.grouper, w.point = marksOf(tag)
	return w, nil
}

// SameLanguage reports whether two tags share a language and a script, as en and en-GB do.
func SameLanguage(a, b string) bool { return alike(language.Make(a), language.Make(b)) }

func alike(a, b language.Tag) bool {
	baseA, _ := a.Base()
	baseB, _ := b.Base()
	scriptA, _ := a.Script()
	scriptB, _ := b.Script()
	return baseA == baseB && scriptA == scriptB
}

// columnOf returns the catalogue's column for a language, or −1.
func columnOf(tag language.Tag) int {
	return slices.IndexFunc(Languages(), func(known string) bool { return alike(tag, language.Make(known)) })
}

// marksOf reads a language's marks off one number, since x/text takes microseconds for each.
func marksOf(tag language.Tag) (grouper, point string) {
	marks := strings.FieldsFunc(message.NewPrinter(tag).Sprintf("%.1f", 10000.5), unicode.IsDigit)
	if len(marks) == 1 {
		return "\u00a0", marks[0]
	}
	return marks[0], marks[1]
}

// Language returns the BCP 47 tag.
func (w Words) Language() string { return w.phrasebook().tag.String() }
