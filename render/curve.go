package render

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/posterior"
)

// A hump is a function whose action lies within a few spreads of its centre.
type hump struct {
	at             func(x float64) float64
	centre, spread float64
	peak           float64 // an x that must be sampled
}

func densityHump(d posterior.Beta) hump {
	logDensity := d.LogDensity()
	mode, _ := d.Mode()
	return hump{at: func(x float64) float64 { return math.Exp(logDensity(x)) }, centre: d.Mean(), spread: d.SD(), peak: mode}
}

// sample returns a polyline that follows the hump over the part of a span that
// is in view, to an eighth of a pixel. plotter.Function's even samples would miss
// a narrow peak, and pass infinities on to the canvas.
func (p *pen) sample(h hump, over Span) []vg.Point {
	over = over.within(p.xs)
	if !(over.width() > 0) {
		return nil
	}
	knots := append(make([]float64, 0, 32), over.Min, over.Min+over.width()/2, over.Max, h.peak)
	for _, spreads := range [...]float64{0.4, 0.8, 1.2, 1.7, 2.3, 3, 4, 6, 10} {
		knots = append(knots, h.centre-spreads*h.spread, h.centre+spreads*h.spread)
	}
	knots = slices.DeleteFunc(knots, func(x float64) bool { return !over.contains(x) })
	slices.Sort(knots)

	tolerance := p.em / 110
	if p.ink.Width == 0 {
		tolerance *= 4 // the edge of a shaded area lies under its curve's line
	}
	at := func(x float64) vg.Point {
		point := p.at(x, h.at(x))
		if rise := point.Y - p.Min.Y; 0 < rise && rise < tolerance {
			point.Y = p.Min.Y // a level tail is cheap to draw and to compress
		}
		return point
	}
	points := append(make([]vg.Point, 0, 96), at(knots[0]))
	var refine func(from, to float64, end vg.Point, depth int)
	refine = func(from, to float64, end vg.Point, depth int) {
		start, x := points[len(points)-1], (from+to)/2
		if middle := at(x); depth < 14 && end.X-start.X > tolerance/4 && p.bends(start, middle, end, tolerance) {
			refine(from, x, middle, depth+1)
			refine(x, to, end, depth+1)
			return
		}
		if n := len(points); n > 1 && points[n-2].Y == end.Y && start.Y == end.Y {
			points = points[:n-1]
		}
		points = append(points, end)
	}
	for i, x := range knots[1:] {
		if x > knots[i] {
			refine(knots[i], x, at(x), 0)
		}
	}
	return points
}

// bends reports whether middle is visibly off the chord from start to end.
func (p *pen) bends(start, middle, end vg.Point, tolerance vg.Length) bool {
	if min(start.Y, middle.Y, end.Y) > p.Max.Y || max(start.Y, middle.Y, end.Y) < p.Min.Y {
		return false
	}
	chord, off := end.Sub(start), middle.Sub(start)
	cross := chord.X*off.Y - chord.Y*off.X
	return cross*cross > tolerance*tolerance*chord.Dot(chord)
}

// density strokes a Beta's density, and marks an end where it is infinite.
func (p *pen) density(d posterior.Beta) {
	p.line(p.sample(densityHump(d), unit()))
	for end, parameter := range [...]float64{d.A, d.B} {
		if parameter < 1 && p.xs.contains(float64(end)) {
			p.overflow(p.x(float64(end)))
		}
	}
}

// shade fills under a Beta's density over a span.
func (p *pen) shade(d posterior.Beta, over Span) {
	curve := p.sample(densityHump(d), over)
	if len(curve) < 2 {
		return
	}
	// Crisp sides look cleaner, and halve the pixels that change between frames.
	left, right := p.snap(curve[0].X, 0), p.snap(curve[len(curve)-1].X, 0)
	curve[0].X, curve[len(curve)-1].X = left, right
	for i := range curve {
		curve[i].X = min(max(curve[i].X, left), right)
	}
	p.fillUnder(curve, p.Min.Y)
}

// headroom returns the height that a density needs in a span. At an infinite
// end, that is its height a little way in.
func headroom(d posterior.Beta, view Span) float64 {
	view = view.within(unit())
	if !(view.width() > 0) {
		return 0
	}
	if d.A == 1 && d.B == 1 {
		return 1.6 // a flat line along the top would read as a frame
	}
	inner := view.padded(-0.015)
	if d.A < 1 {
		view.Min = max(view.Min, min(inner.Min, d.Mean()/4+d.SD()/4))
	}
	if d.B < 1 {
		view.Max = min(view.Max, max(inner.Max, 1-(1-d.Mean())/4-d.SD()/4))
	}
	h := densityHump(d)
	return max(h.at(view.Min), h.at(view.Max), h.at(min(max(h.peak, view.Min), view.Max)))
}
