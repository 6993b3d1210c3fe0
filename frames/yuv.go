package frames

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"slices"
)

// A yuv is a colour as video holds it. The chroma, u and v, is in units of
// 1/chromaUnit, so that it is rounded only once, after it has been averaged.
type yuv struct {
	y    uint8
	u, v int32
}

const chromaUnit = 256

// yuvOf converts by ITU-R BT.709, in its limited range. image/color converts
// as JPEG does, by BT.601 in the full range.
func yuvOf(c color.Color) yuv {
	const redWeight, blueWeight = 0.2126, 0.0722
	const black, lumaRange, grey, chromaRange = 16, 219, 128, 224
	r, g, b, _ := c.RGBA()
	red, green, blue := float64(r)/0xffff, float64(g)/0xffff, float64(b)/0xffff
	luma := redWeight*red + (1-redWeight-blueWeight)*green + blueWeight*blue
	chroma := func(primary, weight float64) int32 {
		return int32(math.Round(chromaUnit * (grey + chromaRange*(primary-luma)/(2*(1-weight)))))
	}
	return yuv{y: uint8(math.Round(black + lumaRange*luma)), u: chroma(blue, blueWeight), v: chroma(red, redWeight)}
}

// evenSize rounds a size up for 4:2:0, the one sampling that plays everywhere.
func evenSize(size image.Point) image.Point { return size.Add(image.Pt(size.X%2, size.Y%2)) }

// A yuvConverter turns one picture after another into planar 4:2:0. Few pixels
// change between pictures, so it converts only those, which ffmpeg's scaler cannot do.
type yuvConverter struct {
	planes  []byte // y, u and v in a row
	y, u, v []byte
	shown   *image.Paletted // what the planes hold
	colors  [256]yuv        // of its palette
}

// newYUVConverter takes an even size.
func newYUVConverter(size image.Point) *yuvConverter {
	pixels := size.X * size.Y
	planes := make([]byte, pixels+2*(pixels/4))
	return &yuvConverter{
		planes: planes,
		y:      planes[:pixels],
		u:      planes[pixels:][:pixels/4],
		v:      planes[pixels+pixels/4:],
		shown:  image.NewPaletted(image.Rectangle{Max: size}, nil),
	}
}

// convert brings the planes up to date with the picture. It keeps the picture,
// and returns the one that it kept before.
func (c *yuvConverter) convert(img *image.Paletted) (spare *image.Paletted) {
	before := c.shown
	c.shown = img
	isNewPalette := !slices.Equal(before.Palette, img.Palette)
	if isNewPalette {
		for i, entry := range img.Palette {
			c.colors[i] = yuvOf(entry)
		}
	}
	const stripWidth = 64 // pixels that are compared at once
	width := img.Rect.Dx()
	for y := 0; y < img.Rect.Dy(); y += 2 {
		changed := func(from, to int) bool {
			upper, lower := y*width, (y+1)*width
			return isNewPalette ||
				!bytes.Equal(before.Pix[upper+from:upper+to], img.Pix[upper+from:upper+to]) ||
				!bytes.Equal(before.Pix[lower+from:lower+to], img.Pix[lower+from:lower+to])
		}
		if !changed(0, width) {
			continue
		}
		for from := 0; from < width; from += stripWidth {
			// The strip's first chroma sample takes in the pixel to its left.
			if to := min(from+stripWidth, width); changed(max(from-1, 0), to) {
				c.convertStrip(y, from, to)
			}
		}
	}
	return before
}

// convertStrip converts part of rows y and y+1. A chroma sample lies between the
// rows and on an even column, which H.264 assumes and ffmpeg calls "left". So it
// weighs that column by 2 and those on either side by 1.
func (c *yuvConverter) convertStrip(y, from, to int) {
	const totalWeight = 2 * (1 + 2 + 1) * chromaUnit
	width := c.shown.Rect.Dx()
	upper, lower := c.shown.Pix[y*width:][:width], c.shown.Pix[(y+1)*width:][:width]
	upperLuma, lowerLuma := c.y[y*width:][:width], c.y[(y+1)*width:][:width]
	u, v := c.u[y/2*width/2:], c.v[y/2*width/2:]
	// column sets the luma of two pixels, and returns the sum of their chroma.
	column := func(x int) (u, v int32) {
		above, below := &c.colors[upper[x]], &c.colors[lower[x]]
		upperLuma[x], lowerLuma[x] = above.y, below.y
		return above.u + below.u, above.v + below.v
	}
	leftU, leftV := column(max(from-1, 0))
	for x := from; x < to; x += 2 {
		middleU, middleV := column(x)
		rightU, rightV := column(x + 1)
		u[x/2] = uint8((leftU + 2*middleU + rightU + totalWeight/2) / totalWeight)
		v[x/2] = uint8((leftV + 2*middleV + rightV + totalWeight/2) / totalWeight)
		leftU, leftV = rightU, rightV
	}
}
