package render

import (
	"math"
	"slices"

	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/layer"
)

// A contrast is one quantity as the draws give it, and exactly.
type contrast struct {
	drawn    []digest
	interval func(level float64) posterior.Interval
	mean     float64
	endText  func(end, greatest float64) string
	meanText func(float64) string
}

// addLane sets each interval of the draws over the exact one, under the last pane.
func (s *sampling) addLane(scene *Scene, c contrast) {
	if !s.Shows(chart.Interval) {
		return
	}
	var bars []*chart.Bars
	levels := s.Questions.Levels()
	greatest := c.interval(slices.Max(levels)).High // which sets the format of all ends
	add := func(name, tag Text, at func(step int) posterior.Interval) {
		b := &chart.Bars{Part: chart.Interval, Name: name, Tag: tag.Form(s.isGrid() && len(levels) == 1)} // a grid's key says one level
		b.Text = func(end float64, _ int) string { return c.endText(end, greatest) }
		b.Add(s.Plan, at)
		bars = append(bars, b)
	}
	for n, level := range slices.Backward(levels) {
		percent, exact := s.Words.Percent(level), c.interval(level)
		add(s.Say("exact {0} interval", "", percent), s.Say("{0} exact", "exact", percent),
			func(int) posterior.Interval { return exact })
		add(s.Say("the middle {0} of the draws", "", percent), s.Say("{0} of draws", "draws", percent),
			func(step int) posterior.Interval { return c.drawn[step].middles[n] })
	}
	bars[0].Others = bars[1:]
	lane := chart.NewLane(s.Plan, nil, bars[0], nil)
	for i, l := range lane.Layers {
		if l.Label.Point != nil && s.Moves() {
			_, y := l.Label.Point(0)
			lane.Layers[i].Still = int(-y)%2 == 1 // an exact row, whose numbers need not leave while a dot falls
		}
	}
	if s.ShowsIf(chart.Mean, !s.IsTight()) {
		s.addMeans(&lane, c)
	}
	lane.Under(scene, len(scene.Panes)-1)
}

// addMeans sets the two means on the last two bars, and their values in a row beneath.
func (s *sampling) addMeans(lane *chart.Lane, c contrast) {
	var rows []float64
	for row, name := range lane.RowNames {
		if name != "" {
			rows = append(rows, -float64(row))
		}
	}
	rows, beneath := rows[len(rows)-2:], -float64(lane.Rows)
	drawn := func(step int) float64 { return c.drawn[step].mean }
	dots := chart.Moving(chart.Mean, theme.Ink{Line: s.Series[0].Ink.Line, Marker: pen.Dot}, func(style theme.Style, m layout.Moment) plot.Plotter {
		if math.IsNaN(drawn(m.Step)) {
			return nil
		}
		return chart.Together(
			&layer.Mark{X: m.Mix(drawn), Y: rows[0], GlyphStyle: style.Glyph},
			&layer.Mark{X: c.mean, Y: rows[1], GlyphStyle: style.Glyph},
		)
	})
	dots.Label = layout.Label{
		Place: layout.Over, Optional: true, Kind: "the value of mean",
		Point: func(step int) (x, y float64) { return drawn(step), beneath },
		Text: func(step int) (name, value string) {
			if math.IsNaN(drawn(step)) {
				return "", ""
			}
			value = c.meanText(drawn(step)) + " · " + s.Words.Say("exact") + " " + c.meanText(c.mean)
			return s.Say("mean of the draws", "mean").Form(s.IsTight() || s.Room.Narrow), s.Number(value)
		},
	}
	lane.Layers, lane.Rows = append(lane.Layers, dots), lane.Rows+1
}

// A digest is what the draws up to a step say. Its numbers are NaN while there is nothing to sum up.
type digest struct {
	kept    int
	mean    float64
	middles []posterior.Interval // that hold each level, ascending
	share   float64              // in the interval that is asked about
}

// digests sums up a value of the kept draws at each step.
func (s *sampling) digests(value func(posterior.Draw) float64, asked *posterior.Interval) []digest {
	var sorted []float64
	var sum, inside float64
	return chart.EachStep(s.Plan, func(step int) digest {
		var added []float64
		for _, d := range s.fresh(step) {
			if v := value(d); d.Kept {
				added, sum = append(added, v), sum+v
				if asked != nil && asked.Contains(v) {
					inside++
				}
			}
		}
		sorted = merged(sorted, added)
		n := len(sorted)
		d := digest{kept: n, mean: sum / float64(n), share: inside / float64(n)}
		isEarly := n == 0 || s.isTold(step) && step < s.Last()
		for _, level := range s.Questions.Levels() {
			const rounding = 1e-9
			middle := posterior.Interval{Low: math.NaN(), High: math.NaN()}
			if outside := min(int(float64(n)*(1-level)/2+rounding), (n-1)/2); !isEarly {
				middle = posterior.Interval{Low: sorted[outside], High: sorted[n-1-outside]}
			}
			d.middles = append(d.middles, middle)
		}
		if isEarly {
			d.mean = math.NaN()
		}
		return d
	})
}

// merged returns sorted values with more among them, in the same array if it has room.
func merged(sorted, added []float64) []float64 {
	slices.Sort(added)
	end := len(sorted)
	sorted = append(sorted, added...)
	for i, v := range slices.Backward(added) {
		at, _ := slices.BinarySearch(sorted[:end], v)
		copy(sorted[at+i+1:], sorted[at:end])
		sorted[at+i], end = v, at
	}
	return sorted
}
