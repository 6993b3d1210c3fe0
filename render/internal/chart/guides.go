package chart

import (
	"math"
	"slices"

	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/internal/marks"
	"github.com/betaplot/betaplot/render/layer"
)

// A direction is the way that a rule or a stripe runs.
type direction int

const (
	upright direction = iota
	level
)

// A Guide is a fixed value of μ that is ruled across a pane.
type Guide struct {
	Part  Part
	Ink   theme.Ink
	Value float64
	Name  string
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
		g.Ink.Line, g.Name = s.Ink.Line, p.Words.Say("true {0}", given)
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
func Upright(guides []Guide, x, y layout.Axis) (layers []layout.Layer) {
	for _, g := range guides {
		l := g.layer(upright)
		l.Label.Along = true
		l.Label.Point = func(step int) (float64, float64) {
			if !x.At(step).Contains(g.Value) {
				return g.Value, y.At(step).Middle() // by its arrow
			}
			return g.Value, math.Inf(1)
		}
		layers = append(layers, l)
	}
	return layers
}

// Level rules guides along a pane, with their names in its margin.
func Level(guides []Guide) (layers []layout.Layer) {
	for _, g := range guides {
		l := g.layer(level)
		l.Label.Place, l.Label.Point = layout.Margin, func(int) (float64, float64) { return math.Inf(1), g.Value }
		layers = append(layers, l)
	}
	return layers
}

func (g Guide) layer(runs direction) layout.Layer {
	l := Still(g.Part, g.Ink, func(style theme.Style) plot.Plotter {
		return &layer.Rule{Value: g.Value, Horizontal: runs == level, LineStyle: style.Line}
	})
	l.Key = layout.Text{Full: g.Name}
	return l
}

// UprightRange shades the range that is asked about up a pane, where there is no curve to shade under.
func UprightRange(p *Plan) []layout.Layer { return rangeStripe(p, upright) }

// LevelRange is like UprightRange for a pane with μ on its y axis.
func LevelRange(p *Plan) []layout.Layer { return rangeStripe(p, level) }

func rangeStripe(p *Plan, runs direction) []layout.Layer {
	const strength = 0.55
	r := p.Questions.Range
	if r == nil {
		return nil
	}
	span := layout.Span{Min: r.Low, Max: r.High}
	l := Still("", theme.Ink{Fill: p.Theme.Tint(p.Theme.Muted, strength)}, func(style theme.Style) plot.Plotter {
		return &marks.Stripe{Span: span, Horizontal: runs == level, Color: style.Fill}
	})
	l.Key = layout.Text{Full: p.Words.Between(r.Low, r.High)}
	l.Label.Point = func(int) (x, y float64) { return span.Middle(), math.Inf(1) }
	if runs == level {
		l.Label.Place, l.Label.Point = layout.Margin, func(int) (x, y float64) { return math.Inf(1), span.Middle() }
	}
	return []layout.Layer{l}
}
