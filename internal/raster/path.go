package raster

import (
	"image"
	"math"

	"gonum.org/v1/plot/vg"
)

// A point is in pixels, y down.
type point struct{ x, y float64 }

func (p point) plus(q point) point              { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point             { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point           { return point{p.x * k, p.y * k} }
func (p point) toward(q point, t float64) point { return p.plus(q.minus(p).times(t)) }
func (p point) length() float64                 { return math.Sqrt(p.x*p.x + p.y*p.y) }
func (p point) round() image.Point              { return image.Pt(int(math.Round(p.x)), int(math.Round(p.y))) }

func (p point) finite() bool { return math.Abs(p.x)+math.Abs(p.y) <= math.MaxFloat64/4 }

// rectangleParts is the most parts in the path of a rectangle: it may both return and close.
const rectangleParts = 6

// rectangle returns the extremes of a polygon, if it is an upright rectangle.
func rectangle(corners []point) (low, high point, ok bool) {
	if len(corners) < 4 || len(corners) > rectangleParts {
		return low, high, false
	}
	a, b, c, d := corners[0], corners[1], corners[2], corners[3]
	sameX, sameY := point{a.x, c.y}, point{c.x, a.y} // the corners next to a
	ok = b == sameX && d == sameY || b == sameY && d == sameX
	for _, again := range corners[4:] {
		ok = ok && again == a
	}
	return point{min(a.x, c.x), min(a.y, c.y)}, point{max(a.x, c.x), max(a.y, c.y)}, ok
}

// flatten turns each part of the path into a polyline in pixels, within reach
// of the canvas. A point that is not finite is left out and, with gaps, breaks the line.
func (c *Canvas) flatten(path vg.Path, gaps bool, emit func([]point)) {
	line, far := c.points[:0], false
	finish := func() {
		switch {
		case len(line) < 2:
		case far:
			emit(clamp(line, !gaps))
		default:
			emit(line)
		}
		line, far = line[:0], false
	}
	add := func(p point) {
		switch {
		case math.Abs(p.x) <= reach && math.Abs(p.y) <= reach:
			line = append(line, p)
		case p.finite():
			line, far = append(line, p), true
		case gaps:
			finish()
		}
	}
	for i := range path {
		switch part := &path[i]; {
		case part.Type == vg.MoveComp:
			finish()
			add(c.toPixels(part.Pos))
		case part.Type == vg.ArcComp:
			c.flattenArc(part, add)
		case len(line) > 0 && part.Type == vg.CloseComp:
			add(line[0])
		case len(line) > 0 && part.Type == vg.CurveComp && len(part.Control) > 0:
			c.flattenCurve(line[len(line)-1], part, add)
		case part.Type == vg.LineComp:
			add(c.toPixels(part.Pos))
		}
	}
	finish()
	c.points = line
}

// chords returns how many chords follow a bend of the given depth to 0.03 pixels.
func chords(depth float64) float64 {
	const most = 200
	return math.Ceil(min(2*math.Sqrt(depth)+1, most))
}

func (c *Canvas) flattenArc(arc *vg.PathComp, add func(point)) {
	n := chords(arc.Angle * arc.Angle * float64(arc.Radius) * c.Transform.MeanScale())
	for i := 0.0; i <= n; i++ {
		sin, cos := math.Sincos(arc.Start + arc.Angle*i/n)
		add(c.toPixels(arc.Pos.Add(vg.Point{X: vg.Length(cos), Y: vg.Length(sin)}.Scale(arc.Radius))))
	}
}

func (c *Canvas) flattenCurve(start point, curve *vg.PathComp, add func(point)) {
	first, end := c.toPixels(curve.Control[0]), c.toPixels(curve.Pos)
	var second point
	if len(curve.Control) == 1 {
		first, second = start.toward(first, 2.0/3), end.toward(first, 2.0/3)
	} else {
		second = c.toPixels(curve.Control[1])
	}
	// The bend is how far the control points lie from those of a straight line.
	bend := first.minus(start.toward(end, 1.0/3)).length() + second.minus(start.toward(end, 2.0/3)).length()
	n := chords(6 * bend)
	for i := 1.0; i <= n; i++ {
		// De Casteljau's construction.
		t := i / n
		a, b, c := start.toward(first, t), first.toward(second, t), second.toward(end, t)
		ab, bc := a.toward(b, t), b.toward(c, t)
		add(ab.toward(bc, t))
	}
}
