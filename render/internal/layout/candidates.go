package layout

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

// Distances that a label keeps, in em.
const (
	restClearance = 0.16 // from ink
	rowClearance  = 0.26 // from the middle of a marker that is wider at its foot
	moveClearance = 0.06 // in passing
	labelDistance = 0.7  // from another label on its line
	lineDistance  = 0.4  // from another label above or below
	leaderFrom    = 1.0  // further than this from its mark, it gets a line to it
	rowProbe      = 0.2  // half the height in which a row's ink lies
)

// Costs of a place, where 1 is an em further from the mark.
const (
	belowCost     = 0.9 // under a curve, or under a point
	besideCost    = 0.3 // beside a point, rather than over it
	ambiguousCost = 1.4 // by a point that two layers share
	crowdedCost   = 1.6 // nearer to other ink than to its own
	rightwardCost = 2   // of changing text at the far right
	alongCost     = 0.4 // by a stroke, rather than its point
	leaderCost    = 1   // so far away that it needs a line
	acrossCost    = 2   // with other ink between it and its mark
)

// A candidate is a place for a label during one rest.
type candidate struct {
	box    vg.Rectangle
	anchor vg.Point
	cost   float64
	absent bool
}

// A placer finds the places of one label.
type placer struct {
	*page
	cell    *cell
	label   *label
	surveys []*survey
	within  vg.Rectangle
}

// bounds returns the rectangle that the label keeps within.
func (p *placer) bounds() vg.Rectangle {
	a, cell := p.label.area, p.cell.bounds
	switch {
	case p.label.Label.Place == Corner:
		return a.Rectangle
	case a.isLane:
		rows := grown(a.Rectangle, 0, p.ems(laneGap))
		rows.Min.X, rows.Max.X = cell.Min.X, cell.Max.X
		return rows
	}
	const inset = 0.3 // em, from the axes
	return vg.Rectangle{
		Min: a.Min.Add(vg.Point{X: p.ems(inset), Y: p.ems(inset / 2)}),
		Max: vg.Point{X: cell.Max.X, Y: a.ceiling},
	}
}

// isClear reports whether a box is within bounds, and clear of some ink and of the
// labels at the moment of an index.
func (p *placer) isClear(box vg.Rectangle, ink *cover, clearance float64, index int) bool {
	if box.Min.X < p.within.Min.X || box.Max.X > p.within.Max.X ||
		box.Min.Y < p.within.Min.Y || box.Max.Y > p.within.Max.Y {
		return false
	}
	probe := grown(box, p.ems(clearance), p.ems(clearance))
	apart := grown(box, p.ems(labelDistance), p.ems(lineDistance))
	if p.label.Label.Place.isInRow() {
		probe = grown(box, p.ems(clearance), p.ems(rowProbe)-box.Size().Y/2)
		apart = grown(box, p.ems(labelDistance), p.ems(leading/2))
	}
	return ink.isFree(probe) && !p.touchesText(apart, index)
}

func (p *placer) touchesText(box vg.Rectangle, index int) bool {
	for _, other := range p.cell.labels {
		if at := other.spots[index]; at.shown && overlap(box, at.box) {
			return true
		}
	}
	box = grown(box, -p.ems(labelDistance/2), 0)
	return slices.ContainsFunc(p.cell.fixed, func(fixed vg.Rectangle) bool { return overlap(box, fixed) })
}

func (p *placer) fits(box vg.Rectangle, s *survey) bool {
	if p.label.Label.Place.isInRow() {
		return p.isClear(box, s.around, rowClearance, s.last)
	}
	return p.isClear(box, s.ink, restClearance, s.last)
}

// A direction leads from an anchor to a label. With 0 the label is centred on that axis.
type direction struct {
	x, y vg.Length
}

var (
	allAround = []direction{
		{y: 1}, {x: 1, y: 1}, {x: -1, y: 1}, {x: 1}, {x: -1}, {x: 1, y: -1}, {x: -1, y: -1}, {y: -1},
	}
	// The distances to try, in em, from the nearest.
	nearDistances = []float64{0.4, 0.6, 0.85, 1.2, 1.7, 2.4, 3.3, 4.5, 6, 8}
	rowDistances  = evenly(0.55, 12, 0.2)
)

// closeDistances is how many of the nearDistances need no long line to the mark.
const closeDistances = 5

func (p *placer) directions() []direction {
	switch p.label.Label.Place {
	case Over:
		return append([]direction{{}}, allAround...)
	case InRow:
		return []direction{{}, {x: 1}, {x: -1}}
	case Corner:
		return []direction{{x: 1, y: 1}, {x: 1, y: -1}}
	case Before:
		return []direction{{x: -1}}
	case After:
		return []direction{{x: 1}}
	}
	return allAround
}

func boxToward(from vg.Point, d direction, gap vg.Length, size vg.Point) vg.Rectangle {
	if d.x != 0 && d.y != 0 {
		gap /= math.Sqrt2
	}
	corner := vg.Point{X: from.X + d.x*gap + (d.x-1)*size.X/2, Y: from.Y + d.y*gap + (d.y-1)*size.Y/2}
	return vg.Rectangle{Min: corner, Max: corner.Add(size)}
}

// candidates returns the best few places of a size during a rest, spread over the area.
func (p *placer) candidates(s *survey, size vg.Point) []candidate {
	const most, spacing = 28, 2.0 // em
	if size.X == 0 {
		return nil
	}
	var found []candidate
	switch {
	case p.label.Label.Place.isInRow():
		found = p.nearestFree(s, size, rowDistances)
	case p.label.Label.Point != nil:
		found = p.nearestFree(s, size, nearDistances)
	default:
		// In motion, a whole curve mostly has places enough close by, and those are quick to find.
		if len(p.surveys) > 1 {
			found = p.nearestFree(s, size, nearDistances[:closeDistances])
		}
		if len(found) < most {
			found = p.nearestFree(s, size, nearDistances)
		}
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Compare(a.cost, b.cost) })
	var best []candidate
	for _, c := range found {
		isClose := func(other candidate) bool { return distance(c.box.Min, other.box.Min) < p.ems(spacing) }
		if len(best) < most && (len(found) <= most || !slices.ContainsFunc(best, isClose)) {
			best = append(best, p.judged(c.box, s))
		}
	}
	return best
}

// nearestFree returns the nearest free place in each direction from each anchor.
func (p *placer) nearestFree(s *survey, size vg.Point, distances []float64) []candidate {
	anchors, directions := s.anchors[p.label], p.directions()
	found := make([]candidate, 0, len(anchors)*len(directions)/2)
	for _, a := range anchors {
		for _, d := range directions {
			for _, gap := range distances {
				if box := boxToward(a.at, d, p.ems(gap), size); p.fits(box, s) {
					found = append(found, candidate{box: box, cost: gap + a.cost + belowCost*max(0, -float64(d.y))})
					break
				}
			}
		}
	}
	return found
}

func evenly(from, to, stride float64) (values []float64) {
	for v := from; v <= to; v += stride {
		values = append(values, v)
	}
	return values
}

// judged returns a box with the anchor that it best stands by, and its cost.
func (p *placer) judged(box vg.Rectangle, s *survey) candidate {
	c, closest := candidate{box: box, cost: math.Inf(1)}, vg.Length(math.Inf(1))
	for _, a := range s.anchors[p.label] {
		_, gap := nearest(box, a.at)
		closest = min(closest, gap)
		if cost := float64(gap/p.em) + a.cost; cost < c.cost {
			c.anchor, c.cost = a.at, cost
		}
	}
	middle := box.Min.Add(box.Max).Scale(0.5)
	place, hasPoint := p.label.Label.Place, p.label.Label.Point != nil
	if place.isInRow() {
		const leftCost = 0.1
		if middle.X < c.anchor.X {
			c.cost += leftCost
		}
		return c
	}
	if p.label.changes {
		// Beside the headline, changing numbers are read together, and a GIF's changed rectangle is small.
		c.cost += rightwardCost * float64((box.Max.X-p.within.Min.X)/p.within.Size().X)
	}
	if closest > p.ems(leaderFrom) {
		c.cost += leaderCost
	}
	if box.Max.Y < c.anchor.Y {
		c.cost += belowCost
	}
	if hasPoint && place == Near && (c.anchor.X < box.Min.X || c.anchor.X > box.Max.X) {
		c.cost += besideCost
	}
	if others := s.others[p.label]; others != nil {
		c.cost += p.costOfDoubt(c, closest, others)
	}
	c.cost += p.costAcross(c, s)
	return c
}

// costOfDoubt returns the cost of other ink so near that the label could be taken for its.
func (p *placer) costOfDoubt(c candidate, gap vg.Length, others *cover) (cost float64) {
	const touching, near, margin = 0.3, 0.9, 0.25 // em
	for _, reach := range []float64{touching, near} {
		if !others.isFree(grown(boxOf(c.anchor, c.anchor), p.ems(reach), p.ems(reach))) {
			cost += ambiguousCost
		}
	}
	if reach := min(gap/math.Sqrt2, p.em) + p.ems(margin); !others.isFree(grown(c.box, reach, reach)) {
		cost += crowdedCost
	}
	return cost
}

// costAcross returns the cost of what lies between a label and its anchor. A line
// to the anchor may cross ink, but one across text is left out, so that is as bad as no label.
func (p *placer) costAcross(c candidate, s *survey) (cost float64) {
	const ownInk = 0.5 // em from the anchor
	from, length := nearest(c.box, c.anchor)
	for gone := p.ems(coverSquare); gone < length; gone += p.ems(coverSquare) {
		at := from.Add(c.anchor.Sub(from).Scale(gone / length))
		if p.touchesText(grown(boxOf(at, at), p.ems(labelDistance/2+coverSquare), p.ems(coverSquare)), s.last) {
			return absentCost
		}
		if length-gone > p.ems(ownInk) && !s.ink.isFree(boxOf(at, at)) {
			cost = acrossCost
		}
	}
	return cost
}
