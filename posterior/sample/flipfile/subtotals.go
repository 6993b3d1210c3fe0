package flipfile

import (
	"slices"

	"github.com/betaplot/betaplot/posterior"
)

// Subtotals that only the layout of the whole table gives away.

// A place is a row's first few names, such as its variant and its device. A name
// that is missing or says Total is empty, and stands for all.
type place [5]string

// givesPlaces is true of a well-filled column of words and, left of the counts,
// of dates or of numbers that repeat, as years do.
func (c *counter) givesPlaces(column int) bool {
	p := c.columns[column]
	isName := !p.numeric && p.kind != codes || column < c.first && (!p.numeric || 2*len(p.distinct) <= len(c.head))
	return isName && 4*len(p.cells) > len(c.head)
}

func (c *counter) placeOf(r *row) (names place) {
	for i, column := range c.placing {
		if name := valueOf(r.cell(column)); !c.words.isMissing(name) && !isTotalLabel(name) {
			names[i] = name
		}
	}
	return names
}

// findMargins marks the entries that lack some names and sum the fully named rows
// that share the rest, as SQL's ROLLUP and CUBE write them. To rule out chance,
// most entries that lack the same names must do so.
func (c *counter) findMargins() (found bool) {
	byGaps := map[uint][]*entry{} // a bit for each empty name
	for _, e := range c.entries {
		var gaps uint
		for i := range c.placing {
			if e.place[i] == "" {
				gaps |= 1 << i
			}
		}
		byGaps[gaps] = append(byGaps[gaps], e)
	}
	named := byGaps[0]
	delete(byGaps, 0)
	for gaps, margins := range byGaps {
		sums := map[place]posterior.Counts{}
		for _, e := range named {
			shared := e.place
			for i := range shared {
				if gaps&(1<<i) != 0 {
					shared[i] = ""
				}
			}
			sums[shared] = sums[shared].Plus(e.Counts)
		}
		fits := func(e *entry) bool { return e.line > 0 && c.isSum(e.Counts, sums[e.place]) }
		if most(margins, fits) {
			for _, e := range margins {
				e.isSum, found = fits(e), true
			}
		}
	}
	return found
}

// findBlocks marks the subtotals of a table that is nothing but blocks of rows,
// each followed by its sum. A block may then be one row, if a longer block or a
// grand total shows that the sums are no mere repeats.
func (c *counter) findBlocks(entries []*entry) bool {
	var sums, totals []*entry
	var block, whole posterior.Counts
	rows, longest := 0, 0
	for i, e := range entries {
		isTwin := rows == 1 && i+1 < len(entries) && entries[i+1].Counts == block.Plus(e.Counts)
		switch {
		case e.line > 0 && c.isSum(e.Counts, block) && !isTwin:
			sums, whole, longest = append(sums, e), whole.Plus(block), max(longest, rows)
			block, rows = posterior.Counts{}, 0
		case e.label == ordinary:
			block, rows = block.Plus(e.Counts), rows+e.rows
		case rows > 0:
			return false
		default:
			totals = append(totals, e)
		}
	}
	isWrong := func(total *entry) bool { return total.Counts != whole }
	isLaidOut := c.hasCounts() && c.Rows != rowsTotals && rows <= 1 && len(sums) > 1
	if !isLaidOut || longest == 1 && len(totals) == 0 || slices.ContainsFunc(totals, isWrong) {
		return false
	}
	for _, e := range sums {
		e.isSum = true
	}
	return true
}
