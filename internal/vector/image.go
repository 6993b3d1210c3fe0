package vector

import (
	"encoding/base64"
	"fmt"
	"image"
	"image/png"

	"golang.org/x/image/draw"
	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/graphics"
)

// A picture is an image in its place.
type picture struct {
	*image.NRGBA                 // from the origin, with no gaps between its rows
	place        graphics.Matrix // from the unit square, with y up, to the page
}

func (c *canvas) DrawImage(area vg.Rectangle, img image.Image) {
	pixels, err := graphics.Pixels(img)
	c.fail(err)
	size := area.Size()
	place := graphics.Scaling(float64(size.X), float64(size.Y)).Then(graphics.Translation(area.Min)).Then(c.Transform)
	c.check(place[:]...)
	if c.err != nil || img.Bounds().Empty() || place.MeanScale() == 0 {
		return
	}
	c.fail(c.device.image(picture{NRGBA: pixels, place: place}))
}

// fromPixels returns the transform from the image's own coordinates to the page.
func (p picture) fromPixels() graphics.Matrix {
	return graphics.Matrix{1 / float64(p.Rect.Dx()), 0, 0, -1 / float64(p.Rect.Dy()), 0, 1}.Then(p.place)
}

// image defines an image on its first use on the page. As with a glyph, the id is a hash of the content.
func (s *svgDevice) image(p picture) error {
	content := graphics.IDOf(p.NRGBA)
	id := fmt.Sprintf("i%x-%d", content.Hash[:8], content.Width)
	if !s.images[content] {
		s.images[content] = true
		var file buffer
		if err := png.Encode(&file, p.NRGBA); err != nil {
			return err
		}
		b := s.body.add(`<defs><image id="`).add(id).add(`" width="`).whole(p.Rect.Dx())
		b.add(`" height="`).whole(p.Rect.Dy()).add(`" xlink:href="data:image/png;base64,`)
		b.add(base64.StdEncoding.EncodeToString(file)).add("\"/></defs>\n")
	}
	place := p.fromPixels()
	s.body.add(`<use xlink:href="#`).add(id).add(`" transform="matrix(`).numbers(6, " ", place[:]...).add(")\"/>\n")
	return nil
}

// image embeds an image on its first use in the file.
func (p *pdfDevice) image(img picture) error {
	content := graphics.IDOf(img.NRGBA)
	id, known := p.imageIDs[content]
	if !known {
		id = p.embedImage(enlarged(img.NRGBA))
		p.imageIDs[content] = id
	}
	p.setInk(opaqueBlack) // an image takes on the opacity in force
	p.content.add("q ").numbers(4, " ", img.place[:]...).add(" cm/I").whole(id).add(" Do Q\n")
	return p.file.err
}

// enlarged interpolates an image of few pixels, as vgimg and browsers do. Left to
// itself, poppler shows blocks or, with Interpolate, moves them by up to half their size.
func enlarged(img *image.NRGBA) *image.NRGBA {
	const least = 128 // pixels a side
	side := func(pixels int) int { return pixels * ((least + pixels - 1) / pixels) }
	large := image.Rect(0, 0, side(img.Rect.Dx()), side(img.Rect.Dy()))
	if large == img.Rect {
		return img
	}
	result := image.NewNRGBA(large)
	draw.ApproxBiLinear.Scale(result, large, img, img.Rect, draw.Src, nil)
	return result
}

// embedImage writes the colours and their opacity as two objects, as PDF keeps them apart.
func (p *pdfDevice) embedImage(img *image.NRGBA) (id int) {
	var colors, opacity []byte
	for i := 0; i < len(img.Pix); i += 4 {
		colors, opacity = append(colors, img.Pix[i:i+3]...), append(opacity, img.Pix[i+3])
	}
	const entries = "/Subtype/Image/Width %d/Height %d/BitsPerComponent 8/Interpolate true"
	common, id := fmt.Sprintf(entries, img.Rect.Dx(), img.Rect.Dy()), p.file.next()
	if img.Opaque() {
		p.file.stream(id, common+"/ColorSpace/DeviceRGB", colors)
	} else {
		p.file.stream(id, fmt.Sprintf("%s/ColorSpace/DeviceRGB/SMask %d 0 R", common, id+1), colors)
		p.file.stream(id+1, common+"/ColorSpace/DeviceGray", opacity)
	}
	p.images.add("/I").whole(id).add(" ").whole(id).add(" 0 R")
	return id
}

// maxTeXRuns keeps an image within the main memory of pdfTeX.
const maxTeXRuns = 20_000

// image draws a rectangle for each run of equal pixels, as PGF can only take an image from another file.
func (p *pgfDevice) image(img picture) error {
	c := newCanvas(p)
	c.Transform = img.fromPixels()
	width, height, runs := img.Rect.Dx(), img.Rect.Dy(), 0
	overlap := vg.Length(0)
	if img.Opaque() {
		overlap = 0.5 // under the next pixels, so that viewers show no seams
	}
	for y := range height {
		for from, to := 0, 0; from < width; from = to {
			c.Ink = img.NRGBAAt(from, y)
			for to < width && img.NRGBAAt(to, y) == c.Ink {
				to++
			}
			runs++
			if runs > maxTeXRuns {
				const reason = "vector: an image of %d × %d pixels has too much detail for TeX; write a PDF"
				return fmt.Errorf(reason, width, height)
			}
			end := vg.Point{
				X: min(vg.Length(to)+overlap, vg.Length(width)),
				Y: min(vg.Length(y+1)+overlap, vg.Length(height)),
			}
			c.Fill(vg.Rectangle{Min: vg.Point{X: vg.Length(from), Y: vg.Length(y)}, Max: end}.Path())
		}
	}
	return c.err
}
