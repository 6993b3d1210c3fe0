package chart

import (
	"cmp"
	"math"
	"slices"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// Unit returns every value that μ can take.
func Unit() layout.Span { return layout.Span{Max: 1} }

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
		if isEmpty(window) || window.Width() > f.ZoomBelow*f.Domain.Width() {
			return f.Domain
		}
		return window
	}
	shared := widen(pen.UnionOf(f.Windows))
	if p.Layout.IsStacked() && p.Steps[0] == 0 && len(p.Steps) > 1 { // a wide prior must not squeeze all the rest
		shared = widen(TakeIn(pen.UnionOf(f.Windows[1:]), f.Windows[0]))
	}
	isSpike := func(w layout.Span) bool { return w.Width() < spikeShare*shared.Width() }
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

// isEmpty reports whether a window is too narrow for its ends to be told apart.
func isEmpty(window layout.Span) bool {
	const resolution = 1e-12
	return !(window.Width() > resolution*max(math.Abs(window.Min), math.Abs(window.Max)))
}

// HasOwnY reports whether each step has a y axis of its own. In a chain's grid a posterior keeps its height as the next prior.
func HasOwnY(p *Plan, x layout.Axis) bool {
	return !p.Layout.IsStacked() && (p.Axes == Follow || p.Axes == Auto && (p.Layout == Grid && !p.Chain || x.Moves()))
}

// headroom is the height of a y axis over that of its highest mark.
const headroom = 1.08

// Subsiding settles the y axis of an animation whose highest peaks may come early. It
// holds all that is to come, and zooms in once half of it has been enough for a step.
func Subsiding(peaks []float64) []layout.Span {
	const slack = 2
	spans, top := make([]layout.Span, len(peaks)), math.Inf(1)
	for step := range peaks {
		if needed := slices.Max(peaks[max(step-1, 0):]); slack*needed < top && needed > 0 {
			top = needed
		}
		spans[step] = layout.Span{Max: headroom * min(top, 1)}
	}
	return spans
}

// Heights settles a y axis that rises from 0, from the peak at each step.
func Heights(p *Plan, x layout.Axis, peaks []float64) []layout.Span {
	const (
		slack        = 1.3 // by which an axis that follows may be too high before it shrinks
		openingSteps = 5
		growth       = 2.4
		leastPeak    = 1e-300
	)
	needed := make([]layout.Span, len(peaks))
	var top float64
	for step, peak := range peaks {
		if !(peak > leastPeak) || math.IsInf(peak, 0) {
			peak = cmp.Or(top, 1) // nothing is in view
		}
		if p.Moves() && HasOwnY(p, x) {
			top = min(max(top, peak), slack*peak)
		} else {
			top = peak
		}
		needed[step] = layout.Span{Max: headroom * top}
	}
	switch {
	case HasOwnY(p, x):
		return needed
	case p.Moves() && p.Axes == Auto:
		tops := EachStep(p, func(step int) float64 { return needed[step].Max })
		return NewZooms(tops, min(openingSteps, len(tops)/2), growth).Growing(needed)
	}
	return []layout.Span{pen.UnionOf(needed)}
}

// ProbabilityAxis returns the y axis that holds bars of these heights.
func ProbabilityAxis(p *Plan, x layout.Axis, peaks []float64) layout.Axis {
	return layout.Axis{Label: p.Say("probability", "P"), Spans: Heights(p, x, peaks), MayRise: true, Percent: p.Words.InPercent}
}
