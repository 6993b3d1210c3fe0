package vector

import (
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/graphics"
)

const maxImagePixels = 1 << 26

var errImage = errors.New("vector: an image has over 67 million pixels")

// A picture is an image in its place.
type picture struct {
	*image.NRGBA                 // from the origin, with no gaps between its rows
	place        graphics.Matrix // from the unit square, with y up, to the page
}

func (c *canvas) DrawImage(area vg.Rectangle, img image.Image) {
	if float64(img.Bounds().Dx())*float64(img.Bounds().Dy()) > maxImagePixels {
		c.fail(errImage)
		return
	}
	size := area.Size()
	place := graphics.Scaling(float64(size.X), float64(size.Y)).Then(graphics.Translation(area.Min)).Then(c.Transform)
	c.check(place[:]...)
	if c.err != nil || img.Bounds().Empty() || place.MeanScale() == 0 {
		return
	}
	pixels := image.NewNRGBA(image.Rectangle{Max: img.Bounds().Size()})
	draw.Draw(pixels, pixels.Rect, img, img.Bounds().Min, draw.Src)
	c.fail(c.device.image(picture{NRGBA: pixels, place: place}))
}

// fromPixels returns the transform from the image's own coordinates to the page.
func (p picture) fromPixels() graphics.Matrix {
	return graphics.Matrix{1 / float64(p.Rect.Dx()), 0, 0, -1 / float64(p.Rect.Dy()), 0, 1}.Then(p.place)
}

func (s *svgDevice) image(p picture) error {
	var file buffer
	if err := png.Encode(&file, p.NRGBA); err != nil {
		return err
	}
	place := p.fromPixels()
	b := s.body.add(`<image width="`).whole(p.Rect.Dx()).add(`" height="`).whole(p.Rect.Dy())
	b.add(`" transform="matrix(`).numbers(6, " ", place[:]...).add(`)" xlink:href="data:image/png;base64,`)
	b.add(base64.StdEncoding.EncodeToString(file)).add("\"/>\n")
	return nil
}

// image writes the colours and their opacity as two objects, as PDF keeps them apart.
func (p *pdfDevice) image(img picture) error {
	var colors, opacity []byte
	for i := 0; i < len(img.Pix); i += 4 {
		colors, opacity = append(colors, img.Pix[i:i+3]...), append(opacity, img.Pix[i+3])
	}
	const entries = "/Subtype/Image/Width %d/Height %d/BitsPerComponent 8"
	common, id := fmt.Sprintf(entries, img.Rect.Dx(), img.Rect.Dy()), p.file.next()
	if img.Opaque() {
		p.file.stream(id, common+"/ColorSpace/DeviceRGB", colors)
	} else {
		p.file.stream(id, fmt.Sprintf("%s/ColorSpace/DeviceRGB/SMask %d 0 R", common, id+1), colors)
		p.file.stream(id+1, common+"/ColorSpace/DeviceGray", opacity)
	}
	p.images.add("/I").whole(id).add(" ").whole(id).add(" 0 R")
	p.setInk(opaqueBlack) // an image takes on the opacity in force
	p.content.add("q ").numbers(4, " ", img.place[:]...).add(" cm/I").whole(id).add(" Do Q\n")
	return p.file.err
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
