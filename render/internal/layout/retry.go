package layout

import "slices"

// poorCost is that of a place which is worth another try: far from its mark, or with a line across other ink.
const poorCost = 4.5

// placeInBestOrder places the free labels. A still is quick to place, so there the
// label that fared worst in each panel may choose first, for as long as that helps.
func (g *page) placeInBestOrder(placers []*placer) (failed []*label) {
	const mostTries = 4
	if len(placers) == 0 || len(placers[0].runs) > 1 {
		return g.placeFree(placers)
	}
	undo := checkpoint(placers)
	failed = g.placeFree(placers)
	best, order := placers, placers
	g.cost, g.worstCost = costsOf(placers)
	for try := 0; try < mostTries && g.worstCost > poorCost; try++ {
		order = worstFirst(order)
		undo()
		g.placeFree(order)
		if cost, worst := costsOf(order); cost < g.cost {
			best, g.cost, g.worstCost = order, cost, worst
		}
	}
	if !slices.Equal(order, placers) {
		undo()
		failed = g.placeFree(best)
	}
	return failed
}

// checkpoint returns a function that takes back all that the placers have done since.
func checkpoint(placers []*placer) (undo func()) {
	var undos []func()
	for i, p := range placers {
		if i > 0 && p.cell == placers[i-1].cell {
			continue
		}
		c, r := p.cell, p.runs[0]
		labels, text, ink := slices.Clip(c.labels), slices.Clip(r.text), slices.Clone(r.ink.bits)
		undos = append(undos, func() {
			c.labels, r.text = labels, text
			copy(r.ink.bits, ink)
		})
	}
	return func() {
		for _, p := range placers {
			p.cost = 0
		}
		for _, undo := range undos {
			undo()
		}
	}
}

func costsOf(placers []*placer) (total, worst float64) {
	for _, p := range placers {
		total, worst = total+p.cost, max(worst, p.cost)
	}
	return total, worst
}

// worstFirst returns the placers with each cell's worst, if that is poor, before the others.
func worstFirst(placers []*placer) []*placer {
	var first, others []*placer
	for _, p := range placers {
		isWorse := func(other *placer) bool { return other.cell == p.cell && other.cost > p.cost }
		if p.cost > poorCost && !slices.ContainsFunc(placers, isWorse) {
			first = append(first, p)
		} else {
			others = append(others, p)
		}
	}
	return append(first, others...)
}

// withHeadroom returns the content with more room over its curves, or nil if no axis may give any.
func (c *Content) withHeadroom() *Content {
	const rise = 1.28
	taller, hasRisen := *c, false
	taller.Panels = slices.Clone(c.Panels)
	for i, panel := range c.Panels {
		if i > 0 && panel.Scene == c.Panels[i-1].Scene {
			taller.Panels[i].Scene = taller.Panels[i-1].Scene
			continue
		}
		scene := *panel.Scene
		scene.Panes = slices.Clone(scene.Panes)
		for n := range scene.Panes {
			if y := &scene.Panes[n].Y; y.MayRise {
				y.Spans, hasRisen = slices.Clone(y.Spans), true
				for step := range y.Spans {
					y.Spans[step].Max *= rise
				}
			}
		}
		taller.Panels[i].Scene = &scene
	}
	if !hasRisen {
		return nil
	}
	return &taller
}

// placed fits the page and places its labels. If some have poor places, it tries again with more headroom.
func (c *Content) placed(legend []*Layer, namesOnly bool) (g *page, unplaced []*Layer, err error) {
	const headroomCost = 2
	if g, err = c.fit(legend, namesOnly); err != nil {
		return nil, nil, err
	}
	unplaced = g.placeLabels()
	if taller := c.withHeadroom(); taller != nil && g.worstCost > poorCost {
		if other, err := taller.fit(legend, namesOnly); err == nil {
			if left := other.placeLabels(); other.cost+headroomCost < g.cost {
				return other, left, nil
			}
		}
	}
	return g, unplaced, nil
}
