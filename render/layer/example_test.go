package layer_test

import (
	"fmt"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/layer"
)

// The plotters go on any gonum plot, beside its own, and into its legend.
func Example() {
	belief := posterior.Beta{A: 17, B: 13}
	density := layer.NewDensity(belief)
	interval := layer.NewArea(belief, belief.ETI(0.95))

	p := plot.New()
	p.Add(interval, density, layer.NewRule(0.5))
	p.Legend.Add("posterior", density)
	p.Legend.Add("95%", interval)
	p.Draw(draw.New(vgimg.New(12*vg.Centimeter, 7*vg.Centimeter)))

	fmt.Printf("x from %g to %g, y up to %.2f\n", p.X.Min, p.X.Max, p.Y.Max)
	// Output: x from 0 to 1, y up to 4.38
}

func ExampleMasses() {
	bars := layer.NewMasses(posterior.Binomial{N: 10, Mu: 0.25}, 10)
	p := plot.New()
	p.Add(bars)
	fmt.Printf("the highest bar is at %d, and %.3f high\n", bars.Mode(), p.Y.Max)
	// Output: the highest bar is at 2, and 0.282 high
}
