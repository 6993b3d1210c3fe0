package raster

import (
	"image"
	"image/color"
	"slices"

	"gonum.org/v1/plot/vg"
)

// A Renderer draws pictures, each with a palette found from the colours in it, or
// in true colour if none would do. A picture does not depend on those before it.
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
	quantizer      quantizer
}

// Render returns what draw draws over the backdrop. If its colours are not those
// of the picture before, draw is called twice. The image lasts until the next call.
func (r *Renderer) Render(draw func(vg.Canvas)) image.Image {
	if r.canvas == nil {
		r.useColors(inkMap{background: r.Background})
	}
	if found := r.drawOnce(draw); !found.drawsLike(r.expected) {
		r.useColors(found)
		r.drawOnce(draw)
	}
	if r.canvas.trueColor != nil {
		return r.canvas.trueColor
	}
	return r.canvas.image
}

// Paletted is Render with at most 255 colours, of which the first is the background. That must be opaque.
func (r *Renderer) Paletted(draw func(vg.Canvas)) *image.Paletted {
	if img, ok := r.Render(draw).(*image.RGBA); ok {
		return r.quantizer.reduce(img, r.expected.background)
	}
	return r.canvas.image
}

// useColors makes a canvas for the colours, and draws the backdrop.
func (r *Renderer) useColors(colors inkMap) {
	var canvas *Canvas
	if colors.needsTrueColor() {
		canvas = newTrueColor(r.Size, r.DPI, colors.background)
	} else {
		canvas = New(r.Size, r.DPI, colors.palette(r.Inks, r.Fineness))
	}
	if r.canvas != nil {
		canvas.glyphs = r.canvas.glyphs
	}
	canvas.crisp, canvas.drawn = colors.isTight(), inkMap{background: r.Background}
	r.Backdrop(canvas)
	r.canvas, r.expected = canvas, colors
	r.backdrop, r.backdropColors = slices.Clone(canvas.pixels()), canvas.drawn
}

// drawOnce draws a picture, and returns its colours other than r.Inks.
func (r *Renderer) drawOnce(draw func(vg.Canvas)) inkMap {
	copy(r.canvas.pixels(), r.backdrop)
	r.canvas.resetState()
	r.canvas.drawn = r.backdropColors.clone()
	draw(r.canvas)
	return r.canvas.drawn.without(r.Inks)
}
