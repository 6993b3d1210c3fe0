package chart

import (
	"math"
	"slices"

	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/internal/marks"
	"github.com/betaplot/betaplot/render/layer"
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
	if IndexOf(curves, Likelihood) >= 0 {
		y.Label = p.Say("probability, or likelihood scaled to sum to 1", "probability or scaled L")
	}
	guides := Upright(drawn.Guides)
	if isMixed {
		y.Label, guides = p.Say("probability of a point", "P"), Unnamed(guides)
	}
	layers := slices.Concat(eventStripes(p, x, drawn.Events, isMixed), guides, StemLayers(p, curves))
	if !p.Several() && !p.Layout.IsStacked() {
		for n := range slices.Backward(curves) {
			layers = append(layers, stemNumbers(p, x, curves, n)...)
		}
	}
	return layout.Pane{Y: y, Layers: layers, OfPoints: true}
}

// asideOf returns how far the n-th curve's stems stand from their points, in em. The front set
// is exactly on them, and is read last: the prior and the likelihood come before it.
func asideOf(curves []Curve, n int) float64 {
	const pitch = -0.55
	switch part := curves[n].Part; {
	case n == 0 || part != Prior && part != Previous && part != Likelihood:
		return 0
	case part != Likelihood && IndexOf(curves, Likelihood) > 0:
		return 2 * pitch
	}
	return pitch
}

// StemLayers returns the layers of points that are given from front to back. All
// but a posterior's are open, so that those on one stem can be told apart.
func StemLayers(p *Plan, curves []Curve) (layers []layout.Layer) {
	for n, c := range slices.Backward(curves) {
		ink := theme.Ink{Line: c.Ink.Line, Width: theme.Hair, Marker: pen.Ring}
		switch {
		case c.Part == Likelihood:
			ink.Marker = pen.Square
		case c.Part == Posterior || n == 0:
			ink.Width, ink.Marker = min(c.Ink.Width, theme.Medium), pen.Dot
		}
		if ink.Marker == pen.Dot && !p.Several() && !p.Layout.IsStacked() {
			ink.Fill = p.Theme.Tint(ink.Line, 1)
		}
		l := Moving(c.Part, ink, func(style theme.Style, m layout.Moment) plot.Plotter {
			stems := layer.NewStems(c.Path.At(m))
			stems.LineStyle, stems.Glyph, stems.FillColor = style.Line, style.Glyph, style.Fill
			stems.Aside = asideOf(curves, n)
			return stems
		})
		l.Series, l.Label, l.Still = c.Series, c.Label, c.Path.isStill()
		l.Label.Close = true
		if c.Path.HasDensity() && !p.Several() {
			l.Label = layout.Label{} // its numbers bear its name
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
func stemNumbers(p *Plan, x layout.Axis, curves []Curve, index int) (layers []layout.Layer) {
	const most = 7
	c, isFront := curves[index], index == 0
	last := c.Path.Step(p.Last())
	if last == nil || len(last.Atoms()) > most || !isFront && c.Part != Posterior && c.Part != Prior || c.Part == Product {
		return nil
	}
	var name string
	if c.Path.HasDensity() && c.Label.Text != nil {
		name, _ = c.Label.Text(p.Last())
	}
	place := layout.Near
	if !isFront {
		place = layout.Before // on the side where its stems stand
	} else if len(curves) > 1 && name == "" { // one with a name says whose it is, and may need more room
		place = layout.After
	}
	for n := range last.Atoms() {
		atom := func(step int) posterior.Atom {
			if d := c.Path.Step(step); d != nil && n < len(d.Atoms()) && x.At(step).Contains(d.Atoms()[n].At) {
				return d.Atoms()[n]
			}
			return posterior.Atom{At: math.NaN(), Prob: math.NaN()}
		}
		layers = append(layers, Caption(c.Part, c.Ink, layout.Label{
			Place: place, Aside: asideOf(curves, index), Close: true, Optional: true,
			Kind:  "the probabilities of the " + c.Part + "'s points",
			Point: func(step int) (x, y float64) { return atom(step).At, atom(step).Prob },
			Text: func(step int) (string, string) {
				if math.IsNaN(atom(step).Prob) {
					return "", ""
				}
				if name != "" && !p.Moves() && len(last.Atoms()) == 1 && c.Part != Likelihood { // its pane has no ticks
					return name, p.Number(p.Words.Say("P(μ = {0})", p.Words.Given(atom(step).At)) + " " + p.Words.IsProbability(atom(step).Prob))
				}
				return name, p.Number(p.Words.Probability(atom(step).Prob))
			},
			Spoken: func(step int) string {
				point := atom(step)
				at, height := p.Words.Given(point.At), p.Words.IsProbability(point.Prob)
				switch {
				case math.IsNaN(point.Prob):
					return ""
				case c.Part == Likelihood:
					return p.Words.Say("{0}: {1}", p.Words.Say("μ = {0}", at), p.Words.Say("scaled likelihood")) + " " + height
				case !isFront:
					return Joined(" ", p.Words.Say(c.Part), p.Words.Say("P(μ = {0})", at), height)
				}
				return p.Words.Say("P(μ = {0})", at) + " " + height
			},
		}))
	}
	return layers
}

// clearOfPoint moves the lower end of a shade off a point that it only just leaves out.
func clearOfPoint(d posterior.Distribution, low float64, view layout.Span) float64 {
	const mostShare = 0.03 // of the view
	atoms := d.Atoms()
	n := slices.IndexFunc(atoms, func(a posterior.Atom) bool { return math.Nextafter(a.At, math.Inf(1)) == low })
	switch {
	case n < 0:
		return low
	case n == len(atoms)-1:
		return low + mostShare*view.Width()
	}
	return min(low+mostShare*view.Width(), (low+atoms[n+1].At)/2)
}

// eventStripes shades behind the points that are in the first event.
func eventStripes(p *Plan, x layout.Axis, events []Event, isMixed bool) (layers []layout.Layer) {
	const strength = 0.6
	s := p.Series[0]
	wash := theme.Ink{Fill: p.Theme.Tint(s.Ink.Line, strength)}
	if p.Several() {
		wash.Fill = p.Theme.Tint(p.Theme.Muted, strength)
	}
	for _, e := range events[:min(1, len(events))] {
		span := layout.Span{Min: clearOfPoint(s.Path.Step(p.Last()), e.Interval.Low, x.At(p.Last())), Max: e.Interval.High}
		l := Still("", wash, func(style theme.Style) plot.Plotter {
			return &marks.Stripe{Span: span, Color: style.Fill}
		})
		l.IsBackground, l.Of = true, Posterior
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
