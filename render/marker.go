package render

import (
	"math"

	"gonum.org/v1/plot/vg"
)

// Marker is the shape that marks a point.
type Marker int

// The markers.
const (
	NoMarker Marker = iota
	Dot
	Ring
	Diamond
	Square
	Wedge // a triangle on its tip
	arrowhead
)

// markerRadius is in em.
const markerRadius = 0.3

// mark draws the ink's marker, scaled from its usual size.
func (p *pen) mark(at vg.Point, scale float64) {
	radius := p.ems(markerRadius * scale)
	var path vg.Path
	circle := func(radius vg.Length, turn float64) {
		path.Move(at.Add(vg.Point{X: radius}))
		path.Arc(at, radius, 0, turn*2*math.Pi)
		path.Close()
	}
	polygon := func(corners ...vg.Point) {
		path.Move(at.Add(corners[0].Scale(radius)))
		for _, corner := range corners[1:] {
			path.Line(at.Add(corner.Scale(radius)))
		}
		path.Close()
	}
	switch p.ink.Marker {
	case NoMarker:
		return
	case Dot:
		circle(radius, 1)
	case Ring:
		circle(radius, 1)
		circle(0.62*radius, -1)
	case Diamond:
		polygon(vg.Point{X: 1.25}, vg.Point{Y: 1.25}, vg.Point{X: -1.25}, vg.Point{Y: -1.25})
	case Square:
		polygon(vg.Point{X: 0.85, Y: 0.85}, vg.Point{X: -0.85, Y: 0.85}, vg.Point{X: -0.85, Y: -0.85}, vg.Point{X: 0.85, Y: -0.85})
	case Wedge:
		polygon(vg.Point{X: 1.15, Y: 0.9}, vg.Point{X: -1.15, Y: 0.9}, vg.Point{Y: -1.15})
	case arrowhead:
		polygon(vg.Point{X: -1, Y: -1.2}, vg.Point{X: 1, Y: -1.2}, vg.Point{Y: 1.2})
	}
	p.SetColor(p.ink.Line)
	p.Fill(path)
}

// pin marks a value of x with a short stem on the axis, so many em tall.
func (p *pen) pin(v, height float64) {
	if p.xs.contains(v) {
		top := p.Min.Y + min(p.ems(height), p.Size().Y*vg.Length(height)/6)
		p.mark(vg.Point{X: p.upright(p.x(v), p.Min.Y, top), Y: top}, 1)
	}
}

// overflow marks where something runs off the top of the area.
func (p *pen) overflow(x vg.Length) {
	arrow := *p
	arrow.ink.Marker = arrowhead
	arrow.mark(vg.Point{X: x, Y: p.Max.Y}, 1)
}

// swatchWidth is in em.
const swatchWidth = 1.7

// swatch shows the ink in a legend, from at rightward.
func (p *pen) swatch(at vg.Point) {
	end := at.X + p.ems(swatchWidth)
	if p.ink.Fill.A > 0 {
		box := vg.Rectangle{Min: vg.Point{X: at.X, Y: at.Y - p.ems(0.4)}, Max: vg.Point{X: end, Y: at.Y + p.ems(0.4)}}
		p.box(p.ink.Fill, box)
		at.Y = box.Max.Y
	}
	if p.ink.Width > 0 && (p.ink.Marker == NoMarker || p.ink.Width > thin) {
		at.Y = p.level(at.Y, at.X, end)
	}
	p.mark(vg.Point{X: (at.X + end) / 2, Y: at.Y}, 1)
}

// swatchEms returns the room that the ink's swatch takes, and where in it the
// full-width swatch would start.
func (ink Ink) swatchEms() (width, start float64) {
	if ink.Marker != NoMarker && ink.Width <= thin {
		return 0.8, (0.8 - swatchWidth) / 2
	}
	return swatchWidth, 0
}
