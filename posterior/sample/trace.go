package sample

import (
	"math"

	"github.com/betaplot/betaplot/posterior"
)

// LongRun is the number of flips past which a trace is thinned, for drawing
// on a log axis.
const LongRun = 1000

const traceBuckets = 240

// A thinner keeps the swings of a long run in bounded space: of each bucket of
// flips, equally wide on a log axis, the counts where the MLE is least and
// greatest.
type thinner struct {
	last      int
	growth    float64 // from one bucket's end to the next
	widest    int     // of a bucket
	bucketEnd int
	low, high posterior.Counts // of the open bucket
	kept      []Point
}

func newThinner(last int, hasTimes bool) *thinner {
	t := &thinner{last: last, growth: 1, widest: last}
	if hasTimes { // an axis of time is linear, so late buckets must not be wide
		t.widest = last / traceBuckets
	}
	if last > LongRun {
		t.growth = math.Pow(float64(last), 1.0/traceBuckets)
	}
	return t
}

// add takes in the piece that follows the counts before.
func (t *thinner) add(before posterior.Counts, p piece) {
	if !p.ordered {
		t.visit(before.Plus(p.Counts))
		return
	}
	// Skip the piece if no order of its flips could set a record.
	headsFirst := before.Plus(posterior.Counts{Heads: p.Heads, Flips: p.Heads})
	tailsFirst := before.Plus(posterior.Counts{Flips: p.Tails()})
	if before.Flips+p.Flips <= t.bucketEnd && !lowerMLE(t.high, headsFirst) && !lowerMLE(tailsFirst, t.low) {
		return
	}
	for i := range p.Flips {
		before = before.Plus(posterior.Counts{Heads: int(p.outcomes >> i & 1), Flips: 1})
		t.visit(before)
	}
}

func (t *thinner) visit(c posterior.Counts) {
	switch {
	case c.Flips > t.last:
	case c.Flips > t.bucketEnd:
		t.closeBucket()
		t.low, t.high, t.bucketEnd = c, c, min(int(float64(c.Flips)*t.growth), c.Flips+t.widest)
	case lowerMLE(c, t.low):
		t.low = c
	case lowerMLE(t.high, c):
		t.high = c
	}
}

func (t *thinner) closeBucket() {
	first, second := t.low, t.high
	if first.Flips > second.Flips {
		first, second = second, first
	}
	t.keep(first)
	t.keep(second)
}

func (t *thinner) keep(c posterior.Counts) {
	if len(t.kept) == 0 || t.kept[len(t.kept)-1].Counts != c {
		t.kept = append(t.kept, Point{Step: c.Flips, Counts: c})
	}
}

func (t *thinner) finish(last posterior.Counts) []Point {
	t.closeBucket()
	t.keep(last)
	return t.kept
}

func lowerMLE(c, d posterior.Counts) bool {
	return int64(c.Heads)*int64(d.Flips) < int64(d.Heads)*int64(c.Flips)
}
