package layout

import (
	"cmp"
	"math"
	"slices"
)

// A request is a label that waits for a place.
type request struct {
	*label
	cell    *cell
	surveys []*survey
}

// placeLabels gives every label a spot in every picture, and returns the layers
// that need a legend because theirs has none. Labels choose one after another,
// each keeping clear of the ink and of those before it.
func (g *page) placeLabels() (unplaced []*Layer, err error) {
	// A grid says each thing once, in the first panel that has a good place for it.
	const goodCost = 2
	requests, failed, err := g.listRequests()
	if err != nil {
		return nil, err
	}
	said, named := map[string]bool{}, map[string]bool{}
	try := func(r request, costLimit float64) bool {
		last := r.texts[len(r.texts)-1]
		words := last.name + "\n" + last.value
		if g.isGrid() && said[words] && r.Label.Place == Near {
			return true
		}
		if !g.place(r, costLimit) {
			return false
		}
		r.cell.labels = append(r.cell.labels, r.label)
		said[words], named[last.name] = true, true
		return true
	}
	var waiting []request
	for _, r := range requests {
		if g.isGrid() && r.Still {
			if placed := try(r, goodCost); !placed {
				waiting = append(waiting, r)
			}
		} else if placed := try(r, math.Inf(1)); !placed {
			failed = append(failed, r.label)
		}
	}
	for _, r := range waiting {
		if !try(r, math.Inf(1)) {
			failed = append(failed, r.label)
		}
	}
	for _, l := range failed {
		g.dropSet(l)
		isNamedElsewhere := g.isGrid() && named[l.texts[len(l.texts)-1].name]
		if l.belongsInLegend(len(g.Steps)) && !isNamedElsewhere && !slices.Contains(unplaced, l.Layer) {
			unplaced = append(unplaced, l.Layer)
		}
	}
	return unplaced, nil
}

// listRequests surveys each cell and places the labels in its margin. It returns
// the others, and those for which the margin had no room.
func (g *page) listRequests() (requests []request, failed []*label, err error) {
	for _, c := range g.cells {
		g.listMoments(c)
		g.listLabels(c)
		if len(c.labels) == 0 {
			continue
		}
		surveys, err := g.surveyCell(c)
		if err != nil {
			return nil, nil, err
		}
		inMargin := map[*area][]*label{}
		for _, l := range c.labels {
			if l.Label.Place == Margin {
				inMargin[l.area] = append(inMargin[l.area], l)
			} else {
				requests = append(requests, request{label: l, cell: c, surveys: surveys})
			}
		}
		c.labels = nil
		for _, a := range c.areas {
			failed = append(failed, g.placeInMargin(c, a, inMargin[a], surveys)...)
		}
	}
	return requests, failed, nil
}

// dropSet takes away the labels that mean little without one that has no place.
func (g *page) dropSet(missing *label) {
	for _, c := range g.cells {
		c.labels = slices.DeleteFunc(c.labels, func(l *label) bool {
			return l.Label.Set != "" && l.Label.Set == missing.Label.Set && l.area == missing.area
		})
	}
}

func (g *page) listMoments(c *cell) {
	for _, step := range g.stepsOf(c.Step) {
		c.starts = append(c.starts, len(c.moments))
		if glides := glidesBefore(step); c.Step == EveryStep && !g.Stepwise {
			for i := range glides {
				c.moments = append(c.moments, Moment{Step: step, Share: Ease(float64(i+1) / float64(glides+1))})
			}
		}
		c.moments = append(c.moments, AtStep(step))
	}
}

// listLabels lists a cell's labels in the order in which they choose: those that
// are needed before the optional, those with one point before those with a whole
// curve to choose from, and the front before the back.
func (g *page) listLabels(c *cell) {
	for _, a := range c.areas {
		hasRoomInRows := a.y.hasRoomForText()
		if a.isLane {
			hasRoomInRows = a.y.hasRoomInRows()
		}
		for i := range slices.Backward(a.layers) {
			layer := &a.layers[i]
			if !layer.isNamed() || slices.Contains(g.legend, layer) || layer.Label.Optional && !hasRoomInRows {
				continue
			}
			l := g.newLabel(layer, g.stepsOf(c.Step), a.y)
			l.area = a
			if l.extent(0, len(l.texts)-1).X > 0 {
				c.labels = append(c.labels, l)
			}
		}
	}
	rank := func(l *label) (rank int) {
		if l.Label.Optional {
			rank += 2
		}
		if l.Label.Point == nil {
			rank++
		}
		return rank
	}
	slices.SortStableFunc(c.labels, func(a, b *label) int { return cmp.Compare(rank(a), rank(b)) })
}

// place finds a label's spots, and reports whether they will do. In a tight room
// a curve's name may do without its value.
func (g *page) place(r request, costLimit float64) bool {
	l := r.label
	p := placer{page: g, cell: r.cell, label: l, surveys: r.surveys}
	p.within, l.stacked = p.bounds(), false
	best := p.bestShape()
	if best.meanCost > costLimit {
		return false
	}
	if !best.willDo && g.Room.Height == Tight && l.Label.Point == nil && l.canStack() {
		l.dropValues()
		best = p.bestRoute()
	}
	if best.willDo {
		p.follow(best)
	}
	return best.willDo
}

// bestShape returns the better route of a label on one line or stacked, and gives it that shape.
func (p *placer) bestShape() route {
	const (
		goodEnough, stackingCost = 1.2, 0.3 // for each rest
		longLine                 = 12       // em
	)
	l, flat := p.label, p.bestRoute()
	if l.extent(0, len(l.texts)-1).X > p.ems(longLine) {
		flat.meanCost += goodEnough
	}
	if !l.canStack() || flat.meanCost <= goodEnough && len(p.surveys) == 1 {
		return flat
	}
	l.stacked = true
	stacked := p.bestRoute()
	if len(p.surveys) == 1 { // in motion, a narrow label is in the way less often
		stacked.meanCost += stackingCost
	}
	l.stacked = stacked.meanCost < flat.meanCost
	if l.stacked {
		return stacked
	}
	return flat
}
