package raster

import "math"

// reach is how far from the origin a point may lie, in pixels. It bounds the
// work for a dashed line, and keeps coordinates within integers.
const reach = 2 * MaxSide

// clamp returns the line with what lies out of reach pressed onto the edge of
// reach. On the canvas it has the same course, and encloses the same area.
func clamp(line []point, closed bool) []point {
	if closed {
		line = append(line, line[0])
	}
	// Each pass clamps x and then swaps the axes.
	for range 2 {
		clamped := make([]point, 0, len(line))
		for i, to := range line {
			from := line[max(i-1, 0)]
			ahead := math.Copysign(reach, to.x-from.x)
			for _, edge := range [...]float64{-ahead, ahead} {
				if (from.x < edge) != (to.x < edge) {
					clamped = append(clamped, point{crossing(from, to, edge), edge})
				}
			}
			clamped = append(clamped, point{to.y, min(max(to.x, -reach), reach)})
		}
		line = clamped
	}
	return line
}

// crossing returns y where a segment has the given x. It measures from the
// nearer end, as the farther may have no digits to spare.
func crossing(a, b point, x float64) float64 {
	if math.Abs(b.x-x) < math.Abs(a.x-x) {
		a, b = b, a
	}
	return a.y + (x-a.x)/(b.x-a.x)*(b.y-a.y)
}
