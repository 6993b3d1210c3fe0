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

// nearest returns the point of a box that is nearest to another, and their distance.
func nearest(box vg.Rectangle, to vg.Point) (vg.Point, vg.Length) {
	at := vg.Point{X: min(max(to.X, box.Min.X), box.Max.X), Y: min(max(to.Y, box.Min.Y), box.Max.Y)}
	return at, distance(at, to)
}

func distance(a, b vg.Point) vg.Length {
	gap := a.Sub(b)
	return vg.Length(math.Sqrt(float64(gap.Dot(gap))))
}
