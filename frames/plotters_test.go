package frames

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"math/rand/v2"
	"runtime"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/palette/moreland"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	vgdraw "gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/graphics"
)

func plotOf(plotters ...plot.Plotter) *plot.Plot {
	p := plot.New()
	p.Add(plotters...)
	return p
}

func only(p *plot.Plot) Source { return Plots(1, small, func(int) *plot.Plot { return p }) }

// cloud returns dots that are scattered round (x, 0).
func cloud(seed, dots int, x float64, ink color.Color) *plotter.Scatter {
	random, points := rand.New(rand.NewPCG(uint64(seed), 1)), make(plotter.XYs, dots)
	for i := range points {
		points[i] = plotter.XY{X: x + random.NormFloat64(), Y: random.NormFloat64()}
	}
	scatter := must(plotter.NewScatter(points))
	scatter.GlyphStyle = vgdraw.GlyphStyle{Color: ink, Radius: 3, Shape: vgdraw.CircleGlyph{}}
	return scatter
}

// stackedDots has 200 faint dots in one place, which is in the middle of the frame.
func stackedDots() *plot.Plot {
	dots := must(plotter.NewScatter(make(plotter.XYs, 200)))
	dots.GlyphStyle = vgdraw.GlyphStyle{Color: color.NRGBA{0, 114, 178, 8}, Radius: 50, Shape: vgdraw.CircleGlyph{}}
	return plotOf(dots)
}

type colorList []color.Color

func (l colorList) Colors() []color.Color { return l }

// Vector makes ripples a field, too.
func (r ripples) Vector(column, row int) plotter.XY {
	return plotter.XY{X: r.Z(column, row), Y: r.Z(row, column)}
}

// everyPlotter returns a plot for each of gonum's plotters, with marks of the given opacity that overlap.
func everyPlotter(alpha uint8) map[string]*plot.Plot {
	blue, orange := color.NRGBA{0, 114, 178, alpha}, color.NRGBA{230, 120, 0, alpha}
	thick := vgdraw.LineStyle{Color: orange, Width: 3}
	values := plotter.Values{1, 2, 2.5, 3, 3.2, 4, 9}
	colorMap := moreland.SmoothBlueRed()
	colorMap.SetMax(1)
	colorMap.SetAlpha(float64(alpha) / 255)
	var shades colorList
	for i := range uint8(12) {
		shades = append(shades, color.NRGBA{R: 20 * i, G: 200 - 10*i, B: 90, A: alpha})
	}

	bars, otherBars := must(plotter.NewBarChart(values, 25)), must(plotter.NewBarChart(values[2:], 25))
	bars.Color, otherBars.Color, otherBars.Offset = blue, orange, 10
	box, quartiles := must(plotter.NewBoxPlot(60, 0, values)), must(plotter.NewQuartPlot(0, values))
	box.FillColor, box.MedianStyle, quartiles.WhiskerStyle = blue, thick, thick
	histogram := must(plotter.NewHist(plotter.YValues{XYer: wave(0, 0)}, 8))
	histogram.FillColor = blue
	line, steps := must(plotter.NewLine(wave(0, 0))), must(plotter.NewLine(wave(9, 0)))
	line.FillColor, steps.FillColor, steps.StepStyle = blue, orange, plotter.MidStep
	function, grid := plotter.NewFunction(math.Sin), plotter.NewGrid()
	function.LineStyle, grid.Vertical, grid.Horizontal = thick, thick, thick
	function.Dashes = []vg.Length{9, 4}
	polygon := must(plotter.NewPolygon(
		plotter.XYs{{X: 0, Y: -1}, {X: 30, Y: -1}, {X: 15, Y: 2}},
		plotter.XYs{{X: 12, Y: 0}, {X: 15, Y: 1}, {X: 18, Y: 0}}, // a hole
	))
	polygon.Color = orange
	uncertain := struct {
		plotter.XYs
		plotter.XErrors
		plotter.YErrors
	}{wave(0, 0)[:2], plotter.XErrors{{Low: 1, High: 2}, {Low: 2}}, plotter.YErrors{{Low: 1, High: 2}, {Low: 2}}}
	xErrors, yErrors := must(plotter.NewXErrorBars(uncertain)), must(plotter.NewYErrorBars(uncertain))
	xErrors.LineStyle, yErrors.LineStyle = thick, thick
	labels := must(plotter.NewLabels(plotter.XYLabels{XYs: wave(0, 0)[:2], Labels: []string{"low", "high"}}))
	labels.TextStyle[0].Color, labels.TextStyle[0].Font.Size, labels.TextStyle[1].Rotation = orange, 30, 1
	field, glyphBoxes := plotter.NewField(ripples(0)), plotter.NewGlyphBoxes()
	field.LineStyle.Color, glyphBoxes.Color = blue, orange
	sankey := must(plotter.NewSankey(
		plotter.Flow{SourceLabel: "a", ReceptorCategory: 1, ReceptorLabel: "d", Value: 3},
		plotter.Flow{SourceLabel: "b", ReceptorCategory: 1, ReceptorLabel: "c", Value: 2},
		plotter.Flow{SourceLabel: "a", ReceptorCategory: 1, ReceptorLabel: "c", Value: 1},
	))
	sankey.Color = blue
	coarse := plotter.NewHeatMap(ripples(0), shades)
	coarse.Rasterized = true
	gradient := image.NewNRGBA(image.Rect(0, 0, 200, 100))
	for i := range 200 * 100 {
		gradient.SetNRGBA(i%200, i/200, color.NRGBA{R: uint8(i % 200), G: uint8(i / 200), B: 150, A: alpha})
	}

	return map[string]*plot.Plot{
		"BarChart":   plotOf(bars, otherBars),
		"BoxPlot":    plotOf(box),
		"ColorBar":   plotOf(&plotter.ColorBar{ColorMap: colorMap}),
		"Contour":    plotOf(plotter.NewContour(ripples(0), []float64{-0.5, 0.1, 0.5}, shades)),
		"ErrorBars":  plotOf(xErrors, yErrors),
		"Field":      plotOf(field),
		"Function":   plotOf(line, function),
		"GlyphBoxes": plotOf(cloud(1, 20, 0, blue), glyphBoxes),
		"Grid":       plotOf(grid, line),
		"HeatMap":    plotOf(plotter.NewHeatMap(ripples(0), shades), must(plotter.NewLine(wave(0, 20)))),
		"Rasterized": plotOf(coarse),
		"Histogram":  plotOf(histogram),
		"Image":      plotOf(line, plotter.NewImage(gradient, 5, -0.5, 25, 0.5)),
		"Uniform":    plotOf(plotter.NewImage(image.NewUniform(orange), 0, 0, 90, 90)),
		"Labels":     plotOf(line, labels),
		"Line":       plotOf(line, steps),
		"Polygon":    plotOf(line, polygon),
		"QuartPlot":  plotOf(quartiles),
		"Sankey":     plotOf(sankey),
		"Scatter":    plotOf(cloud(1, 500, 0, blue), cloud(2, 500, 1, orange)),
	}
}

// compareEveryPlotter holds what show makes of each plot against vgimg.
func compareEveryPlotter(t *testing.T, meanLimit, worstLimit float64, show func(Source) image.Image) {
	t.Helper()
	for _, alpha := range []uint8{255, 60} {
		for name, p := range everyPlotter(alpha) {
			if mean, worst := blurredDifference(show(only(p)), byVgimg(p)); mean > meanLimit || worst > worstLimit {
				t.Errorf("%s, alpha %d: off by %.2f on average and by %.0f at worst", name, alpha, mean, worst)
			}
		}
	}
}

// rasterFormats returns functions that write a source and decode its first frame.
func rasterFormats(t *testing.T) map[string]func(Source) image.Image {
	return map[string]func(Source) image.Image{
		"GIF": func(s Source) image.Image { return screens(t, written(t, ".gif", s, Pace{}))[0] },
		"PNG": func(s Source) image.Image { return must(png.Decode(bytes.NewReader(written(t, ".png", s, Pace{})))) },
	}
}

func TestEveryPlotterLooksAsVgimgDrawsIt(t *testing.T) {
	for name, show := range rasterFormats(t) {
		t.Run(name, func(t *testing.T) { compareEveryPlotter(t, 1.5, 25, show) })
	}
}

// colorDifference returns the largest difference in a channel, of 255.
func colorDifference(a, b color.Color) int {
	c, d := color.RGBAModel.Convert(a).(color.RGBA), color.RGBAModel.Convert(b).(color.RGBA)
	apart := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
	return max(apart(c.R, d.R), apart(c.G, d.G), apart(c.B, d.B))
}

func TestFaintDotsPileUpAsInVgimg(t *testing.T) {
	want := byVgimg(stackedDots()).At(200, 120)
	for name, show := range rasterFormats(t) {
		if got := show(only(stackedDots())).At(200, 120); colorDifference(got, want) > 0 {
			t.Errorf("%s has %v, want %v", name, got, want)
		}
	}
}

// The edge of a black line is a darker shade of the cell under it, and never another cell's colour.
func TestThinLinesOverAHeatMapKeepItsHues(t *testing.T) {
	for _, colors := range []int{5, 255} {
		heat, grid := plotter.NewHeatMap(ripples(0), moreland.SmoothBlueRed().Palette(colors)), plotter.NewGrid()
		grid.Vertical.Color, grid.Horizontal.Color, grid.Vertical.Width = color.Black, color.Black, 0.4
		for name, show := range rasterFormats(t) {
			plain, ruled := show(only(plotOf(heat))), show(only(plotOf(heat, grid)))
			darkened, speckles := 0, 0
			for i := range 300 * 180 {
				x, y := 60+i%300, 10+i/300
				under, got := graphics.InkOf(plain.At(x, y)), graphics.InkOf(ruled.At(x, y))
				share := (float64(got.R) + float64(got.B)) / (float64(under.R) + float64(under.B))
				darker := func(level uint8) uint8 { return uint8(float64(level) * share) }
				// The plain map has no shades between its cells, so their edges do not count.
				if share > 0.9 || plain.At(x-1, y-1) != plain.At(x+1, y+1) {
					continue
				}
				darkened++
				if colorDifference(got, color.NRGBA{darker(under.R), darker(under.G), darker(under.B), 255}) > 12 {
					speckles++
				}
			}
			if darkened < 100 || speckles > darkened/50 {
				t.Errorf("%s, %d colours: %d of the lines' %d pixels have another hue", name, colors, speckles, darkened)
			}
		}
	}
}

func TestFramesInTrueColourDoNotDependOnTheOthers(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	at := func(frame int) *plot.Plot {
		alpha := []uint8{255, 40, 40, 90}[frame%4]
		return plotOf(cloud(frame, 200, 0, color.NRGBA{R: 200, A: alpha}), cloud(9, 200, 1, color.NRGBA{B: 200, A: alpha}))
	}
	for frame, got := range screens(t, written(t, ".gif", Plots(9, small, at), Pace{})) {
		if alone := screens(t, written(t, ".gif", only(at(frame)), Pace{}))[0]; !bytes.Equal(got.Pix, alone.Pix) {
			t.Errorf("frame %d differs from the same plot alone", frame)
		}
	}
}

// vgimg is no model here, as it takes seconds over each.
func TestAUniformImageMayHaveAnySize(t *testing.T) {
	wide := plotOf(plotter.NewImage(image.NewUniform(red), 0, 0, 1e5, 1e5))
	for name, show := range rasterFormats(t) {
		if got := show(only(wide)).At(200, 120); colorDifference(got, red) > 0 {
			t.Errorf("%s has %v, want red", name, got)
		}
	}
}

func TestAnImageIsEmbeddedOnce(t *testing.T) {
	stamps := Canvases(2, small, func(c vgdraw.Canvas, _ int) {
		// One image, changed in place, has two contents.
		stamp := image.NewGray(image.Rect(0, 0, 8, 8))
		for i := range 44 {
			draw.Draw(stamp, stamp.Rect, image.NewUniform(color.Gray{Y: uint8(i % 2)}), image.Point{}, draw.Src)
			corner := vg.Point{X: vg.Length(5 * i)}
			c.DrawImage(vg.Rectangle{Min: corner, Max: corner.Add(vg.Point{X: 4, Y: 4})}, stamp)
		}
	})
	for extension, mark := range map[string]string{".svg": "<image", ".pdf": "/Subtype/Image"} {
		if got := bytes.Count(written(t, extension, stamps, Pace{}), []byte(mark)); got != 2 {
			t.Errorf("%s embeds %d images, want 2", extension, got)
		}
	}
}

func TestCanvasesAreDrawnOnceInOrder(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(5))
	const frames = 12
	calls := 0
	source := Canvases(frames, small, func(c vgdraw.Canvas, frame int) {
		if frame != calls {
			t.Errorf("call %d is for frame %d", calls, frame)
		}
		calls++
		ordinary(frame).Draw(c)
	})
	want := written(t, ".gif", Plots(frames, small, ordinary), Pace{})
	for range 2 {
		if !bytes.Equal(written(t, ".gif", source, Pace{}), want) {
			t.Error("the plots differ on canvases")
		}
	}
}
