package raster

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
)

// newTrueColor returns a canvas that blends red, green and blue rather than palette indices.
func newTrueColor(size image.Point, dpi float64, background color.NRGBA) *Canvas {
	img := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(img, img.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	return newCanvas(size, dpi, painter{trueColor: img})
}

// blend lays the ink on the spans. It rounds as image/draw and vgimg do, which
// shows where hundreds of faint marks pile up. They take a mask with a value
// for every pixel, and spans have one for a whole run.
func blend(img *image.RGBA, ink color.NRGBA, spans []span, offset image.Point) {
	const full, bytesPerPixel = 0xffff, 4
	r, g, b, a := ink.RGBA()
	size := img.Rect.Max
	for _, s := range spans {
		y, from, to := int(s.y)+offset.Y, max(int(s.from)+offset.X, 0), min(int(s.to)+offset.X, size.X)
		if y < 0 || y >= size.Y || from >= to {
			continue
		}
		mask := uint32(s.coverage) * full / coverages
		through := (full - a*mask/full) * 0x101
		channel := func(under, ink uint32) uint32 { return (under&0xff*through + ink*mask) / full >> 8 }
		// Neighbours mostly have the same colour, and so the same result.
		var under, result uint32
		run := img.Pix[img.PixOffset(from, y):img.PixOffset(to, y)]
		for i := 0; i < len(run); i += bytesPerPixel {
			if pixel := binary.LittleEndian.Uint32(run[i:]); i == 0 || pixel != under {
				under = pixel
				result = channel(under, r) | channel(under>>8, g)<<8 | channel(under>>16, b)<<16 | channel(under>>24, a)<<24
			}
			binary.LittleEndian.PutUint32(run[i:], result)
		}
	}
}
