package raster

import (
	"image"
	"math"

	"github.com/golang/freetype/raster"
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
	spans   []raster.Span // from the origin on the baseline
	advance float64       // in pixels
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
		c.paintAt(g.spans, point{x, pen.y}.round())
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
	// The rasteriser keeps positive coordinates only, so the origin is moved in.
	origin := image.Pt(int(size)+1, 2*int(size)+1)
	scratch := Canvas{
		rasteriser: &c.glyphRasteriser,
		points:     c.points,
		state: state{
			origin: point{float64(origin.X) + float64(key.phase)/phases, float64(origin.Y)},
			right:  point{size, 0},
			up:     point{0, -size},
		},
	}
	scratch.rasteriser.SetBounds(5*origin.X, 2*origin.Y)
	scratch.rasteriser.UseNonZeroWinding = true
	scratch.rasteriser.Dx, scratch.rasteriser.Dy = -origin.X, -origin.Y
	scratch.flatten(typeset.Outline(key.face, key.char), scratch.addPolygon)
	g := glyph{advance: typeset.Advance(key.face, key.char) * size}
	scratch.flush(raster.PainterFunc(func(spans []raster.Span, _ bool) { g.spans = append(g.spans, spans...) }))
	return g
}
