package raster

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"gonum.org/v1/plot/vg"
)

func TestARememberedShapeIsDrawnLikeANewOne(t *testing.T) {
	path := polyline(10, 10, 80, 20, 40, 90)
	ways := []func(*Canvas){
		func(c *Canvas) { c.Fill(path) },
		func(c *Canvas) { c.Stroke(path) },
		func(c *Canvas) { c.Stroke(path[:2]) },
		func(c *Canvas) { c.SetLineWidth(3); c.Stroke(path) },
		func(c *Canvas) { c.SetLineDash([]vg.Length{4, 2}, 0); c.Stroke(path) },
		func(c *Canvas) { c.SetLineDash([]vg.Length{2, 4}, 0); c.Stroke(path) },
		func(c *Canvas) { c.SetLineDash([]vg.Length{2, 4}, 1); c.Stroke(path) },
		func(c *Canvas) { c.Translate(vg.Point{X: 5}); c.Fill(path) },
	}
	blank := func() *Canvas { return New(image.Pt(100, 100), 72, color.Palette{color.White, color.Black}) }
	used := blank()
	for round := range 3 {
		for i, draw := range ways {
			fresh := blank()
			clear(used.image.Pix)
			used.resetState()
			draw(fresh)
			draw(used)
			if !bytes.Equal(used.image.Pix, fresh.image.Pix) {
				t.Errorf("way %d differs in round %d", i, round)
			}
		}
	}
	if used.shapes.spans == 0 {
		t.Error("no shape was remembered")
	}
}
