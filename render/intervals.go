package render

import (
	"math"
	"slices"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/kit"
	"github.com/betaplot/betaplot/render/internal/layout"
)

const partConfidence kit.Part = "confidence"

// Intervals returns the figure with a row for each series.
func Intervals() Figure {
	return Figure{
		Name:  "intervals",
		About: "a row with estimate and interval for each series, up to 100",
		Examples: []string{
			"--runs 20 --flips 50 -o runs.png",
			"--counts A:120/1000 --counts B:150/1000 -o ab.pdf",
		},
		Parts:     []kit.Part{kit.Interval, kit.Mean, kit.Truth, kit.Best},
		Extras:    []kit.Part{kit.Median, kit.MAP, kit.MLE, kit.Prior, partConfidence},
		Uses:      usesBelief,
		MaxSeries: 100,
		Plan:      planIntervals,
	}
}

// rows is the estimates and intervals of every series, each at the height −k.
type rows struct {
	*Plan
	marks                []kit.Estimate
	credible, confidence *kit.Bars
}

func planIntervals(p *Plan) Scene {
	const edge = 0.6 // rows
	const roomForAll = true
	r := rows{Plan: p, marks: kit.Estimates(p, roomForAll), credible: kit.Credibles(p), confidence: wilsons(p)}
	x := r.frame()
	y := Axis{Spans: []Span{{Min: 1 - float64(len(p.Series)) - edge, Max: edge}}, Names: r.names()}
	guides := kit.Nulls(p)
	if kit.SharedTruth(p) != nil {
		guides = append(guides, kit.Truths(p)...)
	}
	pane := Pane{Y: y, Layers: slices.Concat(
		r.leaders(), kit.UprightRange(p), r.priorMeans(x, y), kit.Upright(guides, x, y), r.ownTruths(),
		r.bars(), r.lowerBars(), r.markers(), r.numbers(),
	)}

	scene := Scene{Title: p.Words.Say("Credible intervals for μ"), X: x, Panes: []Pane{pane}}
	scene.Key = kit.Always(kit.LaneKey(p, r.marks, r.credible))
	if !p.IsTight() {
		scene.Remark = r.remark
	}
	kit.Tell(p, &scene, kit.Story{})
	return scene
}

// frame returns an axis that takes in every interval and mark.
func (r rows) frame() Axis {
	const padding, zoomBelow = 0.08, 0.8
	windows := kit.EachStep(r.Plan, func(step int) Span {
		window := pen.Nowhere()
		for k, s := range r.Series {
			window = window.Union(kit.Bulk(s.Belief(step).Mean(), posterior.SD(s.Belief(step))/2, kit.Unit()))
			for _, b := range slices.Concat(r.credible.All(), r.confidence.All()) {
				window = window.Union(b.Span(k, step))
			}
			for _, e := range r.marks {
				window = window.Union(pen.Only(e.Values[k][step]))
			}
		}
		return kit.WithLandmarks(r.Plan, window.Padded(padding).Within(kit.Unit()))
	})
	framing := kit.Framing{Domain: kit.Unit(), Windows: windows, ZoomBelow: zoomBelow}
	return kit.MuAxis(r.Plan, kit.XSpans(r.Plan, framing))
}

// names returns each row's name, with its counts if the headline has no room for them.
func (r rows) names() (names []string) {
	isLeftOut := len(kit.Groups(r.Plan)) > kit.MostInFull // of the headline
	showsCounts := isLeftOut && len(r.Steps) == 1 && r.Shows(kit.Numbers) && !r.Room.Narrow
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
	return r.credible != nil && truth != nil && r.Shows(kit.Truth) && !r.credible.Contains(k, step, *truth)
}

// numbers sets each row's values beside it. Many rows in motion would be a blur, and have none.
func (r rows) numbers() (layers []Layer) {
	if len(r.Series) > maxSeries && r.Moves() || !r.Shows(kit.Numbers) {
		return nil
	}
	answers := kit.Answers(r.Plan)
	for k, s := range r.Series {
		text := func(step int) string {
			numbers := rowNumbers(r.Plan, r.marks, r.credible, k, step)
			return kit.Joined("   ", append([]string{numbers}, answers(s, step)...)...)
		}
		layers = append(layers, kit.Caption("", Ink{Line: r.Theme.Text}, layout.Label{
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
	key := kit.LaneKey(r.Plan, r.marks, r.credible)
	hasTruth := slices.ContainsFunc(r.Series, func(s kit.Series) bool { return s.Truth != nil })
	if r.credible == nil || !r.Shows(kit.Truth) || !hasTruth {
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
