package raster

import (
	"image"
	"image/color"
	"slices"

	"gonum.org/v1/plot/vg"
)

// A Renderer draws pictures, each with a palette found from the colours in it.
// Pictures with the same colours get the same palette, whatever came before.
//
// Do not change its fields after the first picture. It is not safe for concurrent use.
type Renderer struct {
	Size       image.Point
	DPI        float64
	Fineness   Fineness
	Background color.NRGBA     // transparent if zero
	Inks       []color.NRGBA   // in every palette, so that it need not change as they come and go
	Backdrop   func(vg.Canvas) // is under every picture, and drawn once for each palette

	canvas         *Canvas
	expected       inkMap // what the canvas's palette was made for
	backdrop       []uint8
	backdropColors inkMap
}

// Render returns what draw draws over the backdrop. If its colours are not those
// of the picture before, draw is called twice. The image lasts until the next call.
func (r *Renderer) Render(draw func(vg.Canvas)) *image.Paletted {
	if r.canvas == nil {
		r.useColors(inkMap{background: r.Background})
	}
	if found := r.drawOnce(draw); !found.equal(r.expected) {
		r.useColors(found)
		r.drawOnce(draw)
	}
	return r.canvas.image
}

// useColors makes a canvas for the colours, and draws the backdrop.
func (r *Renderer) useColors(colors inkMap) {
	palette, tight := colors.palette(r.Inks, r.Fineness)
	canvas := New(r.Size, r.DPI, palette)
	if r.canvas != nil {
		canvas.glyphs, canvas.dots = r.canvas.glyphs, r.canvas.dots
	}
	canvas.crisp, canvas.drawn = tight, inkMap{background: r.Background}
	r.Backdrop(canvas)
	r.canvas, r.expected = canvas, colors
	r.backdrop, r.backdropColors = slices.Clone(canvas.image.Pix), canvas.drawn
}

// drawOnce draws a picture, and returns its colours other than r.Inks.
func (r *Renderer) drawOnce(draw func(vg.Canvas)) inkMap {
	copy(r.canvas.image.Pix, r.backdrop)
	r.canvas.resetState()
	r.canvas.drawn = r.backdropColors.clone()
	draw(r.canvas)
	return r.canvas.drawn.without(r.Inks)
}
