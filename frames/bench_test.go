package frames

import (
	"fmt"
	"image/color"
	"image/gif"
	"io"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render"
)

// BenchmarkFigures times the Go API from the flips to the bytes.
func BenchmarkFigures(b *testing.B) {
	for _, figure := range render.Figures() {
		for _, extension := range []string{".gif", ".png", ".svg", ".pdf", ".tex"} {
			for _, flips := range []int{20, 300, 1e6, 1e9} {
				for _, size := range []render.Size{{Width: 800, Height: 450}, {Width: 1920, Height: 1080}} {
					name := fmt.Sprintf("%s%s/flips=%d/width=%g", figure.Name, extension, flips, size.Width)
					b.Run(name, func(b *testing.B) {
						for b.Loop() {
							benchmarkFigure(b, figure, extension, flips, size)
						}
					})
				}
			}
		}
	}
}

func benchmarkFigure(b *testing.B, figure render.Figure, extension string, flips int, size render.Size) {
	format, _ := FormatOf(extension)
	coin := sample.Sample{{Flips: sample.Simulation{Mu: 0.62, Flips: flips, Seed: 2027}, Truth: new(0.62)}}
	if figure.Uses&render.UsesControl != 0 {
		coin[0].Name = "A"
		coin = append(coin, sample.Group{Name: "B", Flips: sample.Simulation{Mu: 0.66, Flips: flips, Stream: 1}})
	}
	steps := []int{flips}
	if format.Animated() {
		steps = AnimationSteps(coin, flips)
	}
	history, err := coin.History(steps, figure.Detail)
	if err != nil {
		b.Fatal(err)
	}
	priors := []sample.Prior{{Beta: posterior.Beta{A: 2.5, B: 4}}}
	o := render.Options{Size: size, Priors: priors}
	if counted := figure.Counted(coin, o); format.Animated() {
		o.Steps = AnimationSteps(counted, counted.Len())
	}
	sheet, err := render.Compose(figure, history, o)
	if err == nil {
		err = format.Write(b.Context(), io.Discard, sheet, Options{})
	}
	if err != nil {
		b.Fatal(err)
	}
}

// BenchmarkTranslucent times 20 frames of two clouds of 1,000 translucent dots, and the plain way to the same GIF.
func BenchmarkTranslucent(b *testing.B) {
	const frames = 20
	at := func(frame int) *plot.Plot {
		blue, orange := color.NRGBA{0, 114, 178, 40}, color.NRGBA{230, 120, 0, 40}
		return plotOf(cloud(frame, 1000, 0, blue), cloud(frames+frame, 1000, 1, orange))
	}
	b.Run("frames", func(b *testing.B) {
		for b.Loop() {
			written(b, ".gif", Plots(frames, render.Size{}, at), Pace{})
		}
	})
	b.Run("vgimg", func(b *testing.B) {
		extent := render.Size{}.Extent()
		for b.Loop() {
			for frame := range frames {
				canvas := vgimg.New(extent.X, extent.Y)
				at(frame).Draw(draw.New(canvas))
				if err := gif.Encode(io.Discard, canvas.Image(), nil); err != nil {
					b.Fatal(err)
				}
			}
		}
	})
}
