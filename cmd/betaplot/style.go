package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/staged"
	"github.com/betaplot/betaplot/internal/typeset"
	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/render/style"
)

// settleStyle lays the flags over the style file, and sets the theme and the words.
func (r *request) settleStyle() (err error) {
	var s style.Style
	if r.styleFile != "" {
		s, err = style.Load(r.styleFile)
	}
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return fileError("--style "+r.styleFile, err)
	}
	if err != nil {
		return err
	}
	if s, err = r.withLanguage(s); err != nil {
		return err
	}
	flags := r.style
	if r.typed("theme") {
		s = s.WithTheme(flags.Theme)
	}
	override(r.typed("font"), &s.Font, flags.Font)
	override(r.typed("symbol"), &s.Symbol, flags.Symbol)
	override(r.typed("percent"), &s.Percent, flags.Percent)
	override(r.typed("outcomes"), &s.Outcomes, flags.Outcomes)
	r.style = s
	var badTheme error
	r.look.Theme, badTheme = s.Inks()
	r.look.Words, err = s.Wording()
	return cmp.Or(badTheme, err)
}

func override[T any](isTyped bool, target *T, value T) {
	if isTyped {
		*target = value
	}
}

// withLanguage heeds --lang, and says when a language does not get the words that one would expect.
func (r *request) withLanguage(file style.Style) (style.Style, error) {
	s := file
	if r.typed("lang") {
		s = file.WithLang(r.style.Lang)
	}
	if len(s.Words) < len(file.Words) {
		const note = "%s: its terms and phrases are for lang = %q, so --lang %s leaves them out"
		r.notes = append(r.notes, fmt.Sprintf(note, r.styleFile, file.Lang, s.Lang))
	}
	hasOwnWords := len(s.Words) > 0 && len(s.Words) == len(file.Words)
	if !r.typed("lang") && s.Lang == "" {
		return s, nil
	}
	_, notBuiltIn := words.In(s.Lang)
	_, notATag := words.New(s.Lang, nil)
	switch {
	case notBuiltIn == nil:
	case notATag != nil, s.Lang != file.Lang && !hasOwnWords && !r.command.isStyle():
		return s, wrongFlag("lang", notBuiltIn.Error())
	case !hasOwnWords:
		r.notes = append(r.notes, s.Lang+" is not built in, so the words are English until [words] gives them")
	}
	return s, nil
}

// loadFonts blames the flag or the style file, whichever named the font.
func (r *request) loadFonts() (err error) {
	r.look.Fonts, err = typeset.NewFor(r.look.Words.Language(), r.style.Font)
	switch {
	case err == nil:
		return nil
	case r.typed("font"):
		return fileError("--font "+r.style.Font, err)
	}
	return fileError(fmt.Sprintf("%s: font %q", r.styleFile, r.style.Font), err)
}

// printStyle runs the style command.
func (r *request) printStyle(c console) error {
	if err := cmp.Or(r.checkStandardOutput(), r.loadFonts()); err != nil {
		return err
	}
	err := r.writeFiles(c, func(_ context.Context, files *staged.Files) error {
		for _, name := range r.outputs {
			if name == standardOutput {
				continue
			}
			if err := files.Add(name, r.style.Write); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	var toConsole func(io.Writer) error
	if len(r.outputs) == 0 || slices.Contains(r.outputs, standardOutput) {
		toConsole = r.style.Write
	}
	return r.finish(c, toConsole)
}

func parseOutcomes(text string) (style.Outcomes, error) {
	if _, err := parseText(text); err != nil {
		return style.Outcomes{}, err
	}
	names := strings.Split(text, ",")
	for i, name := range names {
		names[i] = strings.TrimSpace(name)
	}
	return style.OutcomesOf(names)
}
