package pen

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

// Hump is a function whose action lies at its knots, and within a few spreads of its centre.
type Hump struct {
	At             func(x float64) float64
	Centre, Spread float64
	Knots          []float64 // values of x that must be sampled, such as peaks
}

const (
	// Smooth is a tolerance for [Pen.Sample], in em, of an eighth of a pixel at the usual size.
	Smooth = 1.0 / 110

	maxHalvings = 14

	// Room for so many saves most calls from growing their slices.
	usualKnots, usualPoints = 32, 96
)

// spreads are the distances from the centre at which sampling starts.
var spreads = [...]float64{0.4, 0.8, 1.2, 1.7, 2.3, 3, 4, 6, 10}

// Sample returns a polyline that follows the hump, to a tolerance in em, over the
// part of a span that is in view. plotter.Function's even samples would miss a
// narrow peak, and pass infinities on to the canvas.
func (p *Pen) Sample(h Hump, over Span, tolerance float64) []vg.Point {
	over = over.Within(p.Xs)
	if !(over.Width() > 0) {
		return nil
	}
	s := sampler{Pen: p, f: h.At, tolerance: p.Ems(tolerance), isLog: p.isLog()}
	knots := append(make([]float64, 0, usualKnots), over.Min, s.between(over.Min, over.Max), over.Max)
	knots = append(knots, h.Knots...)
	for _, spread := range spreads {
		knots = append(knots, h.Centre-spread*h.Spread, h.Centre+spread*h.Spread)
	}
	knots = slices.DeleteFunc(knots, func(x float64) bool { return !over.Contains(x) })
	slices.Sort(knots)
	knots = slices.Compact(knots)

	s.points = append(make([]vg.Point, 0, usualPoints), s.at(knots[0]))
	for i, x := range knots[1:] {
		s.refine(knots[i], x, s.at(x), 0)
	}
	return slices.DeleteFunc(s.points, func(at vg.Point) bool { return math.IsNaN(float64(at.Y)) })
}

// isLog reports whether the middle of the x axis is nearer the geometric mean of its ends.
func (p *Pen) isLog() bool {
	const clearly = 0.01 // of the axis, so that a short linear one does not pass by rounding error
	offCentre := func(x float64) float64 { return math.Abs(share(p.xScale, p.Xs, x) - 0.5) }
	return p.Xs.Min > 0 && offCentre(math.Sqrt(p.Xs.Min*p.Xs.Max))+clearly < offCentre(p.Xs.Middle())
}

type sampler struct {
	*Pen
	f         func(x float64) float64
	tolerance vg.Length
	isLog     bool
	points    []vg.Point
}

func (s *sampler) between(from, to float64) float64 {
	if s.isLog {
		return math.Sqrt(from * to)
	}
	return (from + to) / 2
}

func (s *sampler) at(x float64) vg.Point {
	point := s.At(x, s.f(x))
	if rise := point.Y - s.Min.Y; 0 < rise && rise < s.tolerance {
		point.Y = s.Min.Y // a level tail is cheap to draw and to compress
	}
	return point
}

// refine adds the points from one x up to another, whose point is end.
func (s *sampler) refine(from, to float64, end vg.Point, halvings int) {
	start, x := s.points[len(s.points)-1], s.between(from, to)
	middle := s.at(x)
	isWide := max(end.X-start.X, start.X-end.X) > s.tolerance/4
	// Each half of a chord is off the curve by a quarter as much as the whole.
	const gainOfHalving = 4
	if halvings < maxHalvings && isWide && s.bends(start, middle, end, gainOfHalving*s.tolerance) {
		s.refine(from, x, middle, halvings+1)
		s.refine(x, to, end, halvings+1)
		return
	}
	if s.bends(start, middle, end, s.tolerance) {
		s.points = append(s.points, middle, end)
		return
	}
	if n := len(s.points); n > 1 && s.points[n-2].Y == end.Y && start.Y == end.Y {
		s.points = s.points[:n-1]
	}
	s.points = append(s.points, end)
}

// bends reports whether middle is in view, and further than a tolerance off the chord from start to end.
func (s *sampler) bends(start, middle, end vg.Point, tolerance vg.Length) bool {
	if min(start.Y, middle.Y, end.Y) > s.Max.Y || max(start.Y, middle.Y, end.Y) < s.Min.Y {
		return false
	}
	chord, off := end.Sub(start), middle.Sub(start)
	cross := chord.X*off.Y - chord.Y*off.X
	return cross*cross > tolerance*tolerance*chord.Dot(chord)
}
