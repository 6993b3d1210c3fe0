package render

import (
	"image/color"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/render/typeset"
)

// These methods, with those that draw, make a sheet a Source for package frames.

// Frames returns the number of frames.
func (s *Sheet) Frames() int { return len(s.Steps) }

// FrameSize returns the size of every frame.
func (s *Sheet) FrameSize() Size { return s.Size }

// Step returns the number of the step that a frame shows.
func (s *Sheet) Step(frame int) int { return s.Steps[frame] }

// Caption returns a short line that tells a frame from the others.
func (s *Sheet) Caption(frame int) string { return s.Words.Flips(s.Steps[frame]) }

// Narrow returns the same figure laid out for a phone.
func (s *Sheet) Narrow() (*Sheet, error) {
	content, narrow := *s.page.content, *s
	content.Size = Size{Width: 360, Height: 480}
	content.FontSize = 13 * content.Size.Dot()
	page, err := content.fit()
	if err != nil {
		return nil, err
	}
	narrow.Size, narrow.page = content.Size, page
	return &narrow, nil
}

// Source is frames.Source, which cannot be imported from here.
type Source = interface {
	Frames() int
	FrameSize() Size
	Draw(c vg.Canvas, frame int)
}

// ForPhone returns [Sheet.Narrow] as a Source.
func (s *Sheet) ForPhone() (Source, error) { return s.Narrow() }

// Colors returns the background and the inks.
func (s *Sheet) Colors() (background color.NRGBA, inks []color.NRGBA) { return s.Background, s.Inks }

// Heading returns the title.
func (s *Sheet) Heading() string { return s.Title }

// Typefaces returns the fonts that the text is set in.
func (s *Sheet) Typefaces() *typeset.Fonts { return s.Fonts }

// Language returns the BCP 47 tag of the sheet's words.
func (s *Sheet) Language() string { return s.Words.Language() }

// Say translates the name of one of a player's controls.
func (s *Sheet) Say(phrase string) string { return s.Words.Say(phrase) }

// Err names the first character drawn that no font has.
func (s *Sheet) Err() error { return s.Fonts.Err() }
