// Package raster is a gonum/plot canvas that draws smooth lines straight into
// palette indices. It serves GIF, PNG and video.
package raster

import (
	"image"
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
)

// Canvas implements vg.Canvas, with butt caps, round joins and the non-zero
// rule. It leaves out what cannot be drawn, such as a point that is not a number.
// It is not safe for concurrent use.
type Canvas struct {
	painter
	dpi     float64
	scanner scanner
	state   state
	saved   []state
	glyphs  map[glyphKey]glyph
	dots    map[dot][]span
	drawn   survey
	crisp   bool // rectangles are filled to whole pixels, for want of shades to smooth them

	points, dash []point // scratch
	sides        [2][]point
	glyphScanner scanner
}

type state struct {
	ink        color.NRGBA
	width      vg.Length
	dashes     []vg.Length
	dashOffset vg.Length
	// The transform to pixels maps (1, 0) to origin+right and (0, 1) to origin+up.
	origin, right, up point
}

// MaxSide is the most pixels that a canvas has along a side.
const MaxSide = 8192

// New returns a canvas filled with the first colour of the palette, which has at most 255.
func New(size image.Point, dpi float64, palette color.Palette) *Canvas {
	c := &Canvas{
		painter: newPainter(image.NewPaletted(image.Rectangle{Max: size}, palette)),
		dpi:     dpi,
		glyphs:  map[glyphKey]glyph{},
		dots:    map[dot][]span{},
	}
	c.scanner.resize(size)
	c.resetState()
	return c
}

func (c *Canvas) resetState() {
	scale := c.dpi / vg.Inch.Points()
	c.state = state{origin: point{0, float64(c.scanner.size.Y)}, right: point{scale, 0}, up: point{0, -scale}}
	c.saved = c.saved[:0]
	vg.Initialize(c)
}

// Image returns the canvas's own pixels, which the caller may change.
func (c *Canvas) Image() *image.Paletted { return c.image }

// DPI returns the pixels per inch.
func (c *Canvas) DPI() float64 { return c.dpi }

// SetLineWidth implements vg.Canvas.
func (c *Canvas) SetLineWidth(width vg.Length) { c.state.width = width }

// SetLineDash implements vg.Canvas.
func (c *Canvas) SetLineDash(pattern []vg.Length, offset vg.Length) {
	c.state.dashes, c.state.dashOffset = pattern, offset
}

// SetColor implements vg.Canvas. A colour that the palette lacks is drawn as
// the nearest that it has; a [Camera] finds the palette that a drawing needs.
func (c *Canvas) SetColor(ink color.Color) {
	if ink == nil {
		ink = color.Black
	}
	c.state.ink = color.NRGBAModel.Convert(ink).(color.NRGBA)
}

// Rotate implements vg.Canvas.
func (c *Canvas) Rotate(radians float64) {
	sin, cos := math.Sincos(radians)
	s := &c.state
	s.right, s.up = s.right.times(cos).plus(s.up.times(sin)), s.up.times(cos).minus(s.right.times(sin))
}

// Translate implements vg.Canvas.
func (c *Canvas) Translate(by vg.Point) { c.state.origin = c.state.toPixels(by) }

// Scale implements vg.Canvas.
func (c *Canvas) Scale(x, y float64) {
	c.state.right, c.state.up = c.state.right.times(x), c.state.up.times(y)
}

// Push implements vg.Canvas.
func (c *Canvas) Push() { c.saved = append(c.saved, c.state) }

// Pop implements vg.Canvas.
func (c *Canvas) Pop() {
	if last := len(c.saved) - 1; last >= 0 {
		c.state, c.saved = c.saved[last], c.saved[:last]
	}
}

// Fill implements vg.Canvas.
func (c *Canvas) Fill(path vg.Path) {
	if c.visible() {
		c.selectInk(filled)
		c.paint(c.scan(path, 0, func() { c.addArea(path) }), image.Point{})
	}
}

// Stroke implements vg.Canvas.
func (c *Canvas) Stroke(path vg.Path) {
	if c.visible() && c.state.width > 0 {
		c.selectInk(stroked)
		c.paint(c.scan(path, c.state.width, func() { c.flatten(path, true, c.addDashes) }), image.Point{})
	}
}

// addArea adds the inside of a path. A rectangle may be a new background, or the cell of a heat map.
func (c *Canvas) addArea(path vg.Path) {
	c.flatten(path, false, func(corners []point) {
		low, high, isRectangle := rectangle(corners)
		if isRectangle && c.coveredBy(low, high) && len(path) <= rectangleParts {
			c.drawn.cover(c.state.ink)
		}
		if isRectangle && c.crisp && high.x-low.x >= 1 && high.y-low.y >= 1 {
			for i, corner := range corners {
				corners[i] = point{math.Round(corner.x), math.Round(corner.y)}
			}
		}
		c.scanner.addPolygon(corners)
	})
}

func (c *Canvas) visible() bool { return c.state.ink.A > 0 }

// selectInk readies the brush for the current ink, and notes what it is used for.
func (c *Canvas) selectInk(use purpose) {
	c.drawn.note(c.state.ink, use)
	c.setBrush(c.state.ink)
}

// coveredBy allows for a page whose size is not a whole number of pixels.
func (c *Canvas) coveredBy(low, high point) bool {
	size := c.scanner.size
	return low.x < 1 && low.y < 1 && high.x > float64(size.X-1) && high.y > float64(size.Y-1)
}

func (s *state) toPixels(p vg.Point) point {
	return s.origin.plus(s.right.times(float64(p.X))).plus(s.up.times(float64(p.Y)))
}

// scale returns the pixels per unit of length.
func (s *state) scale() float64 { return math.Sqrt(math.Abs(s.right.x*s.up.y - s.right.y*s.up.x)) }
