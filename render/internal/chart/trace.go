package chart

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/layer"
)

// A Trace is a quantity along a series' run.
type Trace struct {
	past    plotter.XYs // at the counts that the history kept
	now     plotter.XYs // at each step; y is NaN where there is no value
	batched bool
}

// NewTraces evaluates some quantities of a series against an axis of flips or of
// time. It returns a trace for each, and works out each posterior only once.
func NewTraces(p *Plan, s Series, axis layout.Axis, quantities int, of func(Update) []float64) []Trace {
	traces := slices.Repeat([]Trace{{batched: s.Flips.Batched()}}, quantities)
	known := map[posterior.Counts][]float64{}
	points := func(flips int, time string, c posterior.Counts) plotter.XYs {
		if known[c] == nil {
			known[c] = of(updateBy(s, c))
		}
		all := make(plotter.XYs, quantities)
		for n, y := range known[c] {
			all[n] = plotter.XY{X: placeOn(axis, flips, time), Y: y}
			if math.IsInf(all[n].X, 0) {
				all[n].Y = math.NaN()
			}
		}
		return all
	}
	for step, flips := range p.Steps {
		for n, point := range points(flips, TimeOf(p, step), s.States[step].Counts) {
			traces[n].now = append(traces[n].now, point)
		}
	}
	for _, at := range s.Trace {
		for n, point := range points(at.Step, at.Time, at.Counts) {
			if !math.IsNaN(point.Y) {
				traces[n].past = append(traces[n].past, point)
			}
		}
	}
	return traces
}

// placeOn returns the x of a step. Neither a log axis nor one of time has a place for no flips, and that is −∞.
func placeOn(axis layout.Axis, flips int, time string) float64 {
	switch {
	case axis.Times != nil:
		return axis.Times.Place(time)
	case axis.Log:
		return math.Log10(float64(flips))
	}
	return float64(flips)
}

// NewTrace evaluates one quantity.
func NewTrace(p *Plan, s Series, axis layout.Axis, of func(Update) float64) Trace {
	return NewTraces(p, s, axis, 1, func(u Update) []float64 { return []float64{of(u)} })[0]
}

// Tip returns the trace's point at a step.
func (t Trace) Tip(step int) (x, y float64) { return t.now[step].X, t.now[step].Y }

// Points returns the trace as far as a moment.
func (t Trace) Points(m layout.Moment) plotter.XYs {
	tip := t.now[m.Step]
	if m.IsGlide() && !math.IsInf(t.now[m.Step-1].X, 0) {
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
	for _, point := range t.Points(layout.AtStep(step)) {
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
	l := Moving(part, ink, func(style theme.Style, m layout.Moment) plot.Plotter {
		return &layer.Trace{XYs: t.Points(m), LineStyle: style.Line, Glyph: style.Glyph, Dotted: t.IsSparse()}
	})
	l.Label = layout.Label{Place: layout.Margin, Point: t.Tip, Text: text}
	return l
}
