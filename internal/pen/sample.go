package pen

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/typeset"
)

// Hump is a function whose action lies at its knots, and within a few spreads of its centre.
type Hump struct {
	At             func(x float64) float64
	Centre, Spread float64
	Knots          []float64 // values of x that must be sampled: its peaks, troughs and corners
}

const (
	maxHalvings = 24

	// Room for so many saves most calls from growing their slices.
	usualKnots, usualPoints = 32, 128
)

// A Watcher is a canvas that wants to know which function the next line or fill follows, and over what span.
type Watcher interface {
	Sampling(p Pen, h Hump, over Span)
}

// spreads are the distances from the centre at which sampling starts.
var spreads = [...]float64{0.5, 1, 1.6, 2.3, 3.2, 4.5, 8}

// Tolerance returns how far a drawn curve is meant to stray from the true one. It is
// half of the quarter of a pixel that is promised, for the straying is only estimated.
func (p *Pen) Tolerance() vg.Length {
	const share, pixelsPerEm, screenPixel = 1.0 / 8, 14, vg.Inch / 96
	return share * cmp.Or(p.pixel, min(p.Em/pixelsPerEm, screenPixel))
}

// Sample returns a polyline that is within a quarter of a pixel of the hump, over the
// part of a span that is in view. plotter.Function's even samples would miss a
// narrow peak, and pass infinities on to the canvas.
func (p *Pen) Sample(h Hump, over Span) []vg.Point {
	over = over.Within(p.Xs)
	if !(over.Width() > 0) {
		return nil
	}
	if watcher, ok := typeset.Unwrap(p.Canvas.Canvas).(Watcher); ok {
		watcher.Sampling(*p, h, over)
	}
	s := sampler{Pen: p, f: h.At, tolerance: p.Tolerance(), isLog: p.isLog()}
	// Only the ends depend on the span, so a shade asks for the same values as its curve, which may have kept them.
	knots := append(make([]float64, 0, usualKnots), over.Min, s.between(p.Xs.Min, p.Xs.Max), over.Max)
	knots = append(knots, h.Knots...)
	for _, spread := range spreads {
		knots = append(knots, h.Centre-spread*h.Spread, h.Centre+spread*h.Spread)
	}
	knots = slices.DeleteFunc(knots, func(x float64) bool { return !over.Contains(x) })
	slices.Sort(knots)

	nodes, spare := make([]node, 0, usualPoints), make([]node, 0, usualPoints)
	for _, x := range slices.Compact(knots) {
		nodes = s.add(nodes, x)
	}
	for halvings := 0; halvings < maxHalvings && len(nodes) > len(spare); halvings++ {
		nodes, spare = s.halve(nodes, spare[:0]), nodes
	}
	return s.polyline(nodes)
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
}

// A node is a value of x, and the place of the curve there.
type node struct {
	x float64
	vg.Point
}

func (s *sampler) between(from, to float64) float64 {
	if s.isLog {
		return math.Sqrt(from * to)
	}
	return (from + to) / 2
}

// add appends the node at x, if the curve has one.
func (s *sampler) add(nodes []node, x float64) []node {
	y := s.f(x)
	if math.IsNaN(y) {
		return nodes
	}
	return append(nodes, node{x, s.At(x, y)})
}

// halve appends the nodes to finer, with a new one between any two whose chord is coarse.
func (s *sampler) halve(nodes, finer []node) []node {
	for i, n := range nodes {
		finer = append(finer, n)
		if i+1 < len(nodes) && s.isCoarse(nodes, i) {
			finer = s.add(finer, s.between(n.x, nodes[i+1].x))
		}
	}
	return finer
}

// isCoarse reports whether the chord from the i-th node to the next may be too far from the
// curve. It judges by the turns at the chord's ends, which cost no evaluation and, unlike
// the curve's height at the middle, also give away a stretch in the shape of an S.
func (s *sampler) isCoarse(nodes []node, i int) bool {
	const (
		// In tolerances. A wider chord could pass over a shoulder.
		widest = 256
		// An arc is off its chord by an eighth of its length times its turn. An S or a sharp turn
		// may be a sudden step, and a curve may take all of the turn at its very end, as √x does.
		arcShare, stepShare, endShare = 1.0 / 8, 1.0 / 2, 1
	)
	from, to := nodes[i], nodes[i+1]
	chord := to.Sub(from.Point)
	width := max(chord.X, -chord.X)
	switch {
	case width < s.tolerance, min(from.Y, to.Y) > s.Max.Y, max(from.Y, to.Y) < s.Min.Y+s.tolerance:
		return false // it is upright, or out of view, or on the axis
	case width > widest*s.tolerance || len(nodes) == 2:
		return true
	case i == 0:
		return endShare*swing(chord, nodes[i+2].Sub(to.Point)) > s.tolerance
	case i+2 == len(nodes):
		return endShare*swing(chord, from.Sub(nodes[i-1].Point)) > s.tolerance
	}
	before, after := from.Sub(nodes[i-1].Point), nodes[i+2].Sub(to.Point)
	share := vg.Length(arcShare)
	turn := max(swing(chord, before), swing(chord, after))
	if isSharp := 4*turn*turn > chord.Dot(chord); isSharp || cross(before, chord)*cross(chord, after) <= 0 {
		share = stepShare
	}
	return share*turn > s.tolerance
}

// cross is positive where the way turns left from one chord to the next.
func cross(a, b vg.Point) vg.Length { return a.X*b.Y - a.Y*b.X }

// swing returns how far a chord's end moves if it is turned to the direction of its neighbour.
// A short neighbour shows only half of the turn, so the result is then up to twice as large.
func swing(chord, neighbour vg.Point) vg.Length {
	length := func(v vg.Point) vg.Length { return vg.Length(math.Sqrt(float64(v.Dot(v)))) }
	own, other := length(chord), length(neighbour)
	if other == 0 {
		return own
	}
	return length(chord.Sub(neighbour.Scale(own/other))) * max(1, 2*own/(own+other))
}

// polyline returns the places of the nodes. A low tail becomes one level line, which
// is cheap to draw and to compress.
func (s *sampler) polyline(nodes []node) []vg.Point {
	points := make([]vg.Point, 0, len(nodes))
	for _, next := range nodes {
		if rise := next.Y - s.Min.Y; 0 < rise && rise < s.tolerance {
			next.Y = s.Min.Y
		}
		if n := len(points); n > 1 && points[n-2].Y == next.Y && points[n-1].Y == next.Y {
			points = points[:n-1]
		}
		points = append(points, next.Point)
	}
	return points
}
