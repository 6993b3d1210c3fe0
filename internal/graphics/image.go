package graphics

import (
	"crypto/sha256"
	"errors"
	"image"
	"image/draw"
)

// IsUniform reports whether an image has one colour by its nature, whatever its
// size. It asks the colour model, as plotter.NewImage hides the image's type.
func IsUniform(img image.Image) bool {
	_, isUniform := img.ColorModel().(*image.Uniform)
	return isUniform
}

// Pixels returns a copy of an image that starts at the origin. A uniform one becomes one pixel.
func Pixels(img image.Image) (*image.NRGBA, error) {
	const mostPixels = 1 << 26
	size := img.Bounds().Size()
	if IsUniform(img) {
		size = image.Pt(1, 1)
	}
	if float64(size.X)*float64(size.Y) > mostPixels {
		return nil, errors.New("an image has over 67 million pixels")
	}
	pixels := image.NewNRGBA(image.Rectangle{Max: size})
	draw.Draw(pixels, pixels.Rect, img, img.Bounds().Min, draw.Src)
	return pixels, nil
}

// An ImageID is equal for images with the same size and pixels.
type ImageID struct {
	Width int
	Hash  [sha256.Size]byte
}

// IDOf identifies an image that [Pixels] returned.
func IDOf(img *image.NRGBA) ImageID {
	return ImageID{Width: img.Rect.Dx(), Hash: sha256.Sum256(img.Pix)}
}
