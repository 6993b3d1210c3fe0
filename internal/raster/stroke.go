package raster

import (
	"math"
	"slices"
)

// addDashes adds the line, cut by the dash pattern if there is one.
func (c *Canvas) addDashes(line []point) {
	pattern, scale := c.Dashes, c.pixelsPerPoint()
	var period float64
	for _, length := range pattern {
		period += float64(length) * scale
	}
	// The pattern repeats after two rounds, since an odd one swaps its dashes and gaps.
	offset := math.Mod(float64(c.DashOffset)*scale, 2*period)
	const finest = 0.5 // pixels
	if !(period >= finest) || math.IsNaN(offset) || slices.Min(pattern) < 0 {
		c.addLine(line)
		return
	}
	if offset < 0 {
		offset += 2 * period
	}
	turn, left := 0, float64(pattern[0])*scale-offset
	dash := c.dash[:0]
	dash = append(dash, line[0])
	for i, to := range line[1:] {
		length := to.minus(line[i]).length()
		for ; left < length; left += float64(pattern[turn%len(pattern)]) * scale {
			cut := line[i].toward(to, max(left, 0)/length)
			if turn%2 == 0 {
				c.addLine(append(dash, cut))
			}
			turn++
			dash = append(dash[:0], cut)
		}
		left, dash = left-length, append(dash, to)
	}
	if turn%2 == 0 {
		c.addLine(dash)
	}
	c.dash = dash
}

// addLine adds the outline of a line: along one side, and back along the other.
func (c *Canvas) addLine(line []point) {
	const widest = reach - MaxSide // pixels; a wider line would show where it was clamped
	half := min(float64(c.Width)*c.pixelsPerPoint()/2, widest)
	left, right := c.sides[0][:0], c.sides[1][:0]
	at, before := line[0], point{}
	for _, to := range line[1:] {
		step := to.minus(at)
		length := step.length()
		const shortest = 0.01 // pixels; the direction of a shorter step is noise
		if length < shortest {
			continue
		}
		normal := point{step.y, -step.x}.times(half / length)
		if len(left) == 0 {
			before = normal
		}
		left = join(left, at, before, normal, 1)
		right = join(right, at, before.times(-1), normal.times(-1), -1)
		at, before = to, normal
	}
	if len(left) > 0 {
		left, right = append(left, at.plus(before)), append(right, at.minus(before))
		slices.Reverse(right)
		left = append(left, right...)
		c.scanner.addPolygon(left)
	}
	c.sides = [2][]point{left, right}
}

// slightTurn is the cosine of the sharpest turn at which a mitre looks round.
const slightTurn = 0.96

// join continues one side of a line round a corner, from one normal to the
// next. The side is on the outside if the turn has the sign given.
func join(side []point, corner, before, after point, outward float64) []point {
	square := before.x*before.x + before.y*before.y
	cos, sin := (before.x*after.x+before.y*after.y)/square, (before.x*after.y-before.y*after.x)/square
	switch {
	case cos > slightTurn:
		return append(side, corner.plus(before.plus(after).times(1/(1+cos))))
	case sin*outward < 0: // the inside of the turn
		return append(side, corner.plus(before), corner, corner.plus(after))
	}
	turn := outward * math.Acos(max(cos, -1))
	n := chords(turn * turn * math.Sqrt(square) / 4)
	sin, cos = math.Sincos(turn / n)
	for range int(n) {
		side = append(side, corner.plus(before))
		before = point{before.x*cos - before.y*sin, before.x*sin + before.y*cos}
	}
	return append(side, corner.plus(after))
}
