package render

import (
	"cmp"
	"math"

	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
)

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
	if !r.x.Signed { // gaps have one format already
		r.writeAlike()
	}
	t.Columns = r.columns()
	// Where all rows have the same data, the headline states them.
	isOneCoin := len(r.Tracks) == 1 || r.Layout == Grid && !r.Several()
	if r.HasFlips() && isOneCoin == (r.Layout == Ridges) {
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

// writeAlike gives the values of μ the same decimals, also at 0 and 1, unless those would mostly be zeros.
func (r rows) writeAlike() {
	const mostDecimals = 6
	decimals := chart.Decimals(r.Plan)
	alike := func(usual func(float64, int) string) func(float64, int) string {
		return func(value float64, step int) string {
			if math.IsNaN(value) || decimals[step] > mostDecimals {
				return usual(value, step)
			}
			return r.Words.Share(value, decimals[step])
		}
	}
	for i, e := range r.marks {
		r.marks[i].Text = alike(e.Text)
	}
	for _, b := range r.credible.All() {
		b.Text = alike(b.Text)
	}
}

// column returns a column from what it says of the k-th series at a step.
func (r rows) column(part chart.Part, heading Text, kind string, cell func(k, step int) string) layout.Column {
	return layout.Column{Part: part, Heading: heading, Kind: kind, Cell: func(row, step int) string {
		return cell(r.entries[row].k, r.entries[row].stepAt(step))
	}}
}

const chanceNumbers = "the chances of being highest or lowest"

// lacksRoomForChances reports whether their column, which nobody asked for, would squeeze the pane.
func (r rows) lacksRoomForChances() bool {
	_, chance := chart.Chances(r.Plan)
	return r.Room.Narrow && !r.Asked(chart.Best) && !r.Asked(chart.Numbers) && r.credible != nil && chance != nil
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
		c := r.column("", Text{Full: e.Name, Brief: e.Brief}, "the probabilities asked for", func(k, step int) string {
			return r.Words.Probability(e.Prob(r.Series[k].Path.Step(step)))
		})
		if n == 0 && r.hasCurves {
			c.Ink.Line = r.Theme.Posterior // as its area is
		}
		columns = append(columns, c)
	}
	if r.Shows(chart.Odds) {
		for n, heading := range []Text{r.Say("prior odds", ""), r.Say("posterior odds", ""), r.Say("their ratio", "")} {
			columns = append(columns, r.column(chart.Odds, heading, "the odds", func(k, step int) string {
				return rangeOdds(r.Plan, r.Series[k], step)[n]
			}))
		}
	}
	if name, chance := chart.Chances(r.Plan); chance != nil && !r.lacksRoomForChances() {
		columns = append(columns, r.column(chart.Best, Text{Full: name}, chanceNumbers,
			func(k, step int) string { return r.Words.Probability(chance(r.Series[k], step)) }))
	}
	return columns
}
