package layout

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

// Distances that a label keeps, in em.
const (
	inkDistance   = 0.16
	labelDistance = 0.7 // from another label on its line
	lineDistance  = 0.4 // from another label above or below
	closeDistance = 1.0 // further than this from its mark, it needs a line to it
	// swayDistance is how far a mark may wander from a label during a run of several pictures.
	swayDistance = 2.2
)

// The costs of a place. Each is what so many em of distance from the mark would cost.
const (
	belowCost     = 0.9 // under a curve, or under a point
	besideCost    = 0.3 // beside a point, rather than over it, or the reverse if it belongs after it
	rightwardCost = 2   // of changing text at the far right
	leaderCost    = 1.6 // with a line to its mark
	acrossCost    = 3.5 // for each other mark across that line
	stripeCost    = 1.5 // on a shaded range, whose name it could seem
	overTopCost   = 1.5 // a name that reaches up among the headings
)

// A candidate is a place for a label during one run.
type candidate struct {
	spot
	cost float64
}

// A placer finds the places of one label that stands free in its pane.
type placer struct {
	*page
	cell   *cell
	label  *label
	runs   []*run
	within vg.Rectangle
	cost   float64 // of the route that it has taken
}

// bounds returns the rectangle that the label keeps within.
func (p *placer) bounds() vg.Rectangle {
	const inset = 0.3 // em, from the axes
	a := p.label.area
	if p.label.Label.Place == Corner {
		return a.Rectangle
	}
	return vg.Rectangle{
		Min: a.Min.Add(vg.Point{X: p.ems(inset), Y: p.ems(inset / 2)}),
		Max: vg.Point{X: p.cell.bounds.Max.X, Y: a.ceiling - p.ems(inset)},
	}
}

// isClear reports whether a box is within bounds, and off all ink, all text and the fills of other marks.
func (p *placer) isClear(box vg.Rectangle, r *run) bool {
	return holds(p.within, box) && r.ink.isFree(grown(box, p.ems(inkDistance), p.ems(inkDistance))) &&
		r.around[p.label].washes.isFree(box) && !r.hasTextIn(grown(box, p.ems(labelDistance), p.ems(lineDistance)))
}

func (r *run) hasTextIn(box vg.Rectangle) bool {
	return slices.ContainsFunc(r.text, func(text vg.Rectangle) bool { return overlap(box, text) })
}

// A direction leads from an anchor to a label. With 0 the label is centred on that axis.
type direction struct {
	x, y vg.Length
}

func (p *placer) directions() []direction {
	allAround := []direction{{y: 1}, {x: 1, y: 1}, {x: -1, y: 1}, {x: 1}, {x: -1}, {x: 1, y: -1}, {x: -1, y: -1}, {y: -1}}
	switch p.label.Label.Place {
	case Over:
		return append([]direction{{}}, allAround...)
	case Corner:
		return []direction{{x: 1, y: 1}, {x: 1, y: -1}}
	case Before:
		return []direction{{x: -1}, {x: -1, y: 1}, {x: -1, y: -1}}
	case After:
		return []direction{{x: 1}, {x: 1, y: 1}, {y: 1}, {x: 1, y: -1}}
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

// candidates returns the best few places of a size during a run, spread over the area.
func (p *placer) candidates(r *run, size vg.Point) (best []candidate) {
	const spacing = 1.5 // em
	most := 20
	if len(p.runs) == 1 {
		most = 60 // a still has the time
	}
	gaps := []float64{0.4, 0.6, 0.85, 1.2, 1.7}
	if p.mayLead(r) {
		gaps = append(gaps, 2.4, 3.3, 4.5, 6, 8, 11)
	}
	found := p.nearestFree(r, size, gaps)
	slices.SortStableFunc(found, func(a, b *candidate) int { return cmp.Compare(a.cost, b.cost) })
	for _, c := range found {
		isClose := func(other candidate) bool {
			return distance(c.box.Min, other.box.Min) < p.ems(spacing) && other.cost < c.cost+leaderCost
		}
		if len(best) == most || slices.ContainsFunc(best, isClose) {
			continue
		}
		if judged, ok := p.judge(c.spot, r); ok {
			best = append(best, judged)
		}
	}
	return best
}

// nearestFree returns the nearest free place in each direction from each anchor, with a first guess of its cost.
func (p *placer) nearestFree(r *run, size vg.Point, gaps []float64) (found []*candidate) {
	directions := p.directions()
	for _, a := range r.around[p.label].lastAnchors() {
		for _, d := range directions {
			for _, gap := range gaps {
				if box := boxToward(a.at, d, p.ems(gap), size); p.isClear(box, r) {
					at := spot{box: box, flushRight: d.x < 0}
					found = append(found, &candidate{spot: at, cost: gap + a.cost + belowCost*max(0, -float64(d.y))})
					break
				}
			}
		}
	}
	return found
}

// judge returns the cost of a clear place, and whether it is true. That it is if it
// is close to its mark and nearer to it than to any other, or has a line to it.
func (p *placer) judge(at spot, r *run) (c candidate, isTrue bool) {
	s, place := r.around[p.label], p.label.Label.Place
	c = candidate{spot: spot{box: at.box, flushRight: at.flushRight}, cost: math.Inf(1)}
	var anchor vg.Point
	for _, a := range s.lastAnchors() {
		_, gap := nearest(c.box, a.at)
		if cost := float64(gap/p.em) + a.cost; cost < c.cost {
			anchor, c.cost = a.at, cost
		}
	}
	if math.IsInf(c.cost, 1) {
		return c, false
	}
	if place != Corner && !p.standsByItsMark(c.spot, r) {
		if !p.mayLead(r) {
			return c, false
		}
		var cost float64
		c.leader, cost = p.leader(c.box, anchor, r)
		c.cost += cost
	}
	if p.label.changes {
		// Beside the headline, changing numbers are read together, and a GIF's changed rectangle is small.
		c.cost += rightwardCost * float64((c.box.Max.X-p.within.Min.X)/p.within.Size().X)
	}
	if p.label.Label.Point == nil && c.box.Max.Y > p.label.area.Max.Y+p.em/2 {
		c.cost += overTopCost
	}
	if place == Near && !s.stripes.isFree(c.box) {
		c.cost += stripeCost
	}
	if c.box.Max.Y < anchor.Y {
		c.cost += belowCost
	}
	if isBeside := anchor.X < c.box.Min.X || anchor.X > c.box.Max.X; p.label.Label.Point != nil && isBeside != (place == After) {
		c.cost += besideCost
	}
	return c, !math.IsInf(c.cost, 1)
}

// standsByItsMark reports whether a spot is close to its mark all through a run, and no other mark is as close.
func (p *placer) standsByItsMark(at spot, r *run) bool {
	const diagonal = 0.6 // two boxes of this shape make up nearly all of a disc
	s := r.around[p.label]
	// Lines are ragged, so only the width of the shortest is sure to be near.
	box, size := at.box, at.box.Size()
	if !at.isNameOnly {
		size.X = p.label.shortestLine(p.cell.textIndex(r.last))
	}
	sure := at.resized(size).box
	var gap vg.Length
	for _, anchors := range s.anchors {
		closest := vg.Length(math.Inf(1))
		for _, a := range anchors {
			_, apart := nearest(sure, a.at)
			closest = min(closest, apart)
		}
		gap = max(gap, closest)
	}
	limit := closeDistance
	if !p.isHeld(r) || p.label.Label.Close {
		limit = swayDistance
	}
	isAlone := func(ink *inkMap) bool {
		return ink.isFree(grown(box, gap, diagonal*gap)) && ink.isFree(grown(box, diagonal*gap, gap))
	}
	m, in := p.cell.moments[r.last], p.label.area
	isOffWash := func(at vg.Point) bool { return s.ownWash.isFree(boxOf(at, at)) }
	switch {
	case p.label.Label.Place == Over && r.first == r.last && !s.ownWash.isFree(p.label.area.Rectangle):
		return !slices.ContainsFunc(cornersOf(box), isOffWash) // it must lie on the area that it names
	case gap > p.ems(limit):
		return false
	case isAlone(s.others):
		return true
	case r.first != r.last && distanceTo(box, s.rules, gap)+p.ems(inkSquare) < gap:
		return false // its mark sweeps over a rule, which is nearer at times
	case !isAlone(s.rivals), m.IsGlide() && (in.x.during(m) != in.x.At(m.Step) || in.y.during(m) != in.y.At(m.Step)):
		return false // on a moving axis, the last picture's strokes say nothing of the others
	}
	const tie = 0.02 // em
	toOthers := gap + p.em
	for _, strokes := range s.otherStrokes {
		toOthers = distanceTo(box, strokes, toOthers)
	}
	return len(s.ownStrokes) == 0 || distanceTo(sure, s.ownStrokes, gap) < toOthers+p.ems(tie)
}

// isHeld reports whether a run is one picture that stays long enough to be read.
func (p *placer) isHeld(r *run) bool {
	m := p.cell.moments[r.last]
	return r.first == r.last && !m.IsGlide() && p.isSlow(m.Step)
}

// mayLead reports whether a line to the mark would end on it all through a run.
func (p *placer) mayLead(r *run) bool {
	s := r.around[p.label]
	isFixed := p.label.Still && slices.EqualFunc(s.anchors[0], s.lastAnchors(), func(a, b anchor) bool { return a.at == b.at })
	return !p.label.Label.Close && (r.first == r.last || isFixed)
}

// leader returns the line from a box to its mark, and its cost. That is infinite
// if the line is too short to see, or runs through text.
func (p *placer) leader(box vg.Rectangle, anchor vg.Point, r *run) (line []vg.Point, cost float64) {
	const fromText, fromMark, shortest, ownInk = 0.3, 0.15, 1.15, 0.5 // em
	from, length := nearest(box, anchor)
	if length < p.ems(shortest) {
		return nil, math.Inf(1)
	}
	along := func(gone vg.Length) vg.Point { return from.Add(anchor.Sub(from).Scale(gone / length)) }
	cost = leaderCost
	wasOnInk := false
	for gone := p.ems(fromText); gone < length; gone += p.ems(inkSquare) {
		at := boxOf(along(gone), along(gone))
		if r.hasTextIn(grown(at, p.ems(inkSquare), p.ems(inkSquare))) {
			return nil, math.Inf(1)
		}
		isOnInk := length-gone > p.ems(ownInk) && !r.ink.isFree(grown(at, p.ems(inkSquare/2), p.ems(inkSquare/2)))
		if isOnInk && !wasOnInk {
			cost += acrossCost
		}
		wasOnInk = isOnInk
	}
	return []vg.Point{along(p.ems(fromText)), along(length - p.ems(fromMark))}, cost
}
