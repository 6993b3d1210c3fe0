package raster

import (
	"image"
	"image/color"
	"math"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

var wrongNumbers = []float64{0, -1, 1e-300, 1e5, 1e300, math.Inf(1), math.Inf(-1), math.NaN()}

// abuse makes every call of a canvas with a number and with nils.
func abuse(c vg.Canvas, number float64) {
	wrong := vg.Length(number)
	at, square := vg.Point{X: wrong, Y: 5}, vg.Rectangle{Max: vg.Point{X: 9, Y: 9}}
	paint := func() {
		for _, path := range []vg.Path{
			nil, square.Path(), polyline(1, 1, wrong, 5, 5, wrong, wrong, wrong),
			{{Type: vg.LineComp}, {Type: vg.CurveComp, Pos: at}, {Type: vg.CurveComp, Control: []vg.Point{at}}},
			{{Type: vg.CloseComp}, {Type: vg.ArcComp, Radius: wrong, Angle: 1}, {Type: vg.ArcComp, Angle: number}},
		} {
			c.Fill(path)
			c.Stroke(path)
		}
		c.FillString(font.Face{}, at, "a")
		c.FillString(font.DefaultCache.Lookup(plot.DefaultFont, wrong), vg.Point{}, "a\xff")
		c.FillString(font.DefaultCache.Lookup(plot.DefaultFont, 9), at, "a")
		for _, img := range []image.Image{nil, image.Black, &image.RGBA{}, image.NewGray(image.Rect(0, 0, 2, 2))} {
			c.DrawImage(square, img)
			c.DrawImage(vg.Rectangle{Max: at}, img)
		}
	}
	c.Pop()
	c.SetColor(nil)
	for _, change := range []func(){
		func() { c.SetLineWidth(wrong) },
		func() { c.SetLineDash([]vg.Length{wrong, 2}, 0) },
		func() { c.SetLineDash([]vg.Length{1, 2}, wrong) },
		func() { c.Translate(at) },
		func() { c.Rotate(number) },
		func() { c.Scale(number, number) },
		func() { c.Scale(number, 1) },
	} {
		c.Push()
		change()
		paint()
		c.Pop()
	}
}

func TestACanvasStillDrawsAfterWrongValues(t *testing.T) {
	for _, number := range wrongNumbers {
		area := inked(func(c *Canvas) {
			abuse(c, number)
			clear(c.Image().Pix)
			c.Fill(polyline(0, 0, 10, 0, 10, 10, 0, 10))
		})
		if area != 100 {
			t.Errorf("after %g, a square covers %g pixels", number, area)
		}
	}
}

func TestWrongSettingsGetDefaults(t *testing.T) {
	var zero Canvas
	abuse(&zero, 1)
	if zero.Image() != nil || !new(Camera).Shoot(nil).Rect.Empty() {
		t.Error("a zero value has pixels")
	}
	for _, number := range wrongNumbers {
		palettes := []color.Palette{nil, {nil}, Palette(white, []color.NRGBA{black}, Fineness(number))}
		for _, palette := range palettes {
			c := New(image.Pt(20, -1), number, palette)
			abuse(c, 1)
			if colors := len(c.Image().Palette); colors < 2 || colors > maxColors || !(c.DPI() > 0) {
				t.Errorf("%g gave %d colours at %g dpi", number, colors, c.DPI())
			}
		}
	}
}
