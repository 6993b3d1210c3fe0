package chart

import (
	"math"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/internal/marks"
	"github.com/betaplot/betaplot/render/layer"
)

// Window returns where nearly all of a distribution with these moments lies, within its domain.
func Window(mean, sd float64, domain layout.Span) layout.Span {
	const (
		usualReach = 4.5 // standard deviations
		longTail   = 1.3 // of one that is pressed against an end
	)
	reach := usualReach * sd
	if mean-reach < domain.Min || mean+reach > domain.Max {
		reach *= longTail
	}
	return layout.Span{Min: mean - reach, Max: mean + reach}.Within(domain)
}

// WindowOf returns where all that can be seen of a distribution of μ lies: its
// window, any peak apart from that, and enough of its points to show their spacing.
func WindowOf(d posterior.Distribution) layout.Span {
	const (
		visible    = 0.01 // of the highest peak
		fewPoints  = 30
		neighbours = 4
		margin     = 0.05
	)
	window := Window(d.Mean(), posterior.SD(d), Unit())
	if _, isBeta := d.(posterior.Beta); isBeta {
		return window
	}
	seen := window
	logDensity, least := d.LogDensity(), math.Log(visible*marks.Peak(d, Unit()))
	for _, knot := range d.Knots() {
		if logDensity(knot) > least {
			seen = seen.Union(pen.Only(knot))
		}
	}
	atoms, tallest := d.Atoms(), layer.NewStems(d).Peak()
	for i, atom := range atoms {
		if len(atoms) <= fewPoints || atom.Prob > visible*tallest {
			left, right := atoms[max(i-neighbours, 0)], atoms[min(i+neighbours, len(atoms)-1)]
			seen = seen.Union(layout.Span{Min: left.At, Max: right.At})
		}
	}
	switch {
	case len(atoms) == 1 && d.Knots() == nil:
		return Unit()
	case seen == window:
		return window
	}
	return seen.Padded(margin).Within(Unit())
}

// TakeIn widens a window to another span, unless that would squeeze it to a sliver of the axis.
func TakeIn(window, other layout.Span) layout.Span {
	const mostGrowth = 5
	if both := window.Union(other); both.Width() < mostGrowth*window.Width() {
		return both
	}
	return window
}

// WithLandmarks widens a window of μ to the values that are marked, if they are near.
func WithLandmarks(p *Plan, window layout.Span) layout.Span {
	const marginShare = 0.05
	var marked []float64
	if r := p.Questions.Range; r != nil {
		marked = append(marked, r.Low, r.High)
	}
	if null := p.Questions.Null; null != nil {
		marked = append(marked, *null)
	}
	for _, s := range p.Series {
		if s.Truth != nil && p.Shows(Truth) {
			marked = append(marked, *s.Truth)
		}
	}
	margin := marginShare * window.Width()
	for _, v := range marked {
		window = TakeIn(window, layout.Span{Min: v - margin, Max: v + margin}.Within(Unit()))
	}
	return window
}
