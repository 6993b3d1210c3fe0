package chart

import (
	"math"

	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/layer"
)

// Shades returns the areas under the posteriors: that of the first event that is
// asked about or else, for one series, that of its interval.
func Shades(p *Plan, credible *Bars) []layout.Layer {
	if events := Events(p); events != nil {
		return EventShade(p, events[0]) // two shades would hide each other
	}
	if credible == nil || p.Several() || p.Layout == Overlay || !p.Shows(Posterior) { // other curves would lie in it
		return nil
	}
	s := p.Series[0]
	nested := credible.Levels()
	wash := theme.Ink{Fill: p.Theme.Tint(s.Ink.Line, 1/math.Sqrt(float64(len(nested))))}
	shade := Moving(Interval, wash, func(style theme.Style, m layout.Moment) plot.Plotter {
		var areas []plot.Plotter
		for _, b := range nested {
			for _, piece := range b.At(0, m) {
				areas = append(areas, &layer.Area{Distribution: s.Path.At(m), Interval: piece, Color: style.Fill})
			}
		}
		return Together(areas...)
	})
	shade.Of = Posterior
	return []layout.Layer{shade}
}

// EventShade shades an event under each series' curve. One series has its number on the shade.
func EventShade(p *Plan, e Event) (layers []layout.Layer) {
	const strongest = 1.4
	for _, s := range p.Series {
		wash := theme.Ink{Fill: p.Theme.Tint(s.Ink.Line, strongest/float64(min(len(p.Series), 2)))}
		l := Moving("", wash, func(style theme.Style, m layout.Moment) plot.Plotter {
			return &layer.Area{Distribution: s.Path.At(m), Interval: e.Interval, Color: style.Fill}
		})
		l.Series, l.Of = p.NameOf(s), Posterior
		if !p.Several() {
			l.Label = e.label(p, s)
		}
		layers = append(layers, l)
	}
	return append(Unnamed(UprightRange(p)), layers...) // there may be no area to see
}

// label returns the event's probability for a series, to stand in the middle of its area.
func (e Event) label(p *Plan, s Series) layout.Label {
	const (
		heightShare = 0.35
		tail        = 0.01 // in which no label is set
	)
	return layout.Label{
		Place: layout.Over, Kind: "the probability of the shade",
		Point: func(step int) (x, y float64) {
			d, span := s.Path.Step(step), layout.Span{Min: e.Interval.Low, Max: e.Interval.High}
			half := (d.Below(span.Min) + d.Below(span.Max)) / 2
			x = span.Clamp(posterior.QuantileOf(d, min(max(half, tail), 1-tail)))
			return x, heightShare * DensityAt(d, x)
		},
		Text: func(step int) (name, value string) {
			return e.Name, p.Number(p.Words.IsProbability(e.Prob(s.Path.Step(step))))
		},
	}
}
