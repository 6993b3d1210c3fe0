package render_test

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"gonum.org/v1/gonum/stat/distuv"
	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/frames"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render"
	"github.com/betaplot/betaplot/render/layer"
	"github.com/betaplot/betaplot/render/style"
)

// A Gamma belief about a rate, updated by Poisson counts, in a course's style.
func ExampleNewPlot() {
	var look render.Options
	if err := (style.Style{Theme: "dark"}).Apply(&look); err != nil { // or from style.Load
		log.Fatal(err)
	}
	calls, rate := []float64{3, 5, 2, 4, 6, 3, 4, 5}, distuv.Gamma{Alpha: 2, Beta: 1}
	days := frames.Plots(len(calls)+1, look.Size, func(day int) *plot.Plot {
		if day > 0 {
			rate.Alpha, rate.Beta = rate.Alpha+calls[day-1], rate.Beta+1
		}
		belief, p := posterior.FromGonum(rate), render.NewPlot(look)
		curve, area := layer.NewDensity(belief), layer.NewArea(belief, posterior.ETI(belief, 0.95))
		curve.Color, area.Color = look.Theme.Posterior, look.Theme.Tint(look.Theme.Posterior, 1)
		p.Add(area, curve)
		p.Legend.Add("95% interval", area)
		p.Title.Text = fmt.Sprintf("Day %d: Gamma(%g, %g)", day, rate.Alpha, rate.Beta)
		p.X.Label.Text, p.Y.Label.Text = "λ, calls a day", "density"
		p.X.Min, p.X.Max, p.Y.Max = 0, 9, 0.7
		return p
	})
	name := filepath.Join(os.TempDir(), fmt.Sprintf("calls-%d.gif", os.Getpid()))
	if err := frames.Save(name, days, frames.Options{}); err != nil {
		log.Fatal(err)
	}
	os.Remove(name)
	fmt.Printf("%.2f calls a day\n", rate.Mean())
	// Output: 3.78 calls a day
}
