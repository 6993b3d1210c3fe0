package kit

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/layer"
	"github.com/betaplot/betaplot/render/layout"
	"github.com/betaplot/betaplot/render/pen"
	"github.com/betaplot/betaplot/render/theme"
)

// FlipsAxis returns an axis of the number of flips, logarithmic for a long run,
// and the stages by which it grows in an animation.
func FlipsAxis(p *Plan) (layout.Axis, Stages) {
	const (
		logFromRatio            = 100 // of the last step to the first batch
		linearGrowth, logGrowth = 5, 2
	)
	last := p.Steps[p.Last()]
	axis := layout.Axis{Label: layout.Text{Full: p.Words.FlipsAxis(), Brief: p.Words.Say("N")}, Whole: true}
	if slices.ContainsFunc(p.Tracks, func(t sample.Track) bool { return t.States[p.Last()].Flips != last }) {
		axis.Label.Full += p.Words.Say(" in the largest group")
	}
	first := last // the end of the earliest batch
	for _, t := range p.Tracks {
		if len(t.Trace) > 1 {
			first = min(first, t.Trace[1].Step)
		}
	}
	limitsAllowLog := p.XLim == nil || p.XLim.Min > 0 && p.XLim.Max > sample.LongRun
	axis.Log = last > sample.LongRun && last >= logFromRatio*first && limitsAllowLog
	upTo, growth := func(n int) layout.Span { return layout.Span{Max: float64(max(n, 1))} }, float64(linearGrowth)
	if axis.Log {
		axis.Label.Full += p.Words.Say(" (log scale)")
		growth = logGrowth
		upTo = func(n int) layout.Span {
			return layout.Span{Min: math.Floor(math.Log10(float64(max(first, 1)))), Max: math.Log10(float64(max(n, 10*first)))}
		}
	}
	stages := OneStage(len(p.Steps))
	if p.Moves() && p.Axes != Fixed && p.XLim == nil {
		widths := EachStep(p, func(step int) float64 { return upTo(p.Steps[step]).Width() })
		stages = NewStages(widths, layout.SlowSteps, growth)
	}
	if p.Layout == Grid && p.Axes == Follow {
		stages.starts = EachStep(p, func(step int) int { return step })
	}
	axis.Spans = stages.Spans(func(_, last int) layout.Span { return upTo(p.Steps[last]) })
	return axis, stages
}

// A Trace is a quantity along a series' run.
type Trace struct {
	past    plotter.XYs // at the counts that the history kept
	now     plotter.XYs // at each step; y is NaN where there is no value
	batched bool
}

// NewTraces evaluates some quantities of a series against an axis of flips. It
// returns a trace for each, and works out each posterior only once.
func NewTraces(p *Plan, s Series, axis layout.Axis, quantities int, of func(Update) []float64) []Trace {
	traces := slices.Repeat([]Trace{{batched: s.Flips.Batched()}}, quantities)
	known := map[posterior.Counts][]float64{}
	points := func(flips int, c posterior.Counts) plotter.XYs {
		if known[c] == nil {
			known[c] = of(updateBy(s, c))
		}
		all := make(plotter.XYs, quantities)
		for n, y := range known[c] {
			all[n] = plotter.XY{X: float64(flips), Y: y}
			if axis.Log {
				all[n].X = math.Log10(float64(flips))
			}
			if math.IsInf(all[n].X, 0) {
				all[n].Y = math.NaN()
			}
		}
		return all
	}
	for step, flips := range p.Steps {
		for n, point := range points(flips, s.States[step].Counts) {
			traces[n].now = append(traces[n].now, point)
		}
	}
	for _, at := range s.Trace {
		for n, point := range points(at.Step, at.Counts) {
			if !math.IsNaN(point.Y) {
				traces[n].past = append(traces[n].past, point)
			}
		}
	}
	return traces
}

// NewTrace evaluates one quantity.
func NewTrace(p *Plan, s Series, axis layout.Axis, of func(Update) float64) Trace {
	return NewTraces(p, s, axis, 1, func(u Update) []float64 { return []float64{of(u)} })[0]
}

// Tip returns the trace's point at a step.
func (t Trace) Tip(step int) (x, y float64) { return t.now[step].X, t.now[step].Y }

// Points returns the trace as far as a moment.
func (t Trace) Points(m Moment) plotter.XYs {
	tip := t.now[m.Step]
	if m.IsGlide() && !math.IsNaN(t.now[m.Step-1].Y) {
		tip.X = m.Mix(func(step int) float64 { return t.now[step].X })
		tip.Y = m.Mix(func(step int) float64 { return t.now[step].Y })
	}
	n, _ := slices.BinarySearchFunc(t.past, tip.X, func(at plotter.XY, x float64) int { return cmp.Compare(at.X, x) })
	if math.IsNaN(tip.Y) {
		return t.past[:n]
	}
	return append(t.past[:n:n], tip)
}

// Reach returns the finite values that the trace takes as far as a step, from an x on.
func (t Trace) Reach(step int, from float64) layout.Span {
	reach := pen.Nowhere()
	for _, point := range t.Points(Moment{Step: step, Share: 1}) {
		if point.X >= from && !math.IsInf(point.Y, 0) {
			reach = reach.Union(pen.Only(point.Y))
		}
	}
	return reach
}

// IsSparse reports whether a trace is of batches, and few enough to show one by one.
func (t Trace) IsSparse() bool {
	const mostPoints = 40
	return t.batched && len(t.past) <= mostPoints
}

// Layer draws the trace, with a label in the margin by its last point. Between
// batches the line is dotted, for nothing is known there.
func (t Trace) Layer(part Part, ink theme.Ink, text func(step int) (name, value string)) layout.Layer {
	if t.batched {
		ink.Width, ink.Dashes = theme.Thin, theme.Dotted()
	}
	l := Layer(part, ink, func(style theme.Style, m Moment) plot.Plotter {
		return &layer.Trace{XYs: t.Points(m), LineStyle: style.Line, Glyph: style.Glyph, Dotted: t.IsSparse()}
	})
	l.Label = layout.Label{Place: layout.Margin, Point: t.Tip, Text: text}
	return l
}
