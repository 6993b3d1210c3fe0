package render

import (
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/posterior/sample"
)

// Intervals returns the figure with a row for each series.
func Intervals() Figure {
	return Figure{
		Name:  "intervals",
		About: "a row with estimate and interval for each series, up to 100",
		Examples: []string{
			"--runs 20 --flips 50 -o runs.png",
			"--counts A:120/1000 --counts B:150/1000 -o ab.pdf",
		},
		Parts:     []string{"interval", "mean", "truth"},
		Extras:    []string{"median", "map", "mle", "prior"},
		Uses:      usesBelief,
		MaxSeries: 100,
		Plan:      planIntervals,
	}
}

func planIntervals(p *Plan) Scene {
	estimators, intervals := p.estimators(), p.credibles()
	x := p.xSpans(unit(), eachStep(p, func(i int) Span {
		window := nowhere()
		for k, s := range p.Series {
			window = window.union(bulk(s.Belief(i).Mean(), s.Belief(i).SD()/2, unit()))
			if intervals != nil {
				window = window.union(intervals.span(k, i))
			}
		}
		return p.landmarks(window.padded(0.12).within(unit()))
	}), 0.8)

	pane := Pane{Layers: p.tests(alongX), Y: Axis{Spans: []Span{{0.4 - float64(len(p.Series)), 0.6}}}}
	for _, s := range p.Series {
		_, simulated := s.Flips.(sample.Simulation)
		pane.Y.Names, pane.Y.needsNames = append(pane.Y.Names, s.Label), !simulated
	}
	judged := intervals != nil && slices.ContainsFunc(p.Series, func(s sample.Series) bool { return s.Truth != nil }) && p.shows("truth")
	misses := func(k, i int) bool {
		return judged && p.Series[k].Truth != nil && !intervals.of[k][i].Contains(*p.Series[k].Truth)
	}
	pane.Layers = slices.Concat(pane.Layers, p.rowGuides(), p.rowMarks(estimators, intervals, misses, judged))

	readout := p.rowReadout(estimators, intervals)
	if judged {
		missed := p.field(p.say("missing the true μ:", "misses"), func(i int) string {
			n := 0
			for k := range p.Series {
				if misses(k, i) {
					n++
				}
			}
			return p.Words.Say("{0} of {1}", p.Words.Count(n), p.Words.Count(len(p.Series)))
		})
		for k := range readout.Rows {
			readout.Rows[k].Fields = append(readout.Rows[k].Fields, missed)
		}
	}
	return Scene{Title: p.Words.Say("Credible intervals for μ"), X: p.muAxis(x), Panes: []Pane{pane}, Readout: readout}
}

// eachRow returns a layer that draws in every row in view, given the row's
// height on the canvas. Crowded rows get thinner lines and a scale for markers.
func (p *Plan) eachRow(part string, key Text, ink Ink, draw func(pen *pen, k, i int, y vg.Length, scale float64)) Layer {
	return moving(part, key, ink, func(pen *pen, i int) {
		scale := min(1, float64(pen.Size().Y/pen.em)/pen.ys.width()/0.75)
		pen.ink.Width *= scale
		for k := range p.Series {
			if pen.ys.contains(-float64(k)) {
				draw(pen, k, i, pen.snap(pen.y(-float64(k)), max(pen.pixel, pen.snap(pen.ems(bold*scale), 0))), scale)
			}
		}
	})
}

// rowGuides marks the true value and the prior mean, across all rows if they share it.
func (p *Plan) rowGuides() []Layer {
	tick := func(part string, key Text, ink Ink, of func(s sample.Series) *float64) Layer {
		layer := p.eachRow(part, key, ink, func(pen *pen, k, _ int, y vg.Length, _ float64) {
			if v := of(p.Series[k]); v != nil && pen.xs.contains(*v) {
				half := (pen.y(1) - pen.y(0)) * 0.42
				pen.upright(pen.x(*v), max(y-half, pen.Min.Y), min(y+half, pen.Max.Y))
			}
		})
		layer.Still = true
		return layer
	}
	layers := []Layer{tick("prior", p.say("prior mean", "prior"), p.priorInk(0, 1),
		func(s sample.Series) *float64 { return new(s.Prior.Mean()) })}
	switch {
	case p.sharedTruth() != nil:
		layers = append(layers, p.truths(alongX)...)
	case slices.ContainsFunc(p.Series, func(s sample.Series) bool { return s.Truth != nil }):
		layers = append(layers, tick("truth", p.say("true μ", ""), p.truthInk(), func(s sample.Series) *float64 { return s.Truth }))
	}
	return layers
}

// rowMarks draws the intervals and estimates. A row that misses the true value
// differs in colour and in shape.
func (p *Plan) rowMarks(estimators []estimator, intervals *credibles, misses func(k, i int) bool, judged bool) []Layer {
	var layers []Layer
	for hue, missing := range []bool{false, true} {
		if missing && !judged {
			break
		}
		if intervals != nil {
			key, ink := intervals.key, p.Theme.series(hue)
			if missing {
				key, ink.Marker = p.say("misses the true μ", "misses"), Square
			}
			layers = append(layers, p.eachRow("interval", key, ink, func(pen *pen, k, i int, y vg.Length, scale float64) {
				if misses(k, i) == missing {
					span := intervals.span(k, i)
					pen.bar(span, y)
					for _, end := range [...]float64{span.Min, span.Max} {
						if pen.xs.contains(end) {
							pen.mark(vg.Point{X: pen.x(end), Y: y}, 0.8*scale)
						}
					}
				}
			}))
		}
		for _, e := range slices.Backward(estimators) {
			key, ink := e.name, Ink{Line: p.Theme.series(e.hue).Line, Marker: e.marker}
			if e.part == "mle" {
				ink.Line = p.Theme.Muted // its usual colour means a miss here
			}
			if missing && e.part == "mean" {
				key, ink.Line = Text{}, p.Theme.series(hue).Line
			}
			layers = append(layers, p.eachRow(e.part, key, ink, func(pen *pen, k, i int, y vg.Length, scale float64) {
				if v := e.of(p.link(p.Series[k], i)); misses(k, i) == missing && pen.xs.contains(v) {
					pen.mark(vg.Point{X: pen.x(v), Y: y}, scale)
				}
			}))
		}
	}
	return layers
}

// rowReadout sets each row's numbers beside it. Many rows in motion would be a
// blur, so they keep only the step.
func (p *Plan) rowReadout(estimators []estimator, intervals *credibles) Readout {
	decimals, answers := p.decimals(), p.answers()
	step := p.field(Text{Full: "N ="}, func(i int) string { return p.Words.Count(p.Steps[i]) })
	for _, t := range p.Tracks {
		if !slices.EqualFunc(t.States, p.Steps, func(state sample.State, n int) bool { return state.Flips == n }) {
			step.Name.Full = "N ≤"
		}
	}
	step.rank = counted
	readout := p.readout(func(k int, s sample.Series) [][]Field {
		if len(p.Series) > maxSeries && len(p.Steps) > 1 {
			return [][]Field{append(p.timeFields(), step)}
		}
		return [][]Field{slices.Concat(p.countFields(s), p.estimateFields(k, estimators, intervals, decimals), answers(s))}
	})
	readout.beside = true
	return readout
}
