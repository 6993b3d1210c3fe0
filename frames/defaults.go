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

// A fullSource is a source with a default for each optional interface that it lacks.
type fullSource struct {
	source     Source
	frames     int
	size       paper.Size
	background color.NRGBA
	inks       []color.NRGBA
}

func withDefaults(source Source) fullSource {
	s := fullSource{source: source, frames: source.Frames(), size: source.FrameSize(), background: white}
	if colored, ok := source.(Colored); ok {
		s.background, s.inks = colored.Colors()
	}
	return s
}

func (s fullSource) drawBackdrop(c vg.Canvas) {
	if layered, ok := s.source.(Layered); ok {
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
func (s fullSource) moving(p picture) func(vg.Canvas) {
	if gliding, ok := s.source.(Gliding); ok && p.gliding {
		return func(c vg.Canvas) { gliding.DrawGlide(c, p.frame, p.glide) }
	}
	if layered, ok := s.source.(Layered); ok {
		return func(c vg.Canvas) { layered.DrawMoving(c, p.frame) }
	}
	return func(c vg.Canvas) { s.source.Draw(c, p.frame) }
}

func (s fullSource) renderer(fineness raster.Fineness) *raster.Renderer {
	return &raster.Renderer{
		Size: s.size.Pixels(), DPI: s.size.Resolution(), Fineness: fineness,
		Background: s.background, Inks: s.inks, Backdrop: s.drawBackdrop,
	}
}

func (s fullSource) step(frame int) int {
	if story, ok := s.source.(Story); ok {
		return story.Step(frame)
	}
	return frame
}

func (s fullSource) title() string {
	if titled, ok := s.source.(Titled); ok {
		return titled.Heading()
	}
	return ""
}

func (s fullSource) describe(frame int) string {
	if described, ok := s.source.(Described); ok {
		return described.Describe(frame)
	}
	return ""
}

func (s fullSource) caption(frame int) string {
	if captioned, ok := s.source.(Captioned); ok {
		return captioned.Caption(frame)
	}
	return s.say("Step") + " " + strconv.Itoa(s.step(frame))
}

func (s fullSource) language() string {
	if translated, ok := s.source.(Translated); ok {
		return translated.Language()
	}
	return "en"
}

func (s fullSource) say(phrase string) string {
	if translated, ok := s.source.(Translated); ok {
		return translated.Say(phrase)
	}
	return phrase
}

func (s fullSource) fonts() *typeset.Fonts {
	if set, ok := s.source.(Typeset); ok {
		return set.Typefaces()
	}
	return nil
}

func (s fullSource) err() error {
	if fallible, ok := s.source.(Fallible); ok {
		return fallible.Err()
	}
	return nil
}
