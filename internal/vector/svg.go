package vector

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"hash/fnv"
	"image"
	"image/color"
	"io"
	"strconv"

	"golang.org/x/image/font/sfnt"
	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/graphics"
	"github.com/betaplot/betaplot/internal/typeset"
)

// SVG writes d with its text as outlines, so that it looks the same without
// the fonts. Each run of text keeps its string in an aria-label.
func SVG(w io.Writer, d Document) error {
	var s svgDevice
	if err := s.draw(d); err != nil {
		return err
	}

	size := []float64{d.Width.Points(), d.Height.Points()}
	var b buffer
	b.add(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" width="`)
	b.numbers(4, `pt" height="`, size...).add(`pt" viewBox="0 0 `).numbers(4, " ", size...)
	b.add(`" stroke-linejoin="round">` + "\n")
	if d.Title != "" {
		b.add("<title>").xml(d.Title).add("</title>\n")
	}
	if d.Description != "" {
		b.add("<desc>").xml(d.Description).add("</desc>\n")
	}
	metadata := SVGSignature + d.markBetween("<metadata>", "</metadata>")
	_, err := fmt.Fprintf(w, "%s%s\n<defs>\n%s</defs>\n%s</svg>\n", b, metadata, s.defs, s.body)
	return err
}

type svgDevice struct {
	defs, body buffer
	glyphs     map[svgGlyphKey]svgGlyph
	defined    map[string]bool           // by id, as Latin o and Cyrillic о share a shape
	images     map[graphics.ImageID]bool // those in the body
	tracer     tracer
}

type svgGlyphKey struct {
	face *sfnt.Font
	char rune
}

type svgGlyph struct {
	id      string  // empty for a space
	advance float64 // in unitsPerEm
}

// draw replaces the body with the document's first page.
func (s *svgDevice) draw(d Document) error {
	if s.glyphs == nil {
		s.glyphs, s.defined = map[svgGlyphKey]svgGlyph{}, map[string]bool{}
	}
	s.body, s.images = s.body[:0], map[graphics.ImageID]bool{}
	c := newCanvas(s)
	// SVG's y axis points down.
	c.Translate(vg.Point{Y: d.Height})
	c.Scale(1, -1)
	err := d.Draw(c, 0)
	return cmp.Or(err, c.err)
}

func (s *svgDevice) fill(shape []segment, ink color.NRGBA) {
	s.body.add("<path").svgPaint("fill", ink).add(` d="`).svgPath(shape, pointDecimals).add("\"/>\n")
}

func (s *svgDevice) stroke(shape []segment, ink color.NRGBA, p pen) {
	b := s.body.add(`<path fill="none"`).svgPaint("stroke", ink).add(` stroke-width="`).numbers(3, "", p.width)
	if len(p.dashes) > 0 {
		b.add(`" stroke-dasharray="`).numbers(3, " ", p.dashes...)
	}
	if p.phase != 0 {
		b.add(`" stroke-dashoffset="`).numbers(3, "", p.phase)
	}
	b.add(`" d="`).svgPath(shape, pointDecimals).add("\"/>\n")
}

func (s *svgDevice) text(r run, ink color.NRGBA) {
	place := graphics.Scaling(1.0/unitsPerEm, 1.0/unitsPerEm).Then(r.place)
	b := s.body.add(`<g aria-label="`).xml(r.text).add(`"`).svgPaint("fill", ink)
	b.add(` transform="matrix(`).numbers(6, " ", place[:4]...)
	b.add(" ").numbers(pointDecimals, " ", place[4:]...).add(`)">`)
	x, previous := 0.0, rune(0)
	for _, char := range r.text {
		x += graphics.Kerning(r.face, previous, char) * unitsPerEm
		previous = char
		g := s.glyph(r.face.Face, char)
		if g.id != "" {
			// Office and older Inkscape do not know the plain href.
			b.add(`<use xlink:href="#`).add(g.id).add(`" x="`).numbers(0, "", x).add(`"/>`)
		}
		x += g.advance
	}
	b.add("</g>\n")
}

// glyph defines char on its first use. The id is a hash of the outline, so
// figures inlined in one HTML page share an id only if they share its shape.
func (s *svgDevice) glyph(face *sfnt.Font, char rune) svgGlyph {
	key := svgGlyphKey{face: face, char: char}
	g, known := s.glyphs[key]
	if known {
		return g
	}
	g.advance = typeset.Advance(face, char) * unitsPerEm
	if outline := *new(buffer).svgPath(s.tracer.glyph(face, char), 0); len(outline) > 0 {
		hash := fnv.New64a()
		hash.Write(outline)
		const ids = 1 << 41 // as many as fit in eight digits of base 36
		g.id = "g" + strconv.FormatUint(hash.Sum64()%ids, 36)
		if !s.defined[g.id] {
			s.defined[g.id] = true
			s.defs.add(`<path id="`).add(g.id).add(`" d="`).add(string(outline)).add("\"/>\n")
		}
	}
	s.glyphs[key] = g
	return g
}

// svgPath adds shape in relative coordinates, which have fewer digits.
func (b *buffer) svgPath(shape []segment, decimals int) *buffer {
	var start, end image.Point
	previous := verbs
	for _, s := range shape {
		repeats := s.verb == previous && (s.verb == lineTo || s.verb == curveTo)
		if !repeats {
			b.add([verbs]string{moveTo: "m", lineTo: "l", curveTo: "c", closePath: "z"}[s.verb])
		}
		from, afterNumber := end, repeats
		for _, p := range s.points() {
			for _, step := range [...]int{p.X - from.X, p.Y - from.Y} {
				if afterNumber && step >= 0 {
					b.add(" ")
				}
				b.fixed(int64(step), decimals)
				afterNumber = true
			}
			end = p
		}
		previous = s.verb
		switch s.verb {
		case moveTo:
			start = end
		case closePath:
			end = start
		}
	}
	return b
}

func (b *buffer) svgPaint(property string, ink color.NRGBA) *buffer {
	b.add(" ").add(property).add(`="#`).hex(ink.R, ink.G, ink.B).add(`"`)
	if ink.A < 255 {
		b.add(" ").add(property).add(`-opacity="`).fractions("", ink.A).add(`"`)
	}
	return b
}

func (b *buffer) xml(plain string) *buffer {
	_ = xml.EscapeText(b, []byte(oneLine(plain))) // a buffer cannot fail
	return b
}
