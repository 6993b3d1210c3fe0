package frames

import (
	"image/color"
	"strconv"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/paper"
	"github.com/betaplot/betaplot/internal/raster"
	"github.com/betaplot/betaplot/internal/typeset"
)

var white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}

// A film is a source with a default for each optional interface that it lacks.
type film struct {
	source     Source
	frames     int
	size       paper.Size
	background color.NRGBA
	inks       []color.NRGBA
}

// newFilm returns the film of a source that has been checked.
func newFilm(s Source) film {
	f := film{source: s, frames: s.Frames(), size: s.FrameSize(), background: white}
	if colored, ok := s.(Colored); ok {
		f.background, f.inks = colored.Colors()
	}
	return f
}

func (f film) drawBackdrop(c vg.Canvas) {
	if layered, ok := f.source.(Layered); ok {
		layered.DrawBackdrop(c)
	}
}

// A picture is a frame, or one of the glides that lead to it.
type picture struct {
	frame   int
	gliding bool
	glide   int
}

// moving returns a function that draws a picture over the backdrop.
func (f film) moving(p picture) func(vg.Canvas) {
	if gliding, ok := f.source.(Gliding); ok && p.gliding {
		return func(c vg.Canvas) { gliding.DrawGlide(c, p.frame, p.glide) }
	}
	if layered, ok := f.source.(Layered); ok {
		return func(c vg.Canvas) { layered.DrawMoving(c, p.frame) }
	}
	return func(c vg.Canvas) { f.source.Draw(c, p.frame) }
}

func (f film) camera(fineness raster.Fineness) *raster.Camera {
	return &raster.Camera{
		Size: f.size.Pixels(), DPI: f.size.Resolution(), Fineness: fineness,
		Background: f.background, Inks: f.inks, Backdrop: f.drawBackdrop,
	}
}

func (f film) step(frame int) int {
	if story, ok := f.source.(Story); ok {
		return story.Step(frame)
	}
	return frame
}

func (f film) title() string {
	if titled, ok := f.source.(Titled); ok {
		return titled.Heading()
	}
	return ""
}

func (f film) describe(frame int) string {
	if described, ok := f.source.(Described); ok {
		return described.Describe(frame)
	}
	return ""
}

func (f film) caption(frame int) string {
	if captioned, ok := f.source.(Captioned); ok {
		return captioned.Caption(frame)
	}
	return f.say("Step") + " " + strconv.Itoa(f.step(frame))
}

func (f film) language() string {
	if translated, ok := f.source.(Translated); ok {
		return translated.Language()
	}
	return "en"
}

func (f film) say(phrase string) string {
	if translated, ok := f.source.(Translated); ok {
		return translated.Say(phrase)
	}
	return phrase
}

func (f film) fonts() *typeset.Fonts {
	if set, ok := f.source.(Typeset); ok {
		return set.Typefaces()
	}
	return nil
}

func (f film) err() error {
	if fallible, ok := f.source.(Fallible); ok {
		return fallible.Err()
	}
	return nil
}
