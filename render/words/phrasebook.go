package words

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message/catalog"
)

// formSeparator divides the plural forms of a phrase: one, few (in Russian), many.
const formSeparator = "|"

// A phrasebook is the phrases of one language.
type phrasebook struct {
	tag     language.Tag
	catalog *catalog.Builder
	forms   []plural.Form // that whole numbers take in the language, from that of 1 on
}

var english = sync.OnceValue(func() *phrasebook {
	book, _ := newPhrasebook(language.English, phrasesIn(0)) // a test shows that it has no error
	return book
})

// phrasesIn returns a column of the catalogue. English, column 0, needs only the phrases with forms.
func phrasesIn(column int) map[string]string {
	phrases := map[string]string{}
	for phrase, translations := range catalogue() {
		if column > 0 {
			phrases[phrase] = cmp.Or(translations[column-1], phrase)
		} else if strings.Contains(phrase, formSeparator) {
			phrases[phrase] = phrase
		}
	}
	return phrases
}

func newPhrasebook(tag language.Tag, phrases map[string]string) (*phrasebook, error) {
	const allFormsBy = 111
	book := &phrasebook{tag: tag, catalog: catalog.NewBuilder()}
	for n := 1; n <= allFormsBy; n++ {
		if form := book.formOf(n); !slices.Contains(book.forms, form) {
			book.forms = append(book.forms, form)
		}
	}
	for phrase, translation := range phrases {
		var message catalog.Message = catalog.String(translation)
		if strings.Contains(phrase, formSeparator) {
			message = book.selection(strings.Split(translation, formSeparator))
		}
		if err := book.catalog.Set(tag, phrase, message); err != nil {
			return nil, fmt.Errorf("the phrase %q: %w", phrase, err)
		}
	}
	return book, nil
}

func (b *phrasebook) formOf(n int) plural.Form {
	return plural.Cardinal.MatchPlural(b.tag, max(n, 0), 0, 0, 0, 0)
}

// selection returns a message that chooses among forms. The last stands for any that are missing.
func (b *phrasebook) selection(forms []string) catalog.Message {
	var cases []any // as plural.Selectf takes them
	for i, form := range b.forms[:min(len(b.forms), len(forms))-1] {
		cases = append(cases, form, forms[i])
	}
	return plural.Selectf(1, "", append(cases, plural.Other, forms[len(forms)-1])...)
}

// formFor returns the form of a user's noun, such as "sale|sales", that goes with a number.
func (b *phrasebook) formFor(noun string, n int) string {
	forms := strings.Split(noun, formSeparator)
	at := slices.Index(b.forms, b.formOf(n))
	if at < 0 || at >= len(forms) || at == len(b.forms)-1 {
		at = len(forms) - 1
	}
	return forms[at]
}

// lookUp returns a phrase's translation in the form that goes with a number, or else the phrase.
func (b *phrasebook) lookUp(phrase string, n int) string {
	found := reading{count: n}
	if b.catalog.Context(b.tag, &found).Execute(phrase) != nil {
		return phrase
	}
	return found.text
}

// A reading takes a message as it stands. A message.Printer would take its % signs for verbs.
type reading struct {
	count int
	text  string
}

func (r *reading) Render(text string) { r.text += text }

func (r *reading) Arg(int) any { return r.count }
