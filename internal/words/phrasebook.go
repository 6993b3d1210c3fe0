package words

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// formSeparator divides the plural forms of a phrase: one, few (in Russian), many.
const formSeparator = "|"

// A phrasebook is the phrases of one language. It does not use x/text's
// catalog, which would read a ${…} in a user's phrase as a macro.
type phrasebook struct {
	tag     language.Tag
	phrases map[string]string // by their English; a phrase that is absent stays English
	nouns   map[string]string // all the forms of the terms that are counted
	forms   []plural.Form     // that whole numbers take in the language, from that of 1 on
}

var english = sync.OnceValue(func() *phrasebook {
	book := newPhrasebook(language.English, nil)
	book.nouns = nounsIn(0, nil)
	return book
})

// inColumn returns one language of a table of translations. Column 0 is English.
func inColumn(table map[string][2]string, column int) map[string]string {
	texts := make(map[string]string, len(table))
	for key, translations := range table {
		texts[key] = key
		if column > 0 {
			texts[key] = cmp.Or(translations[column-1], key)
		}
	}
	return texts
}

func newPhrasebook(tag language.Tag, phrases map[string]string) *phrasebook {
	const allFormsBy = 111
	book := &phrasebook{tag: tag, phrases: phrases}
	for n := 1; n <= allFormsBy; n++ {
		if form := book.formOf(n); !slices.Contains(book.forms, form) {
			book.forms = append(book.forms, form)
		}
	}
	return book
}

func (b *phrasebook) formOf(n int) plural.Form {
	return plural.Cardinal.MatchPlural(b.tag, n, 0, 0, 0, 0)
}

// formFor returns the form of a text, such as "sale|sales", that goes with a
// number. The last form stands for any that are missing.
func (b *phrasebook) formFor(text string, n int) string {
	forms := strings.Split(text, formSeparator)
	at := slices.Index(b.forms, b.formOf(n))
	if at < 0 || at >= len(forms) || at == len(b.forms)-1 {
		at = len(forms) - 1
	}
	return forms[at]
}

// lookUp returns a phrase's translation, or else the phrase.
func (b *phrasebook) lookUp(phrase string) string { return cmp.Or(b.phrases[phrase], phrase) }
