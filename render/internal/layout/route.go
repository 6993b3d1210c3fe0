package layout

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/cores"
)

// Costs of a route, where 1 is an em further from the mark during one rest.
const (
	absentCost = 14  // of a rest without the label
	blinkCost  = 2.5 // of hiding where it stands while ink passes
	hopCost    = 22  // of hiding in order to come back elsewhere
	lastWeight = 3   // of the last rest, which is held and printed
)

// maxSpeed is how far a label may slide in one picture, on average, in em.
const maxSpeed = 2.2

// A route is a label's place in every rest.
type route struct {
	stops    []candidate
	meanCost float64
	willDo   bool
}

// A node is a candidate, with the best way on from it to the last rest.
type node struct {
	candidate
	total float64
	next  int // among the next rest's nodes
}

// textRange returns the indices of the texts that show during a rest and the move to it.
func (p *placer) textRange(s *survey) (first, last int) {
	offset := p.cell.moments[0].Step
	return p.cell.moments[s.start].Step - offset, p.cell.moments[s.last].Step - offset
}

// bestRoute finds the cheapest route, from the last rest backward (Viterbi's method).
func (p *placer) bestRoute() route {
	own := cores.Map(len(p.surveys), func(r int) []candidate {
		return p.candidates(p.surveys[r], p.label.extent(p.textRange(p.surveys[r])))
	})
	nodes := make([][]node, len(p.surveys)+1)
	for r, s := range slices.Backward(p.surveys) {
		weight := 1.0
		if r == len(p.surveys)-1 {
			weight = lastWeight
		}
		for _, c := range p.choices(s, own[r], nodes[r+1]) {
			n := node{candidate: c}
			if r+1 < len(p.surveys) {
				n.total, n.next = p.bestNext(c, nodes[r+1], p.surveys[r+1])
			}
			n.total += weight * c.cost
			nodes[r] = append(nodes[r], n)
		}
		slices.SortStableFunc(nodes[r], func(a, b node) int { return cmp.Compare(a.total, b.total) })
	}
	best := route{meanCost: nodes[0][0].total / float64(len(p.surveys)-1+lastWeight)}
	wanted, missed, lastMissed := 0, 0, false
	for r, at := 0, 0; r < len(p.surveys); r, at = r+1, nodes[r][at].next {
		stop := nodes[r][at].candidate
		best.stops = append(best.stops, stop)
		lastMissed = stop.absent && stop.cost > 0
		if lastMissed {
			missed++
		}
		if lastMissed || !stop.absent {
			wanted++
		}
	}
	const restsPerMiss = 3 // a label that is needed may miss one rest in so many, but not the last
	isMostlyThere := !lastMissed && restsPerMiss*missed <= wanted
	best.willDo = missed < wanted && (p.label.Label.Optional || isMostlyThere)
	return best
}

// choices returns the candidates of a rest: its own, those that let the label stay
// where it will be next, and leaving it out.
func (p *placer) choices(s *survey, choices []candidate, next []node) []candidate {
	const carried = 12
	size := p.label.extent(p.textRange(s))
	if size.X == 0 || len(s.anchors[p.label]) == 0 && p.label.Label.Point != nil {
		return []candidate{{absent: true}}
	}
	for _, n := range next[:min(carried, len(next))] {
		box := vg.Rectangle{
			Min: vg.Point{X: n.box.Min.X, Y: n.box.Max.Y - size.Y},
			Max: vg.Point{X: n.box.Min.X + size.X, Y: n.box.Max.Y},
		}
		if !n.absent && len(s.anchors[p.label]) > 0 && p.fits(box, s) {
			choices = append(choices, p.judged(box, s))
		}
	}
	return append(choices, candidate{absent: true, cost: absentCost})
}

// bestNext returns the cheapest way on from a candidate, among nodes sorted by their totals.
func (p *placer) bestNext(from candidate, next []node, s *survey) (total float64, index int) {
	total = math.Inf(1)
	for i, to := range next {
		if to.total >= total {
			break
		}
		cost := to.total
		if from.absent && from.cost > 0 && !to.absent && !p.label.Label.Optional {
			cost += 2*hopCost - absentCost // else leaving would be a cheap way to hop
		}
		if cost < total && !from.absent && !to.absent {
			cost += p.breakCost(from, to.candidate, s)
		}
		if cost < total {
			total, index = cost, i
		}
	}
	return total, index
}

// breakCost returns the cost of a move that the label cannot make in sight, or 0.
func (p *placer) breakCost(from, to candidate, s *survey) float64 {
	const ofChangingSides = 3 * hopCost
	isInRow := p.label.Label.Place.isInRow()
	if isInRow && from.side()*to.side() < 0 {
		return ofChangingSides
	}
	first, last := p.blocked(from, to, s)
	isBlocked := first <= last
	switch {
	case !isBlocked && !p.isTooFar(from, to, s):
		return 0
	case isInRow || isBlocked && p.stays(from, to):
		return blinkCost
	}
	return hopCost
}

// side is −1 for a place left of its anchor, 1 for one right of it, and else 0.
func (c candidate) side() int {
	switch {
	case c.box.Max.X < c.anchor.X:
		return -1
	case c.box.Min.X > c.anchor.X:
		return 1
	}
	return 0
}

// slide returns how far a label moves, less what it takes to ride with its point.
func (p *placer) slide(from, to candidate) vg.Length {
	moved := distance(from.box.Min, to.box.Min)
	if p.label.Label.Point == nil {
		return moved
	}
	return min(moved, distance(from.box.Min.Sub(from.anchor), to.box.Min.Sub(to.anchor)))
}

func (p *placer) stays(from, to candidate) bool { return distance(from.box.Min, to.box.Min) < 2*p.em }

func (p *placer) isTooFar(from, to candidate, s *survey) bool {
	const stepwiseReach = 24 // em, where the marks themselves jump
	reach := maxSpeed * float64(len(s.move)+1)
	if len(s.move) == 0 && p.cell.moments[s.last].Step <= SlowSteps {
		reach = stepwiseReach
	}
	return p.slide(from, to) > p.ems(reach)
}

// boxDuring returns a sliding label's box in the i-th picture of a move, and whether
// that is clear. It already has the size of the rest that it goes to.
func (p *placer) boxDuring(from, to candidate, s *survey, i int) (box vg.Rectangle, isClear bool) {
	way := from.box.Min.Add(from.box.Max).Sub(to.box.Min.Add(to.box.Max)).Scale(0.5)
	if from.box.Min.X == to.box.Min.X && from.box.Max.Y == to.box.Max.Y {
		way = vg.Point{}
	}
	box = to.box.Add(way.Scale(vg.Length(1 - Ease(float64(i+1)/float64(len(s.move)+1)))))
	return box, p.isClear(box, s.move[i], moveClearance, s.start+i)
}

// blocked returns the first and the last picture of a move in which the label is
// not clear. If there is none, first is greater than last.
func (p *placer) blocked(from, to candidate, s *survey) (first, last int) {
	first, last = len(s.move), -1
	for i := range s.move {
		if _, isClear := p.boxDuring(from, to, s, i); !isClear {
			first, last = min(first, i), i
		}
	}
	return first, last
}

// follow gives the label its spot in every picture of a route.
func (p *placer) follow(best route) {
	l := p.label
	hidden := &spot{}
	l.spots = slices.Repeat([]*spot{hidden}, len(p.cell.moments))
	for r, s := range p.surveys {
		to := best.stops[r]
		if to.absent {
			l.moves = true
			continue
		}
		from := to
		if r > 0 && !best.stops[r-1].absent {
			from = best.stops[r-1]
		}
		first, last := p.blocked(from, to, s)
		if first <= last && !p.stays(from, to) || p.isTooFar(from, to, s) {
			first, last = 0, len(s.move)
		}
		for i := range s.move {
			box, _ := p.boxDuring(from, to, s, i)
			l.spots[s.start+i] = &spot{box: box, shown: i < first || i > last}
		}
		if len(s.move) == 0 && p.isTooFar(from, to, s) {
			l.spots[s.start-1] = hidden // it leaves before it comes back elsewhere
		}
		resting := &spot{box: to.box, shown: true, leader: p.leader(to, s)}
		for index := s.first; index <= s.last; index++ {
			l.spots[index] = resting
		}
		l.moves = l.moves || from.box != to.box || first <= last || resting.leader != nil
		l.flushRight = to.box.Max.X < to.anchor.X
	}
}
