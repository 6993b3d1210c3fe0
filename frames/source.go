package frames

import (
	"image/color"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/paper"
	"github.com/betaplot/betaplot/internal/typeset"
)

// A Source is frames to write. [Plots] and [Canvases] make one, and a
// *render.Sheet is one. It may also implement the other interfaces of this package.
//
// Its methods are called from several goroutines at once, in any order, and
// more than once for a frame. A panic in one comes back as an error.
//
// It is an alias, so that a source can be [Responsive] without importing this package.
type Source = interface {
	// Frames returns how many there are.
	Frames() int
	// FrameSize returns the size of every frame. The zero size is 800 × 450 pixels.
	FrameSize() paper.Size
	// Draw draws a frame, counted from 0, between the origin and the size's Extent.
	Draw(c vg.Canvas, frame int)
}

// Layered is a source that saves time and bytes by drawing only once what all
// frames share. The two parts, on its background, make up what Draw draws.
type Layered interface {
	DrawBackdrop(c vg.Canvas)
	DrawMoving(c vg.Canvas, frame int)
}

// Colored is a source with a background other than white; the zero colour is
// transparent. The inks are a hint that keeps one palette for all frames.
// Colours that it leaves out are found as they are drawn. Leave out a
// translucent ink that piles up on itself, so that it is blended in true colour.
type Colored interface {
	Colors() (background color.NRGBA, inks []color.NRGBA)
}

// Story is a source whose frames are numbered steps, of which the first matter
// most. By default it starts slowly, speeds up, and holds its last frame.
type Story interface {
	Step(frame int) int
}

// Gliding is a source with pictures between its frames. Animations play them at
// the start of a frame's turn, if it is long enough and Pace.FPS is not set.
type Gliding interface {
	// Glides returns how many pictures lead to a frame from the one before.
	Glides(frame int) int
	// DrawGlide draws one of them, counted from 0, over any backdrop.
	DrawGlide(c vg.Canvas, frame, glide int)
}

// Staged is a Gliding source in which some of the pictures that lead to a frame
// stay to be read. They add to the frame's turn, and the player stops at each.
type Staged interface {
	// Stay returns the seconds that one of them stays, and what it shows in words, or 0 if it passes.
	Stay(frame, glide int) (seconds float64, description string)
}

// Captioned is a source with a short line for each frame, which the player shows by its slider.
type Captioned interface {
	Caption(frame int) string
}

// Responsive is a source with a second layout, which the player shows on a phone.
type Responsive interface {
	// ForPhone returns the same frames and glides, 360 pixels wide. After an
	// error, the player does without.
	ForPhone() (Source, error)
}

// Titled is a source with a title, for the metadata of its files.
type Titled interface {
	Heading() string
}

// Described is a source that can state a frame in words, for those who cannot see it.
type Described interface {
	Describe(frame int) string
}

// Translated is a source in a language of its own.
type Translated interface {
	// Language returns a BCP 47 tag.
	Language() string
	// Say translates the English name of one of the player's controls.
	Say(phrase string) string
}

// Typeset is a source that sets its text with package typeset. A PDF needs the
// fonts' files to learn whether it may embed them.
type Typeset interface {
	Typefaces() *typeset.Fonts
}

// Fallible is a source whose drawing can fail. Err is asked after each frame.
type Fallible interface {
	Err() error
}
