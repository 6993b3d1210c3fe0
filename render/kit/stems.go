package kit

import (
	"math"
	"slices"

	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/layer"
	"github.com/betaplot/betaplot/render/layout"
	"github.com/betaplot/betaplot/render/pen"
	"github.com/betaplot/betaplot/render/theme"
)

// stemPane draws the curves' points. If there is a pane of densities too, that names the guides.
func stemPane(p *Plan, x layout.Axis, curves []Curve, drawn Drawn, isMixed bool) layout.Pane {
	const labelRoom = 1.1 // for the number on the highest stem
	peaks := EachStep(p, func(step int) (peak float64) {
		for _, c := range curves {
			peak = max(peak, layer.NewStems(c.Path.Step(step)).Peak())
		}
		return labelRoom * peak
	})
	y := ProbabilityAxis(p, x, peaks)
	guides := Upright(drawn.Guides, x, y)
	if isMixed {
		y.Label, guides = p.Say("probability of a point", "P"), Unnamed(guides)
	}
	layers := slices.Concat(eventStripes(p, drawn.Events, isMixed), guides, StemLayers(p, curves))
	if front := curves[0]; !p.Several() && !p.Layout.IsStacked() {
		layers = append(layers, stemNumbers(p, front)...)
	}
	return layout.Pane{Y: y, Layers: layers}
}

// StemLayers returns the layers of points that are given from front to back. All
// but a posterior's are open, so that those on one stem can be told apart.
func StemLayers(p *Plan, curves []Curve) (layers []layout.Layer) {
	const pitch, mostAside = 0.8, 3 // em, and sets
	for n, c := range slices.Backward(curves) {
		ink := theme.Ink{Line: c.Ink.Line, Width: theme.Hair, Marker: pen.Ring}
		switch {
		case c.Part == Likelihood:
			ink.Marker = pen.Triangle
		case c.Part == Posterior || n == 0:
			ink.Width, ink.Marker = min(c.Ink.Width, theme.Medium), pen.Dot
		}
		if ink.Marker == pen.Dot && !p.Several() && !p.Layout.IsStacked() {
			ink.Fill = p.Theme.Tint(ink.Line, 1)
		}
		l := Layer(c.Part, ink, func(style theme.Style, m Moment) plot.Plotter {
			stems := layer.NewStems(c.Path.At(m))
			stems.LineStyle, stems.Glyph, stems.FillColor = style.Line, style.Glyph, style.Fill
			if !p.Layout.IsStacked() && !c.Path.HasDensity() {
				stems.Aside = pitch * float64(min(n, mostAside))
			}
			return stems
		})
		l.Label, l.Still = c.Label, c.Path.isStill()
		l.Label.Close = true
		if c.Path.HasDensity() && n == 0 && !p.Several() {
			l.Label = layout.Label{} // its numbers are in its colour, and its density has its name
		} else if c.Path.HasDensity() && c.Label.Text != nil { // its density has the whole label
			l.Label.Optional, l.Label.Text = true, func(step int) (name, value string) {
				name, _ = c.Label.Text(step)
				return name, ""
			}
		}
		layers = append(layers, l)
	}
	return layers
}

// stemNumbers sets each point's probability on its stem, if there are only a few.
func stemNumbers(p *Plan, c Curve) (layers []layout.Layer) {
	const most = 7
	last := c.Path.Step(p.Last())
	if last == nil || len(last.Atoms()) > most || c.Part != Posterior && c.Part != Prior {
		return nil
	}
	for n := range last.Atoms() {
		atom := func(step int) posterior.Atom {
			if d := c.Path.Step(step); d != nil && n < len(d.Atoms()) {
				return d.Atoms()[n]
			}
			return posterior.Atom{At: math.NaN(), Prob: math.NaN()}
		}
		layers = append(layers, Caption(c.Part, c.Ink, layout.Label{
			Close: true,
			Point: func(step int) (x, y float64) { return atom(step).At, atom(step).Prob },
			Text:  func(step int) (name, value string) { return "", p.Number(p.Words.Probability(atom(step).Prob)) },
			Spoken: func(step int) string {
				point := atom(step)
				return p.Words.Say("P(μ = {0})", p.Words.Given(point.At)) + " " + p.Words.IsProbability(point.Prob)
			},
		}))
	}
	return layers
}

// eventStripes shades behind the points that are in each event.
func eventStripes(p *Plan, events []Event, isMixed bool) (layers []layout.Layer) {
	const strength = 0.6
	s := p.Series[0]
	wash := theme.Ink{Fill: p.Theme.Tint(s.Ink.Line, strength)}
	if p.Several() {
		wash.Fill = p.Theme.Tint(p.Theme.Muted, strength)
	}
	for _, e := range events {
		span := layout.Span{Min: e.Interval.Low, Max: e.Interval.High}
		l := Still("", wash, func(style theme.Style) plot.Plotter {
			return &layer.Stripe{Span: span, Color: style.Fill}
		})
		if !isMixed && !p.Several() {
			l.Label = e.label(p, s)
			l.Label.Place = layout.Near
			middle := span.Within(layout.Span{Min: -1, Max: 1}).Middle() // an event's end may be infinite
			l.Label.Point = func(int) (x, y float64) { return middle, math.Inf(1) }
		}
		layers = append(layers, l)
	}
	return layers
}
