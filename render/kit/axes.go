package kit

import (
	"cmp"
	"math"
	"slices"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/layer"
	"github.com/betaplot/betaplot/render/layout"
	"github.com/betaplot/betaplot/render/pen"
)

// Unit returns every value that μ can take.
func Unit() layout.Span { return layout.Span{Max: 1} }

// Bulk returns where nearly all of a distribution with these moments lies, within its domain.
func Bulk(mean, sd float64, domain layout.Span) layout.Span {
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

// BulkOf returns where all that can be seen of a distribution of μ lies: its
// bulk, any peak apart from that, and enough of its points to show their spacing.
func BulkOf(d posterior.Distribution) layout.Span {
	const (
		visible    = 0.01 // of the highest peak
		fewPoints  = 30
		neighbours = 4
		margin     = 0.05
	)
	bulk := Bulk(d.Mean(), posterior.SD(d), Unit())
	if _, isBeta := d.(posterior.Beta); isBeta {
		return bulk
	}
	seen := bulk
	logDensity, least := d.LogDensity(), math.Log(visible*layer.Peak(d, Unit()))
	for _, knot := range d.Knots() {
		if logDensity(knot) > least {
			seen = seen.Union(pen.Only(knot))
		}
	}
	atoms, tallest := d.Atoms(), layer.NewStems(d).Peak()
	for i, atom := range atoms {
		if len(atoms) <= fewPoints || atom.Prob > visible*tallest {
			seen = seen.Union(layout.Span{Min: atoms[max(i-neighbours, 0)].At, Max: atoms[min(i+neighbours, len(atoms)-1)].At})
		}
	}
	switch {
	case len(atoms) == 1 && d.Knots() == nil:
		return Unit()
	case seen == bulk:
		return bulk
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

// MuAxis returns an axis for the probability of heads.
func MuAxis(p *Plan, spans []layout.Span) layout.Axis {
	label := layout.Text{Full: p.Words.MuAxis(), Brief: p.Words.Say("μ")}
	return layout.Axis{Label: label, Spans: spans, Percent: p.Words.InPercent, Domain: Unit()}
}

// A Framing is what an x axis must show.
type Framing struct {
	Domain  layout.Span
	Windows []layout.Span // what matters at each step
	// ZoomBelow is the share of the domain that the windows must be under for less than all of it to show.
	ZoomBelow float64
	// Curves are the spans of single series, which may be spikes in a wide window.
	Curves []layout.Span
}

// XSpans settles an x axis.
func XSpans(p *Plan, f Framing) []layout.Span {
	const spikeShare = 1.0 / 24
	switch {
	case p.XLim != nil:
		return []layout.Span{*p.XLim}
	case p.Axes == Fixed:
		return []layout.Span{f.Domain}
	}
	widen := func(window layout.Span) layout.Span {
		if !(window.Width() > 0 && window.Width() <= f.ZoomBelow*f.Domain.Width()) {
			return f.Domain
		}
		return window
	}
	shared := widen(pen.UnionOf(f.Windows))
	isSpike := func(w layout.Span) bool { return w.Width() < spikeShare*shared.Width() }
	isEmpty := func(w layout.Span) bool { return !(w.Width() > 0) }
	hasSpike := slices.ContainsFunc(slices.Concat(f.Windows, f.Curves), isSpike)
	if p.Layout.IsStacked() || p.Axes == Auto && !hasSpike || slices.ContainsFunc(f.Windows, isEmpty) {
		return []layout.Span{shared}
	}
	spans := slices.Clone(f.Windows)
	if p.Layout == Grid {
		for i, window := range f.Windows {
			if p.Axes == Auto {
				spans[i] = widen(window)
			}
		}
		return spans
	}
	// Each window also holds those to come, so the view closes in and never sways.
	const lookAhead = 2 // widths
	for i := len(spans) - 2; i >= 0; i-- {
		spans[i] = f.Windows[i].Union(spans[i+1]).Within(f.Windows[i].Padded(lookAhead))
	}
	return spans
}

// HasOwnY reports whether each step has a y axis of its own.
func HasOwnY(p *Plan, x layout.Axis) bool {
	return !p.Layout.IsStacked() && (p.Axes == Follow || p.Axes == Auto && (p.Layout == Grid || x.Moves()))
}

// Heights settles a y axis that rises from 0, from the peak at each step.
func Heights(p *Plan, x layout.Axis, peaks []float64) []layout.Span {
	const (
		headroom     = 1.08
		slack        = 1.3 // by which an axis that follows may be too high before it shrinks
		openingSteps = 5
		growth       = 2.4
	)
	needed := make([]layout.Span, len(peaks))
	var top float64
	for step, peak := range peaks {
		if !(peak > 1e-300) || math.IsInf(peak, 0) {
			peak = cmp.Or(top, 1) // nothing is in view
		}
		if top = min(max(top, peak), slack*peak); !p.Moves() || !HasOwnY(p, x) {
			top = peak
		}
		needed[step] = layout.Span{Max: headroom * top}
	}
	switch {
	case HasOwnY(p, x):
		return needed
	case p.Moves() && p.Axes == Auto:
		tops := EachStep(p, func(step int) float64 { return needed[step].Max })
		return NewStages(tops, min(openingSteps, len(tops)/2), growth).Growing(needed)
	}
	return []layout.Span{pen.UnionOf(needed)}
}
