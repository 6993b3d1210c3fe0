package layout

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot/vg"
)

// LeastFront is how far a pane's front is from its axis at the least, in em, so that a rule up to it is more than a dot.
const LeastFront = 1

// placeInMargin stacks an area's margin labels just right of its front, or of its
// edge, and returns those that have no room. The first line of each is as near to
// the height of its mark as the others allow, and has a line to it if that is not near.
func (g *page) placeInMargin(c *cell, a *area, labels []*label) (failed []*label) {
	const gap, seriesGap, overhang = 2 * leading, 0.7, 0.5 // em
	floor, ceiling := a.Min.Y-g.ems(overhang), a.ceiling
	if a.front != nil && a.placeOf(a.front(c.moments[0].Step), 0, c.moments[0]).X+g.ems(marginGap) < a.Max.X {
		floor, ceiling = a.Min.Y+g.ems(leading), a.Max.Y+g.ems(overhang) // between the axis and the pane's label
	}
	if a != c.areas[0] {
		ceiling -= g.ems(overhang) // of the pane above
	}
	var entries []marginEntry
	room := ceiling - floor
	for _, l := range labels {
		e := marginEntry{label: l, size: l.extent(0, len(l.texts)-1)}
		e.height = e.size.Y + g.ems(gap)
		if a.Max.X+g.ems(marginGap)+e.size.X > c.bounds.Max.X || e.height > room {
			failed = append(failed, l)
			continue
		}
		if l.Label.Firm {
			e.firmness = ruleFirmness
		}
		l.spots = make([]*spot, len(c.moments))
		entries, c.labels, room = append(entries, e), append(c.labels, l), room-e.height
	}
	for index, m := range slices.Backward(c.moments) {
		var shown []marginEntry
		left := a.Max.X
		if a.front != nil {
			left = max(a.placeOf(m.Mix(a.front), 0, m).X, a.Min.X+g.ems(LeastFront))
		}
		for i, e := range entries {
			point, ok := g.pointOf(e.label, m)
			if ok && m.IsGlide() { // a trace that is new does not travel with the front
				_, ok = g.pointOf(e.label, AtStep(m.Step-1))
			}
			if !ok || e.texts[c.textIndex(index)].isEmpty() {
				continue
			}
			entries[i].point, entries[i].wish = point, g.steadiedHeight(c, e, index, point.Y-(e.size.Y-g.em)/2)
			shown = append(shown, entries[i])
		}
		slices.SortStableFunc(shown, func(a, b marginEntry) int { return cmp.Compare(a.point.Y, b.point.Y) })
		setSeriesApart(shown, min(g.ems(seriesGap), room/vg.Length(max(len(shown), 1))), g.ems(2))
		spread(shown, floor, ceiling)
		for _, e := range shown {
			e.middle += e.apart / 2
			e.spots[index] = g.marginSpot(e, left, m, c.textIndex(index))
		}
	}
	return failed
}

// setSeriesApart leaves a gap between entries of different series, unless both are lower than two lines.
func setSeriesApart(entries []marginEntry, gap, twoLines vg.Length) {
	for i := 1; i < len(entries); i++ {
		if e, below := &entries[i], entries[i-1]; e.Series != below.Series && max(e.size.Y, below.size.Y) >= twoLines {
			e.apart, e.height, e.wish = gap, e.height+gap, e.wish-gap/2
		}
	}
}

// steadiedHeight keeps an entry's height of the next picture while the pace is fast and its point is near.
func (g *page) steadiedHeight(c *cell, e marginEntry, index int, height vg.Length) vg.Length {
	const slack = 0.3 // em
	if g.isSlow(c.moments[index].Step) {
		return height
	}
	return min(max(e.wish, height-g.ems(slack)), height+g.ems(slack))
}

func (g *page) marginSpot(e marginEntry, left vg.Length, m Moment, text int) *spot {
	const offLine, fromMark, fromText = 0.35, 0.4, 0.2 // em
	corner := vg.Point{X: left + g.ems(marginGap), Y: e.middle - e.size.Y/2}
	at := spot{box: vg.Rectangle{Min: corner, Max: corner.Add(e.size)}}
	firstLine := at.box.Max.Y - g.em/2
	if max(e.point.Y-firstLine, firstLine-e.point.Y) > g.ems(offLine) {
		at.leader = []vg.Point{{X: left + g.ems(fromMark), Y: e.point.Y}, {X: corner.X - g.ems(fromText), Y: firstLine}}
	}
	if m.IsGlide() && e.texts[text].value != "" {
		at = e.nameOnly(at, text)
	}
	if at.box.Size().X == 0 {
		return nil
	}
	return &at
}

// ruleFirmness keeps a rule's name at its height, while those of traces make way.
const ruleFirmness = 12

type marginEntry struct {
	firmness vg.Length // its weight beyond 1
	*label
	size, point  vg.Point
	height       vg.Length // with the gap to the next
	apart        vg.Length // the part of that which is left empty under it
	wish, middle vg.Length // the height that it would like, and its own
}

// spread moves entries, sorted from the bottom, apart by the least that it takes.
// Those that overlap are pooled into a run that is centred on their weighted mean.
func spread(entries []marginEntry, floor, ceiling vg.Length) {
	type run struct {
		first, count   int
		height, foot   vg.Length
		weight, wishes vg.Length // wishes is the weighted sum of the feet that its entries would give it
	}
	var runs []run
	for i, e := range entries {
		next := run{first: i, count: 1, height: e.height, weight: 1 + e.firmness}
		next.wishes = next.weight * (e.wish - e.height/2)
		for {
			next.foot = max(floor, min(next.wishes/next.weight, ceiling-next.height))
			if len(runs) == 0 || runs[len(runs)-1].foot+runs[len(runs)-1].height <= next.foot {
				break
			}
			below := runs[len(runs)-1]
			below.wishes += next.wishes - next.weight*below.height
			below.weight += next.weight
			below.count, below.height = below.count+next.count, below.height+next.height
			runs, next = runs[:len(runs)-1], below
		}
		runs = append(runs, next)
	}
	for _, r := range runs {
		for i := r.first; i < r.first+r.count; i++ {
			entries[i].middle = r.foot + entries[i].height/2
			r.foot += entries[i].height
		}
	}
}
