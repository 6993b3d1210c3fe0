package render

import (
	"cmp"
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
		r.rangeStripe(), under, r.priorMeans(y), r.guides(y), r.bars(), r.lowerBars(), r.markers(),
	)}
	scene := Scene{X: r.x, Panes: []Pane{pane}, Table: r.table()}
	key := joined(scaling, chart.LaneKey(r.Plan, r.marks, r.credible))
	scene.Key = chart.Always(key)
	scene.Remark = func(step int) Text { return joined(key, r.missCount(step)) }
	return scene
}

func joined(a, b Text) Text {
	return Text{Full: chart.Joined("; ", a.Full, b.Full), Brief: chart.Joined("; ", a.Shortest(), b.Shortest())}
}

// table returns the rows' names and counts, and their numbers.
func (r rows) table() *layout.Table {
	const curvePitch, ridgePitch, manyCurves = 3.4, 2.2, 20 // em, and rows
	t := &layout.Table{Raised: r.hasCurves}
	if r.hasCurves {
		t.Pitch = curvePitch
	}
	if r.Layout == Ridges || r.hasCurves && len(r.Series) > manyCurves {
		t.Pitch = ridgePitch
	}
	for _, e := range r.entries {
		s := r.Series[e.k]
		switch {
		case r.Layout != Ridges:
			t.Rows = append(t.Rows, layout.Row{Name: s.Label, Series: r.NameOf(s)})
			if !r.Several() && s.Name == "" {
				t.Rows[0].Name = r.Words.Say("posterior")
			}
		case e.k == 0:
			t.Rows = append(t.Rows, layout.Row{Name: cmp.Or(chart.TimeOf(r.Plan, e.step), r.Words.Flips(r.Steps[e.step]))})
		}
	}
	if r.isShared() || !r.Shows(chart.Numbers) {
		return t
	}
	t.Columns = r.columns()
	// Where all rows have the same data, the headline states them.
	if isOneCoin := len(r.Tracks) == 1; r.HasFlips() && isOneCoin == (r.Layout == Ridges) {
		t.Counts = r.column("", Text{}, "the counts", func(k, step int) string {
			c := r.Series[k].States[step].Counts
			if r.Layout == Ridges && r.Times == nil {
				return r.Words.Outcomes(true, c.Heads)
			}
			return r.Words.Fraction(c.Heads, c.Flips)
		})
	}
	return t
}

// column returns a column from what it says of the k-th series at a step.
func (r rows) column(part chart.Part, heading Text, kind string, cell func(k, step int) string) layout.Column {
	return layout.Column{Part: part, Heading: heading, Kind: kind, Cell: func(row, step int) string {
		return cell(r.entries[row].k, r.entries[row].stepAt(step))
	}}
}

// columns returns a number for each mark, and then the probabilities that are asked for.
func (r rows) columns() (columns []layout.Column) {
	for _, e := range r.marks {
		c := r.column(e.Part, Text{Full: e.Name}, "the value of "+e.Part, func(k, step int) string {
			return e.Text(e.Values[k][step], step)
		})
		c.At = func(row, step int) float64 { return e.Values[r.entries[row].k][r.entries[row].stepAt(step)] }
		columns = append(columns, c)
	}
	for _, b := range r.spread.All() {
		columns = append(columns, r.column(b.Part, Text{Full: r.Words.Say("sd")}, "the value of sd", b.Value))
	}
	for _, b := range r.credible.All() {
		stated := func(k, step int) string { return b.Stated(r.Plan, k, step) }
		columns = append(columns, r.column(b.Part, Text{Full: b.Name.Shortest()}, "the ends of the "+b.Tag+" interval", stated))
	}
	for n, e := range r.drawn.Events {
		c := r.column("", Text{Full: e.Name}, "the probabilities asked for", func(k, step int) string {
			return r.Words.Probability(e.Prob(r.Series[k].Path.Step(step)))
		})
		if n == 0 && r.hasCurves {
			c.Ink.Line = r.Theme.Posterior // as its area is
		}
		columns = append(columns, c)
	}
	if name, chance := chart.Chances(r.Plan); chance != nil {
		columns = append(columns, r.column(chart.Best, Text{Full: name}, "the chances of being highest or lowest",
			func(k, step int) string { return r.Words.Probability(chance(r.Series[k], step)) }))
	}
	return columns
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
