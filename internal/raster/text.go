package raster

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/font/sfnt"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/graphics"
	"github.com/betaplot/betaplot/internal/typeset"
)

// phases is the number of positions within a pixel that a glyph is kept at.
const phases = 4

// sizeSteps is the number of sizes within a pixel that a glyph is kept at.
const sizeSteps = 1024

// largestKept is the size in pixels above which a glyph is drawn afresh each time.
const largestKept = 512

type glyphKey struct {
	face  *sfnt.Font
	size  int32 // in sizeSteps to a pixel
	char  rune
	phase int
}

type glyph struct {
	spans   []span
	origin  image.Point // among them, on the baseline
	advance float64     // in pixels
}

// FillString implements vg.Canvas. Level text sits on a row of pixels.
func (c *Canvas) FillString(face font.Face, at vg.Point, text string) {
	m := c.Transform
	pen, size := c.toPixels(at), float64(face.Font.Size)*m[0]
	if !c.visible() || !(face.Font.Size > 0) {
		return
	}
	c.selectInk(written)
	c.drawn.noteText(pen.round())
	level := m[1] == 0 && m[2] == 0 && m[0] == -m[3]
	if !(level && size > 0 && size <= largestKept && pen.length() < reach) {
		c.fillOutlines(face, at, text)
		return
	}
	key := glyphKey{face: face.Face, size: int32(size*sizeSteps + 0.5)}
	for _, char := range text {
		pen.x += graphics.Kerning(face, key.char, char) * size
		key.char = char
		x := math.Floor(pen.x + 0.5/phases)
		key.phase = int((pen.x-x)*phases + 0.5)
		g, known := c.glyphs[key]
		if !known {
			g = c.newGlyph(key)
			c.glyphs[key] = g
		}
		c.paint(g.spans, point{x, pen.y}.round().Sub(g.origin))
		pen.x += g.advance
	}
}

func (c *Canvas) fillOutlines(face font.Face, at vg.Point, text string) {
	c.Push()
	defer c.Pop()
	c.Translate(at)
	c.Scale(float64(face.Font.Size), float64(face.Font.Size))
	var previous rune
	for _, char := range text {
		c.Translate(vg.Point{X: vg.Length(graphics.Kerning(face, previous, char))})
		previous = char
		c.flatten(typeset.Outline(face.Face, char), false, c.scanner.addPolygon)
		c.paint(c.scanner.sweep(), image.Point{})
		c.Translate(vg.Point{X: vg.Length(typeset.Advance(face.Face, char))})
	}
}

func (c *Canvas) newGlyph(key glyphKey) glyph {
	size := float64(key.size) / sizeSteps
	// The scratch canvas reaches 1 em left of the origin, 4 right, and 2 above and below.
	g := glyph{origin: image.Pt(int(size)+1, 2*int(size)+1), advance: typeset.Advance(key.face, key.char) * size}
	x, y := float64(g.origin.X)+float64(key.phase)/phases, float64(g.origin.Y)
	scratch := Canvas{points: c.points, Stack: graphics.NewStack(graphics.Matrix{size, 0, 0, -size, x, y})}
	c.glyphScanner.resize(image.Pt(5*g.origin.X, 2*g.origin.Y))
	scratch.flatten(typeset.Outline(key.face, key.char), false, c.glyphScanner.addPolygon)
	g.spans, c.points = slices.Clone(c.glyphScanner.sweep()), scratch.points
	return g
}
