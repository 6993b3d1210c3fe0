package frames_test

import (
	"bytes"
	"context"
	"fmt"
	"image/gif"
	"log"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"github.com/betaplot/betaplot/frames"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render"
)

// A figure of your own: the posterior's distribution function, drawn by one
// of gonum's plotters.
func Example() {
	cdf := render.Figure{Name: "cdf", Plan: func(p *render.Plan) render.Scene {
		ink, unit := render.Ink{Line: p.Theme.Series[0]}, []render.Span{{Min: 0, Max: 1}}
		curve := render.Layer{Ink: ink, At: func(step int) plot.Plotter {
			f := plotter.NewFunction(p.Series[0].Belief(step).Below)
			f.Samples, f.Color, f.Width = 400, ink.Line, 2
			return f
		}}
		return render.Scene{
			Title: "How sure are we that μ ≤ x?",
			X:     render.Axis{Label: render.Text{Full: "x"}, Spans: unit},
			Panes: []render.Pane{{Y: render.Axis{Spans: unit}, Layers: []render.Layer{curve}}},
		}
	}}
	coin := sample.Sample{{Flips: sample.Simulation{Mu: 0.7, Flips: 40, Seed: 1}}}
	history, err := coin.History(frames.AnimationSteps(coin, 40), cdf.Detail)
	check(err)
	priors := []sample.Prior{{Beta: posterior.Beta{A: 2, B: 2}}}
	sheet, err := render.Compose(cdf, history, render.Options{Priors: priors})
	check(err)
	format, err := frames.FormatOf("cdf.gif")
	check(err)
	var file bytes.Buffer
	check(format.Write(context.Background(), &file, sheet, frames.Options{Pace: frames.Pace{FPS: 10}}))

	animation, err := gif.DecodeAll(&file)
	check(err)
	fmt.Println(len(animation.Image), "frames")
	// Output: 41 frames
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
