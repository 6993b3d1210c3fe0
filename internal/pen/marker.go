package pen

import (
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Marker is a shape that marks a point. It is a draw.GlyphDrawer.
type Marker int

// The markers.
const (
	NoMarker Marker = iota
	Dot
	Ring
	Diamond
	Square
	Triangle
	ArrowUp
	ArrowDown
	ArrowLeft
	ArrowRight
)

// MarkerRadius is a marker's usual size, in em.
const MarkerRadius = 0.3

// corners are in radii, and give the shapes about the same weight.
var corners = map[Marker][]vg.Point{
	Diamond:  {{X: 1.25}, {Y: 1.25}, {X: -1.25}, {Y: -1.25}},
	Square:   {{X: 0.85, Y: 0.85}, {X: -0.85, Y: 0.85}, {X: -0.85, Y: -0.85}, {X: 0.85, Y: -0.85}},
	Triangle: {{X: 1.15, Y: -0.9}, {X: -1.15, Y: -0.9}, {Y: 1.15}},
	// A notch tells an arrow from the triangle.
	ArrowUp:    {{X: -1.3, Y: -1.4}, {Y: -0.5}, {X: 1.3, Y: -1.4}, {Y: 1.4}},
	ArrowDown:  {{X: -1.3, Y: 1.4}, {Y: 0.5}, {X: 1.3, Y: 1.4}, {Y: -1.4}},
	ArrowLeft:  {{X: 1.4, Y: -1.3}, {X: 0.5}, {X: 1.4, Y: 1.3}, {X: -1.4}},
	ArrowRight: {{X: -1.4, Y: -1.3}, {X: -0.5}, {X: -1.4, Y: 1.3}, {X: 1.4}},
}

// DrawGlyph implements draw.GlyphDrawer.
func (m Marker) DrawGlyph(c *draw.Canvas, style draw.GlyphStyle, at vg.Point) {
	const hole = 0.62 // of a ring's radius
	var path vg.Path
	circle := func(radius vg.Length, turn float64) {
		path.Move(at.Add(vg.Point{X: radius}))
		path.Arc(at, radius, 0, turn*2*math.Pi)
		path.Close()
	}
	switch shape := corners[m]; {
	case m == Dot:
		circle(style.Radius, 1)
	case m == Ring:
		circle(style.Radius, 1)
		circle(hole*style.Radius, -1)
	case shape != nil:
		path.Move(at.Add(shape[0].Scale(style.Radius)))
		for _, corner := range shape[1:] {
			path.Line(at.Add(corner.Scale(style.Radius)))
		}
		path.Close()
	default:
		return
	}
	c.SetColor(style.Color)
	c.Fill(path)
}
