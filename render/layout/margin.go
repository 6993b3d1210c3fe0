package layout

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot/vg"
)

// placeInMargin stacks an area's margin labels in the order of their points, each
// as near to its own as the others allow, and returns those that have no room.
// They stand still, at the heights of the last step.
func (g *page) placeInMargin(c *cell, a *area, labels []*label, last *survey) (failed []*label) {
	const gap, overhang = 2 * leading, 0.5 // em
	var entries []marginEntry
	room := a.ceiling - a.Min.Y + g.ems(overhang)
	for _, l := range labels {
		size := l.extent(0, len(l.texts)-1)
		height := size.Y + g.ems(gap)
		if a.y.Names != nil {
			height = 0 // it keeps to its row, which has room for it
		}
		if len(last.anchors[l]) == 0 || a.Max.X+g.ems(marginGap)+size.X > c.bounds.Max.X || height > room {
			failed = append(failed, l)
			continue
		}
		room -= height
		entries = append(entries, marginEntry{label: l, size: size, height: height, middle: last.anchors[l][0].at.Y})
	}
	slices.SortStableFunc(entries, func(a, b marginEntry) int { return cmp.Compare(a.middle, b.middle) })
	spread(entries, a.Min.Y-g.ems(overhang), a.ceiling)
	for _, e := range entries {
		corner := vg.Point{X: a.Max.X + g.ems(marginGap), Y: e.middle - e.size.Y/2}
		resting := spot{box: vg.Rectangle{Min: corner, Max: corner.Add(e.size)}, shown: true}
		e.spots = slices.Repeat([]spot{resting}, len(c.moments))
		c.labels = append(c.labels, e.label)
	}
	return failed
}

type marginEntry struct {
	*label
	size           vg.Point
	middle, height vg.Length
}

// spread moves entries, sorted from the bottom, apart by the least that it takes.
// Those that overlap are pooled into a run that is centred on their mean.
func spread(entries []marginEntry, floor, ceiling vg.Length) {
	type run struct {
		first, count         int
		wishes, height, foot vg.Length // wishes is the sum of the feet that its entries would give it
	}
	var runs []run
	for i, e := range entries {
		next := run{first: i, count: 1, wishes: e.middle - e.height/2, height: e.height}
		for {
			next.foot = max(floor, min(next.wishes/vg.Length(next.count), ceiling-next.height))
			if len(runs) == 0 || runs[len(runs)-1].foot+runs[len(runs)-1].height <= next.foot {
				break
			}
			below := runs[len(runs)-1]
			below.wishes += next.wishes - vg.Length(next.count)*below.height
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
