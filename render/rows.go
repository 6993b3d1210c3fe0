package render

import (
	"slices"

	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// rows is a figure with a row for each series or, in ridges, for each step.
type rows struct {
	*Plan
	x          Axis
	drawn      chart.Drawn // its guides, and the events whose probabilities have columns
	marks      []chart.Estimate
	credible   *chart.Bars
	hasCurves  bool
	confidence *chart.Bars
	spread     *chart.Bars

	entries []entry
	drop    float64 // how far under its row's line an interval is, in rows
}

// An entry is the k-th series in a row, at one step or at [layout.EveryStep].
type entry struct {
	k, row, step int
}

func (e entry) y() float64 { return -float64(e.row) }

// at returns the moment that an entry shows when the sheet is at another.
func (e entry) at(m layout.Moment) layout.Moment {
	if e.step == layout.EveryStep {
		return m
	}
	return layout.AtStep(e.step)
}

func (e entry) stepAt(step int) int { return e.at(layout.AtStep(step)).Step }

// isShared reports whether a row holds several series, which leaves no room for their intervals and numbers.
func (r rows) isShared() bool { return r.Layout == Ridges && r.Several() }

func (r rows) scene() Scene {
	const edge, underCurve, overCurve = 0.6, 0.3, 0.95 // rows
	for k := range r.Series {
		if r.Layout != Ridges {
			r.entries = append(r.entries, entry{k: k, row: k, step: layout.EveryStep})
			continue
		}
		for step := range r.Steps {
			r.entries = append(r.entries, entry{k: k, row: step, step: step})
		}
	}
	if r.isShared() {
		r.marks, r.credible = nil, nil
	} else {
		r.spread = chart.Spreads(r.Plan)
	}
	lowest := r.entries[len(r.entries)-1].y()
	y := Axis{Spans: []Span{{Min: lowest - edge, Max: edge}}}
	under, scaling := r.leaders(), Text{}
	if r.hasCurves {
		// On the line, a mean would pass for a point, and a thin bar for a tail.
		if len(r.credible.Levels()) > 1 || slices.ContainsFunc(r.Series, func(s chart.Series) bool { return s.Path.HasPoints() }) {
			const underLine = 0.12
			r.drop = underLine
		}
		y.Spans[0] = Span{Min: lowest - r.drop - underCurve, Max: overCurve}
		under, scaling = r.curves()
	}
	pane := Pane{Y: y, Layers: slices.Concat(
		r.rangeStripe(), under, r.priorMeans(), r.guides(), r.bars(), r.lowerBars(), r.markers(),
	)}
	scene := Scene{X: r.x, Panes: []Pane{pane}, Table: r.table()}
	if r.lacksRoomForChances() {
		scene.LeftOut = []string{chanceNumbers}
	}
	key := joined(scaling, chart.LaneKey(r.Plan, r.marks, r.credible))
	scene.Key = chart.Always(key)
	scene.Remark = func(step int) Text { return joined(key, r.missCount(step)) }
	return scene
}

func joined(a, b Text) Text {
	return Text{Full: chart.Joined("; ", a.Full, b.Full), Brief: chart.Joined("; ", a.Shortest(), b.Shortest())}
}

// countsMisses reports whether the rows are bare intervals, to be held against true values.
func (r rows) countsMisses() bool { return !r.hasCurves && r.credible != nil && r.Shows(chart.Truth) }

// misses reports whether the k-th series' interval is marked for leaving out its true value.
func (r rows) misses(k, step int) bool {
	truth := r.Series[k].Truth
	return truth != nil && r.countsMisses() && !r.credible.Contains(k, step, *truth)
}

// missCount says how many intervals miss the truth.
func (r rows) missCount(step int) Text {
	if !r.countsMisses() || !slices.ContainsFunc(r.Series, func(s chart.Series) bool { return s.Truth != nil }) {
		return Text{}
	}
	missed := 0
	for k := range r.Series {
		if r.misses(k, step) {
			missed++
		}
	}
	return r.Say("missing the true μ (square ends): {0}", "misses: {0}", r.Words.Fraction(missed, len(r.Series)))
}
