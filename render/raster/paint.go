package raster

import (
	"image"
	"image/color"

	"github.com/golang/freetype/raster"
)

// coverages is the number of steps from an untouched pixel to a covered one.
const coverages = 32

// A brush lays one ink on palette indices. Looking up the nearest colour for
// every pixel, as image/draw does, costs 260 ms a frame; here each result is
// found once and remembered.
type brush struct {
	ink shade
	// blends holds 1 + the index that results from a coverage over an index,
	// or 0 until that is first needed.
	blends [coverages + 1][256]uint8
}

// A painter applies the rasteriser's spans to an image with its current brush.
type painter struct {
	image   *image.Paletted
	shades  []shade
	brushes map[shade]*brush
	brush   *brush
}

func newPainter(img *image.Paletted) painter {
	p := painter{image: img, brushes: map[shade]*brush{}}
	for _, c := range img.Palette {
		p.shades = append(p.shades, shadeOf(c))
	}
	return p
}

func (p *painter) use(c color.Color) {
	ink := shadeOf(c)
	if p.brush = p.brushes[ink]; p.brush == nil {
		p.brush = &brush{ink: ink}
		p.brushes[ink] = p.brush
	}
}

// Paint implements raster.Painter.
func (p *painter) Paint(spans []raster.Span, _ bool) { p.paintAt(spans, image.Point{}) }

func (p *painter) paintAt(spans []raster.Span, offset image.Point) {
	pix, size := p.image.Pix, p.image.Rect.Max
	for _, s := range spans {
		y, from, to := s.Y+offset.Y, max(s.X0+offset.X, 0), min(s.X1+offset.X, size.X)
		coverage := (s.Alpha*coverages + 0x8000) >> 16
		if y < 0 || y >= size.Y || from >= to || coverage == 0 {
			continue
		}
		run, blends := pix[y*size.X+from:y*size.X+to], &p.brush.blends[coverage]
		for i, under := range run {
			blend := blends[under]
			if blend == 0 {
				index, _ := nearest(p.shades, p.brush.ink.over(p.shades[under], float32(coverage)/coverages))
				blend = uint8(index + 1)
				blends[under] = blend
			}
			run[i] = blend - 1
		}
	}
}
