package layout

import (
	"gonum.org/v1/plot/vg"
)

// leader returns the line from a label to its mark, where they are apart and the mark stands still.
func (p *placer) leader(c candidate, s *survey) []vg.Point {
	from, length := nearest(c.box, c.anchor)
	place := p.label.Label.Place
	isHeld := s.first == s.last && (p.cell.moments[s.last].Step <= SlowSteps || s.last == len(p.cell.moments)-1)
	if place != Near && place != Over || !isHeld || p.label.Label.Close || length < p.ems(leaderFrom) {
		return nil
	}
	const fromText, fromMark = 0.3, 0.2 // em
	along := c.anchor.Sub(from).Scale(1 / length)
	line := []vg.Point{from.Add(along.Scale(p.ems(fromText))), c.anchor.Sub(along.Scale(p.ems(fromMark)))}
	if p.crossesText(line[0], line[1], s.last) {
		return nil // a route takes such a place if all others cost more
	}
	s.ink.addLine(line[0], line[1])
	return line
}

// crossesText reports whether a line runs through text at the moment of an index.
func (p *placer) crossesText(from, to vg.Point, index int) bool {
	length := distance(from, to)
	for gone := vg.Length(0); gone < length; gone += p.ems(coverSquare) {
		at := from.Add(to.Sub(from).Scale(gone / length))
		if p.touchesText(boxOf(at, at), index) {
			return true
		}
	}
	return false
}
