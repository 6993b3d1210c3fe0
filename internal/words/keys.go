package words

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/internal/suggest"
)

// MaxLength is the most characters in a text of the user's own.
const MaxLength = 1000

// Letters returns the keys that are notation, and so hold in every language.
func Letters() []string { return []string{"m", "N", "a", "b", "a₀", "b₀", "L", "P", "D"} }

// Keys returns everything that [New] can reword: the letters, and then the terms
// and phrases by their English. Users' files hold these, so one that goes needs successors.
func Keys() []string {
	keys := slices.Collect(maps.Keys(reworded(0, nil)))
	keys = slices.DeleteFunc(keys, func(key string) bool { return slices.Contains(Letters(), key) })
	slices.SortFunc(keys, func(a, b string) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a), strings.ToLower(b)), cmp.Compare(a, b))
	})
	return append(Letters(), keys...)
}

// Wording returns what one of the [Keys] stands for, with its forms and placeholders.
func (w Words) Wording(key string) string {
	return cmp.Or(w.phrasebook().nouns[key], w.phrasebook().lookUp(key))
}

var placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{(\d+|H)\}`) })

// Check returns an error unless the key is one of the [Keys], and the text has its placeholders and no others.
func Check(key, text string) error {
	_, isPhrase := catalogue()[key]
	_, isTerm := innerTerms()[key]
	_, isRenamed := successors()[key]
	if !isPhrase && !isTerm && !isRenamed && !slices.Contains(Letters(), key) {
		advice := suggest.Or(key, Keys(), "betaplot style lists them all")
		return fmt.Errorf("there is no term or phrase %.80q; %s", key, advice)
	}
	if err := cmp.Or(checkLine(text), formula.Check(text)); err != nil {
		return fmt.Errorf("%q: %w", key, err)
	}
	text = formula.Mark(text) // a brace or a bar in a formula is its own
	if _, isNoun := nouns()[key]; (isNoun || strings.Contains(key, formSeparator)) && hasEmptyForm(text) {
		return fmt.Errorf("%q: %w", key, errEmptyForm)
	}
	for _, mark := range placeholder().FindAllString(key, -1) {
		if !strings.Contains(text, mark) && !isOptional(key, mark) {
			return fmt.Errorf("%q: the text lacks %s, where a value goes", key, mark)
		}
	}
	for _, mark := range placeholder().FindAllString(text, -1) {
		if !strings.Contains(key, mark) {
			return fmt.Errorf("%q: the phrase has no value for %s", key, mark)
		}
	}
	return nil
}

// CheckForms returns an error unless a text such as "sale|sales" is one line, with no form empty.
func CheckForms(text string) error {
	if hasEmptyForm(text) {
		return errEmptyForm
	}
	return checkLine(text)
}

var errEmptyForm = errors.New("a form is empty; write forms as in sale|sales")

func hasEmptyForm(text string) bool {
	return !isBlank(text) && slices.ContainsFunc(strings.Split(text, formSeparator), isBlank)
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

func checkLine(text string) error {
	switch {
	case isBlank(text):
		return errors.New("it is empty")
	case strings.ContainsFunc(text, unicode.IsControl):
		return errors.New(`it has a line break or a control character, such as \n or \t`)
	case utf8.RuneCountInString(text) > MaxLength:
		return errors.New("the limit is 1,000 characters")
	}
	return nil
}
