package raster

import (
	"image"
	"image/color"
	"math"

	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/graphics"
)

// sampledPixels is about how many of an image's pixels the palette is chosen from.
const sampledPixels = 4096

// DrawImage implements vg.Canvas. It interpolates between pixels, as vgimg does.
// An image with more pixels than the largest canvas is left out.
func (c *Canvas) DrawImage(area vg.Rectangle, img image.Image) {
	if graphics.IsUniform(img) {
		img, _ = graphics.Pixels(img) // one pixel is not too many
	}
	resampled := c.resample(area, img)
	box := resampled.Rect
	c.drawn.noteCells(box, box.Dx()*box.Dy())
	stride := 1 + int(math.Sqrt(float64(box.Dx()*box.Dy())/sampledPixels))
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; y%stride == 0 && x < box.Max.X; x++ {
			if ink := resampled.RGBAAt(x, y); x%stride == 0 && ink.A > 0 {
				c.drawn.note(graphics.InkOf(ink), pictured)
			}
		}
	}
	if c.trueColor != nil {
		xdraw.Draw(c.trueColor, box, resampled, box.Min, xdraw.Over)
	} else {
		c.paintImage(resampled)
	}
}

// paintImage lays an image on the palette indices.
func (p *painter) paintImage(img *image.RGBA) {
	box := img.Rect
	type overlap struct {
		ink   color.RGBA
		under uint8
	}
	known := map[overlap]uint8{}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			pixel := &p.image.Pix[p.image.PixOffset(x, y)]
			b := overlap{ink: img.RGBAAt(x, y), under: *pixel}
			if b.ink.A == 0 {
				continue
			}
			index, ok := known[b]
			if !ok {
				found, _ := nearest(p.shades, shadeOf(b.ink).over(p.shades[b.under], 1))
				index = uint8(found)
				known[b] = index
			}
			*pixel = index
		}
	}
}

// resample returns the image in true colour, in its place on the canvas.
func (c *Canvas) resample(area vg.Rectangle, img image.Image) *image.RGBA {
	bounds := img.Bounds()
	width, height := float64(bounds.Dx()), float64(bounds.Dy())
	if bounds.Empty() || width*height > MaxSide*MaxSide {
		return &image.RGBA{}
	}
	corner := c.toPixels(vg.Point{X: area.Min.X, Y: area.Max.Y})
	across, down := c.toPixels(area.Max).minus(corner), c.toPixels(area.Min).minus(corner)
	const farthest, thinnest = 1 << 28, 0.1 // pixels
	thickness := math.Abs(across.x*down.y-across.y*down.x) / max(across.length(), down.length())
	if !(corner.length()+across.length()+down.length() < farthest && thickness > thinnest) {
		return &image.RGBA{}
	}
	var box image.Rectangle
	for _, p := range []point{corner, corner.plus(across), corner.plus(down), corner.plus(across).plus(down)} {
		box = box.Union(image.Rectangle{Min: p.round(), Max: p.round()}.Inset(-1))
	}
	box = box.Intersect(image.Rectangle{Max: c.scanner.size})

	right, below := across.times(1/width), down.times(1/height)
	origin := corner.minus(right.times(float64(bounds.Min.X))).minus(below.times(float64(bounds.Min.Y)))
	var filter xdraw.Transformer = xdraw.BiLinear
	if right.length() >= 1 && below.length() >= 1 {
		filter = xdraw.ApproxBiLinear // the same when enlarging, and faster
	}
	resampled := image.NewRGBA(box)
	toCanvas := f64.Aff3{right.x, below.x, origin.x, right.y, below.y, origin.y}
	filter.Transform(resampled, toCanvas, img, bounds, xdraw.Src, nil)
	return resampled
}
