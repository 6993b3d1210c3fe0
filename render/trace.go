package render

import (
	"math"
	"slices"

	"gonum.org/v1/plot/plotter"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/layer"
)

// flipsAxis returns an axis of the number of flips, logarithmic for a long run.
func (p *Plan) flipsAxis() Axis {
	last := p.Steps[p.last()]
	axis := Axis{Label: Text{Full: p.Words.Coin("N, the number of flips", "N, the number of trials"), Brief: "N"}, Whole: true}
	if slices.ContainsFunc(p.Tracks, func(t sample.Track) bool { return t.States[p.last()].Flips != last }) {
		axis.Label.Full += p.Words.Say(" in the largest group")
	}
	first := last // the end of the earliest batch
	for _, t := range p.Tracks {
		if len(t.Trace) > 1 {
			first = min(first, t.Trace[1].Step)
		}
	}
	axis.Log = last > sample.LongRun && last >= 100*first && (p.XLim == nil || p.XLim.Min > 0 && p.XLim.Max > sample.LongRun)
	upTo := func(n int) Span { return Span{0, float64(max(n, 1))} }
	if axis.Log {
		axis.Label.Full += p.Words.Say(" (log scale)")
		upTo = func(n int) Span {
			return Span{math.Floor(math.Log10(float64(first))), math.Log10(float64(max(n, 10*first)))}
		}
	}
	axis.Spans = []Span{upTo(last)}
	if p.Axes == Follow && p.XLim == nil {
		// The axis grows by stages, so that between them only the trace's tip moves.
		stage, growth := 10, 2
		if axis.Log {
			growth = 10
		}
		axis.Spans = eachStep(p, func(i int) Span {
			for stage < p.Steps[i] {
				stage *= growth
			}
			return upTo(min(stage, last))
		})
	}
	return axis
}

// byStage gives the steps that share a span of x one span of y.
func byStage(x Axis, y []Span) []Span {
	for first, end := 0, 1; x.moves() && end <= len(y); end++ {
		if end == len(y) || x.at(end) != x.at(first) {
			for shared := unionOf(y[first:end]); first < end; first++ {
				y[first] = shared
			}
		}
	}
	return y
}

// A trace is a quantity along a series' run.
type trace struct {
	past []tracePoint // at the counts that the history kept
	now  []tracePoint // at each step
}

// A tracePoint has a NaN for y where there is no value.
type tracePoint struct {
	flips int
	x, y  float64
}

// newTrace evaluates a quantity for a series, against the axis of flips.
func (p *Plan) newTrace(s sample.Series, axis Axis, of func(posterior.Counts) float64) trace {
	at := func(c sample.Point) tracePoint {
		switch {
		case !axis.Log:
			return tracePoint{c.Step, float64(c.Step), of(c.Counts)}
		case c.Step == 0:
			return tracePoint{y: math.NaN()}
		}
		return tracePoint{c.Step, math.Log10(float64(c.Step)), of(c.Counts)}
	}
	t := trace{now: eachStep(p, func(i int) tracePoint {
		return at(sample.Point{Step: p.Steps[i], Counts: s.States[i].Counts})
	})}
	for _, c := range s.Trace {
		if point := at(c); !math.IsNaN(point.y) {
			t.past = append(t.past, point)
		}
	}
	return t
}

// upTo returns the trace as far as a step: the points before, and the step's own.
func (t trace) upTo(i int) (before []tracePoint, tip tracePoint) {
	n, _ := slices.BinarySearchFunc(t.past, t.now[i].flips, func(p tracePoint, flips int) int { return p.flips - flips })
	return t.past[:n], t.now[i]
}

// reach returns the values that the trace takes as far as a step, from an x on.
func (t trace) reach(i int, from float64) Span {
	before, tip := t.upTo(i)
	reach := nowhere()
	if !math.IsNaN(tip.y) {
		reach = Span{tip.y, tip.y}
	}
	for _, point := range before {
		if point.x >= from {
			reach = reach.union(Span{point.y, point.y})
		}
	}
	return reach
}

// points returns the trace as far as a step.
func (t trace) points(i int) plotter.XYs {
	before, tip := t.upTo(i)
	points := make(plotter.XYs, 0, len(before)+1)
	for _, point := range before {
		points = append(points, plotter.XY{X: point.x, Y: point.y})
	}
	if !math.IsNaN(tip.y) {
		points = append(points, plotter.XY{X: tip.x, Y: tip.y})
	}
	return points
}

// sparse reports whether a trace's points are few enough to show one by one.
func (p *pen) sparse(t trace) bool { return p.ems(1.5*float64(len(t.past))) < p.Size().X }

// trace strokes a trace as far as a step and marks its tip. If it has few
// points all are marked, for nothing is known between them.
func (p *pen) trace(t trace, i int) {
	p.plot(&layer.Trace{XYs: t.points(i), LineStyle: p.lineStyle(), Glyph: p.glyphStyle(), Dotted: p.sparse(t)})
}
