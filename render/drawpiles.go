package render

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/internal/marks"
	"github.com/betaplot/betaplot/render/layer"
)

// A pile has a dot for each draw up to so many in all, or so many in the tallest column.
const mostDots, mostDotsInColumn = 150, 8

// A pile says how draws are counted into columns.
type pile struct {
	mostDots int
	value    func(posterior.Draw) float64 // NaN for a draw that is not in this pile
	// columnsFor returns the columns for so many draws, and the height of all the draws in one of them.
	columnsFor func(draws int) (columns []Span, whole float64)
}

// evenColumns returns those of a width that cover a span, with an edge at an offset from 0.
func evenColumns(over Span, width, offset float64) (columns []Span) {
	for k := math.Floor((over.Min - offset) / width); k*width+offset < over.Max; k++ {
		columns = append(columns, Span{Min: k*width + offset, Max: (k+1)*width + offset})
	}
	return columns
}

func dotsUnder(peak float64) int { return int(min(mostDots, mostDotsInColumn/peak)) }

func (s *sampling) isOnPoint(mu float64) bool {
	_, found := slices.BinarySearchFunc(s.exact.Atoms(), mu, func(a posterior.Atom, mu float64) int { return cmp.Compare(a.At, mu) })
	return found
}

// densityPile has columns as wide as makes the dots round, and then finer ones as the draws allow.
func (s *sampling) densityPile(view Span, isShared bool) pile {
	const (
		usualColumns, leastInBulk, mostColumns = 40, 16, 200
		sharedHeight                           = 0.4 // of a pane that has another beside it
		drawsToRefine                          = 1500
	)
	const aroundPane, leastPane, curveShare = 8, 4, 0.68 // em, em, and of the pane's height
	shape := curveShare * max(s.Room.PanelHeight-aroundPane, leastPane) / max(s.Room.PanelWidth-aroundPane, leastPane)
	dots := mostDots
	if isShared {
		shape, dots = shape*sharedHeight, mostDots*sharedHeight
	}
	usual := min(view.Width()/usualColumns, chart.WindowOf(s.exact).Width()/leastInBulk)
	peak := max(marks.Peak(s.exact, view), 1/view.Width())
	return pile{
		mostDots: dots,
		value: func(d posterior.Draw) float64 {
			if s.isOnPoint(d.Mu) {
				return math.NaN()
			}
			return d.Mu
		},
		columnsFor: func(draws int) ([]Span, float64) {
			n := float64(draws)
			ofDots := math.Sqrt(shape * view.Width() / (peak * n))
			width := roundWidth(max(ofDots, usual/math.Cbrt(max(1, n/drawsToRefine)), view.Width()/mostColumns))
			return evenColumns(view.Within(chart.Unit()), width, 0), 1 / width
		},
	}
}

// roundWidth returns a width near the one given that divides a power of ten.
func roundWidth(width float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(width))))
	miss := func(round float64) float64 { return math.Abs(math.Log(round * power / width)) }
	return power * slices.MinFunc([]float64{1, 1.25, 2, 2.5, 10.0 / 3, 5, 10}, func(a, b float64) int { return cmp.Compare(miss(a), miss(b)) })
}

// pointPile has a column on each point.
func (s *sampling) pointPile(view Span) pile {
	const fewestColumns = 25
	atoms, width := s.exact.Atoms(), view.Width()/fewestColumns
	for i := 1; i < len(atoms); i++ {
		width = min(width, atoms[i].At-atoms[i-1].At)
	}
	var columns []Span
	for _, atom := range atoms {
		columns = append(columns, Span{Min: atom.At - width/2, Max: atom.At + width/2})
	}
	return pile{
		mostDots: dotsUnder(layer.NewStems(s.exact).Peak()),
		value: func(d posterior.Draw) float64 {
			if !s.isOnPoint(d.Mu) {
				return math.NaN()
			}
			return d.Mu
		},
		columnsFor: func(int) ([]Span, float64) { return columns, 1 },
	}
}

// columnOf returns the index of the column that holds a draw, or false.
func (h pile) columnOf(columns []Span, d posterior.Draw) (int, bool) {
	v := h.value(d)
	if !d.Kept || math.IsNaN(v) || len(columns) == 0 {
		return 0, false
	}
	i, _ := slices.BinarySearchFunc(columns, v, func(c Span, v float64) int { return cmp.Compare(c.Max, v) })
	i = min(i, len(columns)-1)
	const rounding = 1e-6 // so that the last column holds μ = 1
	return i, columns[i].Padded(rounding).Contains(v)
}

// count returns a pile at each step. It has the scale of the exact distribution, except
// that the first dots have the size that they will have when they fill it.
func (s *sampling) count(h pile) []marks.Pile {
	const leastFilling = 10 // fewer dots would be too large to say where they fell
	before := marks.Pile{Reach: pen.Nowhere()}
	return chart.EachStep(s.Plan, func(step int) marks.Pile {
		kept := s.mus[step].kept
		filling := max(kept, leastFilling)
		if s.Moves() {
			filling = max(filling, min(h.mostDots, cmp.Or(s.mus[s.Last()].kept, h.mostDots)))
		}
		columns, whole := h.columnsFor(filling)
		now := before
		now.Counts, now.Unit, now.AsDots = slices.Clone(before.Counts), whole/float64(filling), kept <= h.mostDots
		uncounted := s.fresh(step)
		if !slices.Equal(columns, before.Columns) {
			now.Columns, now.Counts, uncounted = columns, make([]int, len(columns)), s.Draws[:s.Steps[step]]
		}
		for _, d := range uncounted {
			if d.Kept {
				now.Reach = now.Reach.Union(pen.Only(h.value(d)))
			}
			if i, ok := h.columnOf(columns, d); ok {
				now.Counts[i]++
			}
		}
		before = now
		return now
	})
}

// addPile puts a pile behind a pane's layers, and makes room for it.
func (s *sampling) addPile(pane *Pane, h pile) {
	const strength, headroom = 2.1, 1.06
	piles := s.count(h)
	pane.Y.Spans = chart.EachStep(s.Plan, func(step int) Span {
		tallest := slices.Max(append([]int{0}, piles[step].Counts...))
		return pane.Y.At(step).Union(pen.Only(headroom * float64(tallest) * piles[step].Unit))
	})
	switch {
	case s.Axes == Auto && s.Moves():
		pane.Y.Spans = pileHeights(pane.Y.Spans)
	case s.Axes != Follow:
		pane.Y.Spans = []Span{pen.UnionOf(pane.Y.Spans)}
	}
	ink := theme.Ink{Fill: s.Theme.Tint(s.Series[0].Ink.Line, strength)}
	if s.Moves() {
		ink.Line = s.Theme.Likelihood
	}
	l := chart.Moving(partDraws, ink, func(style theme.Style, m layout.Moment) plot.Plotter {
		now := piles[m.Step]
		now.Color = style.Fill
		if s.isTold(m.Step) {
			if i, ok := h.columnOf(now.Columns, s.latest(m.Step)); ok {
				now.Newest = &marks.Falling{Column: i, From: h.value(s.latest(m.Step)), Share: m.Share, Color: ink.Line}
			}
		}
		return &now
	})
	l.Of = chart.Posterior
	pane.Layers = slices.Insert(pane.Layers, 0, l)
}

// pileHeights returns one span for all the steps or, if early columns would flatten the last picture, one more for after them.
func pileHeights(needed []Span) []Span {
	const slack, worthAZoom = 1.2, 1.4
	all, calm := pen.UnionOf(needed), len(needed)-1
	for calm > 0 && needed[calm-1].Max < slack*needed[len(needed)-1].Max {
		calm--
	}
	late := pen.UnionOf(needed[calm:])
	if all.Max < worthAZoom*late.Max || calm <= toldDraws || calm == len(needed)-1 {
		return []Span{all}
	}
	// The zoom shows the step before it, so that must be calm too.
	return slices.Concat(slices.Repeat([]Span{all}, calm+1), slices.Repeat([]Span{late}, len(needed)-calm-1))
}

// addAnswer shades an interval of a pane, and states its share of the draws and its exact probability.
func (s *sampling) addAnswer(pane *Pane, x Axis, kind, name string, in posterior.Interval, drawn []digest, exact float64) {
	const strength, labelRoom = 0.55, 1.25
	span, isStacked := Span{Min: in.Low, Max: in.High}, s.IsTight() || s.Room.Narrow
	l := chart.Still("", theme.Ink{Fill: s.Theme.Tint(s.Theme.Muted, strength)}, func(style theme.Style) plot.Plotter {
		return &marks.Stripe{Span: span, Color: style.Fill}
	})
	l.IsBackground, l.Ink.Line = true, s.Series[0].Ink.Line
	l.Still = false // its label changes
	l.Label = layout.Label{
		Place: layout.Over, Optional: true, Kind: "the probability of " + kind,
		Point: func(int) (float64, float64) { return span.Within(x.At(0)).Middle(), math.Inf(1) },
		Text: func(step int) (string, string) {
			const decimals = 3
			ofDraws, known := "", s.Words.Say("exact")+" "+s.Words.Probability(exact)
			if drawn[step].kept > 0 {
				ofDraws = s.Words.Say("draws") + " " + s.Words.Share(drawn[step].share, decimals)
			}
			if isStacked {
				return name, s.Number("\n" + chart.Joined("\n", ofDraws, known))
			}
			return name + s.Number(":"), s.Number(chart.Joined(" · ", ofDraws, known))
		},
	}
	pane.Layers = slices.Insert(pane.Layers, 0, l)
	for i := range pane.Y.Spans {
		if isStacked {
			pane.Y.Spans[i].Max *= labelRoom
		}
	}
}

// marked returns the numbers of heads that are asked about, out to the edges of their columns.
func (s *sampling) marked() *posterior.Interval {
	if mark := s.Questions.Mark; mark != nil {
		return &posterior.Interval{Low: float64(mark.Low) - 0.5, High: float64(mark.High) + 0.5}
	}
	return nil
}

// addNext adds a pane of the heads that the draws got in the next flips, under the exact predictive.
func (s *sampling) addNext(scene *Scene) {
	const zoomBelow, mostColumns, headroom = 0.3, 61, 1.1
	next := s.Sampler.Next
	exact := posterior.Predict(s.exact, next)
	window := chart.Forecast{At: []layer.Masses{{Count: exact, Most: next}}}.Window(0)
	for _, d := range s.Draws {
		if d.Kept {
			window = window.Union(Span{Min: float64(d.Next) - 0.5, Max: float64(d.Next) + 0.5})
		}
	}
	scene.X = chart.NextAxis(s.Plan, next, chart.Framing{Domain: chart.HeadsDomain(next), Windows: []Span{window}, ZoomBelow: zoomBelow})

	// Where the counts are many, a column holds several, and its height is the probability of each.
	all := Span{Min: -0.5, Max: float64(next) + 0.5}
	view := scene.X.At(0).Within(all)
	width := max(1, math.Ceil(view.Width()/mostColumns))
	columns, heights := evenColumns(view, width, all.Min), []float64{0}
	for _, c := range columns {
		counts := posterior.CountRange{Low: int(math.Ceil(c.Min)), High: int(c.Max)}
		heights = append(heights, posterior.ProbOfCounts(exact, next, counts)/width)
	}
	peak := cmp.Or(slices.Max(heights), 1)
	levels := chart.Still(chart.Posterior, s.Series[0].Ink, func(style theme.Style) plot.Plotter {
		return chart.PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
			p := pen.New(c, plt)
			for i, column := range columns {
				if xs, y := column.Within(p.Xs), heights[i+1]; xs.Width() > 0 && p.Ys.Contains(y) {
					p.Level(style.Line, p.YAt(y), p.XAt(xs.Min), p.XAt(xs.Max))
				}
			}
		})
	})
	if !s.isGrid() {
		name := s.Say("exact predictive", "exact").Form(s.IsTight())
		levels.Label = layout.Label{Bold: true, Text: func(int) (string, string) { return name, "" }}
	}
	y := Axis{Label: s.Say("probability", "P"), Spans: []Span{{Max: headroom * peak}}, Percent: s.Words.InPercent}
	pane := Pane{Y: y, Layers: []Layer{levels}}
	s.addPile(&pane, pile{
		mostDots:   dotsUnder(peak * width),
		value:      func(d posterior.Draw) float64 { return float64(d.Next) },
		columnsFor: func(int) ([]Span, float64) { return columns, 1 / width },
	})
	if mark := s.Questions.Mark; mark != nil {
		s.addAnswer(&pane, scene.X, "the marked heads", chart.MarkName(s.Plan), *s.marked(), s.heads, posterior.ProbOfCounts(exact, next, *mark))
	}
	scene.Panes = append(scene.Panes, pane)
	interval := func(level float64) posterior.Interval {
		counts := posterior.CountInterval(exact, next, level)
		return posterior.Interval{Low: float64(counts.Low), High: float64(counts.High)}
	}
	whole := func(heads, _ float64) string { return s.Words.Fixed(heads, 0) }
	s.addLane(scene, contrast{drawn: s.heads, interval: interval, mean: exact.Mean(), endText: whole, meanText: s.Words.Amount})
}
