package layout

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot/vg"
)

// placeInMargin stacks an area's margin labels in the order of their points, each
// as near to its own as the others allow, and returns those that have no room.
func (g *page) placeInMargin(c *cell, a *area, labels []*label, surveys []*survey) (failed []*label) {
	const gap, overhang = 2 * leading, 0.5 // em
	var entries []marginEntry
	floor := a.Min.Y - g.ems(overhang)
	ceiling := a.ceiling
	if a != c.areas[0] {
		ceiling -= g.ems(overhang) // of the pane above
	}
	room := ceiling - floor
	for _, l := range labels {
		e := marginEntry{label: l, size: l.extent(0, len(l.texts)-1)}
		if l.Still {
			e.firmness = ruleFirmness
		}
		if a.y.Names == nil { // a row has room for its own
			e.height = e.size.Y + g.ems(gap)
		}
		anchors := surveys[len(surveys)-1].anchors[l]
		if len(anchors) == 0 || a.Max.X+g.ems(marginGap)+e.size.X > c.bounds.Max.X || e.height > room {
			failed = append(failed, l)
			continue
		}
		room, e.wish = room-e.height, anchors[0].at.Y
		l.spots = make([]*spot, len(c.moments))
		entries, c.labels = append(entries, e), append(c.labels, l)
	}
	for _, s := range surveys {
		for i, e := range entries {
			if anchors := s.anchors[e.label]; len(anchors) > 0 {
				entries[i].wish = anchors[0].at.Y
			}
		}
		slices.SortStableFunc(entries, func(a, b marginEntry) int { return cmp.Compare(a.wish, b.wish) })
		spread(entries, floor, ceiling)
		slideInMargin(entries, s, a.Max.X+g.ems(marginGap))
	}
	return failed
}

// slideInMargin takes the entries to their places for a rest. Of two that pass
// each other, the one whose mark moves hides for as long as they would touch.
func slideInMargin(entries []marginEntry, s *survey, left vg.Length) {
	var still, moving []marginEntry
	for _, e := range entries {
		if e.Still {
			still = append(still, e)
		} else {
			moving = append(moving, e)
		}
	}
	for index := s.start; index <= s.first; index++ {
		share := vg.Length(Ease(min(1, float64(index-s.start+1)/float64(len(s.move)+1))))
		var taken []vg.Rectangle
		for _, e := range slices.Concat(still, moving) {
			corner := vg.Point{X: left, Y: e.middle - e.size.Y/2}
			if s.start > 0 {
				corner.Y += (1 - share) * (e.spots[s.start-1].box.Min.Y - corner.Y)
			}
			box := vg.Rectangle{Min: corner, Max: corner.Add(e.size)}
			touches := func(other vg.Rectangle) bool { return overlap(box, other) }
			shown := share == 1 || !slices.ContainsFunc(taken, touches)
			if shown {
				taken = append(taken, box)
			}
			e.spots[index] = &spot{box: box, shown: shown}
			e.moves = e.moves || !shown || box != e.spots[0].box
		}
	}
	for _, e := range entries {
		for index := s.first; index <= s.last; index++ {
			e.spots[index] = e.spots[s.first]
		}
	}
}

// ruleFirmness keeps a rule's name at its height, while those of traces make way.
const ruleFirmness = 12

type marginEntry struct {
	firmness vg.Length // its weight beyond 1
	*label
	size         vg.Point
	height       vg.Length // with the gap to the next
	wish, middle vg.Length // the height of its point, and its own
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
