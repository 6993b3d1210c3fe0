package render

import (
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/render/kit"
	"github.com/betaplot/betaplot/render/layer"
	"github.com/betaplot/betaplot/render/layout"
	"github.com/betaplot/betaplot/render/pen"
	"github.com/betaplot/betaplot/render/theme"
)

// ridgeHeight is the share of a row that its peak reaches.
const ridgeHeight = 0.82

// planRidges gives each step a row, from the top down, scaled to its own peak.
func planRidges(p *Plan) Scene {
	const below = 0.25 // rows, under the last baseline
	curves, marks, credible := kit.Posteriors(p), kit.Estimates(p, false), kit.Credibles(p)
	x := kit.FrameCurves(p, curves)
	y := Axis{
		Label: Text{Full: p.Words.FlipsAxis(), Brief: p.Words.Say("N")},
		Spans: []Span{{Min: -float64(p.Last()) - below, Max: 1}},
		Names: kit.EachStep(p, func(step int) string { return p.Words.Count(p.Steps[step]) }),
	}
	for i := range curves {
		curves[i].Ink.Width = 1.3 * theme.Thin
	}
	inEachRow := slices.Concat(kit.Shades(p, credible), kit.CurveLayers(curves))
	if !p.Several() {
		for _, e := range marks {
			inEachRow = append(inEachRow, kit.Layer(e.Part, e.Ink(p, 0), func(style theme.Style, m kit.Moment) plot.Plotter {
				return &layer.Mark{X: e.At(0, m), GlyphStyle: style.Glyph}
			}))
		}
	}
	pane := Pane{Y: y}
	for _, l := range inEachRow {
		ridge := kit.Still(l.Part, l.Ink, func(theme.Style) plot.Plotter { return inRows(p, curves, l) })
		if l.Part == kit.Posterior && p.Several() {
			name, _ := l.Label.Text(p.Last())
			ridge.Key, ridge.Label.InLegend = Text{Full: name}, true
		}
		pane.Layers = append(pane.Layers, ridge)
	}
	pane.Layers = slices.Concat(pane.Layers, kit.Guides(p, x, y), ridgeNumbers(p, marks, credible))
	return Scene{X: x, Panes: []Pane{pane}, Remark: kit.Always(ridgeKey(p, marks, credible))}
}

// inRows draws each step of a layer in its row, on a density scale of its own.
func inRows(p *Plan, curves []kit.Curve, l Layer) plot.Plotter {
	return kit.PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
		const headroom = 1.04
		whole := pen.New(c, plt)
		for step := range p.Steps {
			peak := math.SmallestNonzeroFloat32
			for _, curve := range curves {
				peak = max(peak, layer.Peak(curve.Path.Step(step), whole.Xs))
			}
			row, scales := c, *plt
			row.Min.Y, row.Max.Y = whole.YAt(-float64(step)), whole.YAt(ridgeHeight-float64(step))
			scales.Y.Min, scales.Y.Max = 0, headroom*peak
			l.At(step).Plot(row, &scales)
		}
	})
}

// ridgeNumbers sets one series' numbers beside each row.
func ridgeNumbers(p *Plan, marks []kit.Estimate, credible *kit.Bars) (layers []Layer) {
	if p.Several() || p.Room.Narrow {
		return nil
	}
	answers := kit.Answers(p)
	for step := range p.Steps {
		text := kit.Joined("  ", append([]string{rowNumbers(p, marks, credible, 0, step)}, answers(p.Series[0], step)...)...)
		layers = append(layers, kit.Caption("", p.Series[0].Ink, layout.Label{
			Place: layout.Margin, Optional: true,
			Point: func(int) (x, y float64) { return math.Inf(1), -float64(step) },
			Text:  func(int) (name, value string) { return "", text },
		}))
	}
	return layers
}

func ridgeKey(p *Plan, marks []kit.Estimate, credible *kit.Bars) Text {
	key := p.Say("each curve is scaled to its peak", "scaled to peaks")
	if p.Several() {
		return key
	}
	if credible != nil && kit.Events(p) == nil {
		key.Full += "; " + p.Words.Say("shade: {0}", credible.Name.Full)
	}
	if len(marks) == 1 {
		key.Full += "; " + p.Words.Say("dot: {0}", marks[0].Name)
	}
	return key
}
