package frames

import (
	"bytes"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"
)

// The values are those of the full colour bars in BT.709's limited range.
func TestYUVOfColorBars(t *testing.T) {
	for ink, want := range map[color.NRGBA][3]byte{
		white:                    {235, 128, 128},
		{A: 255}:                 {16, 128, 128},
		{R: 255, A: 255}:         {63, 102, 240},
		{G: 255, A: 255}:         {173, 42, 26},
		{B: 255, A: 255}:         {32, 240, 118},
		{R: 255, G: 255, A: 255}: {219, 16, 138},
	} {
		c := newYUVConverter(image.Pt(2, 2))
		c.convert(image.NewPaletted(image.Rect(0, 0, 2, 2), color.Palette{ink}))
		if got := [3]byte{c.y[0], c.u[0], c.v[0]}; got != want {
			t.Errorf("%v is %v, want %v", ink, got, want)
		}
	}
}

func TestChromaLiesOnEvenColumns(t *testing.T) {
	// Blue has a u of 128 + 112, of which a sample takes a half or a quarter.
	for column, want := range map[int][]byte{2: {128, 184, 128}, 3: {128, 156, 156}} {
		img := image.NewPaletted(image.Rect(0, 0, 6, 2), color.Palette{white, color.NRGBA{B: 255, A: 255}})
		img.SetColorIndex(column, 0, 1)
		img.SetColorIndex(column, 1, 1)
		c := newYUVConverter(img.Rect.Size())
		c.convert(img)
		if !bytes.Equal(c.u, want) {
			t.Errorf("a blue column %d gives u = %v, want %v", column, c.u, want)
		}
	}
}

func TestConvertingChangesEqualsConvertingAfresh(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	bounds := image.Rect(0, 0, 134, 4)
	palette := color.Palette{white, color.NRGBA{R: 255, A: 255}, color.NRGBA{B: 200, A: 255}}
	pixels := make([]uint8, bounds.Dx()*bounds.Dy())
	running := newYUVConverter(bounds.Size())
	for step := range 2000 {
		pixels[random.IntN(len(pixels))] = uint8(random.IntN(len(palette)))
		if step%500 == 499 {
			palette = color.Palette{palette[1], palette[2], palette[0]}
		}
		img := &image.Paletted{Pix: slices.Clone(pixels), Stride: bounds.Dx(), Rect: bounds, Palette: palette}
		fresh := newYUVConverter(bounds.Size())
		fresh.convert(img)
		running.convert(img)
		if !bytes.Equal(running.planes, fresh.planes) {
			t.Fatalf("the planes differ at step %d", step)
		}
	}
}
