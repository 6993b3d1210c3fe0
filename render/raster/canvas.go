// Package raster is a gonum/plot canvas that draws smooth lines straight into
// palette indices. It serves GIF, PNG and video.
package raster

import (
	"image"
	"image/color"
	"math"

	xdraw "golang.org/x/image/draw"
	"gonum.org/v1/plot/vg"
)

// Canvas implements vg.Canvas, with butt caps, round joins and the non-zero
// rule. It is not safe for concurrent use.
type Canvas struct {
	painter
	dpi     float64
	scanner scanner
	state   state
	saved   []state
	glyphs  map[glyphKey]glyph

	points, dash []point // scratch
	sides        [2][]point
	glyphScanner scanner
}

type state struct {
	color      color.Color
	width      vg.Length
	dashes     []vg.Length
	dashOffset vg.Length
	// The transform to pixels maps (1, 0) to origin+right and (0, 1) to origin+up.
	origin, right, up point
}

// New returns a canvas filled with the first colour of the palette, which
// holds at most 255.
func New(size image.Point, dpi float64, palette color.Palette) *Canvas {
	scale := dpi / vg.Inch.Points()
	c := &Canvas{
		painter: newPainter(image.NewPaletted(image.Rectangle{Max: size}, palette)),
		dpi:     dpi,
		state:   state{origin: point{0, float64(size.Y)}, right: point{scale, 0}, up: point{0, -scale}},
		glyphs:  map[glyphKey]glyph{},
	}
	c.scanner.resize(size)
	vg.Initialize(c)
	return c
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
// the nearest that it has.
func (c *Canvas) SetColor(ink color.Color) {
	if ink == nil {
		ink = color.Black
	}
	c.state.color = ink
	c.use(ink)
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
	last := len(c.saved) - 1
	c.state, c.saved = c.saved[last], c.saved[:last]
	c.use(c.state.color)
}

// Fill implements vg.Canvas.
func (c *Canvas) Fill(path vg.Path) {
	c.flatten(path, c.scanner.addPolygon)
	c.paint(c.scanner.sweep(), image.Point{})
}

// Stroke implements vg.Canvas.
func (c *Canvas) Stroke(path vg.Path) {
	if c.state.width > 0 {
		c.flatten(path, c.addDashes)
		c.paint(c.scanner.sweep(), image.Point{})
	}
}

// DrawImage implements vg.Canvas, pixel by nearest pixel.
func (c *Canvas) DrawImage(area vg.Rectangle, img image.Image) {
	from, to := c.state.toPixels(area.Min).round(), c.state.toPixels(area.Max).round()
	xdraw.NearestNeighbor.Scale(c.image, image.Rectangle{Min: from, Max: to}.Canon(), img, img.Bounds(), xdraw.Over, nil)
}

func (s *state) toPixels(p vg.Point) point {
	return s.origin.plus(s.right.times(float64(p.X))).plus(s.up.times(float64(p.Y)))
}

// scale returns the pixels per unit of length.
func (s *state) scale() float64 { return math.Sqrt(math.Abs(s.right.x*s.up.y - s.right.y*s.up.x)) }
