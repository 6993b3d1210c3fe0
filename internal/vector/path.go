package vector

import (
	"image"
	"math"

	"golang.org/x/image/font/sfnt"
	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/graphics"
	"github.com/betaplot/betaplot/internal/typeset"
)

// Shapes are rounded once, to whole units, so that the steps between their
// points add up exactly.
const (
	pointDecimals = 2
	unitsPerPoint = 100
	unitsPerEm    = 1000
	maxLength     = 1e7 // in points; its units fit in 32 bits
)

type verb uint8

const (
	moveTo verb = iota
	lineTo
	curveTo // cubic
	closePath
	verbs
)

// A segment is one step along a shape.
type segment struct {
	verb verb
	at   [3]image.Point
}

// points returns the control points, if any, and then the end.
func (s *segment) points() []image.Point {
	counts := [verbs]int{moveTo: 1, lineTo: 1, curveTo: 3}
	return s.at[:counts[s.verb]]
}

// A tracer reduces paths to the segments that every format has.
type tracer struct {
	shape      []segment
	transform  graphics.Matrix
	start, end vg.Point // of the current subpath
	err        error
}

// trace returns the transformed path, which is valid until the next call.
func (t *tracer) trace(path vg.Path, transform graphics.Matrix) ([]segment, error) {
	*t = tracer{shape: t.shape[:0], transform: transform}
	for _, part := range path {
		switch {
		case part.Type == vg.ArcComp:
			t.arc(part)
		case part.Type == vg.CloseComp:
			if len(t.shape) > 0 {
				t.shape, t.end = append(t.shape, segment{verb: closePath}), t.start
			}
		case part.Type == vg.MoveComp || len(t.shape) == 0:
			t.add(moveTo, part.Pos)
		case len(part.Control) == 1:
			pull := part.Control[0].Scale(2.0 / 3)
			t.add(curveTo, t.end.Scale(1.0/3).Add(pull), part.Pos.Scale(1.0/3).Add(pull), part.Pos)
		case len(part.Control) == 2:
			t.add(curveTo, part.Control[0], part.Control[1], part.Pos)
		default:
			t.add(lineTo, part.Pos)
		}
	}
	return t.shape, t.err
}

// arc joins the path to the arc, and draws that in curves of at most a quarter
// turn, which stray by under 0.03% of the radius.
func (t *tracer) arc(arc vg.PathComp) {
	if math.IsNaN(arc.Angle) || math.IsInf(arc.Angle, 0) {
		t.err = errRange
		return
	}
	// on returns the point that is along radii down the tangent at angle.
	on := func(angle, along float64) vg.Point {
		sin, cos := math.Sincos(angle)
		return arc.Pos.Add(vg.Point{X: vg.Length(cos - along*sin), Y: vg.Length(sin + along*cos)}.Scale(arc.Radius))
	}
	if first := on(arc.Start, 0); len(t.shape) == 0 {
		t.add(moveTo, first)
	} else if first != t.end {
		t.add(lineTo, first)
	}
	sweep := max(-2*math.Pi, min(arc.Angle, 2*math.Pi))
	curves := math.Ceil(math.Abs(sweep) / (math.Pi / 2))
	for i := range int(curves) {
		from, to := arc.Start+sweep*float64(i)/curves, arc.Start+sweep*float64(i+1)/curves
		handle := 4.0 / 3 * math.Tan((to-from)/4)
		t.add(curveTo, on(from, handle), on(to, -handle), on(to, 0))
	}
}

func (t *tracer) add(v verb, points ...vg.Point) {
	s := segment{verb: v}
	for i, p := range points {
		x, y := t.transform.Apply(float64(p.X), float64(p.Y))
		if !(math.Abs(x)+math.Abs(y) <= maxLength*unitsPerPoint) {
			t.err = errRange
		}
		s.at[i], t.end = image.Pt(int(math.Round(x)), int(math.Round(y))), p
	}
	if v == moveTo {
		t.start = t.end
	}
	t.shape = append(t.shape, s)
}

// glyph returns the shape of char, in unitsPerEm.
func (t *tracer) glyph(face *sfnt.Font, char rune) []segment {
	// Outlines are a few em across, so never out of range.
	shape, _ := t.trace(typeset.Outline(face, char), graphics.Scaling(unitsPerEm, unitsPerEm))
	return shape
}
