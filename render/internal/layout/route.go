package layout

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/cores"
)

// The costs of a route, in the unit of a place's.
const (
	absentCost = 25  // of a run without the label
	moveCost   = 1.5 // of a change of place, and a tenth of that for each em
	blinkCost  = 1   // of hiding during a glide
	stillRatio = 5   // by which both are dearer for a mark that does not move
	lastWeight = 3   // of the last run, which is held and printed
)

// longestHop is how far a label may move from one picture to the next, in em.
const longestHop = 8

// A route is a label's place in every run, or nil where it has none.
type route struct {
	stops    []*candidate
	meanCost float64
	willDo   bool
}

// A node is a place, with the best way on from it to the last run.
type node struct {
	at    *candidate
	total float64
	next  *node
}

// sizeIn returns the room that the label's texts need during a run. It is zero if it has nothing to say.
func (p *placer) sizeIn(r *run) vg.Point {
	if p.label.Label.Point != nil && len(r.around[p.label].lastAnchors()) == 0 {
		return vg.Point{}
	}
	return p.label.extent(p.cell.textIndex(r.first), p.cell.textIndex(r.last))
}

// bestRoute finds the cheapest route, from the last run backward (Viterbi's method).
func (p *placer) bestRoute() route {
	own := cores.Map(len(p.runs), func(i int) []candidate {
		if size := p.sizeIn(p.runs[i]); size.X > 0 {
			return p.candidates(p.runs[i], size)
		}
		return nil
	})
	next := []*node{{}}
	for i, r := range slices.Backward(p.runs) {
		weight, size := 1.0, p.sizeIn(r)
		if i == len(p.runs)-1 {
			weight = lastWeight
		}
		absent := &node{total: next[0].total, next: next[0]}
		nodes := []*node{absent}
		if size.X > 0 {
			absent.total += weight * absentCost
			for _, c := range append(own[i], p.staying(r, size, next)...) {
				n := p.bestWayOn(&c, next, p.runs[min(i+1, len(p.runs)-1)].glide)
				n.total += weight * c.cost
				nodes = append(nodes, n)
			}
		}
		slices.SortStableFunc(nodes, func(a, b *node) int { return cmp.Compare(a.total, b.total) })
		next = nodes
	}
	return p.routeFrom(next[0])
}

// routeFrom follows the nodes. A label that is needed may miss a few runs, but not the last.
func (p *placer) routeFrom(n *node) route {
	const runsPerMiss = 3
	best := route{meanCost: n.total / float64(len(p.runs)-1+lastWeight)}
	wanted, missed, missesLast := 0, 0, false
	for _, r := range p.runs {
		isWanted := p.sizeIn(r).X > 0
		if isWanted {
			wanted++
		}
		if missesLast = isWanted && n.at == nil; missesLast {
			missed++
		}
		best.stops, n = append(best.stops, n.at), n.next
	}
	best.willDo = !missesLast && (p.label.Label.Optional || runsPerMiss*missed <= wanted)
	return best
}

// staying returns the places that let the label be where it will be in the next run.
func (p *placer) staying(r *run, size vg.Point, next []*node) (stays []candidate) {
	const carried = 12
	for _, n := range next[:min(carried, len(next))] {
		if n.at == nil {
			continue
		}
		if at := n.at.resized(size); p.isClear(at.box, r) {
			if c, ok := p.judge(at, r); ok {
				stays = append(stays, c)
			}
		}
	}
	return stays
}

// bestWayOn returns the node of a place, given the next run's, sorted by their totals, and the glide to them.
func (p *placer) bestWayOn(from *candidate, next []*node, glide *run) *node {
	ratio := 1.0
	if p.label.Still {
		ratio = stillRatio
	}
	best := &node{at: from, total: math.Inf(1)}
	for _, to := range next {
		if to.total >= best.total {
			break
		}
		total := to.total
		switch {
		case to.at == nil:
		case to.at.corner() != from.corner():
			total += ratio * moveCost * (1 + float64(distance(from.corner(), to.at.corner())/p.em)/10)
		case glide != nil && p.during(glide, to.at.spot) == nil:
			total += ratio * blinkCost
		}
		if total < best.total {
			best.total, best.next = total, to
		}
	}
	return best
}

// during returns what stays of a label during a glide, or nil if that would not be true.
// Only a mark that stands still keeps its numbers.
func (p *placer) during(glide *run, at spot) *spot {
	l, text := p.label, p.cell.textIndex(glide.last)
	if l.texts[text].name != l.texts[text-1].name {
		return nil
	}
	if !l.Still && hasNumbers(l.texts[text].value) || l.texts[text].value != l.texts[text-1].value {
		at = l.nameOnly(at, text)
	}
	if !l.Still || !p.mayLead(glide) {
		at.leader = nil
	}
	isTrue := l.Label.Place == Corner || at.leader != nil || p.standsByItsMark(at, glide)
	if at.box.Size().X == 0 || !p.isClear(at.box, glide) || !isTrue {
		return nil
	}
	return &at
}

// follow gives the label its spot in every picture of a route, and keeps later labels off it.
func (p *placer) follow(best route) {
	l := p.label
	l.spots = make([]*spot, len(p.cell.moments))
	var before *candidate
	for i, r := range p.runs {
		stop := best.stops[i]
		if stop != nil {
			r.set(l, &stop.spot)
		}
		switch {
		case stop == nil || before == nil:
		case r.glide != nil && before.corner() == stop.corner():
			r.glide.set(l, p.during(r.glide, stop.spot))
		case r.glide == nil && !p.Stepwise && distance(before.box.Min, stop.box.Min) > p.ems(longestHop):
			l.spots[r.first-1] = nil // it leaves before it comes back elsewhere
		}
		before = stop
	}
	if p.IsReveal {
		l.spots = slices.Repeat(l.spots[len(l.spots)-1:], len(l.spots))
	}
}

// set gives a label one spot, or none, in all of a run's pictures.
func (r *run) set(l *label, at *spot) {
	if at == nil {
		return
	}
	for index := r.first; index <= r.last; index++ {
		l.spots[index] = at
	}
	r.text = append(r.text, at.box)
	if at.leader != nil {
		r.ink.addLine(at.leader[0], at.leader[1])
	}
}
