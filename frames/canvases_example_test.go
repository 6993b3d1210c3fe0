package frames_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"

	"gonum.org/v1/gonum/stat/distuv"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/frames"
	"github.com/betaplot/betaplot/render"
)

// A Metropolis sampler in two aligned panels: the histogram of its draws, over
// the walk that made them. The walk goes on from frame to frame, with no locking.
func ExampleCanvases() {
	const frameCount, drawsPerFrame = 40, 25
	target, random := distuv.Gamma{Alpha: 4, Beta: 2}, rand.New(rand.NewPCG(1, 2))
	rate := 1.0
	var walk plotter.XYs

	sampler := frames.Canvases(frameCount, render.Size{}, func(c draw.Canvas, _ int) {
		for range drawsPerFrame {
			if next := rate + random.NormFloat64(); random.Float64() < target.Prob(next)/target.Prob(rate) {
				rate = next
			}
			walk = append(walk, plotter.XY{X: rate, Y: float64(len(walk))})
		}
		histogram, err := plotter.NewHist(plotter.XValues{XYer: walk}, 20)
		check(err)
		histogram.Normalize(1)
		histogram.FillColor = plotutil.Color(2)
		line, err := plotter.NewLine(walk)
		check(err)

		top, bottom := plot.New(), plot.New()
		top.Add(histogram, plotter.NewFunction(target.Prob))
		bottom.Add(line)
		top.Y.Label.Text, bottom.Y.Label.Text, bottom.X.Label.Text = "density", "draw", "rate"
		top.X.Min, top.X.Max, top.Y.Max = 0, 7, 0.8
		bottom.X.Min, bottom.X.Max, bottom.Y.Max = 0, 7, frameCount*drawsPerFrame

		tiles := draw.Tiles{Rows: 2, Cols: 1, PadY: 10, PadTop: 10, PadRight: 10}
		panels := plot.Align([][]*plot.Plot{{top}, {bottom}}, tiles, c)
		top.Draw(panels[0][0])
		bottom.Draw(panels[1][0])
	})

	folder, err := os.MkdirTemp("", "sampler")
	check(err)
	defer os.RemoveAll(folder)
	check(frames.Save(filepath.Join(folder, "sampler.gif"), sampler, frames.Options{}))
	fmt.Println(len(walk), "draws")
	// Output: 1000 draws
}
