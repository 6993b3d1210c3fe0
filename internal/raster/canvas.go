// Package raster is a gonum/plot canvas that draws smooth lines straight into
// palette indices, or in true colour where a palette cannot.
// It serves GIF, PNG and video.
package raster

import (
	"image"
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/graphics"
)

// Canvas implements vg.Canvas, with butt caps, round joins and the non-zero
// rule. It leaves out what cannot be drawn, such as a point that is not a number.
// It is not safe for concurrent use.
type Canvas struct {
	graphics.Stack
	painter
	dpi     float64
	scanner scanner
	glyphs  map[glyphKey]glyph
	shapes  shapeCache
	drawn   inkMap
	crisp   bool // rectangles are filled to whole pixels, for want of shades to smooth them

	points, dash []point // scratch
	rectangles   []extremes
	sides        [2][]point
	glyphScanner scanner
}

// MaxSide is the most pixels that a canvas has along a side.
const MaxSide = 8192

// New returns a canvas filled with the first colour of the palette, which has at most 255.
func New(size image.Point, dpi float64, palette color.Palette) *Canvas {
	return newCanvas(size, dpi, newPainter(image.NewPaletted(image.Rectangle{Max: size}, palette)))
}

func newCanvas(size image.Point, dpi float64, p painter) *Canvas {
	c := &Canvas{
		painter: p,
		dpi:     dpi,
		glyphs:  map[glyphKey]glyph{},
		shapes:  shapeCache{known: map[fingerprint]*shape{}},
	}
	c.scanner.resize(size)
	c.resetState()
	return c
}

func (c *Canvas) resetState() {
	scale := c.pixelsPerPoint()
	c.Stack = graphics.NewStack(graphics.Matrix{scale, 0, 0, -scale, 0, float64(c.scanner.size.Y)})
}

// pixelsPerPoint measures widths and dashes, which as in vgimg do not follow Scale.
func (c *Canvas) pixelsPerPoint() float64 { return c.dpi / vg.Inch.Points() }

// Image returns the canvas's own pixels, which the caller may change.
func (c *Canvas) Image() *image.Paletted { return c.image }

// DPI returns the pixels per inch.
func (c *Canvas) DPI() float64 { return c.dpi }

// Fill implements vg.Canvas.
func (c *Canvas) Fill(path vg.Path) {
	if !c.visible() {
		return
	}
	c.selectInk(filled)
	area := c.scan(path, 0, func() { c.addArea(path) })
	for _, r := range area.rectangles { // each may be a new background, or the cell of a heat map
		if c.coveredBy(r.low, r.high) && len(path) <= rectangleParts {
			c.drawn.cover(c.Ink)
		} else {
			c.drawn.noteCells(image.Rectangle{Min: r.low.round(), Max: r.high.round()}, 1)
		}
	}
	c.paint(area.spans, image.Point{})
}

// Stroke implements vg.Canvas.
func (c *Canvas) Stroke(path vg.Path) {
	if c.visible() && c.Width > 0 {
		c.selectInk(stroked)
		spans := c.scan(path, c.Width, func() { c.flatten(path, true, c.addDashes) }).spans
		c.drawn.noteLine(spans)
		c.paint(spans, image.Point{})
	}
}

// addArea adds the inside of a path.
func (c *Canvas) addArea(path vg.Path) {
	c.flatten(path, false, func(corners []point) {
		low, high, isRectangle := rectangle(corners)
		if isRectangle {
			c.rectangles = append(c.rectangles, extremes{low: low, high: high})
		}
		if isRectangle && c.crisp && high.x-low.x >= 1 && high.y-low.y >= 1 {
			for i, corner := range corners {
				corners[i] = point{math.Round(corner.x), math.Round(corner.y)}
			}
		}
		c.scanner.addPolygon(corners)
	})
}

func (c *Canvas) visible() bool { return c.Ink.A > 0 }

// selectInk readies the brush for the current ink, and notes what it is used for.
func (c *Canvas) selectInk(use purpose) {
	c.drawn.note(c.Ink, use)
	c.setBrush(c.Ink)
}

// coveredBy allows for a page whose size is not a whole number of pixels.
func (c *Canvas) coveredBy(low, high point) bool {
	size := c.scanner.size
	return low.x < 1 && low.y < 1 && high.x > float64(size.X-1) && high.y > float64(size.Y-1)
}

func (c *Canvas) toPixels(p vg.Point) point {
	x, y := c.Transform.Apply(float64(p.X), float64(p.Y))
	return point{x, y}
}
