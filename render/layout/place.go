package layout

import (
	"cmp"
	"slices"
	"strings"
)

// placeLabels gives every label a spot in every picture, and returns the layers
// that need a legend because theirs has none. Labels choose one after another,
// each keeping clear of the ink and of those before it.
func (g *page) placeLabels() (unplaced []*Layer, err error) {
	placed := map[string]bool{}
	var failed []*label
	for _, c := range g.cells {
		g.listMoments(c)
		g.listLabels(c)
		if len(c.labels) == 0 {
			continue
		}
		surveys, err := g.surveyCell(c)
		if err != nil {
			return nil, err
		}
		wanted := c.labels
		c.labels = nil
		for _, a := range c.areas {
			isElsewhere := func(l *label) bool { return l.area != a || l.Label.Place != Margin }
			failed = append(failed, g.placeInMargin(c, a, slices.DeleteFunc(slices.Clone(wanted), isElsewhere), surveys[len(surveys)-1])...)
		}
		for _, l := range wanted {
			last := l.texts[len(l.texts)-1]
			words := last.name + "\n" + strings.Join(last.lines, "\n")
			// A grid says each thing once.
			if l.Label.Place == Margin || g.isGrid() && placed[words] && l.Label.Place == Near {
				continue
			}
			if g.place(c, l, surveys) {
				c.labels, placed[words], placed[last.name] = append(c.labels, l), true, true
			} else {
				failed = append(failed, l)
			}
		}
	}
	for _, l := range failed {
		isNamedElsewhere := g.isGrid() && placed[l.texts[len(l.texts)-1].name]
		if l.belongsInLegend(len(g.Steps)) && !isNamedElsewhere && !slices.Contains(unplaced, l.Layer) {
			unplaced = append(unplaced, l.Layer)
		}
	}
	return unplaced, nil
}

func (g *page) listMoments(c *cell) {
	for _, step := range g.stepsOf(c.Step) {
		c.starts = append(c.starts, len(c.moments))
		if glides := glidesBefore(step); c.Step == EveryStep && !g.Stepwise {
			for i := range glides {
				c.moments = append(c.moments, moment{step: step, share: Ease(float64(i+1) / float64(glides+1))})
			}
		}
		c.moments = append(c.moments, atStep(step))
	}
}

// listLabels lists a cell's labels in the order in which they choose: those that
// are needed before the optional, those with one point before those with a whole
// curve to choose from, and the front before the back.
func (g *page) listLabels(c *cell) {
	for _, a := range c.areas {
		hasRoomInRows := a.y.hasRoomInRows(a.isLane)
		for i := range slices.Backward(a.layers) {
			layer := &a.layers[i]
			if !layer.isNamed() || slices.Contains(g.legend, layer) || layer.Label.Optional && !hasRoomInRows {
				continue
			}
			l := g.newLabel(layer, g.stepsOf(c.Step), a.y)
			if l.area = a; l.extent(0, len(l.texts)-1).X > 0 {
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
func (g *page) place(c *cell, l *label, surveys []*survey) bool {
	p := placer{page: g, cell: c, label: l, surveys: surveys}
	p.within = p.bounds()
	best := p.bestShape()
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
	if !l.canStack() || flat.meanCost <= goodEnough {
		return flat
	}
	l.stacked = true
	stacked := p.bestRoute()
	if l.stacked = stacked.meanCost+stackingCost < flat.meanCost; l.stacked {
		return stacked
	}
	return flat
}
