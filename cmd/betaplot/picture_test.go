package main

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/drawn"
	"github.com/betaplot/betaplot/internal/pen"
)

// A picture is what one frame or glide put on a canvas.
type picture struct {
	*sweptCall
	frame int // that it is, or leads to
	// A picture that is neither a frame nor a glide is a stage, which stays on the way to a frame.
	isFrame, isGlide bool
	before, after    *picture // those that stay, on either side of a glide
	description      string

	marks, legend []*seenMark
	labels        []*seenLabel
	texts         []*seenText

	runs            []textRun
	strokes         []segment            // but for grid lines
	markers, arrows map[color.NRGBA]bool // by colour
	markerPlaces    []vg.Point
	strays          []string
}

// A textRun is letters of one font and size on one line.
type textRun struct {
	text  string
	color color.NRGBA
	size  vg.Length
	ink   vg.Rectangle
}

// A seenText is all that was written at once, such as a heading, with its lines joined.
type seenText struct {
	text      string
	box       vg.Rectangle // of its first run
	baseline  vg.Length
	isOfLabel bool
}

// A seenMark is the ink of one layer.
type seenMark struct {
	drawn.Mark
	strokes         []segment
	fills           [][]vg.Point
	markers, arrows []vg.Point
	curves          []*seenCurve
}

// A seenCurve is a function, and what was drawn for it.
type seenCurve struct {
	pen.Hump
	pen        pen.Pen // has its scales, which in a row are not the area's
	over       pen.Span
	line, fill []segment
}

// A seenLabel is the ink of one label.
type seenLabel struct {
	drawn.Label
	boxes  []vg.Rectangle
	em     vg.Length
	leader []segment
}

func (l *seenLabel) String() string { return strings.Join(strings.Fields(l.Name+" "+l.Value), " ") }

func (l *seenLabel) isInTable() bool { return l.Layer < 0 }

// middle returns that of the label's first words.
func (l *seenLabel) middle() vg.Point { return l.boxes[0].Min.Add(l.boxes[0].Max).Scale(0.5) }

func (m *seenMark) fillHolds(at vg.Point) bool {
	return slices.ContainsFunc(m.fills, func(fill []vg.Point) bool { return isInside(at, fill) })
}

func (m *seenMark) lastCurve() *seenCurve {
	if len(m.curves) == 0 {
		return nil
	}
	return m.curves[len(m.curves)-1]
}

// lines returns a mark's strokes, and its markers and arrows as lines of no length.
func (m *seenMark) lines() []segment {
	lines := slices.Clone(m.strokes)
	for _, at := range slices.Concat(m.markers, m.arrows) {
		lines = append(lines, segment{at, at})
	}
	return lines
}

// outline returns a mark's lines and the edges of its fills.
func (m *seenMark) outline() []segment {
	lines := m.lines()
	for _, fill := range m.fills {
		lines = append(lines, segmentsOf(fill, true)...)
	}
	return lines
}

func (p *picture) isLast() bool { return p.isFrame && p.frame == p.sheet.Frames()-1 }

func (p *picture) marksWhere(isWanted func(*seenMark) bool) []*seenMark {
	return slices.DeleteFunc(slices.Clone(p.marks), func(m *seenMark) bool { return !isWanted(m) })
}

func isSameArea(a, b drawn.Mark) bool  { return a.Panel == b.Panel && a.Area == b.Area }
func isSameLayer(a, b drawn.Mark) bool { return isSameArea(a, b) && a.Layer == b.Layer }

// markOf returns what a label's own layer drew.
func (p *picture) markOf(l *seenLabel) *seenMark {
	for _, m := range p.marks {
		if isSameLayer(m.Mark, l.Mark) {
			return m
		}
	}
	return &seenMark{Mark: l.Mark}
}

// allText returns all that the picture says, a text to a line.
func (p *picture) allText() string {
	var all strings.Builder
	for _, t := range p.texts {
		all.WriteString(t.text + "\n")
	}
	return all.String()
}

// panels returns the bounds of each panel's first area.
func (p *picture) panels() map[int]vg.Rectangle {
	panels := map[int]vg.Rectangle{}
	for _, m := range p.marks {
		if first, ok := panels[m.Panel]; !ok || m.Bounds.Max.Y > first.Max.Y {
			panels[m.Panel] = m.Bounds
		}
	}
	return panels
}

// heading returns the text that starts just over the upper left corner of a panel of a grid, or nothing.
func (p *picture) heading(panel int) string {
	panels := p.panels()
	for _, t := range p.texts {
		off, height := t.box.Min.Sub(vg.Point{X: panels[panel].Min.X, Y: panels[panel].Max.Y}), t.box.Size().Y
		if len(panels) > 1 && !t.isOfLabel && off.X >= 0 && off.X < height/8 && off.Y > 0 && off.Y < 1.5*height {
			return t.text
		}
	}
	return ""
}

// A segment is a straight line between two points.
type segment = [2]vg.Point

func segmentsOf(corners []vg.Point, isClosed bool) (segments []segment) {
	for i := 1; i < len(corners); i++ {
		segments = append(segments, segment{corners[i-1], corners[i]})
	}
	if isClosed && len(corners) > 0 {
		segments = append(segments, segment{corners[len(corners)-1], corners[0]})
	}
	return segments
}

const infinitelyFar = vg.Length(math.MaxFloat32)

func boundsOf(points []vg.Point) vg.Rectangle {
	box := vg.Rectangle{Min: vg.Point{X: infinitelyFar, Y: infinitelyFar}, Max: vg.Point{X: -infinitelyFar, Y: -infinitelyFar}}
	for _, at := range points {
		box.Min = vg.Point{X: min(box.Min.X, at.X), Y: min(box.Min.Y, at.Y)}
		box.Max = vg.Point{X: max(box.Max.X, at.X), Y: max(box.Max.Y, at.Y)}
	}
	return box
}

func endsOf(lines []segment) (ends []vg.Point) {
	for _, line := range lines {
		ends = append(ends, line[0], line[1])
	}
	return ends
}

// distanceToLines returns how far a point is from the nearest of some lines.
func distanceToLines(at vg.Point, lines []segment) vg.Length {
	least := infinitelyFar
	for _, line := range lines {
		way, off := line[1].Sub(line[0]), at.Sub(line[0])
		if length := way.Dot(way); length > 0 {
			off = off.Sub(way.Scale(min(max(off.Dot(way)/length, 0), 1)))
		}
		if square := off.Dot(off); square < least {
			least = square
		}
	}
	return vg.Length(math.Sqrt(float64(least)))
}

// distanceFromBoxes returns how far some boxes are from the nearest of some lines that do not cross them.
func distanceFromBoxes(boxes []vg.Rectangle, lines []segment) vg.Length {
	least := infinitelyFar
	for _, box := range boxes {
		corners := []vg.Point{box.Min, {X: box.Max.X, Y: box.Min.Y}, box.Max, {X: box.Min.X, Y: box.Max.Y}}
		for _, corner := range corners {
			least = min(least, distanceToLines(corner, lines))
		}
		sides := segmentsOf(corners, true)
		for _, line := range lines {
			least = min(least, distanceToLines(line[0], sides), distanceToLines(line[1], sides))
		}
	}
	return least
}

// isInside reports whether a polygon holds a point: a ray from it then crosses an odd number of edges.
func isInside(at vg.Point, polygon []vg.Point) (inside bool) {
	for _, edge := range segmentsOf(polygon, true) {
		from, to := edge[0], edge[1]
		if (from.Y > at.Y) != (to.Y > at.Y) && at.X < from.X+(at.Y-from.Y)/(to.Y-from.Y)*(to.X-from.X) {
			inside = !inside
		}
	}
	return inside
}
