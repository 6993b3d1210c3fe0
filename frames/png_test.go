package frames

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"github.com/betaplot/betaplot/render"
)

func TestPNGRecordsItsResolutionAndMayBeTransparent(t *testing.T) {
	size := render.Size{Width: 288, Height: 144, Physical: true, DPI: 254}
	sheet := animated(t, render.Posterior(), 9, render.Options{Size: size, Transparent: true})
	file := written(t, ".png", sheet, Pace{})
	img, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if _, _, _, alpha := img.At(0, 0).RGBA(); alpha != 0 || img.Bounds().Max != image.Pt(1016, 508) {
		t.Errorf("%v, with alpha %d in the corner", img.Bounds(), alpha)
	}
	const tenThousandPerMetre = "pHYs\x00\x00\x27\x10\x00\x00\x27\x10\x01"
	if !bytes.Contains(file, []byte(tenThousandPerMetre)) {
		t.Error("no resolution")
	}
}
