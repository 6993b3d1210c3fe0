package frames

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"runtime"
	"testing"

	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/internal/raster"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render"
)

func animated(tb testing.TB, figure render.Figure, flips int, o render.Options) *render.Sheet {
	tb.Helper()
	coin := sample.Sample{{Flips: sample.Simulation{Mu: 0.29, Flips: flips, Seed: 41}, Truth: new(0.29)}}
	if figure.Uses&render.UsesControl != 0 {
		coin[0].Name = "A"
		coin = append(coin, sample.Group{Name: "B", Flips: sample.Simulation{Mu: 0.4, Flips: flips, Seed: 42}})
	}
	history, err := coin.History(AnimationSteps(coin, flips), figure.Detail)
	if err != nil {
		tb.Fatal(err)
	}
	o.Steps = history.Steps // for a figure with steps of its own
	sheet, err := render.Compose(figure, history, o)
	if err != nil {
		tb.Fatal(err)
	}
	return sheet
}

func written(tb testing.TB, extension string, source Source, pace Pace) []byte {
	tb.Helper()
	var file bytes.Buffer
	format, err := FormatOf(extension)
	if err == nil {
		err = format.Write(tb.Context(), &file, source, Options{Pace: pace})
	}
	if err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

func decoded(t *testing.T, source Source, pace Pace) *gif.GIF {
	t.Helper()
	animation, err := gif.DecodeAll(bytes.NewReader(written(t, ".gif", source, pace)))
	if err != nil {
		t.Fatal(err)
	}
	return animation
}

func TestCompositedFramesEqualStepsDrawnWhole(t *testing.T) {
	for _, figure := range render.Figures() {
		for _, axes := range []render.Axes{render.Auto, render.Follow} {
			sheet := animated(t, figure, 18, render.Options{Axes: axes, Size: render.Size{Width: 403, Height: 260}})
			animation := decoded(t, sheet, Pace{FPS: 10})
			if len(animation.Image) != 19 {
				t.Fatalf("%s: %d frames", figure.Name, len(animation.Image))
			}
			palette := raster.Palette(sheet.Background, sheet.Inks, raster.Compact)
			screen, want := image.NewRGBA(animation.Image[0].Rect), image.NewRGBA(animation.Image[0].Rect)
			for i, patch := range animation.Image {
				draw.Draw(screen, patch.Rect, patch, patch.Rect.Min, draw.Over)
				whole := raster.New(sheet.Size.Pixels(), sheet.Size.Resolution(), palette)
				sheet.Draw(whole, i)
				draw.Draw(want, want.Rect, whole.Image(), image.Point{}, draw.Src)
				if !bytes.Equal(screen.Pix, want.Pix) {
					t.Fatalf("%s, axes %d: frame %d differs", figure.Name, axes, i)
				}
			}
		}
	}
}

func TestJoinedFramesEqualEncodeAll(t *testing.T) {
	sheet := animated(t, render.Posterior(), 5, render.Options{})
	ours := written(t, ".gif", sheet, Pace{Plays: 3})
	var theirs bytes.Buffer
	err := gif.EncodeAll(&theirs, decoded(t, sheet, Pace{Plays: 3}))
	if err != nil || !bytes.Equal(ours, theirs.Bytes()) {
		t.Errorf("%d bytes against image/gif's %d: %v", len(ours), theirs.Len(), err)
	}
}

func TestUnchangedFrameIsOneTransparentPixel(t *testing.T) {
	patch := decoded(t, Plots(2, small, func(int) *plot.Plot { return ordinary(0) }), Pace{}).Image[1]
	if _, _, _, alpha := patch.At(0, 0).RGBA(); patch.Rect != image.Rect(0, 0, 1, 1) || alpha != 0 {
		t.Errorf("the patch is %v, with alpha %d", patch.Rect, alpha)
	}
}

func TestBytesDoNotDependOnCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, extension := range []string{".gif", ".html", ".png", ".svg", ".pdf", ".tex"} {
		var first []byte
		for _, cores := range []int{1, 2, 5} {
			runtime.GOMAXPROCS(cores)
			file := written(t, extension, animated(t, render.Update(), 50, render.Options{}), Pace{})
			if first == nil {
				first = file
			} else if !bytes.Equal(file, first) {
				t.Errorf("%s differs on %d cores", extension, cores)
			}
		}
	}
}

func TestPlays(t *testing.T) {
	sheet := animated(t, render.Posterior(), 1, render.Options{})
	for plays, want := range map[int]int{0: 0, 1: -1, 2: 1, 65536: 65535} {
		if got := decoded(t, sheet, Pace{Plays: plays}).LoopCount; got != want {
			t.Errorf("%d plays: LoopCount %d, want %d", plays, got, want)
		}
	}
}
