package flipfile

import (
	"slices"
	"strconv"

	"github.com/betaplot/betaplot/internal/number"
	"github.com/betaplot/betaplot/posterior"
)

// A counter counts one column of a table, or one range of columns.
type counter struct {
	*table
	roles
	naming        []int // the columns that name the rows, with one that numbers them first
	placing       []int // those that give a row its place
	besideNumbers bool  // numbers may stand right of the outcomes

	coder     *coder // nil for counts
	readsRuns bool
	got       rowCounts // of the row in hand

	groups []*group
	byKey  map[string]*group // under each spelling that was met
	byName map[string]*group // under its name in NFC, and in one case and width unless --case keeps them

	sum     posterior.Counts // of the rows counted
	rows    int
	largest int // the most flips in one of them

	waiting []entry  // odd rows, until it is known whether data follow them
	entries []*entry // among which the totals are sought
	leftOut []int    // lines
}

func (c *counter) add(r *row) error {
	got := c.read(r)
	label := ordinary
	// Reading the words is slow, so far down a file only a row that could be a sum gets it.
	mayBeSum := got.Heads == c.sum.Heads || c.hasBatches() && got.Flips > c.largest
	if c.rows < headRows || mayBeSum || !got.isData() {
		label = c.labelOf(r, got)
	}
	if !c.besideNumbers && len(r.record) > c.last+1 && c.isCountedOutcome(r) {
		label = max(label, doubtful)
	}
	endsWaiting := got.isData() && label == ordinary && !r.setApart
	if endsWaiting && len(c.waiting) > 0 || len(c.waiting) > headRows {
		if err := c.release(false); err != nil {
			return err
		}
		got = c.read(r)
	}
	if len(c.waiting) == 0 && got.fault == "" && label == ordinary && !r.setApart && !c.isNote(r, got) {
		return c.take(r, got, ordinary)
	}
	c.waiting = append(c.waiting, entry{label: label, held: r.clone(), line: r.line, rows: 1})
	return nil
}

// isCountedOutcome is true of a row such as "Heads,3" under a column of H and T.
func (c *counter) isCountedOutcome(r *row) bool {
	if c.rows < 2 || !startsWithDigit(r.cell(c.last+1)) {
		return false
	}
	count, isCount := number.ParseCount(r.cell(c.last+1), false)
	return isCount && (count == c.sum.Heads || count == c.sum.Tails() || r.setApart)
}

// isNote is true of a row whose counts are blank, and which would start a group.
func (c *counter) isNote(r *row, got *rowCounts) bool {
	if c.rows == 0 || got.isData() || got.fault != "" || r.cell(c.first)+r.cell(c.partner)+r.cell(c.weight) != "" {
		return false
	}
	key, _ := c.keyOf(r)
	return c.byKey[key] == nil
}

// release deals with the waiting rows. Those at the table's end may be notes
// under it. One that may be a total is held until all sums are known, unless it
// is a single flip, which could not be put back in its place.
func (c *counter) release(atEnd bool) error {
	inFooter := false
	for _, e := range c.waiting {
		r, got := e.held, c.read(e.held)
		amount, hasAmount := c.amountOf(r, got)
		isLastSum := atEnd && hasAmount && e.label >= nameless && c.rows > 0 && c.isSum(amount, c.sum)
		isFlip := got.isData() && !hasAmount
		inFooter = inFooter || isLastSum || atEnd && e.label == totalLabel && c.rows > 0 && !isFlip
		isOnTop := e.label == totalLabel && c.rows == 0 && c.Lines == "" && !c.settlesTotals // so it is never counted
		mayBeTotal := e.label >= nameless && (c.hasBatches() || !got.isData()) || isOnTop ||
			got.fault != "" && (atEnd || e.label == hinted || len(c.entries) == 0)
		switch {
		case isLastSum, inFooter && !got.isData(), atEnd && c.isNote(r, got):
			c.leftOut = append(c.leftOut, r.line)
			continue
		case hasAmount && mayBeTotal:
			key, _ := c.keyOf(r) // a row without a group is refused if it is counted
			e.Counts, e.name, e.place, e.group = amount, c.nameOf(r), c.placeOf(r), c.byKey[key]
			c.entries = append(c.entries, &e)
			continue
		case !hasAmount && e.label != doubtful, e.label == nameless:
			e.label = ordinary
		case e.label == totalLabel:
			e.label = doubtful
		case e.label == ordinary && atEnd && r.setApart:
			e.label = hinted
		}
		if err := c.take(r, got, e.label); err != nil {
			return err
		}
	}
	c.waiting = c.waiting[:0]
	return nil
}

// take counts a row, and keeps what the search for totals needs of it.
func (c *counter) take(r *row, got *rowCounts, label label) error {
	g, err := c.count(r, got)
	if err != nil || got.Flips == 0 {
		return err
	}
	last := len(c.entries) - 1
	switch {
	case label != ordinary, c.hasBatches() && (last < maxEntries || 3*got.Flips >= c.sum.Flips):
		e := entry{Counts: got.Counts, label: label, rows: 1, line: r.line, name: c.nameOf(r), place: c.placeOf(r), group: g}
		c.entries = append(c.entries, &e)
	case last >= 0 && c.entries[last].line == 0:
		c.entries[last].Counts = c.entries[last].Plus(got.Counts)
		c.entries[last].rows++
	default:
		c.entries = append(c.entries, &entry{Counts: got.Counts, rows: 1})
	}
	return nil
}

// count adds a row to its group.
func (c *counter) count(r *row, got *rowCounts) (*group, error) {
	if c.sheet != nil {
		if err := c.refuseMerged(r.line, c.span, c.partner, c.weight); err != nil {
			return nil, err
		}
	}
	if got.fault != "" || c.isTooWide(r) {
		return nil, c.refuse(r)
	}
	g, err := c.groupOf(r)
	if err != nil {
		return nil, errorAt(r.line, "%w", err)
	}
	c.sum, c.rows, c.largest = c.sum.Plus(got.Counts), c.rows+1, max(c.largest, got.Flips)
	return g, c.addTo(g, r, got)
}

func (c *counter) close() error {
	if err := c.release(true); err != nil {
		return err
	}
	if err := c.settleTotals(); err != nil {
		return err
	}
	if c.sum.Flips == 0 {
		return errNoFlips
	}
	if c.Rows == rowsGroups { // they are numbered only now that the totals are known
		for i, g := range slices.SortedFunc(slices.Values(c.groups), byFirstRow) {
			g.name = joinNames(c.groupPrefix(), strconv.Itoa(i+1))
		}
	}
	return nil
}
