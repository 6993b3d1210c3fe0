package layout

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

// placeLabels gives every label a spot in every picture, and returns the layers
// that need a legend because theirs has none. Those in lanes and margins have
// their places by rule. The others choose in turn, clear of those before.
func (g *page) placeLabels() (unplaced []*Layer) {
	var waiting []*placer
	var failed []*label
	for _, c := range g.cells {
		g.listMoments(c)
		var free []*label
		for _, a := range c.areas {
			var inMargin []*label
			for _, l := range g.labelsOf(c, a) {
				switch {
				case a.isLane:
					g.placeInLane(c, l)
					c.labels = append(c.labels, l)
				case l.Label.Place == Margin:
					inMargin = append(inMargin, l)
				default:
					free = append(free, l)
				}
			}
			failed = append(failed, g.placeInMargin(c, a, inMargin)...)
		}
		waiting = append(waiting, g.placersOf(c, free)...)
	}
	failed = append(failed, g.placeInBestOrder(waiting)...)
	for _, l := range failed {
		if l.belongsInLegend(len(g.Steps)) && !slices.Contains(unplaced, l.Layer) {
			unplaced = append(unplaced, l.Layer)
		}
	}
	g.treatAlike(failed)
	return unplaced
}

func (g *page) listMoments(c *cell) {
	for _, step := range g.stepsOf(c.Step) {
		if c.Step == EveryStep {
			glides := g.Stages[step].Glides
			for i := range glides {
				c.moments = append(c.moments, Moment{Step: step, Share: Ease(float64(i+1) / float64(glides+1))})
			}
		}
		if c.Step != EveryStep || g.Stages[step].isFrame() {
			c.frames = append(c.frames, len(c.moments))
		}
		c.moments = append(c.moments, AtStep(step))
	}
}

// textIndex returns which of a label's texts belongs to a picture.
func (c *cell) textIndex(index int) int { return c.moments[index].Step - c.moments[0].Step }

// labelsOf returns an area's labels that have something to say, from the front layer to the back.
func (g *page) labelsOf(c *cell, a *area) (labels []*label) {
	for i := range slices.Backward(a.layers) {
		layer := &a.layers[i]
		if !layer.isNamed() || slices.Contains(g.legend, layer) {
			continue
		}
		l := g.newLabel(layer, g.stepsOf(c.Step))
		l.area, l.index = a, i
		if l.extent(0, len(l.texts)-1).X > 0 {
			labels = append(labels, l)
		}
	}
	return labels
}

// placersOf maps a cell's ink and returns its free labels in the order in which they
// choose: the needed before the optional, and those with one point before those with a whole curve.
func (g *page) placersOf(c *cell, free []*label) (placers []*placer) {
	if len(free) == 0 {
		return nil
	}
	rank := func(l *label) (rank int) {
		if l.Label.Optional && (!l.Label.Close || l.Label.Point == nil) { // a stem's number has only the place beside it
			rank += 2
		}
		if l.Label.Point == nil {
			rank++
		}
		return rank
	}
	slices.SortStableFunc(free, func(a, b *label) int { return cmp.Compare(rank(a), rank(b)) })
	runs := g.mapRuns(c, free)
	for _, l := range c.labels {
		if l.Label.Place == Margin {
			reserve(l, runs)
		}
	}
	for _, l := range free {
		p := &placer{page: g, cell: c, label: l, runs: runs}
		p.within = p.bounds()
		placers = append(placers, p)
	}
	return placers
}

// reserve keeps free labels off all the places that a riding one takes.
func reserve(l *label, runs []*run) {
	for _, r := range runs {
		for _, r := range []*run{r, r.glide} {
			for index := 0; r != nil && index <= r.last-r.first; index++ {
				if at := l.spots[r.first+index]; at != nil {
					r.ink.addBox(grown(at.box, l.body.Font.Size*labelDistance/2, 0))
				}
			}
		}
	}
}

// placeFree places the free labels, and returns those that have no room. What the
// panels of one scene would all say alike is said once, in the first that has a good place.
func (g *page) placeFree(placers []*placer) (failed []*label) {
	const goodCost = 2
	type saying struct {
		layer       *Layer
		name, value string
	}
	said := map[saying]bool{}
	sayingOf := func(l *label) saying { return saying{layer: l.Layer, name: l.texts[0].name, value: l.texts[0].value} }
	hasOneScene := g.isGrid() && g.Panels[0].Scene == g.Panels[1].Scene
	isShared := func(l *label) bool { return hasOneScene && (l.Still && l.Label.Kind == "" || l.texts[0].value == "") }
	var waiting []*placer
	for _, p := range placers {
		switch l := p.label; {
		case !isShared(l):
			if !p.place(math.Inf(1)) {
				failed = append(failed, l)
			}
		case !said[sayingOf(l)]:
			said[sayingOf(l)] = p.place(goodCost)
			waiting = append(waiting, p)
		}
	}
	for _, p := range waiting {
		said[sayingOf(p.label)] = said[sayingOf(p.label)] || p.place(math.Inf(1))
	}
	for _, p := range waiting {
		if !said[sayingOf(p.label)] {
			failed = append(failed, p.label)
		}
	}
	return failed
}

// place gives the label its best route in its best shape, unless that costs too much or will not do.
// A still prefers one line. In motion, a narrow label is in the way less often.
func (p *placer) place(costLimit float64) bool {
	const (
		goodEnough, reshapingCost = 1.2, 0.5
		longLine                  = 12 // em
	)
	l, isStill := p.label, len(p.runs) == 1
	shapes := []shape{inLine, stacked, wrapped}
	if !isStill {
		shapes = []shape{stacked, inLine}
	}
	best, bestShape := route{meanCost: math.Inf(1)}, shapes[0]
	var tried vg.Point
	for n, s := range shapes {
		l.shape = s
		size := l.extent(0, len(l.texts)-1)
		if size == tried || best.willDo && (!isStill || best.meanCost <= goodEnough) {
			continue
		}
		r := p.bestRoute()
		r.meanCost += reshapingCost * float64(n*n)
		if size.X > p.ems(longLine) {
			r.meanCost += goodEnough
		}
		if tried = size; r.meanCost < best.meanCost {
			best, bestShape = r, s
		}
	}
	l.shape, p.cost = bestShape, best.meanCost
	if !best.willDo || best.meanCost > costLimit {
		if !math.IsInf(costLimit, 1) {
			p.cost = 0 // another panel may take it
		}
		return false
	}
	p.follow(best)
	p.cell.labels = append(p.cell.labels, l)
	return true
}

// treatAlike takes a kind of number from every series and panel in each picture
// where one of them has no room for it, and notes what the last picture lacks.
func (g *page) treatAlike(failed []*label) {
	byKind := map[string][]*label{}
	for _, c := range g.cells {
		for _, l := range c.labels {
			byKind[l.Label.Kind] = append(byKind[l.Label.Kind], l)
		}
	}
	for _, l := range failed {
		l.spots = make([]*spot, len(g.cells[0].moments))
		byKind[l.Label.Kind] = append(byKind[l.Label.Kind], l)
	}
	delete(byKind, "")
	if g.namesOnly || !g.curvesHaveValues() {
		delete(byKind, CurveNumbers)
	}
	for kind, labels := range byKind {
		// The legend of a grid has no values.
		isInLegend := g.isGrid() && slices.ContainsFunc(g.legend, func(l *Layer) bool { return l.Label.Kind == kind })
		for index, m := range g.cells[0].moments {
			text := g.cells[0].textIndex(index)
			isMissing := func(l *label) bool { return l.spots[index] == nil && !l.texts[text].isEmpty() }
			if m.IsGlide() || !isInLegend && !slices.ContainsFunc(labels, isMissing) {
				continue
			}
			for _, l := range labels {
				l.spots[index] = nil
			}
			if index == len(g.cells[0].moments)-1 {
				g.leftOut = append(g.leftOut, kind)
			}
		}
	}
	for _, c := range g.cells {
		for _, l := range c.labels {
			l.moves = slices.ContainsFunc(l.spots, func(at *spot) bool { return !at.isSameAs(l.spots[0]) })
		}
	}
}
