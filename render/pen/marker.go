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
	Wedge // a triangle on its tip
	ArrowUp
	ArrowDown
	ArrowLeft
	ArrowRight
)

// MarkerRadius is a marker's usual size, in em.
const MarkerRadius = 0.3

// corners are in radii, and give the shapes about the same weight.
var corners = map[Marker][]vg.Point{
	Diamond:    {{X: 1.25}, {Y: 1.25}, {X: -1.25}, {Y: -1.25}},
	Square:     {{X: 0.85, Y: 0.85}, {X: -0.85, Y: 0.85}, {X: -0.85, Y: -0.85}, {X: 0.85, Y: -0.85}},
	Wedge:      {{X: 1.15, Y: 0.9}, {X: -1.15, Y: 0.9}, {Y: -1.15}},
	ArrowUp:    {{X: -1, Y: -1.2}, {X: 1, Y: -1.2}, {Y: 1.2}},
	ArrowDown:  {{X: -1, Y: 1.2}, {X: 1, Y: 1.2}, {Y: -1.2}},
	ArrowLeft:  {{X: 1.2, Y: -1.2}, {X: 1.2, Y: 1.2}, {X: -1.2}},
	ArrowRight: {{X: -1.2, Y: -1.2}, {X: -1.2, Y: 1.2}, {X: 1.2}},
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
