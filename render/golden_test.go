package render

import (
	"bytes"
	"cmp"
	"flag"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"github.com/betaplot/betaplot/internal/raster"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/expression"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
)

var update = flag.Bool("update", false, "write the golden images, to be looked at")

func priors(parameters ...float64) (all []sample.Prior) {
	for i := 0; i < len(parameters); i += 2 {
		all = append(all, sample.Prior{Beta: posterior.Beta{A: parameters[i], B: parameters[i+1]}})
	}
	return all
}

func shaped(t *testing.T, formula string) []sample.Prior {
	t.Helper()
	belief, err := expression.Parse(formula)
	if err != nil {
		t.Fatal(err)
	}
	return []sample.Prior{{Name: formula, Belief: belief}}
}

func coins(flips int, mus ...float64) (s sample.Sample) {
	for k, mu := range mus {
		g := sample.Group{Flips: sample.Simulation{Mu: mu, Flips: flips, Seed: 3, Stream: uint64(k)}, Truth: &mu}
		if len(mus) > 1 {
			g.Name = string(rune('A' + k))
		}
		s = append(s, g)
	}
	return s
}

func counts(heads, flips int) sample.Sample {
	var record sample.Record
	record.Batch(posterior.Counts{Heads: heads, Flips: flips})
	return sample.Sample{{Flips: &record}}
}

// compose lays a figure out at the steps, by default the last.
func compose(t *testing.T, f Figure, s sample.Sample, o Options, steps ...int) *Sheet {
	t.Helper()
	if steps == nil {
		steps = []int{s.Len()}
	}
	history, err := s.History(steps, f.Detail)
	if err != nil {
		t.Fatal(err)
	}
	sheet, err := Compose(f, history, o)
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

func newRaster(sheet *Sheet) *raster.Canvas {
	return raster.New(
		sheet.Size.Pixels(),
		sheet.Size.Resolution(),
		raster.Palette(sheet.Background, sheet.Inks, raster.Fine),
	)
}

func rasterise(sheet *Sheet) *image.Paletted {
	canvas := newRaster(sheet)
	sheet.Draw(canvas, 0)
	return canvas.Image()
}

// differing returns how many pixels of a differ in grey by more than so many
// levels from all that b takes within a reach of pixels.
func differing(a, b image.Image, levels, reach int) (pixels int) {
	grey := func(img image.Image, x, y int) int { return int(color.GrayModel.Convert(img.At(x, y)).(color.Gray).Y) }
	for y := reach; y < a.Bounds().Dy()-reach; y++ {
		for x := reach; x < a.Bounds().Dx()-reach; x++ {
			own, there := grey(a, x, y), grey(b, x, y)
			low, high := there, there
			for i := 0; own != there && i < (2*reach+1)*(2*reach+1); i++ {
				near := grey(b, x-reach+i%(2*reach+1), y-reach+i/(2*reach+1))
				low, high = min(low, near), max(high, near)
			}
			if own < low-levels || own > high+levels {
				pixels++
			}
		}
	}
	return pixels
}

func goldenSheets(t *testing.T) map[string]*Sheet {
	t.Helper()
	sheets := map[string]*Sheet{
		"grid":    compose(t, Posterior(), coins(50, 0.7), Options{Layout: Grid}, 0, 1, 2, 5, 15, 50),
		"overlay": compose(t, Posterior(), coins(50, 0.7), Options{Layout: Overlay}, 0, 5, 15, 50),
		"gaps": compose(t, Difference(), groups(
			posterior.Counts{Heads: 12, Flips: 100}, posterior.Counts{Heads: 20, Flips: 100},
			posterior.Counts{Heads: 9, Flips: 100}, posterior.Counts{Heads: 15, Flips: 100},
		), Options{Sort: ByMean}, 100),
		"ridges": compose(t, Posterior(), coins(50, 0.7), Options{Layout: Ridges, Theme: Dark()}, 0, 5, 15, 50),
		"curves": compose(t, Update(), counts(1, 1), Options{Layout: Grid, Priors: priors(2, 2)}),
		"priors": compose(
			t,
			Posterior(),
			coins(20, 0.7),
			Options{Priors: priors(0.5, 0.5, 20, 20, 2, 8), Theme: Print()},
		),
		"lanes": compose(t, Posterior(), coins(200, 0.3, 0.4, 0.45, 0.6), Options{Series: SeriesOverlay}),
		"points": compose(
			t,
			Update(),
			counts(1, 6),
			Options{Priors: shaped(t, "point(0.2) + point(0.5) + 3*point(0.8)")},
		),
		"spike": compose(t, Posterior(), counts(5, 20), Options{Priors: shaped(t, "point(0.5) + beta(10,10)")}),
		"steps": compose(
			t,
			Update(),
			counts(6, 9),
			Options{Priors: shaped(t, "histogram(1,5,2)"), Show: []string{"product"}},
		),
		"rows": compose(
			t,
			Intervals(),
			coins(30, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5),
			Options{Questions: posterior.Questions{Level: 0.5}},
		),
	}
	for name, s := range map[string]posterior.Sampler{
		"rejection": {Method: posterior.Rejection}, "metropolis": {Method: posterior.Metropolis, Draws: 50}, "next": {Next: 10},
	} {
		sheets[name] = compose(t, Draws(), counts(6, 9), Options{Sampler: s})
	}
	for _, f := range Figures() {
		flips := coins(40, 0.7)
		if f.Uses&UsesControl != 0 {
			flips = coins(40, 0.5, 0.7)
		}
		sheets[f.Name] = compose(t, f, flips, Options{Priors: priors(4, 6)})
	}
	return sheets
}

func TestGoldenImages(t *testing.T) {
	for name, sheet := range goldenSheets(t) {
		got, path := rasterise(sheet), "testdata/"+name+".png"
		if *update {
			var file bytes.Buffer
			if err := cmp.Or(png.Encode(&file, got), os.WriteFile(path, file.Bytes(), 0o666)); err != nil {
				t.Fatal(err)
			}
		}
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		want, err := png.Decode(bytes.NewReader(file))
		// The slack is for processors that fuse multiplication with addition.
		if err != nil || want.Bounds() != got.Rect || differing(got, want, 20, 0) > 10 {
			t.Errorf("%s has changed (%v); run go test ./render -update, and look at it", path, err)
		}
	}
}

// withoutText is a raster canvas that leaves text out.
type withoutText struct {
	vg.Canvas
}

func (withoutText) FillString(font.Face, vg.Point, string) {}
func (withoutText) DPI() float64                           { return 96 }

// Shapes must agree pixel by pixel. Text may be off by less than one, for only
// the fast canvas sets it on a row of pixels.
func TestFastCanvasIsCloseToVgimg(t *testing.T) {
	for name, sheet := range goldenSheets(t) {
		for reach, wrap := range []func(vg.Canvas) vg.Canvas{
			func(c vg.Canvas) vg.Canvas { return withoutText{c} },
			func(c vg.Canvas) vg.Canvas { return c },
		} {
			ours, theirs := newRaster(sheet), vgimg.New(sheet.Size.Extent().X, sheet.Size.Extent().Y)
			sheet.Draw(wrap(ours), 0)
			sheet.Draw(wrap(theirs), 0)
			inked := differing(ours.Image(), image.NewUniform(sheet.Background), 20, 0)
			if unlike := differing(theirs.Image(), ours.Image(), 40, reach); unlike > inked/50 {
				t.Errorf("%s, within %d pixels: %d differ, of %d inked", name, reach, unlike, inked)
			}
		}
	}
}

func TestPeakIsAtThePixelOfTheMode(t *testing.T) {
	for _, c := range []posterior.Counts{
		{Heads: 105, Flips: 300}, {Heads: 31, Flips: 40}, {Heads: 333_000_000, Flips: 1e9},
	} {
		// A probe among the layers learns where the scales put the peak.
		var want vg.Point
		mode, _ := c.MLE()
		probed := Posterior()
		probed.Plan = func(p *Plan) Scene {
			scene := planPosterior(p)
			probe := chart.PlotFunc(func(area draw.Canvas, plt *plot.Plot) {
				x, y := plt.Transforms(&area)
				want = vg.Point{X: x(mode), Y: y(c.Likelihood().Prob(mode))}
			})
			scene.Panes[0].Layers[0].Label = layout.Label{}
			scene.Panes[0].Layers = append(scene.Panes[0].Layers, Layer{At: func(int) plot.Plotter { return probe }})
			return scene
		}
		img := rasterise(
			compose(t, probed, counts(c.Heads, c.Flips), Options{Hide: []string{"mean", "mle", "interval", "prior"}}),
		)

		// The first row with the curve's own colour is the top of the line.
		var row []float64
		top := 0
		for ; len(row) == 0; top++ {
			for column := range 800 {
				if img.At(column, top) == color.Color(Light().Series[0]) {
					row = append(row, float64(column)+0.5)
				}
			}
		}
		gotX, gotY, wantX, wantY := (row[0]+row[len(row)-1])/2, float64(top)-0.5, want.X.Dots(96), 450-want.Y.Dots(96)
		if math.Abs(gotX-wantX) > 1.01 || math.Abs(gotY-wantY) > 1.2 {
			t.Errorf("%v: the peak is at (%v, %v), want (%.1f, %.1f)", c, gotX, gotY, wantX, wantY)
		}
	}
}
