// Package sample holds sequences of flips, simulated or recorded, and turns
// them into a history: the counts at chosen steps. Use it to give render.Compose
// several groups, batches, or steps of your own choice.
//
// Data are a sequence of batches, and a flip is a batch of one. A step is a
// number of flips of the longest group that is 0 or the end of a batch, for no
// order is invented inside one. The other groups have what they had at that
// moment; see [Sample.HasClock].
package sample

import (
	"iter"
	"math/bits"

	"github.com/betaplot/betaplot/posterior"
)

// Limits on a sample.
const (
	MaxFlips  = 1_000_000_000 // in one group
	MaxGroups = 10_000
)

// Source is the flips of one coin: a [Simulation] or a [*Record].
type Source interface {
	// Len returns the number of flips.
	Len() int
	// Batched reports whether some flips came in a batch of unknown order.
	Batched() bool

	batches() int // a flip is a batch of one
	pieces() iter.Seq[piece]
}

// A piece is a batch, or up to 64 flips in order.
type piece struct {
	posterior.Counts
	ordered  bool
	outcomes uint64 // if ordered: a set bit is heads, the first flip lowest
}

// orderedPiece returns the first so many of the outcomes.
func orderedPiece(outcomes uint64, flips int) piece {
	outcomes &= 1<<flips - 1
	counts := posterior.Counts{Heads: bits.OnesCount64(outcomes), Flips: flips}
	return piece{Counts: counts, ordered: true, outcomes: outcomes}
}

// Group is one coin.
type Group struct {
	Name    string
	Flips   Source
	Missing int      // cells of a file that held no outcome
	Truth   *float64 // the true μ, if known
	// Timeline says when the flips came, if that is known.
	Timeline *Timeline
}

// Opening returns the group's first flips, up to most and up to its first batch.
// True is heads.
func (g Group) Opening(most int) (outcomes []bool) {
	if g.check() != nil {
		return nil
	}
	for p := range g.Flips.pieces() {
		if len(outcomes) >= most || !p.ordered && p.Flips > 0 {
			break
		}
		for i := range min(p.Flips, most-len(outcomes)) {
			outcomes = append(outcomes, p.outcomes>>i&1 == 1)
		}
	}
	return outcomes
}

// Of returns the sample of one coin that fell so. True is heads.
func Of(flips []bool) Sample {
	var record Record
	for _, heads := range flips {
		record.Flip(heads)
	}
	return Sample{{Flips: &record}}
}

// Sample is one group, or several that are flipped side by side. One that fails
// [Sample.Check] has no history, and its other methods take it for no flips.
type Sample []Group

// Len returns the last step: the number of flips in the longest group.
func (s Sample) Len() int {
	if s.Check() != nil {
		return 0
	}
	longest := 0
	for _, g := range s {
		longest = max(longest, g.Flips.Len())
	}
	return longest
}

// Floor returns, for each of the ascending numbers of flips, the last step
// that is not past it. A negative number gives 0, and one out of order gives
// some step.
func (s Sample) Floor(targets []int) []int {
	steps := make([]int, len(targets))
	c := s.clock()
	if c.everyFlip() {
		for i, n := range targets {
			steps[i] = min(max(n, 0), c.leader.Flips.Len())
		}
		return steps
	}
	for i, at := range c.floor(targets) {
		steps[i] = at.flips
	}
	return steps
}

// Steps returns every step up to last, or false if there are more than limit.
// The first is 0, even if last is negative.
func (s Sample) Steps(last, limit int) (steps []int, ok bool) {
	c := s.clock()
	steps = []int{0}
	for next := range c.arrivals(c.leader) {
		if next.flips > last || len(steps) > limit {
			break
		}
		if next.flips > steps[len(steps)-1] {
			steps = append(steps, next.flips)
		}
	}
	return steps, len(steps) <= limit
}
