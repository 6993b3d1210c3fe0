package flipfile

import (
	"cmp"
	"slices"

	"github.com/betaplot/betaplot/posterior"
)

// slipsInTotals is how many steps of growth outweigh one against it. Totals with
// a typing error, or of one group after another, still look like totals.
const slipsInTotals = 4

// A batch is a row of counts that waits for the whole file.
type batch struct {
	posterior.Counts
	moment, line int
}

// mayBeTotals reports whether the counts of every group grow from row to row, or
// all shrink. Rows may repeat.
func mayBeTotals(groups [][]batch) bool {
	var steps, grow, shrink, same, longer int
	for _, batches := range groups {
		var before posterior.Counts
		for _, b := range batches {
			if b.Flips == 0 {
				continue
			}
			change, isFirst := b.Since(before), before.Flips == 0
			if before = b.Counts; isFirst {
				continue
			}
			steps++
			if change.Flips > 0 {
				longer++
			}
			switch {
			case change == posterior.Counts{}:
				same++
			case change.Heads >= 0 && change.Tails() >= 0:
				grow++
			case change.Heads <= 0 && change.Tails() <= 0:
				shrink++
			}
		}
	}
	along := max(grow, shrink)
	against := steps - same - along
	isOneWay := steps > 0 && slipsInTotals*against <= along
	trialsAlwaysGrow := steps > slipsInTotals && longer == steps
	return isOneWay || trialsAlwaysGrow
}

// differences turns running totals, oldest or newest first, into batches.
func differences(totals []batch, isTimed bool, lastRow int) ([]batch, error) {
	if isTimed {
		slices.SortStableFunc(totals, func(a, b batch) int { return cmp.Or(a.moment-b.moment, a.Flips-b.Flips) })
	} else if len(totals) > 0 && totals[0].Flips > totals[len(totals)-1].Flips {
		slices.Reverse(totals)
		for i := range totals {
			totals[i].moment = lastRow - totals[i].moment
		}
	}
	var before posterior.Counts
	for i, total := range totals {
		totals[i].Counts = total.Since(before)
		if totals[i].Heads < 0 || totals[i].Tails() < 0 {
			const advice = "%d of %d cannot follow %d of %d in running totals; correct it, or give --by or --time"
			return nil, errorAt(total.line, advice, total.Heads, total.Flips, before.Heads, before.Flips)
		}
		before = total.Counts
	}
	return totals, nil
}
