package style

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image/color"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/internal/typeset"
	"github.com/betaplot/betaplot/internal/words"
)

// Write writes the whole style as TOML. What follows from the theme, the language
// or a term is commented out, so that it still follows when those are edited.
// A font's path is made absolute, so that the file can be saved anywhere.
func (s Style) Write(w io.Writer) error {
	if w == nil {
		return errors.New("the Writer is nil")
	}
	inks, badTheme := s.inks()
	wording, badWords := s.wording()
	var badPath error
	if typeset.IsFile(".", s.Font) {
		s.Font, badPath = filepath.Abs(s.Font)
	}
	if err := cmp.Or(badTheme, badWords, badPath); err != nil {
		return err
	}
	var p printout
	p.top(s)
	p.colors(s.Colors, inks)
	p.words(words.Current(s.Words), wording)
	_, err := io.WriteString(w, p.String())
	return err
}

// A printout is a style file in the making. TOML libraries cannot comment a key out.
type printout struct{ strings.Builder }

// key writes one line, commented out unless it is set.
func (p *printout) key(isSet bool, key, value, about string) {
	const aboutColumn = 26
	isBare := strings.Trim(strings.ToLower(key), "abcdefghijklmnopqrstuvwxyz0123456789_-") == ""
	if !isBare || key == "" {
		key = quoted(key)
	}
	line := key + " = " + value
	if !isSet {
		line = "# " + line
	}
	if about != "" {
		line = fmt.Sprintf("%-*s # %s", aboutColumn, line, about)
	}
	p.WriteString(line + "\n")
}

func (p *printout) top(s Style) {
	p.WriteString("# A style for betaplot --style FILE. Flags override it.\n" +
		"# A key behind a # shows what holds now; remove the # to change it.\n\n")
	p.key(true, "theme", quoted(cmp.Or(s.Theme, "light")), "light, dark or print")
	p.key(true, "lang", quoted(cmp.Or(s.Lang, "en")), "en, ru, zh-TW, or any tag whose [words] you write")
	p.key(true, "font", quoted(cmp.Or(s.Font, typeset.BuiltIn)), "a family, or a file's path from this one")
	p.key(true, "symbol", quoted(cmp.Or(s.Symbol, "μ")), "the probability of heads")
	p.key(true, "percent", fmt.Sprint(s.Percent), "true writes 3.5% for 0.035")
	names := s.Outcomes
	if names.Heads == "" {
		p.WriteString("# To count something other than heads, tails and flips:\n")
		names = Outcomes{Heads: "sale|sales", Tails: "miss|misses", Trials: "visit|visits"}
	}
	p.key(s.Outcomes.Heads != "", "outcomes", listed([]string{names.Heads, names.Tails, names.Trials}), "")
}

func (p *printout) colors(own Colors, inks theme.Theme) {
	p.WriteString("\n[colors]\n")
	set := rolesOf(&own)
	for i, r := range rolesOf(&inks) {
		p.key(set[i].color.A > 0, r.key, quoted(formatColor(*r.color)), r.about)
	}
	palette := inks.Series
	if len(own.Series) > 0 {
		palette = own.Series
	}
	p.WriteString("# Several groups or priors take these in turn.\n")
	p.key(len(own.Series) > 0, "palette", listedColors(palette), "")
	p.WriteString("\n[colors.series]\n# A group or a prior keeps its colour by name, as in: control = \"#555555\"\n")
	for _, name := range slices.Sorted(maps.Keys(own.Named)) {
		p.key(true, name, quoted(formatColor(own.Named[name])), "")
	}
}

func (p *printout) words(own map[string]string, wording words.Words) {
	section := func(heading string, holds func(key string) bool) {
		p.WriteString(heading)
		for _, key := range words.Keys() {
			if holds(key) {
				p.key(own[key] != "", key, quoted(formula.Source(wording.Wording(key))), "")
			}
		}
	}
	isLetter := func(key string) bool { return slices.Contains(words.Letters(), key) }
	section("\n[words]\n# Letters: m heads in N flips turn Beta(a₀, b₀) into Beta(a, b).\n", isLetter)
	section("\n# Terms and titles. A term also changes in the phrases that hold it.\n", words.IsTerm)
	section("\n# Phrases. Keep each {0} and {H}; a | parts the forms, from the singular on.\n",
		func(key string) bool { return !isLetter(key) && !words.IsTerm(key) })
}

// quoted returns a TOML string, whose escapes include all that JSON writes.
func quoted(text string) string {
	if strings.Contains(text, `\(`) && !strings.Contains(text, "'") && !strings.ContainsFunc(text, unicode.IsControl) {
		return "'" + text + "'" // mathematics reads better without them
	}
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string cannot fail
	// TOML also forbids a bare DEL.
	return strings.ReplaceAll(strings.TrimSpace(out.String()), "\x7f", `\u007f`)
}

func listed(texts []string) string {
	items := make([]string, len(texts))
	for i, text := range texts {
		items[i] = quoted(text)
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func listedColors(colors []color.NRGBA) string {
	texts := make([]string, len(colors))
	for i, c := range colors {
		texts[i] = formatColor(c)
	}
	return listed(texts)
}
