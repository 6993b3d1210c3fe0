package raster

import (
	"encoding/binary"
	"image"
	"image/color"
)

// A brush lays one ink on palette indices. Looking up the nearest colour for
// every pixel, as image/draw does, costs 260 ms a frame; here each result is
// found once and remembered.
type brush struct {
	ink shade
	// blends holds 1 + the index that results from a coverage over an index,
	// or 0 until that is first needed.
	blends [coverages + 1][256]uint8
}

// A painter applies spans to an image with its current brush.
type painter struct {
	trueColor *image.RGBA // if not nil, is painted in place of the image
	ink       color.NRGBA

	image   *image.Paletted
	shades  []shade
	brushes map[color.NRGBA]*brush
	brush   *brush
}

func newPainter(img *image.Paletted) painter {
	p := painter{image: img, brushes: map[color.NRGBA]*brush{}}
	for _, c := range img.Palette {
		p.shades = append(p.shades, shadeOf(c))
	}
	return p
}

// pixels returns the bytes that are painted.
func (p *painter) pixels() []uint8 {
	if p.trueColor != nil {
		return p.trueColor.Pix
	}
	return p.image.Pix
}

// maxBrushes bounds the memory for a drawing in which every mark has its own colour.
const maxBrushes = 1024

func (p *painter) setBrush(ink color.NRGBA) {
	p.ink, p.brush = ink, p.brushes[ink]
	if p.brush != nil || p.trueColor != nil {
		return
	}
	if len(p.brushes) == maxBrushes {
		clear(p.brushes)
	}
	p.brush = &brush{ink: shadeOf(ink)}
	p.brushes[ink] = p.brush
}

func (p *painter) paint(spans []span, offset image.Point) {
	if p.trueColor != nil {
		blend(p.trueColor, p.ink, spans, offset)
		return
	}
	pix, size := p.image.Pix, p.image.Rect.Max
	for _, s := range spans {
		y, from, to := int(s.y)+offset.Y, max(int(s.from)+offset.X, 0), min(int(s.to)+offset.X, size.X)
		if y < 0 || y >= size.Y || from >= to {
			continue
		}
		blends := &p.brush.blends[s.coverage]
		if at := &pix[y*size.X+from]; to == from+1 && blends[*at] > 0 { // most spans are one pixel of an edge
			*at = blends[*at] - 1
			continue
		}
		for run := pix[y*size.X+from : y*size.X+to]; len(run) > 0; {
			under := run[0]
			if blends[under] == 0 {
				index, _ := nearest(p.shades, p.brush.ink.over(p.shades[under], float32(s.coverage)/coverages))
				blends[under] = uint8(index + 1)
			}
			result := blends[under] - 1
			run[0], run = result, run[1:]
			// Most of a filled area lies on one colour, so paint eight pixels at a time.
			const everyByte = 0x0101010101010101
			for ; len(run) >= 8 && binary.LittleEndian.Uint64(run) == everyByte*uint64(under); run = run[8:] {
				binary.LittleEndian.PutUint64(run, everyByte*uint64(result))
			}
		}
	}
}
