package layout

import (
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
)

// Distances of a label in a lane from its mark, in em.
const (
	laneLabelGap = 0.65
	// laneSlack is how much further it lets a mark go while the pace is fast, so that it does not jitter.
	laneSlack = 0.7
)

// placeInLane has a label ride with its point. Each row of a lane is planned for
// its own labels, so there is nothing to search. In a glide a moving mark's value is away.
func (g *page) placeInLane(c *cell, l *label) {
	l.spots = make([]*spot, len(c.moments))
	end := len(c.moments) - 1
	// From the last step back, so that it ends on its better side, and changes sides only if it must.
	var later *spot
	for index, m := range slices.Backward(c.moments) {
		text := c.textIndex(index)
		size, travels := l.extent(text, text), m.IsGlide() && !l.Still
		if travels {
			size.X = l.texts[text].nameWidth
		}
		at := g.laneSpot(c, l, m, size, later != nil && later.flushRight)
		// Left of its mark, a name would leap there over a long value.
		if at == nil || travels && at.flushRight && l.texts[text].firstWidth > g.ems(longestHop/2) {
			continue
		}
		if later != nil && later.flushRight == at.flushRight && !g.isSlow(m.Step) {
			at = g.steadied(at, later, l.Label.Place)
		}
		at.isNameOnly = travels
		if !g.isFreeInLane(c, at.box, index) || l.passesLimit(at, m) {
			continue
		}
		if later != nil && later.flushRight != at.flushRight && !g.Stepwise && index+1 < end {
			l.spots[index+1] = nil // it leaves before it comes back on the other side
		}
		if at.box.Min.X < l.area.Min.X && strings.Contains(l.texts[text].value, "×") {
			c.areas[l.area.index-1].hasCloseLane = true // an exponent reaches up to the lowest tick's label
		}
		l.spots[index], later = at, at
	}
}

func (l *label) passesLimit(at *spot, m Moment) bool {
	if l.Label.Limit == nil {
		return false
	}
	limit := l.area.placeOf(m.Mix(l.Label.Limit), 0, m).X
	return at.flushRight && at.box.Min.X < limit || !at.flushRight && at.box.Max.X > limit
}

// isFreeInLane reports whether a box is within a cell, and clear of the text in its row.
func (g *page) isFreeInLane(c *cell, box vg.Rectangle, index int) bool {
	row := grown(box, g.em/4, -g.em/4)
	isTaken := func(other *label) bool { return other.spots[index] != nil && overlap(row, other.spots[index].box) }
	return box.Min.X >= c.bounds.Min.X && box.Max.X <= c.bounds.Max.X && !slices.ContainsFunc(c.labels, isTaken) &&
		!slices.ContainsFunc(c.fixed, func(fixed vg.Rectangle) bool { return overlap(row, grown(fixed, -g.ems(labelDistance), 0)) })
}

// laneSpot returns the place of a text of a size at a moment, or nil if there is none to give.
func (g *page) laneSpot(c *cell, l *label, m Moment, size vg.Point, prefersLeft bool) *spot {
	point, ok := g.pointOf(l, m)
	if !ok || size.X == 0 {
		return nil
	}
	low := point
	if l.Label.From != nil {
		low.X = l.area.placeOf(l.Label.From(m), 0, m).X
	}
	left := &spot{box: boxToward(low, direction{x: -1}, g.ems(laneLabelGap), size), flushRight: true}
	right := &spot{box: boxToward(point, direction{x: 1}, g.ems(laneLabelGap), size)}
	first := l.area.Min.X - g.ems(tickGap) // the lane's title stands before this
	switch l.Label.Place {
	case Before:
		return left
	case After:
		return right
	case Over:
		box := boxToward(point, direction{}, 0, size)
		return &spot{box: box.Add(vg.Point{X: max(first-box.Min.X, 0) + min(c.bounds.Max.X-box.Max.X, 0)})}
	}
	if fits := left.box.Min.X >= first; fits && (prefersLeft || right.box.Max.X > c.bounds.Max.X) {
		return left
	}
	if right.box.Max.X > c.bounds.Max.X {
		return nil
	}
	return right
}

// steadied moves a spot toward that of the next picture, as far as the slack allows.
func (g *page) steadied(at, later *spot, place Place) *spot {
	least, most := vg.Length(0), g.ems(laneSlack)
	switch {
	case place == Over:
		least, most = -most/2, most/2
	case at.flushRight:
		least, most = -most, 0
	}
	shift := min(max(later.corner().X-at.corner().X, least), most)
	return &spot{box: at.box.Add(vg.Point{X: shift}), flushRight: at.flushRight}
}

// laneOverhang returns how far the labels at the ends of a lane's bars reach past
// each side of an area that is at least so wide.
func (g *page) laneOverhang(p Panel, lane Lane, width vg.Length) (left, right vg.Length) {
	steps := g.stepsOf(p.Step)
	for i := range lane.Layers {
		layer := &lane.Layers[i]
		if place := layer.Label.Place; !layer.isNamed() || place != Before && place != After {
			continue
		}
		l := g.newLabel(layer, steps)
		for n, step := range steps {
			x, _ := layer.Label.Point(step)
			view, reach := p.X.At(step), l.extent(n, n).X+g.ems(laneLabelGap)
			if !g.isSlow(step) {
				reach += g.ems(laneSlack)
			}
			switch inside := width * vg.Length((view.Clamp(x)-view.Min)/view.Width()); {
			case l.texts[n].isEmpty():
			case layer.Label.Place == Before:
				left = max(left, reach-inside)
			default:
				right = max(right, reach-(width-inside))
			}
		}
	}
	return left, right
}
