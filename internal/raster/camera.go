package raster

import (
	"image"
	"image/color"
	"slices"

	"gonum.org/v1/plot/vg"
)

// A Camera draws pictures, each with a palette found from the colours in it.
// Pictures with the same colours get the same palette, whatever came before.
//
// Do not change its fields after the first picture. It is not safe for concurrent use.
type Camera struct {
	Size       image.Point
	DPI        float64
	Fineness   Fineness
	Background color.NRGBA     // transparent if zero
	Inks       []color.NRGBA   // in every palette, so that it need not change as they come and go
	Backdrop   func(vg.Canvas) // is under every picture, and drawn once for each palette

	canvas         *Canvas
	expected       survey // what the canvas's palette was made for
	backdrop       []uint8
	backdropColors survey
}

// Shoot returns what draw draws over the backdrop. If its colours are not those
// of the picture before, draw is called twice. The image lasts until the next call.
func (c *Camera) Shoot(draw func(vg.Canvas)) *image.Paletted {
	if c.canvas == nil {
		c.load(survey{background: c.Background})
	}
	if found := c.expose(draw); !found.equal(c.expected) {
		c.load(found)
		c.expose(draw)
	}
	return c.canvas.image
}

// load makes a canvas for the colours, and draws the backdrop.
func (c *Camera) load(colors survey) {
	palette, tight := colors.palette(c.Inks, c.Fineness)
	canvas := New(c.Size, c.DPI, palette)
	if c.canvas != nil {
		canvas.glyphs, canvas.dots = c.canvas.glyphs, c.canvas.dots
	}
	canvas.crisp, canvas.drawn = tight, survey{background: c.Background}
	c.Backdrop(canvas)
	c.canvas, c.expected = canvas, colors
	c.backdrop, c.backdropColors = slices.Clone(canvas.image.Pix), canvas.drawn
}

// expose draws a picture, and returns its colours other than c.Inks.
func (c *Camera) expose(draw func(vg.Canvas)) survey {
	copy(c.canvas.image.Pix, c.backdrop)
	c.canvas.resetState()
	c.canvas.drawn = c.backdropColors.clone()
	draw(c.canvas)
	return c.canvas.drawn.without(c.Inks)
}
