package render

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/internal/marks"
	"github.com/betaplot/betaplot/render/layer"
)

// These draw the marks in the rows of [Intervals].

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

// A rowDrawing returns the plotter of the k-th row at a moment, or nil.
type rowDrawing func(style theme.Style, k int, m layout.Moment) plot.Plotter

// inEach returns a layer that draws in every row. Close rows get smaller marks.
func (r rows) inEach(part chart.Part, ink Ink, drawing rowDrawing) Layer {
	return chart.Moving(part, ink, func(_ theme.Style, m layout.Moment) plot.Plotter {
		return chart.PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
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
	ink := Ink{Line: r.Theme.Grid, Width: theme.Hair}
	l := r.inEach("", ink, func(style theme.Style, k int, _ layout.Moment) plot.Plotter {
		if !r.Several() {
			return nil
		}
		return chart.PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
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
		layers = append(layers, r.inEach(chart.Interval, ink, func(style theme.Style, k int, m layout.Moment) plot.Plotter {
			const endScale = 0.8
			if !isSameLook(r.ink(k, m.Step), ink) {
				return nil
			}
			style.Glyph.Radius *= endScale
			return nested(r.credible, k, m, marks.Bar{At: -float64(k), LineStyle: style.Line, Ends: style.Glyph})
		}))
	}
	return layers
}

// wilsons returns each row's confidence interval, or nil unless that is asked for.
func wilsons(p *Plan) *chart.Bars {
	if !p.Shows(partConfidence) {
		return nil
	}
	level := p.Questions.Level
	name := p.Say("{0} confidence interval (Wilson)", "Wilson", p.Words.Percent(level))
	b := &chart.Bars{Part: partConfidence, Name: name}
	for _, s := range p.Series {
		b.Add(p, func(step int) posterior.Interval { return posterior.Wilson(s.States[step].Counts, level) })
	}
	return b
}

// lowerBars draws the intervals that are set beside the chief one, each a little lower.
func (r rows) lowerBars() (layers []Layer) {
	const otherHue = 2
	add := func(b *chart.Bars, line color.NRGBA) {
		depth := float64(len(layers) + 1)
		ink := Ink{Line: line, Width: theme.Medium}
		l := r.inEach(b.Part, ink, func(style theme.Style, k int, m layout.Moment) plot.Plotter {
			return under(k, depth, func(y float64) plot.Plotter {
				return b.Plotter(k, m, marks.Bar{At: y, LineStyle: style.Line})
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

// under draws at a height so many lines under the k-th row, and within it.
func under(k int, lines float64, at func(y float64) plot.Plotter) plot.Plotter {
	return chart.PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
		const ems, shareOfRow = 0.6, 0.28
		p := pen.New(c, plt)
		line := min(float64(p.Ems(ems)/p.Size().Y)*p.Ys.Width(), shareOfRow)
		at(-float64(k)-lines*line).Plot(c, plt)
	})
}

// markers draws the estimates. All but a mean on its bar need the legend.
func (r rows) markers() (layers []Layer) {
	for _, e := range slices.Backward(r.marks) {
		key := Ink{Line: r.Theme.Posterior, Marker: e.Marker}
		if e.Part == chart.MLE {
			key.Line, layers = e.Color, append(layers, r.pulls(e))
		} else {
			layers = append(layers, r.onBars(e)...)
		}
		if e.Marker != pen.Dot || r.credible == nil {
			layers = append(layers, chart.Key(e.Part, key, Text{Full: e.Name}))
		}
	}
	return layers
}

// onBars draws an estimate in each row's own colour.
func (r rows) onBars(e chart.Estimate) (layers []Layer) {
	for _, look := range r.inks() {
		ink := Ink{Line: look.Line, Marker: e.Marker}
		layers = append(layers, r.inEach(e.Part, ink, func(style theme.Style, k int, m layout.Moment) plot.Plotter {
			if !isSameLook(r.ink(k, m.Step), look) {
				return nil
			}
			return &layer.Mark{X: e.At(k, m), Y: -float64(k), GlyphStyle: style.Glyph}
		}))
	}
	return layers
}

// pulls draws each MLE under its bar, with a line to the posterior mean, toward which the prior has pulled it.
func (r rows) pulls(mle chart.Estimate) Layer {
	lines := 1.0
	if r.confidence != nil || r.Questions.BothIntervals {
		lines = -1 // other bars have that place
	}
	ink := Ink{Line: mle.Color, Width: theme.Thin, Marker: mle.Marker}
	return r.inEach(chart.MLE, ink, func(style theme.Style, k int, m layout.Moment) plot.Plotter {
		from, to := mle.At(k, m), r.Series[k].Path.At(m).Mean()
		return under(k, lines, func(y float64) plot.Plotter {
			between := posterior.Interval{Low: min(from, to), High: max(from, to)}
			pull := &marks.Bar{Interval: between, At: y, LineStyle: style.Line}
			return chart.Together(pull, &layer.Mark{X: from, Y: y, GlyphStyle: style.Glyph})
		})
	})
}

// ticks marks a value of its own in each row that has one.
func (r rows) ticks(part chart.Part, ink Ink, name Text, of func(chart.Series) *float64) []Layer {
	const reach = 0.4 // rows
	if !r.Shows(part) || !slices.ContainsFunc(r.Series, func(s chart.Series) bool { return of(s) != nil }) {
		return nil
	}
	l := r.inEach(part, ink, func(style theme.Style, k int, _ layout.Moment) plot.Plotter {
		value := of(r.Series[k])
		if value == nil {
			return nil
		}
		across := posterior.Interval{Low: -float64(k) - reach, High: -float64(k) + reach}
		return &marks.Bar{Interval: across, At: *value, Upright: true, LineStyle: style.Line}
	})
	l.Still, l.Key, l.Label.InLegend = true, name, true
	return []Layer{l}
}

func (r rows) ownTruths() []Layer {
	if chart.SharedTruth(r.Plan) != nil {
		return nil
	}
	return r.ticks(chart.Truth, chart.TruthInk(r.Plan), r.Say("true μ", ""), func(s chart.Series) *float64 { return s.Truth })
}

func (r rows) priorMeans(x, y Axis) []Layer {
	ink, name := priorMeanInk(r.Plan), r.Say("prior mean", "prior")
	mean := func(s chart.Series) *float64 { return new(s.Prior.Distribution().Mean()) }
	if len(chart.Priors(r.Plan)) > 1 {
		return r.ticks(chart.Prior, ink, name, mean)
	}
	return chart.Upright([]chart.Guide{{Part: chart.Prior, Ink: ink, Value: *mean(r.Series[0]), Name: name.Full}}, x, y)
}
