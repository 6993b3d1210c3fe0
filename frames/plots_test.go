package frames

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"math"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/palette"
	"gonum.org/v1/plot/palette/moreland"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg"
	vgdraw "gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"github.com/betaplot/betaplot/internal/raster"
	"github.com/betaplot/betaplot/render"
)

var (
	small = render.Size{Width: 400, Height: 240}
	red   = color.NRGBA{R: 255, A: 255}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wave(frame, group int) plotter.XYs {
	points := make(plotter.XYs, 30)
	for i := range points {
		points[i] = plotter.XY{X: float64(i), Y: math.Sin(float64(i+frame)/5) + float64(group)/2}
	}
	return points
}

func ordinary(frame int) *plot.Plot {
	p := plot.New()
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = fmt.Sprint("Swell at step ", frame), "time", "sea level"
	p.Add(must(plotter.NewLine(wave(frame, -1))))
	for group := range 4 {
		dots := must(plotter.NewScatter(wave(frame, group)))
		dots.Color, dots.Shape = plotutil.Color(group), plotutil.Shape(group+4)
		p.Add(dots)
		p.Legend.Add(fmt.Sprint("buoy ", group), dots)
	}
	return p
}

// ripples is a grid for heat maps, at a frame.
type ripples int

func (ripples) Dims() (columns, rows int) { return 37, 23 }
func (ripples) X(column int) float64      { return float64(column) }
func (ripples) Y(row int) float64         { return float64(row) }
func (r ripples) Z(column, row int) float64 {
	return math.Sin(float64(column+int(r))/6) * math.Cos(float64(row)/5)
}

func heatMap(colors palette.Palette, rasterized bool) func(int) *plot.Plot {
	return func(frame int) *plot.Plot {
		p, heat := plot.New(), plotter.NewHeatMap(ripples(frame), colors)
		p.Title.Text, heat.Rasterized = "Heat", rasterized
		p.Add(heat)
		return p
	}
}

// gallery returns plots that between them ask all that gonum's plotters do of a canvas.
func gallery() map[string]func(frame int) *plot.Plot {
	return map[string]func(int) *plot.Plot{
		"ordinary":   ordinary,
		"few colors": heatMap(palette.Heat(12, 1), false),
		"heat map":   heatMap(moreland.Kindlmann().Palette(255), false),
		"image":      heatMap(moreland.SmoothBlueRed().Palette(255), true),
		"dark": func(frame int) *plot.Plot {
			p := ordinary(frame)
			p.BackgroundColor, p.Title.TextStyle.Color = color.NRGBA{R: 20, G: 30, B: 60, A: 255}, color.White
			return p
		},
		"bars": func(frame int) *plot.Plot {
			p, bars := plot.New(), must(plotter.NewBarChart(plotter.Values{1, 3, float64(frame)}, 40))
			line := must(plotter.NewLine(plotter.XYs{{X: 0, Y: 2}, {X: 2, Y: 1}}))
			line.Width, line.Dashes, line.DashOffs = 3, []vg.Length{12, 8}, 7
			bars.Color, line.FillColor = plotutil.Color(frame), color.NRGBA{B: 200, A: 70}
			p.Add(bars, line, must(plotter.NewBoxPlot(20, 3, plotter.Values{1, 2, 2.5, 3})))
			p.NominalX("first", "second", "third")
			p.X.Tick.Label.Rotation = 0.6
			return p
		},
	}
}

func screens(t *testing.T, file []byte) (shown []*image.RGBA) {
	t.Helper()
	animation, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	screen := image.NewRGBA(animation.Image[0].Rect)
	for _, patch := range animation.Image {
		draw.Draw(screen, patch.Rect, patch, patch.Rect.Min, draw.Over)
		shown = append(shown, &image.RGBA{Pix: slices.Clone(screen.Pix), Stride: screen.Stride, Rect: screen.Rect})
	}
	return shown
}

// blurredDifference compares the mean colours of blocks of 8 × 8 pixels, which
// forgives a different smoothing of edges. It returns the mean and the worst, of 255.
func blurredDifference(a, b image.Image) (mean, worst float64) {
	const side = 8
	size := a.Bounds().Size().Div(side)
	for block := range size.X * size.Y {
		var sums [3]float64
		for i := range side * side {
			x, y := block%size.X*side+i%side, block/size.X*side+i/side
			r1, g1, b1, _ := a.At(x, y).RGBA()
			r2, g2, b2, _ := b.At(x, y).RGBA()
			sums[0] += float64(r1) - float64(r2)
			sums[1] += float64(g1) - float64(g2)
			sums[2] += float64(b1) - float64(b2)
		}
		difference := max(math.Abs(sums[0]), math.Abs(sums[1]), math.Abs(sums[2])) / (257 * side * side)
		mean, worst = mean+difference/float64(size.X*size.Y), max(worst, difference)
	}
	return mean, worst
}

func byVgimg(p *plot.Plot) image.Image {
	canvas := vgimg.New(small.Extent().X, small.Extent().Y)
	p.Draw(vgdraw.New(canvas))
	return canvas.Image()
}

func TestPlotsLookAsVgimgDrawsThem(t *testing.T) {
	for name, at := range gallery() {
		limit := 1.5
		if name == "heat map" {
			limit = 14 // vgimg lets the background through between cells
		}
		for frame, ours := range screens(t, written(t, ".gif", Plots(3, small, at), Pace{})) {
			if mean, worst := blurredDifference(ours, byVgimg(at(frame))); mean > limit || worst > 40 {
				t.Errorf("%s, frame %d: off by %.2f on average and by %.0f at worst", name, frame, mean, worst)
			}
		}
	}
}

// vgimg is no model here: it kerns too much at small sizes.
func TestTextIsAsWideAsGonumMeasuredIt(t *testing.T) {
	face := font.DefaultCache.Lookup(plot.DefaultFont, 24)
	canvas := raster.New(image.Pt(300, 40), 72, raster.Palette(white, []color.NRGBA{{A: 255}}, raster.Fine))
	canvas.FillString(face, vg.Point{Y: 10}, "AVAVAVAVA")
	right := 0
	for i, index := range canvas.Image().Pix {
		if index > 0 {
			right = max(right, i%300+1)
		}
	}
	if want := face.Width("AVAVAVAVA").Points(); math.Abs(float64(right)-want) > 1 {
		t.Errorf("the text ends at %d, want %.1f", right, want)
	}
}

func TestAColourOfALateFrameIsExact(t *testing.T) {
	const frames, late = 70, 66
	shown := screens(t, written(t, ".gif", Plots(frames, small, func(frame int) *plot.Plot {
		p := ordinary(0)
		if frame == late {
			p.Add(plotterFunc(redSquare))
		}
		return p
	}), Pace{}))
	if !shows(shown[late], red) || !bytes.Equal(shown[late+1].Pix, shown[0].Pix) {
		t.Error("red did not come and go")
	}
}

type plotterFunc func(vgdraw.Canvas)

func (f plotterFunc) Plot(c vgdraw.Canvas, _ *plot.Plot) { f(c) }

func redSquare(c vgdraw.Canvas) {
	c.SetColor(red)
	c.Fill(vg.Rectangle{Min: c.Center(), Max: c.Center().Add(vg.Point{X: 9, Y: 9})}.Path())
}

func shows(img image.Image, want color.NRGBA) bool {
	size := img.Bounds().Size()
	for i := range size.X * size.Y {
		if color.NRGBAModel.Convert(img.At(i%size.X, i/size.X)) == want {
			return true
		}
	}
	return false
}

// stained is a sheet that draws a colour that it does not declare.
type stained struct{ *render.Sheet }

func (s stained) DrawMoving(c vg.Canvas, frame int) {
	s.Sheet.DrawMoving(c, frame)
	if frame == s.Frames()-1 {
		redSquare(vgdraw.Canvas{Canvas: c, Rectangle: vg.Rectangle{Max: s.Size.Extent()}})
	}
}

func TestAnUndeclaredColourOfASheetIsExact(t *testing.T) {
	sheet := stained{animated(t, render.Posterior(), 3, render.Options{})}
	if !shows(screens(t, written(t, ".gif", sheet, Pace{FPS: 5}))[3], red) {
		t.Error("the GIF has no red")
	}
	if !shows(must(png.Decode(bytes.NewReader(written(t, ".png", sheet, Pace{})))), red) {
		t.Error("the PNG has no red")
	}
}

func TestAtIsCalledOnceInOrderAndMayReuseItsPlot(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(5))
	const frames = 40
	shared, line, calls := plot.New(), must(plotter.NewLine(wave(0, 0))), 0
	shared.Add(line)
	reused := Plots(frames, small, func(frame int) *plot.Plot {
		if frame != calls {
			t.Errorf("call %d is for frame %d", calls, frame)
		}
		calls++
		copy(line.XYs, wave(frame, 0))
		return shared
	})
	fresh := Plots(frames, small, func(frame int) *plot.Plot {
		p := plot.New()
		p.Add(must(plotter.NewLine(wave(frame, 0))))
		p.Y = shared.Y
		return p
	})
	for _, extension := range []string{".gif", ".svg"} {
		if !bytes.Equal(written(t, extension, reused, Pace{}), written(t, extension, fresh, Pace{})) {
			t.Errorf("%s differs when the plot is reused", extension)
		}
	}
}

func TestChangingPalettesDoNotDependOnCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	want := written(t, ".gif", Plots(24, small, gallery()["bars"]), Pace{})
	runtime.GOMAXPROCS(5)
	if !bytes.Equal(written(t, ".gif", Plots(24, small, gallery()["bars"]), Pace{}), want) {
		t.Error("the bytes differ")
	}
}

func TestPlotsPlayEvenly(t *testing.T) {
	for frames, want := range map[int]int{3: 50, 61: 10, 200: 4} {
		blank := Plots(frames, render.Size{Width: 60, Height: 60}, func(int) *plot.Plot { return plot.New() })
		if delays := decoded(t, blank, Pace{}).Delay; slices.Min(delays) != want || slices.Max(delays) != want {
			t.Errorf("%d frames have the delays %v, want %d", frames, delays, want)
		}
	}
}

func TestEveryFormatTakesPlotsWithTextImagesAndPoles(t *testing.T) {
	source := Plots(2, small, func(frame int) *plot.Plot {
		p := gallery()["image"](frame)
		p.Add(plotter.NewFunction(func(x float64) float64 { return 1 / (x - p.X.Min) }), plotter.NewFunction(math.Log))
		return p
	})
	wanted := map[string][]string{
		".svg": {`aria-label="Heat"`, "<image"},
		".pdf": {"+LiberationSerif", "/Subtype/Image", "/Count 2"},
		".tex": {"{}Heat}", `\pgfusepathqfill`},
	}
	for _, format := range Formats() {
		if _, err := exec.LookPath("ffmpeg"); err != nil && format.Animated() && !format.Loops {
			continue
		}
		file := string(written(t, format.Extension, source, Pace{}))
		if len(file) < 1000 {
			t.Errorf("%s has %d bytes", format.Extension, len(file))
		}
		for _, want := range wanted[format.Extension] {
			if !strings.Contains(file, want) {
				t.Errorf("%s lacks %s", format.Extension, want)
			}
		}
	}
}
