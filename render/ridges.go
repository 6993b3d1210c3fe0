package render

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/internal/marks"
	"github.com/betaplot/betaplot/render/layer"
)

// ridgeHeight is the share of a row that its peak reaches.
const ridgeHeight = 0.82

// ridges gives each step a row, from the top down, scaled to its own peak.
func ridges(p *Plan, x Axis, drawn chart.Drawn, marks []chart.Estimate, credible *chart.Bars) Scene {
	const below = 0.25 // rows, under the last baseline
	curves := slices.Clone(drawn.Curves)
	y := Axis{
		Label: Text{Full: p.Words.FlipsAxis(), Brief: p.Words.Say("N")},
		Spans: []Span{{Min: -float64(p.Last()) - below, Max: 1}},
		Names: chart.EachStep(p, func(step int) string { return cmp.Or(chart.TimeOf(p, step), p.Words.Count(p.Steps[step])) }),
	}
	if p.Times != nil {
		y.Label = Text{}
	}
	for i := range curves {
		curves[i].Ink.Width = theme.Medium
	}
	inEachRow := slices.Concat(drawn.Shades, chart.CurveLayers(curves))
	if !p.Several() {
		for _, e := range marks {
			if p.Series[0].Path.HasPoints() {
				e.Marker = pen.Diamond // a dot would pass for a point
			}
			mark := chart.Moving(e.Part, e.Ink(p, 0), func(style theme.Style, m layout.Moment) plot.Plotter {
				return &layer.Mark{X: e.At(0, m), GlyphStyle: style.Glyph}
			})
			inEachRow = append(inEachRow, mark)
		}
	}
	pane := Pane{Y: y}
	for _, l := range inEachRow {
		ridge := chart.Still(l.Part, l.Ink, func(theme.Style) plot.Plotter { return inRows(p, l, densityPeak(curves)) })
		if l.Part == chart.Posterior && p.Several() {
			name, _ := l.Label.Text(p.Last())
			ridge.Key, ridge.Label.InLegend = Text{Full: name}, true
		}
		pane.Layers = append(pane.Layers, ridge)
	}
	for _, l := range chart.StemLayers(p, curves) {
		stems := chart.Still(l.Part, l.Ink, func(theme.Style) plot.Plotter { return inRows(p, l, stemPeak(curves)) })
		pane.Layers = append(pane.Layers, stems)
	}
	numbers := ridgeNumbers(p, marks, credible, drawn.Events)
	pane.Layers = slices.Concat(pane.Layers, chart.Upright(drawn.Guides, x, y), numbers)
	return Scene{X: x, Panes: []Pane{pane}, Remark: chart.Always(ridgeKey(p, marks, credible, drawn))}
}

// inRows draws each step of a layer in its row, on a scale of its own.
func inRows(p *Plan, l Layer, peak func(step int, view Span) float64) plot.Plotter {
	return chart.PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
		const headroom = 1.04
		whole := pen.New(c, plt)
		for step := range p.Steps {
			row, scales := c, *plt
			row.Min.Y, row.Max.Y = whole.YAt(-float64(step)), whole.YAt(ridgeHeight-float64(step))
			scales.Y.Min, scales.Y.Max = 0, headroom*cmp.Or(peak(step, whole.Xs), 1)
			l.At(step).Plot(row, &scales)
		}
	})
}

func densityPeak(curves []chart.Curve) func(step int, view Span) float64 {
	return func(step int, view Span) (peak float64) {
		for _, c := range curves {
			peak = max(peak, marks.Peak(c.Path.Step(step), view))
		}
		return peak
	}
}

// stemPeak scales points to their own peak or, beside a density, to certainty.
func stemPeak(curves []chart.Curve) func(step int, view Span) float64 {
	return func(step int, _ Span) (peak float64) {
		for _, c := range curves {
			if c.Path.HasDensity() {
				return 1
			}
			peak = max(peak, layer.NewStems(c.Path.Step(step)).Peak())
		}
		return peak
	}
}

// ridgeNumbers sets one series' numbers beside each row.
func ridgeNumbers(p *Plan, marks []chart.Estimate, credible *chart.Bars, events []chart.Event) (layers []Layer) {
	if p.Several() || p.Room.Narrow {
		return nil
	}
	for step := range p.Steps {
		text := rowNumbers(p, marks, credible, 0, step)
		for _, e := range events {
			text = chart.Joined("  ", text, p.Number(e.Stated(p, p.Series[0].Path.Step(step))))
		}
		layers = append(layers, chart.Caption("", p.Series[0].Ink, layout.Label{
			Place: layout.Margin, Optional: true,
			Point: func(int) (x, y float64) { return math.Inf(1), -float64(step) },
			Text:  func(int) (name, value string) { return "", text },
		}))
	}
	return layers
}

func ridgeKey(p *Plan, marks []chart.Estimate, credible *chart.Bars, drawn chart.Drawn) Text {
	key := p.Say("each curve is scaled to its peak", "scaled to peaks")
	if slices.ContainsFunc(drawn.Curves, func(c chart.Curve) bool { return c.Path.HasPoints() && c.Path.HasDensity() }) {
		key.Full += "; " + p.Words.Say("a stem is a probability, and a full row is 1")
	}
	if p.Several() {
		return key
	}
	if credible != nil && drawn.Events == nil && p.Series[0].Path.HasDensity() {
		key.Full += "; " + p.Words.Say("shade: {0}", credible.Name.Full)
	}
	if len(marks) == 1 && !p.Series[0].Path.HasPoints() {
		key.Full += "; " + p.Words.Say("dot: {0}", marks[0].Name)
	}
	return key
}
