package layout

import (
	"math"

	"gonum.org/v1/plot/vg"
)

func boxOf(a, b vg.Point) vg.Rectangle {
	return vg.Rectangle{
		Min: vg.Point{X: min(a.X, b.X), Y: min(a.Y, b.Y)},
		Max: vg.Point{X: max(a.X, b.X), Y: max(a.Y, b.Y)},
	}
}

func grown(box vg.Rectangle, x, y vg.Length) vg.Rectangle {
	return vg.Rectangle{Min: box.Min.Sub(vg.Point{X: x, Y: y}), Max: box.Max.Add(vg.Point{X: x, Y: y})}
}

func overlap(a, b vg.Rectangle) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}

func holds(outer, inner vg.Rectangle) bool {
	return outer.Min.X <= inner.Min.X && inner.Max.X <= outer.Max.X && outer.Min.Y <= inner.Min.Y && inner.Max.Y <= outer.Max.Y
}

func cornersOf(box vg.Rectangle) []vg.Point {
	return []vg.Point{box.Min, box.Max, {X: box.Min.X, Y: box.Max.Y}, {X: box.Max.X, Y: box.Min.Y}}
}

// nearest returns the point of a box that is nearest to another, and their distance.
func nearest(box vg.Rectangle, to vg.Point) (vg.Point, vg.Length) {
	at := vg.Point{X: min(max(to.X, box.Min.X), box.Max.X), Y: min(max(to.Y, box.Min.Y), box.Max.Y)}
	return at, distance(at, to)
}

func distance(a, b vg.Point) vg.Length {
	gap := a.Sub(b)
	return vg.Length(math.Sqrt(float64(gap.Dot(gap))))
}

// distanceTo returns how far a box is from the nearest of some lines that do not cross it, or the limit if that is less.
func distanceTo(box vg.Rectangle, lines [][2]vg.Point, limit vg.Length) vg.Length {
	corners := cornersOf(box)
	for _, line := range lines {
		if !overlap(grown(box, limit, limit), boxOf(line[0], line[1])) {
			continue
		}
		for _, end := range line {
			_, apart := nearest(box, end)
			limit = min(limit, apart)
		}
		along := line[1].Sub(line[0])
		for _, corner := range corners {
			if share := corner.Sub(line[0]).Dot(along) / along.Dot(along); 0 < share && share < 1 {
				limit = min(limit, distance(corner, line[0].Add(along.Scale(share))))
			}
		}
	}
	return limit
}
