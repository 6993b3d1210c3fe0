package render

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/internal/option"
	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/internal/marks"
)

// Estimates returns the figure of the estimates converging as flips mount.
func Estimates() Figure {
	return Figure{
		Name:  "estimates",
		About: "MLE, MAP, mean and the interval against the number of flips",
		Examples: []string{
			"--prior 5,5 -o estimates.gif",
			"--flips 1e6 --show sd -o long-run.png",
		},
		Parts:   []chart.Part{chart.Mean, chart.MAP, chart.MLE, chart.Interval, chart.Prior, chart.Truth, chart.Flips, chart.Best},
		Extras:  []chart.Part{chart.Median, chart.SD},
		Uses:    usesBelief,
		Refuses: refuseEstimates,
		Detail:  sample.WithTrace,
		Plan:    planEstimates,
	}
}

func refuseEstimates(_ sample.History, o Options) error {
	if o.Questions.BothIntervals {
		return option.Refuse("Interval", "two kinds of band would hide each other; choose one")
	}
	return nil
}

func planEstimates(p *Plan) Scene {
	x, zooms := chart.FlipsAxis(p)
	credible := chart.Credibles(p)
	if p.Several() && credible != nil {
		for i, span := range x.Spans {
			x.Spans[i].Max += barPitch * float64(len(p.Series)+1) * span.Width()
		}
	}
	if !p.Several() && credible != nil && p.Series[0].Flips.Batched() && !x.Log && x.Times == nil && p.XLim == nil {
		const halfColumn = 0.05 // of the axis
		for i, span := range x.Spans {
			x.Spans[i] = span.Padded(halfColumn)
		}
	}
	bands, edges := intervalLayers(p, x, credible)
	lines, traces := estimateTraces(p, x, credible)
	ys := zooms.Spans(func(_, last int) Span { return settling(p, x, slices.Concat(edges, traces), last) })
	front := frontOf(p, x)
	guides := chart.Level(slices.Concat(priorMeans(p), chart.Guides(p)), front)
	pane := Pane{Y: chart.MuAxis(p, ys), Layers: slices.Concat(chart.LevelRange(p, front), bands, guides, lines)}
	pane.Front = front
	scene := Scene{Title: p.Words.Say("Estimates of μ as the data grow"), X: x, Panes: []Pane{pane}}
	switch {
	case !p.Shows(chart.Numbers):
	case isBrief(p):
		scene.LeftOut = []string{"the estimates' values"}
	case p.Several() && credible != nil && !statesIntervals(p, credible):
		scene.LeftOut = []string{"the intervals' numbers"}
	}
	if p.Several() {
		key := chart.LaneKey(p, nil, credible)
		if p.Shows(chart.Mean) {
			key.Full = chart.Joined("; ", p.Words.Say("line: {0}", p.Words.Say("mean")), key.Full)
		}
		scene.Key = chart.Always(key)
		scene.Remark = scene.Key
	}
	if p.Shows(chart.SD) {
		scene.Panes = append(scene.Panes, spreadPane(p, x))
	}
	chart.Narrate(p, &scene, chart.Narration{
		Opening: p.Say("before any data there is only the prior", "no data yet, only the prior"),
		Effect: chart.BySide(
			p.Say("the estimates are pulled up", "estimates rise"), p.Say("the estimates are pulled down", "estimates fall"),
		),
	})
	return scene
}

// frontOf returns how far the marks reach at each step. Their names stand just after it.
func frontOf(p *Plan, x Axis) func(step int) float64 {
	tips := chart.NewTrace(p, p.Series[0], x, func(chart.Update) float64 { return 0 })
	return func(step int) float64 {
		tip, _ := tips.Tip(step)
		view := x.At(step)
		if p.Several() && p.Shows(chart.Interval) {
			tip = view.Clamp(tip) + float64(len(p.Series))*betweenBars(p, x, step)
		}
		return view.Clamp(tip)
	}
}

func priorMeanInk(p *Plan) Ink {
	return Ink{Line: p.Theme.Prior, Width: theme.Thin, Dashes: theme.Dotted()}
}

func priorMeans(p *Plan) (guides []chart.Guide) {
	if !p.ShowsIf(chart.Prior, !p.Several()) {
		return nil
	}
	owners := chart.Priors(p)
	for _, s := range owners {
		g := chart.Guide{
			Part: chart.Prior, Ink: priorMeanInk(p), Value: s.Prior.Distribution().Mean(),
			Name: p.Say("prior mean", "prior").Form(p.Room.Narrow),
		}
		if len(owners) > 1 {
			g.Ink.Line = p.Theme.Pale(s.Ink.Line)
		}
		guides = append(guides, g)
	}
	return guides
}

// estimateTraces draws the mean boldest, and the others thin over it.
func estimateTraces(p *Plan, x Axis, credible *chart.Bars) (layers []Layer, traces []chart.Trace) {
	answers := chart.Answers(p)
	for _, e := range chart.Estimates(p, !p.Several()) {
		// Between batches every line is dotted, and a MAP of its own would braid with the mean.
		if e.Part == chart.MAP && p.Series[0].Flips.Batched() && p.Shows(chart.Mean) && !p.Asked(chart.MAP) && !strings.Contains(e.Name, " = ") {
			continue
		}
		for k, s := range p.Series {
			if e.PriorFree && s.PriorIndex != p.Series[0].PriorIndex {
				continue
			}
			label, isChief := e.Label(p, k, nil), len(layers) < len(p.Series)
			trace := chart.NewTrace(p, s, x, e.Of)
			l := trace.Layer(e.Part, traceInk(p, e, k), func(step int) (name, value string) {
				name, value = label.Text(step)
				if isBrief(p) {
					value = ""
				} else if p.Room.Narrow && value != "" && strings.Contains(name, " = ") { // two names fill a line
					value = "\n" + value
				}
				switch {
				case p.Several() && e.Part == chart.Mean && !p.Crowded() && !p.IsTight():
					var origin string
					if name, origin = s.NameAndOrigin(p); origin != "" {
						value += "\n" + origin
					}
				case p.Several() && e.Part == chart.Mean:
					name = s.Label
				case p.Several() && name != "":
					name = p.Words.Say("{0}: {1}", s.Label, name)
				}
				if isChief && !isBrief(p) {
					if statesIntervals(p, credible) {
						value = chart.Joined("\n", value, p.Number(credible.Stated(p, k, step)))
					}
					value = chart.Joined("\n", append([]string{value}, answers(s, step)...)...)
				}
				return name, value
			})
			l.Series, l.Label.Bold = p.NameOf(s), e.Part == chart.Mean
			layers, traces = append(layers, l), append(traces, trace)
		}
	}
	return layers, traces
}

// statesIntervals reports whether several series' labels have room for the ends of their bars.
func statesIntervals(p *Plan, credible *chart.Bars) bool {
	const mostSeries = 3
	return p.Several() && len(credible.All()) == 1 && len(p.Series) <= mostSeries && p.Room.Height == layout.Ample
}

// isBrief reports whether the margin has room only for names.
func isBrief(p *Plan) bool {
	return p.Room.IsShort() && (p.Several() || p.Layout == Grid || p.Shows(chart.SD)) && !p.Asked(chart.Numbers)
}

func traceInk(p *Plan, e chart.Estimate, k int) Ink {
	ink := e.Ink(p, k)
	ink.Width = theme.Thin
	switch {
	case e.Part == chart.Mean:
		ink.Width, ink.Dashes = theme.Bold, p.Series[k].Ink.Dashes
	case e.Part == chart.MAP && ink.Line == p.Series[k].Ink.Line:
		ink.Dashes = theme.Chained()
	case e.Part == chart.Median:
		ink.Dashes = theme.Dashed()
	}
	return ink
}

// intervalLayers draws one series' interval as a band or, where that would invent
// the flips inside a batch, as a column at the end of each.
func intervalLayers(p *Plan, x Axis, credible *chart.Bars) (layers []Layer, edges []chart.Trace) {
	const strength = 0.85
	switch {
	case credible == nil:
		return nil, nil
	case p.Several():
		return latestIntervals(p, x, credible), nil
	}
	s, levels := p.Series[0], p.Questions.Levels()
	edges = chart.NewTraces(p, s, x, 2*len(levels), func(u chart.Update) (ends []float64) {
		for _, level := range slices.Backward(levels) {
			in, _ := posterior.Questions{Level: level, HDI: p.Questions.HDI}.Credible(u.After)
			ends = append(ends, in.Low, in.High)
		}
		return ends
	})
	low, wash := edges[0], Ink{Fill: p.Theme.Tint(s.Ink.Line, strength)}
	band := chart.Moving(chart.Interval, wash, func(style theme.Style, m layout.Moment) plot.Plotter {
		var bands []plot.Plotter
		for pair := range slices.Chunk(edges, 2) {
			bands = append(bands, &marks.Band{
				Low: pair[0].Points(m), High: pair[1].Points(m), Color: style.Fill, Columns: low.IsSparse(),
			})
		}
		return chart.Together(bands...)
	})
	band.Label = layout.Label{Place: layout.Margin, Point: low.Tip, Text: func(step int) (name, value string) {
		if isBrief(p) || !p.Shows(chart.Numbers) {
			return credible.Name.Shortest(), ""
		}
		value = "\n" + credible.Stated(p, 0, step)
		for _, other := range credible.Others {
			value += "\n" + other.Name.Shortest() + "\n" + other.Stated(p, 0, step)
		}
		return credible.Name.Shortest(), value
	}}
	return []Layer{band}, edges
}

// barPitch is the distance between the bars past the traces' tips, as a share of the axis.
const barPitch = 0.014

// betweenBars returns that distance on the axis as the user has limited it.
func betweenBars(p *Plan, x Axis, step int) float64 {
	_ = overrideAxis(&x, "XLim", nil, p.XLim) // the scene's own override reports bad limits
	return barPitch * x.At(step).Width()
}

// latestIntervals draws each series' interval as a bar, side by side past the tips.
func latestIntervals(p *Plan, x Axis, credible *chart.Bars) (layers []Layer) {
	front := frontOf(p, x)
	for _, b := range credible.All() {
		b.Between = nil // there is no curve, and they move evenly with the traces' tips
	}
	for k, s := range p.Series {
		ink := Ink{Line: s.Ink.Line, Width: theme.Bold}
		l := chart.Moving(chart.Interval, ink, func(style theme.Style, m layout.Moment) plot.Plotter {
			at := m.Mix(func(step int) float64 {
				return front(step) - float64(len(p.Series)-1-k)*betweenBars(p, x, step)
			})
			return credible.Nested(k, m, marks.Bar{At: at, Upright: true, LineStyle: style.Line})
		})
		l.Series = s.Label
		l.Label.Spoken = func(step int) string { return credible.Name.Full + " " + credible.Stated(p, k, step) }
		layers = append(layers, l)
	}
	return layers
}

// settling returns the values of μ to show up to a step. That is all of them,
// unless the traces would then lie on the floor or on one another.
func settling(p *Plan, x Axis, traces []chart.Trace, step int) Span {
	const (
		early       = 0.15 // the share of the flips whose swings may leave the view
		earlyOnLog  = 0.35 // the same, of a log axis
		fewOutcomes = 2
		nearEdge    = 0.12
		narrow      = 0.3
		padding     = 0.12
		edgeSnaps   = 0.5 // widths from 0 or 1
	)
	from := early * float64(p.Steps[step])
	if mean := p.Series[0].Belief(step).Mean(); x.Log {
		// The traces are seen to settle from the first few rare outcomes on. Several need more, to stay apart.
		few := fewOutcomes * float64(2*len(p.Series)-1)
		from = min(from, max(math.Pow(float64(p.Steps[step]), earlyOnLog), few/min(mean, 1-mean)))
	}
	if x.Log {
		from = math.Log10(from)
	}
	if x.Times != nil {
		from = x.Times.First + early*(x.Times.Place(chart.TimeOf(p, step))-x.Times.First)
	}
	reach := pen.Nowhere()
	for _, t := range traces {
		reach = reach.Union(t.Reach(step, from))
	}
	for _, s := range p.Series {
		mean, sd := s.Belief(step).Mean(), posterior.SD(s.Belief(step))
		reach = reach.Union(Span{Min: mean - 2*sd, Max: mean + 2*sd})
	}
	reach = chart.WithLandmarks(p, reach.Padded(padding).Within(chart.Unit()))
	isOnEdge := reach.Width() < narrow && (reach.Middle() < nearEdge || reach.Middle() > 1-nearEdge)
	needsZoom := isOnEdge || p.Several() && reach.Width() < narrow
	if p.Axes == Fixed || !(reach.Width() > 0) || p.Axes == Auto && !needsZoom {
		return chart.Unit()
	}
	if reach.Min < edgeSnaps*reach.Width() {
		reach.Min = 0
	}
	if 1-reach.Max < edgeSnaps*reach.Width() {
		reach.Max = 1
	}
	return reach
}

// spreadPane draws the posterior's standard deviation as it shrinks.
func spreadPane(p *Plan, x Axis) Pane {
	const headroom = 1.08
	decimals, reach := chart.Decimals(p), pen.Only(0)
	pane := Pane{Front: frontOf(p, x)}
	for _, s := range p.Series {
		trace := chart.NewTrace(p, s, x, func(u chart.Update) float64 { return posterior.SD(u.After) })
		ink := s.Ink
		ink.Marker = pen.Dot
		l := trace.Layer(chart.SD, ink, func(step int) (name, value string) {
			return p.Words.Say("sd"), p.Number(p.Words.Estimate(posterior.SD(s.Belief(step)), decimals[step]))
		})
		l.Series, l.Label.Optional, l.Label.Kind = p.NameOf(s), true, "the value of sd"
		reach, pane.Layers = reach.Union(trace.Reach(p.Last(), math.Inf(-1))), append(pane.Layers, l)
	}
	pane.Y = Axis{
		Label: p.Say("standard deviation of the posterior", "sd"),
		Spans: []Span{{Max: cmp.Or(headroom*reach.Max, 1)}}, Percent: p.Words.InPercent,
	}
	return pane
}
