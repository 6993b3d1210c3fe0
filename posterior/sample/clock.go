package sample

import (
	"errors"
	"iter"
	"math"
	"slices"
)

// ErrNoClock is the error for a step before the last, where nothing says what
// the other groups had by then. To compare them by their own numbers of flips
// would set one group's second day against another's last.
var ErrNoClock = errors.New("the groups differ in size, and nothing says when their flips came")

// A rule is a way to tell what the groups had at one moment.
type rule int

const (
	byFlips    rule = iota // the groups flip side by side
	byBatches              // the n-th batches are of one moment
	byTimeline             // each group's Timeline says
	unknown                // only the start and the end are shared
)

// similarLength is the least share of the longest group's flips that another
// may have and still go flip by flip beside it.
const similarLength = 0.9

// The moments of the first and the last step.
const (
	beforeAll = -1
	afterAll  = math.MaxInt
)

// A clock ties the groups to the steps, which are numbers of the leader's flips.
type clock struct {
	rule   rule
	leader Group // the longest group
}

func (s Sample) clock() clock {
	if s.Check() != nil {
		return clock{leader: Group{Flips: new(Record)}}
	}
	leader := slices.MaxFunc(s, func(a, b Group) int { return a.Flips.Len() - b.Flips.Len() })
	flipped := slices.DeleteFunc(slices.Clone(s), func(g Group) bool { return g.Flips.Len() == 0 })
	all := func(holds func(Group) bool) bool {
		return !slices.ContainsFunc(flipped, func(g Group) bool { return !holds(g) })
	}
	c := clock{rule: unknown, leader: leader}
	switch length := leader.Flips.Len(); {
	case length > 0 && all(func(g Group) bool { return g.Timeline != nil && g.Timeline.Times != nil }):
		c.rule = byTimeline
	case len(flipped) < 2, all(func(g Group) bool { return g.Flips.batches() == length && g.Flips.Len() == length }):
		c.rule = byFlips
	case all(func(g Group) bool { return g.Flips.batches() == leader.Flips.batches() }):
		c.rule = byBatches
	case all(func(g Group) bool { return g.Timeline != nil }) && interleaved(flipped):
		c.rule = byTimeline
	case all(func(g Group) bool { return float64(g.Flips.Len()) >= similarLength*float64(length) }):
		c.rule = byFlips
	}
	return c
}

// interleaved reports whether a group starts before an earlier one has ended.
func interleaved(groups []Group) bool {
	slices.SortFunc(groups, func(a, b Group) int { return a.Timeline.first - b.Timeline.first })
	for i := 1; i < len(groups); i++ {
		if groups[i].Timeline.first <= groups[i-1].Timeline.last {
			return true
		}
	}
	return false
}

// HasClock reports whether the groups can be compared at steps other than the
// first and the last. They can if they have times, or else equally many batches,
// or else interleaved timelines, or else lengths within a tenth of each other.
func (s Sample) HasClock() bool { return s.clock().rule != unknown }

// everyFlip reports whether every number up to the leader's length is a step.
func (c clock) everyFlip() bool { return c.rule == byFlips && !c.leader.Flips.Batched() }

func (c clock) arrivals(g Group) iter.Seq[arrival] {
	switch {
	case c.rule == byTimeline && g.Timeline != nil:
		return g.Timeline.arrivals()
	case c.rule == unknown:
		return slices.Values([]arrival{{flips: g.Flips.Len()}})
	}
	return batchArrivals(g.Flips)
}

// floor returns the leader's arrival at or before each of the ascending numbers of flips.
func (c clock) floor(targets []int) []arrival {
	floors := make([]arrival, 0, len(targets))
	latest := arrival{moment: beforeAll}
	for next := range c.arrivals(c.leader) {
		for len(floors) < len(targets) && targets[len(floors)] < next.flips {
			floors = append(floors, latest)
		}
		if len(floors) == len(targets) {
			break
		}
		if next.flips > latest.flips {
			latest = next
		}
	}
	// The last step has everything, also what came after the leader's last flip.
	for len(floors) < len(targets) {
		floors = append(floors, arrival{moment: afterAll, flips: latest.flips})
	}
	return floors
}

// lengthsAt returns a function that gives a group's number of flips at each of the ascending steps.
func (c clock) lengthsAt(steps []int) func(Group) []int {
	if c.rule == byFlips {
		return func(Group) []int { return steps }
	}
	moments := c.floor(steps)
	return func(g Group) []int {
		lengths, had := make([]int, 0, len(steps)), 0
		for next := range c.arrivals(g) {
			for len(lengths) < len(steps) && moments[len(lengths)].moment < next.moment {
				lengths = append(lengths, had)
			}
			had = next.flips
		}
		for len(lengths) < len(steps) {
			lengths = append(lengths, had)
		}
		return lengths
	}
}

// times returns the time of each step, which is empty before any flips. It is
// nil unless the groups have times.
func (c clock) times(steps []int) []string {
	if c.rule != byTimeline || c.leader.Timeline.Times == nil {
		return nil
	}
	names := c.leader.Timeline.Times
	times := make([]string, len(steps))
	for i, at := range c.floor(steps) {
		if at.moment != beforeAll {
			times[i] = names[min(at.moment, len(names)-1)]
		}
	}
	return times
}
