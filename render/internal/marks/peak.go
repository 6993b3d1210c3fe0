// Package marks has the plotters that only the built-in figures use, and measures densities for drawing.
package marks

import (
	"math"
	"slices"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/posterior"
)

// HumpOf returns a density as a function to sample.
func HumpOf(d posterior.Distribution) pen.Hump {
	logDensity := d.LogDensity()
	return pen.Hump{
		At:     func(x float64) float64 { return math.Exp(logDensity(x)) },
		Centre: d.Mean(), Spread: posterior.SD(d), Knots: d.Knots(),
	}
}

// SupportOf returns where there is a density, which is nowhere for points alone.
func SupportOf(d posterior.Distribution) pen.Span {
	knots := d.Knots()
	if len(knots) == 0 {
		return pen.Nowhere()
	}
	return pen.Span{Min: knots[0], Max: knots[len(knots)-1]}
}

// IsOutOfView reports whether a density has nearly all of its probability past one end
// of a view, and nothing to see within it.
func IsOutOfView(d posterior.Distribution, view pen.Span) bool {
	const reach, visible = 3, 0.003 // standard deviations, and a share of the peak
	if d == nil || d.Knots() == nil {
		return false
	}
	mean, spread := d.Mean(), reach*posterior.SD(d)
	return (mean+spread < view.Min || mean-spread > view.Max) && Peak(d, view) < visible*Peak(d, SupportOf(d))
}

// Peak returns the height that a density needs over a span. Where it is
// infinite, that is its height a little way off.
func Peak(d posterior.Distribution, over pen.Span) float64 {
	if d == nil { // a curve that is absent at this step
		return 0
	}
	over = over.Within(SupportOf(d))
	if !(over.Width() > 0) {
		return 0
	}
	hump := HumpOf(d)
	places := slices.Clone(hump.Knots)
	// Knots that were found by a search can miss a peak among many corners.
	for _, spreads := range []float64{-1.2, -0.8, -0.4, 0, 0.4, 0.8, 1.2} {
		if x := hump.Centre + spreads*hump.Spread; over.Contains(x) {
			places = append(places, x)
		}
	}
	const shareOfView, shareOfBulk = 0.015, 0.25
	var poles []pen.Span
	for _, x := range hump.Knots {
		if math.IsInf(hump.At(x), 1) {
			reach := shareOfView * over.Width()
			if near := shareOfBulk * (math.Abs(hump.Centre-x) + hump.Spread); near < reach { // NaN without moments
				reach = near
			}
			poles = append(poles, pen.Span{Min: x - reach, Max: x + reach})
			places = append(places, x-reach, x+reach)
		}
	}
	var peak float64
	for _, x := range places {
		x = over.Clamp(x)
		if !slices.ContainsFunc(poles, func(around pen.Span) bool { return around.Min < x && x < around.Max }) {
			peak = max(peak, hump.At(x))
		}
	}
	return peak
}
