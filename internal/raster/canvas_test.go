package raster

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/plot/vg"
)

var white, black = color.NRGBA{255, 255, 255, 255}, color.NRGBA{0, 0, 0, 255}

// inked returns the area, in pixels, that drawing turns from white to black.
func inked(draw func(c *Canvas)) (area float64) {
	c := New(image.Pt(100, 100), 72, Palette(white, []color.NRGBA{black}, Fine))
	draw(c)
	for _, index := range c.Image().Pix {
		area += 1 - float64(c.shades[index][0])/255
	}
	return area
}

func polyline(coordinates ...vg.Length) (path vg.Path) {
	path.Move(vg.Point{X: coordinates[0], Y: coordinates[1]})
	for pair := range slices.Chunk(coordinates[2:], 2) {
		path.Line(vg.Point{X: pair[0], Y: pair[1]})
	}
	return path
}

func TestShapesHaveTheirArea(t *testing.T) {
	for name, c := range map[string]struct {
		draw func(c *Canvas)
		want float64
	}{
		"a disc": {func(c *Canvas) {
			c.Fill(vg.Path{{Type: vg.ArcComp, Pos: vg.Point{X: 50, Y: 50}, Radius: 30, Angle: 2 * math.Pi}})
		}, math.Pi * 900},
		"a slanted line": {func(c *Canvas) { c.SetLineWidth(2); c.Stroke(polyline(10, 10, 40, 50)) }, 100},
		"dashes": {func(c *Canvas) {
			c.SetLineDash([]vg.Length{3, 1}, 0)
			c.Stroke(polyline(10, 10, 50, 10, 90, 10))
		}, 60},
		"one dot filled, moved and outlined": {func(c *Canvas) {
			dot := polyline(18, 10)
			dot.Arc(vg.Point{X: 10, Y: 10}, 8, 0, 2*math.Pi)
			dot.Close()
			for _, draw := range []func(vg.Path){c.Fill, c.Fill, c.Stroke} {
				draw(dot)
				c.Translate(vg.Point{X: 30})
			}
		}, math.Pi * (64 + 64 + 16)},
		"a triangle in part": {func(c *Canvas) { c.Fill(polyline(50, 0, 250, 0, 50, 200)) }, 5000},
		"a turned square": {func(c *Canvas) {
			c.Translate(vg.Point{X: 50, Y: 20})
			c.Rotate(0.7)
			c.Scale(2, 3)
			c.Fill(polyline(0, 0, 10, 0, 10, 10, 0, 10))
		}, 600},
		"an image": {func(c *Canvas) {
			c.DrawImage(vg.Rectangle{Max: vg.Point{X: 10, Y: 20}}, image.NewGray(image.Rect(0, 0, 2, 2)))
		}, 200},
		"dashes from an offset": {func(c *Canvas) {
			c.SetLineDash([]vg.Length{30, 70}, 1e9+20)
			c.Stroke(polyline(0, 10, 50, 10))
		}, 10},
		"dashes from a negative offset": {func(c *Canvas) {
			c.SetLineDash([]vg.Length{30, 70}, -40)
			c.Stroke(polyline(0, 10, 50, 10))
		}, 10},
		"a line to far away":  {func(c *Canvas) { c.Stroke(polyline(20, 40, 4e30, 3e30)) }, 100},
		"a line from far off": {func(c *Canvas) { c.Stroke(polyline(-1e9, 50, 1e9, 50)) }, 100},
		"dashes to far away": {func(c *Canvas) {
			c.SetLineDash([]vg.Length{5}, 0)
			c.Stroke(polyline(0, 10, 1e300, 10))
		}, 50},
		"a wedge to far away": {func(c *Canvas) { c.Fill(polyline(0, 0, 1e20, 0, 1e20, 1e20)) }, 5000},
		"a turned image": {func(c *Canvas) {
			c.Translate(vg.Point{X: 50, Y: 20})
			c.Rotate(0.7)
			c.DrawImage(vg.Rectangle{Max: vg.Point{X: 30, Y: 20}}, image.NewGray(image.Rect(5, 5, 7, 8)))
		}, 600},
		"a NaN": {func(c *Canvas) { c.Stroke(polyline(10, 10, vg.Length(math.NaN()), 10, 1e30, 10)) }, 0},
	} {
		if got := inked(c.draw); math.Abs(got-c.want) > c.want/50 {
			t.Errorf("%s covers %.1f pixels, want %.1f", name, got, c.want)
		}
	}
}

func TestPaletteKeepsInksExactAndFitsWithAnyNumber(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var inks []color.NRGBA
	for n := range 600 {
		level := func() uint8 { return uint8(random.Uint32()) }
		inks = append(inks, color.NRGBA{R: level(), G: level(), B: level(), A: []uint8{255, 255, 255, 50}[n%4]})
		if n == 11 || n == 599 {
			palette := Palette(white, inks, Fine)
			if len(palette) > maxColors || palette[0] != color.Color(white) ||
				n == 11 && !slices.Contains(palette, color.Color(inks[10])) {
				t.Errorf("%d inks gave %d colours", len(inks), len(palette))
			}
		}
	}
}
