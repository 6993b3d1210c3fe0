package layout

import (
	"image/color"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/typeset"
)

// These methods, with those that draw and describe, make a sheet a Source for package frames.

// Frames returns the number of frames.
func (s *Sheet) Frames() int {
	if s.isEmpty() {
		return 0
	}
	return len(s.Steps)
}

// FrameSize returns the size of every frame.
func (s *Sheet) FrameSize() Size { return s.Size }

// Step returns the number of the step that a frame shows.
func (s *Sheet) Step(frame int) int {
	if s.isEmpty() {
		return 0
	}
	return s.Steps[s.clamp(frame)]
}

// Source is frames.Source, which cannot be imported from here.
type Source = interface {
	Frames() int
	FrameSize() Size
	Draw(c vg.Canvas, frame int)
}

// Colors returns the background and the inks.
func (s *Sheet) Colors() (background color.NRGBA, inks []color.NRGBA) { return s.Background, s.Inks }

// Heading returns the title.
func (s *Sheet) Heading() string { return s.Title }

// Typefaces returns the fonts that the text is set in.
func (s *Sheet) Typefaces() *typeset.Fonts { return s.Fonts }

// Language returns the BCP 47 tag of the sheet's words.
func (s *Sheet) Language() string { return s.Words.Language() }

// Say translates the name of one of a player's controls.
func (s *Sheet) Say(phrase string) string { return typeset.Plain(s.Words.Say(phrase)) }

// Err names the first character drawn that no font has.
func (s *Sheet) Err() error {
	if s.isEmpty() {
		return nil
	}
	return s.Fonts.Err()
}
