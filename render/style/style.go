// Package style reads and writes a course's look as a TOML file: its colours,
// font, language and notation. Use it to give figures and plots made in Go the
// look that --style gives, or any language but English.
//
// The file is a stored format. One that a release accepts opens whole in every
// later release: keys are added, but never removed or given another meaning.
package style

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/internal/typeset"
	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/render"
)

// Style is what a style file says. The zero value is the default look.
type Style struct {
	Theme    string // light, dark or print
	Lang     string // a BCP 47 tag
	Font     string // a family or a file
	Symbol   string // in place of μ
	Percent  bool
	Outcomes Outcomes
	Colors   Colors
	Words    map[string]string // by the keys that [Style.Write] lists
}

// Outcomes stand in place of a coin's sides and its flips. Each may list its forms, as in "sale|sales".
type Outcomes struct {
	Heads, Tails, Trials string
}

// OutcomesOf reads one to three names. Only the first must not be empty.
func OutcomesOf(names []string) (Outcomes, error) {
	var all [3]string
	if copy(all[:], names) < len(names) || all[0] == "" {
		return Outcomes{}, errors.New("name the successes, then the failures and the trials, as in sales,misses,visits")
	}
	for _, name := range all {
		if err := words.CheckForms(name); name != "" && err != nil {
			return Outcomes{}, err
		}
	}
	return Outcomes{Heads: all[0], Tails: all[1], Trials: all[2]}, nil
}

// Apply sets the options' theme, words and fonts. If the font cannot be loaded, the error wraps the cause.
func (s Style) Apply(o *render.Options) error {
	if o == nil {
		return errors.New("the Options are nil")
	}
	inks, badTheme := s.inks()
	wording, badWords := s.wording()
	if err := cmp.Or(badTheme, badWords); err != nil {
		return err
	}
	fonts, err := typeset.NewFor(wording.Language(), s.Font)
	if err != nil {
		return fmt.Errorf("font %q: %w", s.Font, err)
	}
	o.Theme, o.Words, o.Fonts = inks, wording, fonts
	return nil
}

// wording returns the style's language, with its own terms and notation.
func (s Style) wording() (w words.Words, err error) {
	if s.Lang != "" || len(s.Words) > 0 { // plain English needs no phrasebook
		w, err = words.New(cmp.Or(s.Lang, "en"), s.Words)
	}
	w.Symbol, w.InPercent = formula.Mark(s.Symbol), s.Percent
	w.Heads, w.Tails, w.Trials = s.Outcomes.Heads, s.Outcomes.Tails, s.Outcomes.Trials
	return w, cmp.Or(err, blame("symbol", formula.Check(s.Symbol)))
}

// WithLang returns the style in another language. If it says that its words are
// for a different one, only their letters stay, so that no figure mixes two.
func (s Style) WithLang(tag string) Style {
	if s.Lang != "" && !words.SameLanguage(s.Lang, tag) {
		s.Words = maps.Clone(s.Words)
		maps.DeleteFunc(s.Words, func(key, _ string) bool { return !slices.Contains(words.Letters(), key) })
	}
	s.Lang = tag
	return s
}
