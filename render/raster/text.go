package raster

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/font/sfnt"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/render/typeset"
)

// phases is the number of positions within a pixel that a glyph is kept at.
const phases = 4

type glyphKey struct {
	face  *sfnt.Font
	size  int32 // in 1024ths of a pixel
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
	if s := &c.state; s.right.y != 0 || s.up.x != 0 || s.right.x != -s.up.y || s.right.x < 0 {
		c.fillOutlines(face, at, text)
		return
	}
	pen := c.state.toPixels(at)
	key := glyphKey{face: face.Face, size: int32(float64(face.Font.Size)*c.state.right.x*1024 + 0.5)}
	for _, key.char = range text {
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
	for _, char := range text {
		c.Fill(typeset.Outline(face.Face, char))
		c.Translate(vg.Point{X: vg.Length(typeset.Advance(face.Face, char))})
	}
}

func (c *Canvas) newGlyph(key glyphKey) glyph {
	size := float64(key.size) / 1024
	g := glyph{origin: image.Pt(int(size)+1, 2*int(size)+1), advance: typeset.Advance(key.face, key.char) * size}
	scratch := Canvas{points: c.points, state: state{
		origin: point{float64(g.origin.X) + float64(key.phase)/phases, float64(g.origin.Y)},
		right:  point{size, 0},
		up:     point{0, -size},
	}}
	c.glyphScanner.resize(image.Pt(5*g.origin.X, 2*g.origin.Y))
	scratch.flatten(typeset.Outline(key.face, key.char), c.glyphScanner.addPolygon)
	g.spans, c.points = slices.Clone(c.glyphScanner.sweep()), scratch.points
	return g
}
