package render

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/kit"
	"github.com/betaplot/betaplot/render/layer"
	"github.com/betaplot/betaplot/render/layout"
	"github.com/betaplot/betaplot/render/pen"
	"github.com/betaplot/betaplot/render/theme"
)

const partConfidence kit.Part = "confidence"

// Intervals returns the figure with a row for each series.
func Intervals() Figure {
	return Figure{
		Name:  "intervals",
		About: "a row with estimate and interval for each series, up to 100",
		Examples: []string{
			"--runs 20 --flips 50 -o runs.png",
			"--counts A:120/1000 --counts B:150/1000 -o ab.pdf",
		},
		Parts:     []kit.Part{kit.Interval, kit.Mean, kit.Truth, kit.Best},
		Extras:    []kit.Part{kit.Median, kit.MAP, kit.MLE, kit.Prior, partConfidence},
		Uses:      usesBelief,
		MaxSeries: 100,
		Plan:      planIntervals,
	}
}

// rows is the estimates and intervals of every series, each at the height −k.
type rows struct {
	*Plan
	marks                []kit.Estimate
	credible, confidence *kit.Bars
}

func planIntervals(p *Plan) Scene {
	const edge = 0.6 // rows
	r := rows{Plan: p, marks: kit.Estimates(p, true), credible: kit.Credibles(p), confidence: wilsons(p)}
	x := r.frame()
	y := Axis{Spans: []Span{{Min: 1 - float64(len(p.Series)) - edge, Max: edge}}, Names: r.names()}
	guides := kit.Nulls(p)
	if kit.SharedTruth(p) != nil {
		guides = append(guides, kit.Truths(p)...)
	}
	layers := slices.Concat(r.leaders(), kit.RangeStripe(p, false), r.priorMeans(x, y), kit.Upright(guides, x, y), r.ownTruths())
	pane := Pane{Y: y, Layers: slices.Concat(layers, r.pulls(), r.bars(), r.lowerBars(), r.markers(), r.numbers())}

	scene := Scene{Title: p.Words.Say("Credible intervals for μ"), X: x, Panes: []Pane{pane}}
	scene.Key = kit.Always(kit.LaneKey(p, r.marks, r.credible))
	if !p.IsTight() {
		scene.Remark = r.remark
	}
	kit.Tell(p, &scene, kit.Story{})
	return scene
}

// frame returns an axis that takes in every interval and mark.
func (r rows) frame() Axis {
	const padding, zoomBelow = 0.08, 0.8
	windows := kit.EachStep(r.Plan, func(step int) Span {
		window := pen.Nowhere()
		for k, s := range r.Series {
			window = window.Union(kit.Bulk(s.Belief(step).Mean(), posterior.SD(s.Belief(step))/2, kit.Unit()))
			for _, b := range slices.Concat(r.credible.All(), r.confidence.All()) {
				window = window.Union(b.Span(k, step))
			}
			for _, e := range r.marks {
				window = window.Union(pen.Only(e.Values[k][step]))
			}
		}
		return kit.WithLandmarks(r.Plan, window.Padded(padding).Within(kit.Unit()))
	})
	return kit.MuAxis(r.Plan, kit.XSpans(r.Plan, kit.Framing{Domain: kit.Unit(), Windows: windows, ZoomBelow: zoomBelow}))
}

// names returns each row's name, with its counts if the headline has no room for them.
func (r rows) names() (names []string) {
	showsCounts := len(kit.Groups(r.Plan)) > 3 && len(r.Steps) == 1 && r.Shows(kit.Numbers) && !r.Room.Narrow
	for _, s := range r.Series {
		switch c := s.States[r.Last()].Counts; {
		case len(r.Series) == 1 && s.Name == "":
			names = append(names, r.Words.Say("posterior"))
		case showsCounts:
			names = append(names, r.Words.Say("{0}: {1}", s.Label, r.Words.Count(c.Heads)+"/"+r.Words.Count(c.Flips)))
		default:
			names = append(names, s.Label)
		}
	}
	return names
}

// misses reports whether the k-th row's interval leaves out a true value that is shown.
func (r rows) misses(k, step int) bool {
	truth := r.Series[k].Truth
	return r.credible != nil && truth != nil && r.Shows(kit.Truth) && !r.credible.Contains(k, step, *truth)
}

// ink returns the look of the k-th row. One that misses the truth differs in colour and in shape.
func (r rows) ink(k, step int) Ink {
	const missHue = 3
	if r.misses(k, step) {
		return Ink{Line: r.Theme.Line(missHue).Line, Width: theme.Bold, Marker: pen.Square}
	}
	return r.Series[k].Alone(r.Plan).Ink
}

// inks returns each look that some row has at some step.
func (r rows) inks() (inks []Ink) {
	for k := range r.Series {
		for step := range r.Steps {
			ink := r.ink(k, step)
			if !slices.ContainsFunc(inks, func(other Ink) bool { return isSameLook(ink, other) }) {
				inks = append(inks, ink)
			}
		}
	}
	return inks
}

func isSameLook(a, b Ink) bool { return a.Line == b.Line && a.Marker == b.Marker }

// inEach returns a layer that draws in every row. Close rows get smaller marks.
func (r rows) inEach(part kit.Part, ink Ink, drawing func(style theme.Style, k int, m kit.Moment) plot.Plotter) Layer {
	return kit.Layer(part, ink, func(_ theme.Style, m kit.Moment) plot.Plotter {
		return kit.PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
			const roomyRow = 0.75 // em
			p := pen.New(c, plt)
			style := ink.At(min(p.Em, p.Size().Y/vg.Length(p.Ys.Width())/roomyRow))
			for k := range r.Series {
				if plotter := drawing(style, k, m); plotter != nil {
					plotter.Plot(c, plt)
				}
			}
		})
	})
}

// leaders lead the eye along each row, from its name to its numbers.
func (r rows) leaders() []Layer {
	l := r.inEach("", Ink{Line: r.Theme.Grid, Width: theme.Hair}, func(style theme.Style, k int, _ kit.Moment) plot.Plotter {
		if !r.Several() {
			return nil
		}
		return kit.PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
			p := pen.New(c, plt)
			p.Level(style.Line, p.YAt(-float64(k)), p.Min.X, p.Max.X)
		})
	})
	l.Still = true
	return []Layer{l}
}

func (r rows) bars() (layers []Layer) {
	if r.credible == nil {
		return nil
	}
	for _, ink := range r.inks() {
		layers = append(layers, r.inEach(kit.Interval, ink, func(style theme.Style, k int, m kit.Moment) plot.Plotter {
			const endScale = 0.8
			if !isSameLook(r.ink(k, m.Step), ink) {
				return nil
			}
			style.Glyph.Radius *= endScale
			return nested(r.credible, k, m, layer.Bar{At: -float64(k), LineStyle: style.Line, Ends: style.Glyph})
		}))
	}
	return layers
}

// nested draws the k-th series' intervals of one kind on one line, the narrower the thicker.
func nested(credible *kit.Bars, k int, m kit.Moment, model layer.Bar) plot.Plotter {
	levels := slices.DeleteFunc(credible.All(), func(b *kit.Bars) bool { return b.IsOtherKind })
	var plotters []plot.Plotter
	for n, b := range levels {
		bar := model
		if len(levels) > 1 {
			const thinnest, thickest = 0.4, 1.8 // of the usual width
			bar.Width *= vg.Length(thinnest + (thickest-thinnest)*float64(n)/float64(len(levels)-1))
		}
		if n > 0 {
			bar.Ends = draw.GlyphStyle{}
		}
		plotters = append(plotters, b.Plotter(k, m, bar))
	}
	return kit.Together(plotters...)
}

// wilsons returns each row's confidence interval, or nil unless that is asked for.
func wilsons(p *Plan) *kit.Bars {
	if !p.Shows(partConfidence) {
		return nil
	}
	level := p.Questions.Level
	b := &kit.Bars{Part: partConfidence, Name: p.Say("{0} confidence interval (Wilson)", "Wilson", p.Words.Percent(level))}
	for _, s := range p.Series {
		b.Add(p, func(step int) posterior.Interval { return posterior.Wilson(s.States[step].Counts, level) })
	}
	return b
}

// lowerBars draws the intervals that are set beside the chief one, each a little lower.
func (r rows) lowerBars() (layers []Layer) {
	const otherHue = 2
	add := func(b *kit.Bars, line color.NRGBA) {
		depth := float64(len(layers) + 1)
		l := r.inEach(b.Part, Ink{Line: line, Width: 1.3 * theme.Thin}, func(style theme.Style, k int, m kit.Moment) plot.Plotter {
			return kit.PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
				const ems, shareOfRow = 0.6, 0.28
				p := pen.New(c, plt)
				drop := min(float64(p.Ems(ems)/p.Size().Y)*p.Ys.Width(), shareOfRow)
				b.Plotter(k, m, layer.Bar{At: -float64(k) - depth*drop, LineStyle: style.Line}).Plot(c, plt)
			})
		})
		l.Key, l.Label.InLegend = b.Name, true
		layers = append(layers, l)
	}
	if all := r.credible.All(); r.Questions.BothIntervals && all != nil {
		add(all[len(all)/2], r.Theme.Line(otherHue).Line)
	}
	if r.confidence != nil {
		add(r.confidence, r.Theme.Likelihood)
	}
	return layers
}

// markers draws the estimates. All but a mean on its bar need the legend.
func (r rows) markers() (layers []Layer) {
	for _, e := range slices.Backward(r.marks) {
		for _, look := range r.inks() {
			ink := Ink{Line: look.Line, Marker: e.Marker}
			if e.Part == kit.MLE {
				ink.Line = e.Color
			}
			layers = append(layers, r.inEach(e.Part, ink, func(style theme.Style, k int, m kit.Moment) plot.Plotter {
				if !isSameLook(r.ink(k, m.Step), look) {
					return nil
				}
				return &layer.Mark{X: e.At(k, m), Y: -float64(k), GlyphStyle: style.Glyph}
			}))
		}
		if e.Marker != pen.Dot || r.credible == nil {
			key := Ink{Line: r.Theme.Posterior, Marker: e.Marker}
			if e.Part == kit.MLE {
				key.Line = e.Color
			}
			layers = append(layers, kit.Key(e.Part, key, Text{Full: e.Name}))
		}
	}
	return layers
}

// pulls joins each MLE to its posterior mean, toward which the prior has pulled it.
func (r rows) pulls() []Layer {
	mle := slices.IndexFunc(r.marks, func(e kit.Estimate) bool { return e.Part == kit.MLE })
	if mle < 0 {
		return nil
	}
	ink := Ink{Line: r.marks[mle].Color, Width: theme.Hair}
	return []Layer{r.inEach(kit.MLE, ink, func(style theme.Style, k int, m kit.Moment) plot.Plotter {
		from, to := r.marks[mle].At(k, m), r.Series[k].Path.At(m).Mean()
		pull := posterior.Interval{Low: min(from, to), High: max(from, to)}
		return &layer.Bar{Interval: pull, At: -float64(k), LineStyle: style.Line}
	})}
}

// ticks marks a value of its own in each row that has one.
func (r rows) ticks(part kit.Part, ink Ink, name Text, of func(kit.Series) *float64) []Layer {
	const reach = 0.4 // rows
	if !r.Shows(part) || !slices.ContainsFunc(r.Series, func(s kit.Series) bool { return of(s) != nil }) {
		return nil
	}
	l := r.inEach(part, ink, func(style theme.Style, k int, _ kit.Moment) plot.Plotter {
		value := of(r.Series[k])
		if value == nil {
			return nil
		}
		across := posterior.Interval{Low: -float64(k) - reach, High: -float64(k) + reach}
		return &layer.Bar{Interval: across, At: *value, Upright: true, LineStyle: style.Line}
	})
	l.Still, l.Key, l.Label.InLegend = true, name, true
	return []Layer{l}
}

func (r rows) ownTruths() []Layer {
	if kit.SharedTruth(r.Plan) != nil {
		return nil
	}
	return r.ticks(kit.Truth, kit.TruthInk(r.Plan), r.Say("true μ", ""), func(s kit.Series) *float64 { return s.Truth })
}

func (r rows) priorMeans(x, y Axis) []Layer {
	ink, name := Ink{Line: r.Theme.Prior, Width: theme.Thin, Dashes: theme.Dotted()}, r.Say("prior mean", "prior")
	mean := func(s kit.Series) *float64 { return new(s.Prior.Distribution().Mean()) }
	if len(kit.Priors(r.Plan)) > 1 {
		return r.ticks(kit.Prior, ink, name, mean)
	}
	return kit.Upright([]kit.Guide{{Part: kit.Prior, Ink: ink, Value: *mean(r.Series[0]), Name: name.Full}}, x, y)
}

// numbers sets each row's values beside it. Many rows in motion would be a blur, and have none.
func (r rows) numbers() (layers []Layer) {
	if len(r.Series) > maxSeries && r.Moves() || !r.Shows(kit.Numbers) {
		return nil
	}
	answers := kit.Answers(r.Plan)
	for k, s := range r.Series {
		text := func(step int) string {
			return kit.Joined("   ", append([]string{rowNumbers(r.Plan, r.marks, r.credible, k, step)}, answers(s, step)...)...)
		}
		layers = append(layers, kit.Caption("", Ink{Line: r.Theme.Text}, layout.Label{
			Place: layout.Margin, Optional: true,
			Point:  func(int) (x, y float64) { return math.Inf(1), -float64(k) },
			Text:   func(step int) (name, value string) { return "", text(step) },
			Spoken: func(step int) string { return s.Label + " " + text(step) },
		}))
	}
	return layers
}

// rowNumbers returns the k-th series' first estimate and its interval: "0.567 [0.389, 0.736]".
func rowNumbers(p *Plan, marks []kit.Estimate, credible *kit.Bars, k, step int) string {
	var estimate, interval string
	if len(marks) > 0 {
		estimate = marks[0].Text(marks[0].Values[k][step], step)
	}
	if credible != nil {
		interval = credible.Stated(p, k, step)
	}
	return p.Number(kit.Joined("  ", estimate, interval))
}

// remark says what the marks are, and how many intervals miss the truth.
func (r rows) remark(step int) Text {
	key := kit.LaneKey(r.Plan, r.marks, r.credible)
	if r.credible == nil || !r.Shows(kit.Truth) || !slices.ContainsFunc(r.Series, func(s kit.Series) bool { return s.Truth != nil }) {
		return key
	}
	missed := 0
	for k := range r.Series {
		if r.misses(k, step) {
			missed++
		}
	}
	count := r.Say("missing the true μ: {0}", "misses: {0}", r.Words.Fraction(missed, len(r.Series)))
	return Text{Full: key.Full + "; " + count.Full, Brief: key.Brief + "; " + count.Brief}
}
