package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/render/style"
)

// settleStyle lays the flags over the style file, and sets the theme, the words and the fonts.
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
	if !r.command.hasLook() {
		s.Font = "" // a table needs no font, so one that is not installed does not stop it
	}
	err = s.Apply(&r.look)
	switch badFont := errors.Unwrap(err); {
	case badFont == nil:
		return err
	case r.typed("font"):
		return fileError("--font "+s.Font, badFont)
	default:
		return fileError(fmt.Sprintf("%s: font %q", r.styleFile, s.Font), badFont)
	}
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

// printStyle runs the style command.
func (r *request) printStyle(c console) error {
	if err := r.checkStandardOutput(); err != nil {
		return err
	}
	toConsole, err := r.writeTexts(c, func(_ context.Context, w io.Writer, _ int) error { return r.style.Write(w) })
	if err != nil {
		return err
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
