package render

import (
	"math"
	"slices"

	"github.com/betaplot/betaplot/posterior"
)

// unit is every value that μ can take.
func unit() Span { return Span{0, 1} }

// bulk returns where nearly all of a distribution lies, within its domain.
func bulk(mean, sd float64, domain Span) Span {
	reach := 4.5 * sd
	if mean-reach < domain.Min || mean+reach > domain.Max {
		reach *= 1.3 // pressed against one end, it has a long tail toward the other
	}
	return Span{mean - reach, mean + reach}.within(domain)
}

func bulkOf(d posterior.Beta) Span { return bulk(d.Mean(), d.SD(), unit()) }

// takeIn widens a window to another span, unless that would squeeze it to less
// than a fifth of the axis.
func takeIn(window, other Span) Span {
	if both := window.union(other); both.width() < 5*window.width() {
		return both
	}
	return window
}

func unionOf(spans []Span) Span {
	all := nowhere()
	for _, s := range spans {
		all = all.union(s)
	}
	return all
}

// xSpans settles an x axis from the window that matters at each step. Windows
// that cover more than the share zoomBelow of the domain show all of it. Any
// curves are the spans of single series, which may be spikes in a wide window.
func (p *Plan) xSpans(domain Span, windows []Span, zoomBelow float64, curves ...Span) []Span {
	switch {
	case p.XLim != nil:
		return []Span{*p.XLim}
	case p.Axes == Fixed:
		return []Span{domain}
	}
	widen := func(window Span) Span {
		if window.width() > zoomBelow*domain.width() {
			return domain
		}
		return window
	}
	shared := widen(unionOf(windows))
	spike := slices.ContainsFunc(slices.Concat(windows, curves), func(w Span) bool { return w.width() < shared.width()/24 })
	if p.stacked() || p.Axes == Auto && !spike {
		return []Span{shared}
	}
	spans := slices.Clone(windows)
	if p.Layout == Grid {
		if p.Axes == Auto {
			for i, window := range windows {
				spans[i] = widen(window)
			}
		}
		return spans
	}
	// Each window also holds those to come, so the view closes in and never sways.
	for i := len(spans) - 2; i >= 0; i-- {
		spans[i] = windows[i].union(spans[i+1]).within(windows[i].padded(2))
	}
	return spans
}

// freeY reports whether each step has a y axis of its own.
func (p *Plan) freeY(x []Span) bool {
	return !p.stacked() && (p.Axes == Follow || p.Axes == Auto && (p.Layout == Grid || len(x) > 1))
}

// ySpans settles a y axis from the span needed at each step.
func (p *Plan) ySpans(x, needed []Span) []Span {
	if p.freeY(x) {
		return needed
	}
	return []Span{unionOf(needed)}
}

// heights settles a y axis that rises from 0, from the peak at each step.
func (p *Plan) heights(x []Span, peaks []float64) []Span {
	needed := make([]Span, len(peaks))
	var top float64
	for i, peak := range peaks {
		if peak < 1e-300 || math.IsInf(peak, 0) {
			peak = 1 // nothing is in view
		}
		if p.Layout == Grid {
			top = 0
		}
		// In motion the axis grows with the peak, and is slow to shrink again.
		top = min(max(top, peak), 1.3*peak)
		if !p.freeY(x) {
			top = peak
		}
		needed[i] = Span{0, 1.06 * top}
	}
	return p.ySpans(x, needed)
}
