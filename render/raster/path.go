package raster

import (
	"image"
	"math"

	"github.com/golang/freetype/raster"
	"golang.org/x/image/math/fixed"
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

func (p point) fixed() fixed.Point26_6 {
	return fixed.Point26_6{X: fixed.Int26_6(p.x*64 + 0.5), Y: fixed.Int26_6(p.y*64 + 0.5)}
}

// flatten turns each part of the path into a polyline in pixels. Points too
// far off for the rasteriser's integers, and NaNs, are left out.
func (c *Canvas) flatten(path vg.Path, emit func([]point)) {
	const reach = 1 << 16
	line := c.points[:0]
	add := func(p point) {
		if math.Abs(p.x) < reach && math.Abs(p.y) < reach {
			line = append(line, p)
		}
	}
	finish := func() {
		if len(line) > 1 {
			emit(line)
		}
		line = line[:0]
	}
	for i := range path {
		switch part := &path[i]; {
		case part.Type == vg.MoveComp:
			finish()
			add(c.state.toPixels(part.Pos))
		case part.Type == vg.ArcComp:
			c.flattenArc(part, add)
		case len(line) > 0 && part.Type == vg.CloseComp:
			add(line[0])
		case len(line) > 0 && part.Type == vg.CurveComp:
			c.flattenCurve(line[len(line)-1], part, add)
		case part.Type == vg.LineComp:
			add(c.state.toPixels(part.Pos))
		}
	}
	finish()
	c.points = line
}

// chords returns how many chords follow a bend of the given depth to 0.03 pixels.
func chords(depth float64) float64 { return math.Ceil(min(2*math.Sqrt(depth)+1, 200)) }

func (c *Canvas) flattenArc(arc *vg.PathComp, add func(point)) {
	n := chords(arc.Angle * arc.Angle * float64(arc.Radius) * c.state.scale())
	for i := 0.0; i <= n; i++ {
		sin, cos := math.Sincos(arc.Start + arc.Angle*i/n)
		add(c.state.toPixels(arc.Pos.Add(vg.Point{X: vg.Length(cos), Y: vg.Length(sin)}.Scale(arc.Radius))))
	}
}

func (c *Canvas) flattenCurve(start point, curve *vg.PathComp, add func(point)) {
	first, end := c.state.toPixels(curve.Control[0]), c.state.toPixels(curve.Pos)
	var second point
	if len(curve.Control) == 1 {
		first, second = start.toward(first, 2.0/3), end.toward(first, 2.0/3)
	} else {
		second = c.state.toPixels(curve.Control[1])
	}
	n := chords(6 * (first.minus(start.toward(end, 1.0/3)).length() + second.minus(start.toward(end, 2.0/3)).length()))
	for i := 1.0; i <= n; i++ {
		t := i / n
		middle := first.toward(second, t)
		add(start.toward(first, t).toward(middle, t).toward(middle.toward(second.toward(end, t), t), t))
	}
}

func (c *Canvas) addPolygon(corners []point) {
	c.rasteriser.Start(corners[len(corners)-1].fixed())
	for _, corner := range corners {
		c.rasteriser.Add1(corner.fixed())
	}
}

// addDashes adds the line, cut by the dash pattern if there is one.
func (c *Canvas) addDashes(line []point) {
	pattern, scale := c.state.dashes, c.state.scale()
	var period float64
	for _, length := range pattern {
		period += float64(length) * scale
	}
	if period < 0.5 {
		c.addLine(line)
		return
	}
	turn, left := 0, float64(pattern[0]-c.state.dashOffset)*scale
	dash := append(c.dash[:0], line[0])
	for i, to := range line[1:] {
		length := to.minus(line[i]).length()
		for ; left < length; left += float64(pattern[turn%len(pattern)]) * scale {
			cut := line[i].toward(to, max(left, 0)/length)
			if turn%2 == 0 {
				c.addLine(append(dash, cut))
			}
			turn, dash = turn+1, append(dash[:0], cut)
		}
		left, dash = left-length, append(dash, to)
	}
	if turn%2 == 0 {
		c.addLine(dash)
	}
	c.dash = dash
}

func (c *Canvas) addLine(line []point) {
	c.stroke.Clear()
	last := line[0]
	c.stroke.Start(last.fixed())
	for _, p := range line[1:] {
		// A shorter segment has no direction to speak of in 64ths of a pixel.
		if step := p.minus(last); math.Abs(step.x)+math.Abs(step.y) > 0.2 {
			c.stroke.Add1(p.fixed())
			last = p
		}
	}
	if last != line[0] {
		width := fixed.Int26_6(float64(c.state.width)*c.state.scale()*64 + 0.5)
		c.rasteriser.AddStroke(c.stroke, width, raster.ButtCapper, raster.JoinerFunc(join))
	}
}

// join rounds only the corners sharp enough for it to show.
func join(left, right raster.Adder, halfWidth fixed.Int26_6, pivot, before, after fixed.Point26_6) {
	joiner := raster.BevelJoiner
	if turn := after.Sub(before); int64(turn.X)*int64(turn.X)+int64(turn.Y)*int64(turn.Y) > 150*int64(halfWidth) {
		joiner = raster.RoundJoiner
	}
	joiner.Join(left, right, halfWidth, pivot, before, after)
}
