package render

import (
	"slices"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/chart"
)

const partConfidence chart.Part = "confidence"

// Intervals returns the figure with a row for each series.
func Intervals() Figure {
	return Figure{
		Name:  "intervals",
		About: "a row with estimate and interval for each series, up to 100",
		Examples: []string{
			"--runs 20 --flips 50 -o runs.png",
			"--counts A:120/1000 --counts B:150/1000 -o ab.pdf",
		},
		Parts:     []chart.Part{chart.Interval, chart.Mean, chart.Truth, chart.Best},
		Extras:    []chart.Part{chart.Median, chart.MAP, chart.MLE, chart.Prior, partConfidence},
		Uses:      usesBelief | UsesRows,
		MaxSeries: maxRows,
		Plan:      planIntervals,
	}
}

func planIntervals(p *Plan) Scene {
	const roomForAll = true
	r := rows{Plan: p, marks: chart.Estimates(p, roomForAll), credible: chart.Credibles(p)}
	r.drawn, r.confidence = chart.Drawn{Events: chart.Events(p), Guides: chart.Guides(p)}, wilsons(p)
	r.x = r.frame()
	scene := r.scene()
	scene.Title = p.Words.Say("Credible intervals for μ")
	chart.Narrate(p, &scene, chart.Narration{})
	return scene
}

// frame returns an axis that takes in every interval and mark.
func (r rows) frame() Axis {
	const padding, zoomBelow = 0.08, 0.8
	windows := chart.EachStep(r.Plan, func(step int) Span {
		window := pen.Nowhere()
		for k, s := range r.Series {
			window = window.Union(chart.Window(s.Belief(step).Mean(), posterior.SD(s.Belief(step))/2, chart.Unit()))
			for _, b := range slices.Concat(r.credible.All(), r.confidence.All()) {
				window = window.Union(b.Span(k, step))
			}
			for _, e := range r.marks {
				window = window.Union(pen.Only(e.Values[k][step]))
			}
		}
		return chart.WithLandmarks(r.Plan, window.Padded(padding).Within(chart.Unit()))
	})
	framing := chart.Framing{Domain: chart.Unit(), Windows: windows, ZoomBelow: zoomBelow}
	return chart.MuAxis(r.Plan, chart.XSpans(r.Plan, framing))
}
