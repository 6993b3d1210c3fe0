package render

import (
	"cmp"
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

// ink returns the look of the k-th series. One that misses the truth differs in colour and in shape.
func (r rows) ink(k, step int) Ink {
	const missHue = 3
	switch {
	case r.isShared():
		return r.Series[k].Ink
	case r.misses(k, step):
		return Ink{Line: r.Theme.Line(missHue).Line, Width: theme.Bold, Marker: pen.Square}
	}
	return r.Series[k].Alone(r.Plan).Ink
}

// layerOf returns a layer that draws an entry at its own moment. Close rows get smaller marks.
func (r rows) layerOf(e entry, part chart.Part, ink Ink, drawing chart.Drawing) Layer {
	l := chart.Moving(part, ink, func(_ theme.Style, m layout.Moment) plot.Plotter {
		return chart.PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
			const smallest = 0.5                   // of the usual size
			const roomyRow, roomyCurve = 0.75, 2.8 // em
			p := pen.New(c, plt)
			pitch := p.Size().Y / vg.Length(p.Ys.Width())
			em := min(p.Em, pitch/roomyRow)
			if r.hasCurves {
				em = min(em, max(pitch/roomyCurve, smallest*p.Em))
			}
			// A copy of the plot for each of hundreds of layers would be most of a frame's garbage.
			defer func(usual vg.Length) { plt.X.Tick.Label.Font.Size = usual }(plt.X.Tick.Label.Font.Size)
			plt.X.Tick.Label.Font.Size = em
			if plotter := drawing(ink.At(em), e.at(m)); plotter != nil {
				plotter.Plot(c, plt)
			}
		})
	})
	l.Series = r.NameOf(r.Series[e.k])
	return l
}

// A rowDrawing returns the plotter of an entry at a moment, or nil.
type rowDrawing func(style theme.Style, e entry, m layout.Moment) plot.Plotter

// inEach returns a layer for every entry. A name, if there is one, goes to the legend.
func (r rows) inEach(part chart.Part, ink Ink, name Text, drawing rowDrawing) (layers []Layer) {
	for _, e := range r.entries {
		l := r.layerOf(e, part, ink, func(style theme.Style, m layout.Moment) plot.Plotter { return drawing(style, e, m) })
		l.Key, l.Label = name, inLegend()
		layers = append(layers, l)
	}
	return layers
}

// inLegend is the label of a mark that recurs in every row, and says nothing of any one.
func inLegend() layout.Label {
	return layout.Label{InLegend: true, Spoken: func(int) string { return "" }}
}

// inOwnInk returns a layer for each look that an entry has at some step, with a marker in place of its own if there is one.
func (r rows) inOwnInk(part chart.Part, marker pen.Marker, drawing rowDrawing) (layers []Layer) {
	for _, e := range r.entries {
		misses := chart.EachStep(r.Plan, func(step int) bool { return r.misses(e.k, step) })
		for _, isMiss := range []bool{false, true} {
			first := slices.Index(misses, isMiss)
			if first < 0 {
				continue
			}
			ink := r.ink(e.k, first)
			ink.Marker = cmp.Or(marker, ink.Marker)
			layers = append(layers, r.layerOf(e, part, ink, func(style theme.Style, m layout.Moment) plot.Plotter {
				if misses[m.Step] != isMiss {
					return nil
				}
				return drawing(style, e, m)
			}))
		}
	}
	return layers
}

// leaders lead the eye along each row, from its name to its numbers.
func (r rows) leaders() []Layer {
	return []Layer{chart.Still("", Ink{Line: r.Theme.Grid, Width: theme.Hair}, func(style theme.Style) plot.Plotter {
		return chart.PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
			p := pen.New(c, plt)
			for _, e := range r.entries {
				p.Level(style.Line, p.YAt(e.y()), p.Min.X, p.Max.X)
			}
		})
	})}
}

func (r rows) bars() []Layer {
	if r.credible == nil {
		return nil
	}
	return r.inOwnInk(chart.Interval, pen.NoMarker, func(style theme.Style, e entry, m layout.Moment) plot.Plotter {
		const endScale, underCurve = 0.8, 1.4
		if style.Glyph.Radius *= endScale; r.hasCurves && r.drop == 0 {
			style.Line.Width *= underCurve
		}
		return r.credible.Nested(e.k, m, marks.Bar{At: e.y() - r.drop, LineStyle: style.Line, Ends: style.Glyph})
	})
}

// wilsons returns each row's confidence interval, or nil unless that is asked for.
func wilsons(p *Plan) *chart.Bars {
	if !p.Shows(partConfidence) {
		return nil
	}
	level := p.Questions.Level
	name := p.Say("{0} confidence interval (Wilson)", "Wilson interval", p.Words.Percent(level))
	name.Brief = p.Words.Percent(level) + " " + name.Brief
	b := &chart.Bars{Part: partConfidence, Name: name}
	for _, s := range p.Series {
		b.Add(p, func(step int) posterior.Interval { return posterior.Wilson(s.States[step].Counts, level) })
	}
	return b
}

// lowerBars draws the intervals that are set beside the chief one, each a little lower.
func (r rows) lowerBars() (layers []Layer) {
	const otherHue = 2
	var depth float64
	add := func(b *chart.Bars, line color.NRGBA) {
		depth++
		lines, ink := depth, Ink{Line: line, Width: theme.Medium}
		layers = append(layers, r.inEach(b.Part, ink, b.Name, func(style theme.Style, e entry, m layout.Moment) plot.Plotter {
			return r.under(e, lines, func(y float64) plot.Plotter {
				return b.Plotter(e.k, m, marks.Bar{At: y, LineStyle: style.Line})
			})
		})...)
	}
	if all := r.credible.All(); r.Questions.BothIntervals && all != nil {
		add(all[len(all)/2], r.Theme.Line(otherHue).Line)
	}
	if r.confidence != nil {
		add(r.confidence, r.Theme.Likelihood)
	}
	if r.spread != nil {
		add(r.spread, r.Theme.Muted)
	}
	return layers
}

// under draws at a height so many lines under an entry, and within its row.
func (r rows) under(e entry, lines float64, at func(y float64) plot.Plotter) plot.Plotter {
	const ems, shareOfRow, shareOverCurve = 0.6, 0.28, 0.12
	return chart.PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
		p := pen.New(c, plt)
		line := min(float64(p.Ems(ems)/p.Size().Y)*p.Ys.Width(), shareOfRow)
		if r.hasCurves {
			line = min(line, shareOverCurve)
		}
		at(e.y()-r.drop-lines*line).Plot(c, plt)
	})
}

// markers draws the estimates. All but a dot on its bar need the legend.
func (r rows) markers() (layers []Layer) {
	for _, mark := range slices.Backward(r.marks) {
		key, name := Ink{Line: r.Theme.Posterior, Marker: mark.Marker}, Text{Full: mark.Name}
		if mark.Part == chart.MLE {
			key.Line, key.Width, layers = mark.Color, theme.Thin, append(layers, r.pulls(mark)...)
			name = r.Say("{0}; line: the prior's pull on it", "{0}, line to the mean", mark.Name)
		} else {
			layers = append(layers, r.inOwnInk(mark.Part, mark.Marker, func(style theme.Style, e entry, m layout.Moment) plot.Plotter {
				return &layer.Mark{X: mark.At(e.k, m), Y: e.y() - r.drop, GlyphStyle: style.Glyph}
			})...)
		}
		if mark.Marker != pen.Dot || r.credible == nil {
			layers = append(layers, chart.Key(mark.Part, key, name))
		}
	}
	return layers
}

// pulls draws each MLE under its bar, with a line to the posterior mean, toward which the prior has pulled it.
func (r rows) pulls(mle chart.Estimate) []Layer {
	lines := 1.0
	if r.confidence != nil || r.spread != nil || r.Questions.BothIntervals {
		lines = -1 // other bars have that place
	}
	ink := Ink{Line: mle.Color, Width: theme.Thin, Marker: mle.Marker}
	return r.inEach(chart.MLE, ink, Text{}, func(style theme.Style, e entry, m layout.Moment) plot.Plotter {
		from, to := mle.At(e.k, m), r.Series[e.k].Path.At(m).Mean()
		return r.under(e, lines, func(y float64) plot.Plotter {
			between := posterior.Interval{Low: min(from, to), High: max(from, to)}
			pull := &marks.Bar{Interval: between, At: y, LineStyle: style.Line}
			return chart.Together(pull, &layer.Mark{X: from, Y: y, GlyphStyle: style.Glyph})
		})
	})
}

// ticks marks a value of its own in each row that has one.
func (r rows) ticks(part chart.Part, ink Ink, name Text, of func(chart.Series) *float64) []Layer {
	across := Span{Min: -0.4, Max: 0.4} // rows
	if r.hasCurves {
		across = Span{Min: -0.08 - r.drop, Max: 0.8 - r.drop}
	}
	return r.inEach(part, ink, name, func(style theme.Style, e entry, _ layout.Moment) plot.Plotter {
		value := of(r.Series[e.k])
		if value == nil {
			return nil
		}
		return chart.PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
			p := pen.New(c, plt)
			c.Min.Y, c.Max.Y = p.YAt(e.y()+across.Min), p.YAt(e.y()+across.Max)
			(&layer.Rule{Value: *value, LineStyle: style.Line}).Plot(c, plt)
		})
	})
}

// guides rules the guides up all rows. True values that differ are each marked in their own row.
func (r rows) guides() []Layer {
	shared := slices.DeleteFunc(slices.Clone(r.drawn.Guides), func(g chart.Guide) bool { return g.Series != "" && r.Layout != Ridges })
	layers := chart.Upright(shared)
	if len(shared) == len(r.drawn.Guides) {
		return layers
	}
	truth := func(s chart.Series) *float64 { return s.Truth }
	name := r.Say("true μ", "")
	if r.x.Signed { // an axis of gaps
		name = r.Say("true value", "")
	}
	return append(layers, r.ticks(chart.Truth, chart.TruthInk(r.Plan), name, truth)...)
}

// rangeStripe shades the range that is asked about. Among curves their areas show it, and its column names it.
func (r rows) rangeStripe() []Layer {
	if r.hasCurves {
		return chart.Unnamed(chart.UprightRange(r.Plan))
	}
	return chart.UprightRange(r.Plan)
}

// priorMeans stands for the priors in rows without curves.
func (r rows) priorMeans() []Layer {
	ink, name := priorMeanInk(r.Plan), r.Say("prior mean", "prior")
	mean := func(s chart.Series) *float64 { return new(s.Prior.Distribution().Mean()) }
	switch {
	case r.hasCurves:
		return nil
	case len(chart.Priors(r.Plan)) > 1:
		return r.ticks(chart.Prior, ink, name, mean)
	}
	return chart.Upright([]chart.Guide{{Part: chart.Prior, Ink: ink, Value: *mean(r.Series[0]), Name: name.Full}})
}
