package frames_test

import (
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"

	"gonum.org/v1/gonum/stat/distuv"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"github.com/betaplot/betaplot/frames"
	"github.com/betaplot/betaplot/render"
)

// A Normal belief about a mean, updated by Normal measurements of known spread.
func ExamplePlots() {
	world := distuv.Normal{Mu: 1.5, Sigma: 2, Src: rand.NewPCG(1, 2)}
	belief := distuv.Normal{Mu: 0, Sigma: 2}
	var seen plotter.XYs
	at := func(n int) *plot.Plot {
		if n > 0 { // Precisions add, and weigh the means.
			x, old, added := world.Rand(), 1/belief.Variance(), 1/world.Variance()
			belief = distuv.Normal{Mu: (old*belief.Mu + added*x) / (old + added), Sigma: 1 / math.Sqrt(old+added)}
			seen = append(seen, plotter.XY{X: x})
		}
		curve := plotter.NewFunction(belief.Prob)
		curve.Samples, curve.Width, curve.Color = 400, 2, color.RGBA{G: 114, B: 178, A: 255}
		dots, err := plotter.NewScatter(seen)
		check(err)
		p := plot.New()
		p.Title.Text = fmt.Sprintf("After %d measurements: %.2f ± %.2f", n, belief.Mu, belief.Sigma)
		p.Add(curve, dots)
		p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = -5, 7, 0, 1.6
		return p
	}
	folder, err := os.MkdirTemp("", "example")
	check(err)
	defer os.RemoveAll(folder)
	check(frames.Save(filepath.Join(folder, "normal.gif"), frames.Plots(61, render.Size{}, at), frames.Options{}))
	fmt.Printf("the spread has shrunk to %.2f\n", belief.Sigma)
	// Output: the spread has shrunk to 0.26
}
