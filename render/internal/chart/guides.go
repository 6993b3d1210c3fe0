package chart

import (
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/internal/marks"
	"github.com/betaplot/betaplot/render/layer"
)

// A Guide is a fixed value of μ that is ruled across a pane.
type Guide struct {
	Part   Part
	Ink    theme.Ink
	Value  float64
	Name   string
	Series string // if it is not of all
}

// SharedTruth returns the true μ if all series have the same.
func SharedTruth(p *Plan) *float64 {
	first := p.Series[0].Truth
	for _, s := range p.Series {
		if first == nil || s.Truth == nil || *s.Truth != *first {
			return nil
		}
	}
	return first
}

// TruthInk returns the ink of a true value.
func TruthInk(p *Plan) theme.Ink {
	const width = 0.085 // em
	return theme.Ink{Line: p.Theme.Truth, Width: width, Dashes: theme.Dashed()}
}

// Truths returns the true value of each group that has one.
func Truths(p *Plan) (guides []Guide) {
	if !p.Shows(Truth) {
		return nil
	}
	for _, s := range Groups(p) {
		if s.Truth == nil {
			continue
		}
		given := p.Words.Given(*s.Truth)
		g := Guide{Part: Truth, Ink: TruthInk(p), Value: *s.Truth, Name: p.Words.Say("true μ = {0}", given)}
		if SharedTruth(p) != nil {
			return []Guide{g}
		}
		g.Ink.Line, g.Name, g.Series = s.Ink.Line, p.Words.Say("true {0}", given), s.Label
		guides = append(guides, g)
	}
	return guides
}

// Nulls returns the value under test, if there is one.
func Nulls(p *Plan) []Guide {
	null := p.Questions.Null
	if null == nil {
		return nil
	}
	ink := theme.Ink{Line: p.Theme.Muted, Width: theme.Hair, Dashes: theme.Chained()}
	return []Guide{{Ink: ink, Value: *null, Name: p.Words.Say("null μ = {0}", p.Words.Given(*null))}}
}

// Guides returns the value under test and the true values.
func Guides(p *Plan) []Guide { return slices.Concat(Nulls(p), Truths(p)) }

// Upright rules guides up a pane, with their names on top.
func Upright(guides []Guide) (layers []layout.Layer) {
	for _, g := range guides {
		l := Still(g.Part, g.Ink, func(style theme.Style) plot.Plotter {
			return &layer.Rule{Value: g.Value, LineStyle: style.Line}
		})
		l.Series, l.Key = g.Series, layout.Text{Full: g.Name}
		l.Label.Along = true
		l.Label.Point = func(int) (x, y float64) { return g.Value, math.Inf(1) }
		layers = append(layers, l)
	}
	return layers
}

// Level rules guides along a pane as far as an x that may move, with their names at that end.
func Level(guides []Guide, end func(step int) float64) (layers []layout.Layer) {
	for _, g := range guides {
		l := Moving(g.Part, g.Ink, func(style theme.Style, m layout.Moment) plot.Plotter {
			return UpTo(m.Mix(end), &layer.Rule{Value: g.Value, Horizontal: true, LineStyle: style.Line})
		})
		l.Series, l.Key = g.Series, layout.Text{Full: g.Name}
		l.Label = layout.Label{Place: layout.Margin, Firm: true, Point: func(step int) (x, y float64) { return end(step), g.Value }}
		layers = append(layers, l)
	}
	return layers
}

// UpTo draws a level mark in the part of a pane that is left of an x.
func UpTo(x float64, level plot.Plotter) plot.Plotter {
	return PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
		p := pen.New(c, plt)
		c.Max.X = max(p.XAt(p.Xs.Clamp(x)), p.Min.X+p.Ems(layout.LeastFront))
		level.Plot(c, plt)
	})
}

// UprightRange shades the range that is asked about up a pane.
func UprightRange(p *Plan) []layout.Layer {
	return rangeStripe(p, func(stripe marks.Stripe, _ layout.Moment) plot.Plotter { return &stripe },
		func(middle float64) layout.Label {
			return layout.Label{Point: func(int) (x, y float64) { return middle, math.Inf(1) }}
		})
}

// LevelRange is like UprightRange for a pane with μ on its y axis, as far as an x that may move.
func LevelRange(p *Plan, end func(step int) float64) []layout.Layer {
	return rangeStripe(p, func(stripe marks.Stripe, m layout.Moment) plot.Plotter {
		stripe.Horizontal = true
		return UpTo(m.Mix(end), &stripe)
	}, func(middle float64) layout.Label {
		return layout.Label{Place: layout.Margin, Firm: true, Point: func(step int) (x, y float64) { return end(step), middle }}
	})
}

func rangeStripe(
	p *Plan, plotter func(marks.Stripe, layout.Moment) plot.Plotter, label func(middle float64) layout.Label,
) []layout.Layer {
	const strength = 0.55
	r := p.Questions.Range
	if r == nil {
		return nil
	}
	span := layout.Span{Min: r.Low, Max: r.High}
	l := Moving("", theme.Ink{Fill: p.Theme.Tint(p.Theme.Muted, strength)}, func(style theme.Style, m layout.Moment) plot.Plotter {
		return plotter(marks.Stripe{Span: span, Color: style.Fill}, m)
	})
	l.Key, l.Label = layout.Text{Full: p.Words.Between(r.Low, r.High)}, label(span.Middle())
	l.IsBackground, l.Still = true, l.Label.Place != layout.Margin
	return []layout.Layer{l}
}
