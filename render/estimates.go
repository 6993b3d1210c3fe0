package render

import (
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/layer"
)

// Estimates returns the figure of the estimates converging as flips mount.
func Estimates() Figure {
	return Figure{
		Name:  "estimates",
		About: "MLE, MAP, mean and the interval against the number of flips",
		Examples: []string{
			"--prior 5,5 -o estimates.gif",
			"--flips 1e6 -o long-run.png",
		},
		Parts:  []string{"mean", "map", "mle", "interval", "prior", "truth"},
		Extras: []string{"median", "flips"},
		Uses:   usesBelief,
		Detail: sample.WithTrace,
		Plan:   planEstimates,
	}
}

func planEstimates(p *Plan) Scene {
	x, estimators, intervals := p.flipsAxis(), p.estimators(), p.credibles()
	if intervals != nil && (p.crowded() || p.Series[0].Flips.Batched()) {
		for i := range x.Spans {
			x.Spans[i].Max += tipRoom * x.Spans[i].width()
		}
	}
	pane := Pane{Layers: p.guides(alongY)}
	for _, k := range p.priors() {
		ink := p.priorInk(k, len(p.priors()))
		pane.Layers = append(pane.Layers, p.explained(rule("prior", p.say("prior mean", "prior"), ink, alongY, p.Series[k].Prior.Mean()))...)
	}
	var traces []trace
	if intervals != nil {
		for k := range p.Series {
			low, high := p.intervalTraces(k, x)
			traces, pane.Layers = append(traces, low, high), append(pane.Layers, p.explained(p.intervalLayer(k, intervals.key, low, high))...)
		}
	}
	// Thin lines go over the bold mean, unless that would hide the series' colours.
	order := slices.Clone(estimators)
	if p.several() {
		slices.Reverse(order)
	}
	for _, e := range order {
		for _, k := range p.carriers(e) {
			s := p.Series[k]
			t := p.newTrace(s, x, func(c posterior.Counts) float64 { return e.of(s.Prior.Beta, c) })
			layer := moving(e.part, e.name, p.traceInk(e, k), func(pen *pen, i int) { pen.trace(t, i) })
			traces, pane.Layers = append(traces, t), append(pane.Layers, p.explained(layer)...)
		}
	}
	for k := range p.Series {
		pane.Layers = append(pane.Layers, Layer{Key: p.seriesKey(k, Text{}), Ink: p.Theme.series(k)})
	}
	pane.Y = p.muAxis([]Span{unit()})
	if p.Axes == Follow {
		pane.Y.Spans = byStage(x, eachStep(p, func(i int) Span { return p.recentReach(traces, x.at(i), i) }))
	}
	p.addFlips(&pane)
	return Scene{Title: p.Words.Say("Estimates of μ as the data grow"), X: x, Panes: []Pane{pane}, Readout: p.beliefReadout(estimators, intervals)}
}

// traceInk draws the mean boldest. Among several series the other estimates
// are faint as well as thin, for their colours are taken.
func (p *Plan) traceInk(e estimator, k int) Ink {
	ink := p.estimatorInk(e, k)
	ink.Width = 1.15 * thin
	switch {
	case e.part == "mean":
		ink.Width, ink.Dashes = bold, p.Theme.series(k).Dashes
	case p.several():
		ink.Line = p.Theme.fade(ink.Line, 0.55)
	default:
		ink.Dashes = p.Theme.series(e.hue).Dashes
	}
	return ink
}

func (p *Plan) intervalTraces(k int, x Axis) (low, high trace) {
	s, highs := p.Series[k], map[posterior.Counts]float64{}
	low = p.newTrace(s, x, func(c posterior.Counts) float64 {
		in, _ := p.Questions.Credible(s.Prior.Update(c))
		highs[c] = in.High
		return in.Low
	})
	return low, p.newTrace(s, x, func(c posterior.Counts) float64 { return highs[c] })
}

// intervalLayer draws a band or, where that would invent the flips inside a
// batch, a bar at the end of each. Many series get only a bar past their tip.
func (p *Plan) intervalLayer(k int, key Text, low, high trace) Layer {
	if p.crowded() {
		return moving("interval", key, p.Theme.series(k), func(pen *pen, i int) {
			if bar := (Span{low.now[i].y, high.now[i].y}).within(pen.ys); bar.width() > 0 && pen.xs.contains(low.now[i].x) {
				aside := pen.Size().X * tipRoom / (1 + tipRoom) * vg.Length(k+2) / vg.Length(len(p.Series)+1)
				pen.upright(min(pen.Max.X, pen.x(low.now[i].x)+aside), pen.y(bar.Min), pen.y(bar.Max))
			}
		})
	}
	return moving("interval", key, p.Theme.wash(p.Theme.series(k).Line, 0.8), func(pen *pen, i int) {
		columns := p.Series[k].Flips.Batched() && pen.sparse(low)
		pen.plot(&layer.Band{Low: low.points(i), High: high.points(i), Color: pen.ink.Fill, Columns: columns})
	})
}

// tipRoom is the share of the axis added past the last flip, for bars.
const tipRoom = 0.08

// recentReach returns the values of μ that the later part of the view holds.
func (p *Plan) recentReach(traces []trace, view Span, i int) Span {
	reach := nowhere()
	for _, t := range traces {
		reach = reach.union(t.reach(i, view.Min+view.width()/2))
	}
	for _, s := range p.Series {
		reach = reach.union(bulkOf(s.Belief(i)))
	}
	return p.landmarks(reach.padded(0.05).within(unit()))
}
