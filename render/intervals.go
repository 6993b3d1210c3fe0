package render

import (
	"math"
	"slices"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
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
		Uses:      usesBelief,
		MaxSeries: 100,
		Plan:      planIntervals,
	}
}

// rows is the estimates and intervals of every series, each at the height −k.
type rows struct {
	*Plan
	marks                []chart.Estimate
	credible, confidence *chart.Bars
}

func planIntervals(p *Plan) Scene {
	const edge = 0.6 // rows
	const roomForAll = true
	r := rows{Plan: p, marks: chart.Estimates(p, roomForAll), credible: chart.Credibles(p), confidence: wilsons(p)}
	x := r.frame()
	y := Axis{Spans: []Span{{Min: 1 - float64(len(p.Series)) - edge, Max: edge}}, Names: r.names()}
	guides := chart.Nulls(p)
	if chart.SharedTruth(p) != nil {
		guides = append(guides, chart.Truths(p)...)
	}
	pane := Pane{Y: y, Layers: slices.Concat(
		r.leaders(), chart.UprightRange(p), r.priorMeans(x, y), chart.Upright(guides, x, y), r.ownTruths(),
		r.bars(), r.lowerBars(), r.markers(), r.numbers(),
	)}

	scene := Scene{Title: p.Words.Say("Credible intervals for μ"), X: x, Panes: []Pane{pane}}
	scene.Key = chart.Always(chart.LaneKey(p, r.marks, r.credible))
	if !p.IsTight() {
		scene.Remark = r.remark
	}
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

// names returns each row's name, with its counts if the headline has no room for them.
func (r rows) names() (names []string) {
	isLeftOut := len(chart.Groups(r.Plan)) > chart.MostInFull // of the headline
	showsCounts := isLeftOut && len(r.Steps) == 1 && r.Shows(chart.Numbers) && !r.Room.Narrow
	for _, s := range r.Series {
		switch c := s.States[r.Last()].Counts; {
		case len(r.Series) == 1 && s.Name == "":
			names = append(names, r.Words.Say("posterior"))
		case showsCounts:
			names = append(names, r.Words.Say("{0}: {1}", s.Label, r.Words.Count(c.Heads)+"/"+r.Words.Count(c.Flips)))
		default:
			names = append(names, s.Label)
		}
	}
	return names
}

// misses reports whether the k-th row's interval leaves out a true value that is shown.
func (r rows) misses(k, step int) bool {
	truth := r.Series[k].Truth
	return r.credible != nil && truth != nil && r.Shows(chart.Truth) && !r.credible.Contains(k, step, *truth)
}

// numbers sets each row's values beside it. Many rows in motion would be a blur, and have none.
func (r rows) numbers() (layers []Layer) {
	if len(r.Series) > maxSeries && r.Moves() || !r.Shows(chart.Numbers) {
		return nil
	}
	answers := chart.Answers(r.Plan)
	for k, s := range r.Series {
		text := func(step int) string {
			numbers := rowNumbers(r.Plan, r.marks, r.credible, k, step)
			return chart.Joined("   ", append([]string{numbers}, answers(s, step)...)...)
		}
		layers = append(layers, chart.Caption("", Ink{Line: r.Theme.Text}, layout.Label{
			Place: layout.Margin, Optional: true,
			Point:  func(int) (x, y float64) { return math.Inf(1), -float64(k) },
			Text:   func(step int) (name, value string) { return "", text(step) },
			Spoken: func(step int) string { return s.Label + " " + text(step) },
		}))
	}
	return layers
}

// remark says what the marks are, and how many intervals miss the truth.
func (r rows) remark(step int) Text {
	key := chart.LaneKey(r.Plan, r.marks, r.credible)
	hasTruth := slices.ContainsFunc(r.Series, func(s chart.Series) bool { return s.Truth != nil })
	if r.credible == nil || !r.Shows(chart.Truth) || !hasTruth {
		return key
	}
	missed := 0
	for k := range r.Series {
		if r.misses(k, step) {
			missed++
		}
	}
	count := r.Say("missing the true μ (square ends): {0}", "misses: {0}", r.Words.Fraction(missed, len(r.Series)))
	return Text{Full: key.Full + "; " + count.Full, Brief: key.Brief + "; " + count.Brief}
}
