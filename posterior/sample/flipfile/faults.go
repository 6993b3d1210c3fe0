package flipfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/number"
)

// isTooWide is true where an unquoted comma, in a name or in 1,200, has moved the cells.
func (c *counter) isTooWide(r *row) bool {
	return c.delimiter != 0 && !c.isRange && r.width() > cmp.Or(len(c.header), c.width)
}

// refuse says why a row cannot be counted, with the readings that may mend that.
func (c *counter) refuse(r *row) error {
	got := c.read(r)
	q := &question{cause: got.fault, isFault: true, advice: "correct it, or leave the line out with --lines"}
	switch {
	case c.isTooWide(r):
		q.cause = fmt.Sprintf("there are %d cells, but the table has %d columns", r.width(), cmp.Or(len(c.header), c.width))
	case got.fault == uncomputedCause:
		return errorAt(r.line, "%s", got.fault)
	case strings.HasSuffix(got.fault, rateCause):
		q.advice = rateAdvice
	case got.stray != "":
		c.askAboutValue(q, got.stray)
	}
	// Leaving rows out is a reading only if they are few.
	faulty := []int{r.line}
	for _, other := range c.head {
		if other.line > r.line && (c.read(&other).fault != "" || c.isTooWide(&other)) {
			faulty = append(faulty, other.line)
		}
	}
	if len(faulty) <= maxListed && 2*len(faulty) < len(c.head) && !c.hasSeveralTables {
		q.readings = append(answers("lines", c.lines.without(faulty, openEnd).String()), q.readings...)
	}
	if r.setApart && !c.hasSeveralTables { // a second table may start here
		q.readings = append(answers("lines", c.lines.without([]int{r.line}, r.line).String()), q.readings...)
	}
	return errorAt(r.line, "%w", q)
}

// askAboutValue words the question about a value that is neither heads nor tails.
func (c *counter) askAboutValue(q *question, stray string) {
	found, column := c.valuesWith(stray), c.columns[c.first]
	q.cause = fmt.Sprintf("%s is neither heads nor tails (values found: %s)", quote(stray), quoteAll(found))
	q.advice = "correct it, sort the values with --success and --failure, or leave the line out with --lines"
	switch value := normal(stray); {
	case value == "t" && c.coder.pair == nil && len(c.words.all()) == 0:
		q.cause, q.readings = "every value is T, which may be tails or true", answers("success", "H", "T")
		return
	case number.Is(value) && strings.Contains(value, "e+"):
		q.advice = "a spreadsheet may have rounded a run of digits, so enter runs as text"
		return
	case !c.readsRuns && c.words.isRun(stray) && column.kind == outcomes:
		q.cause = quote(stray) + " stands among single flips, so may be a slip, a total or a run"
		q.readings = append(c.asCounts(), c.asRuns())
		return
	case column.kind == numbers && number.IsRate(stray):
		q.cause, q.advice = quote(stray)+rateCause, rateAdvice
		return
	case column.kind == numbers:
		q.readings = c.asCounts()
		q.advice = "for counts, give --trials or --tails with the column that goes with it"
	}
	if len(found) <= maxCategories && (column.kind != numbers || len(found) <= 2) {
		q.readings = append(q.readings, c.coder.sortings(found)...)
	}
}

// valuesWith returns the first few distinct values of the first rows, and one more.
func (c *counter) valuesWith(stray string) (found []string) {
	add := func(text string) {
		isSame := func(other string) bool { return valueOf(other) == valueOf(text) }
		if len(found) <= maxListed && !c.coder.isMissing(valueOf(text)) && !slices.ContainsFunc(found, isSame) {
			found = append(found, text)
		}
	}
	for _, r := range c.head {
		for column := c.first; column <= c.last; column++ {
			if cell := r.cell(column); c.readsRuns && c.splits(cell) {
				for flip := range c.words.flipsOf(sampleOf(cell)) {
					add(flip)
				}
			} else if c.labelOf(&r, c.read(&r)) != totalLabel {
				add(cell)
			}
		}
	}
	add(stray)
	return found
}

// asRuns is the reading of each symbol in the column's cells as a flip.
func (c *counter) asRuns() reading {
	name := c.flagValue(c.first)
	return reading{flags: []flag{{"column", name + ":" + name}}}
}

// asCounts returns the readings of the column as successes. Its trials are a column
// that is seldom less. Only if there is none may any other column be its tails.
func (c *counter) asCounts() []reading {
	var trials, tails []string
	for column, profile := range c.columns {
		if !profile.mayHoldCounts() || !c.isFree(column) {
			continue
		}
		tails = append(tails, c.flagValue(column))
		if most(c.head, func(r row) bool {
			successes, _ := number.ParseCount(r.cell(c.first), true)
			all, _ := number.ParseCount(r.cell(column), true)
			return successes <= all
		}) {
			trials = append(trials, c.flagValue(column))
		}
	}
	if len(trials) > 0 && len(tails) > 1 || !c.columns[c.first].mayHoldCounts() {
		tails = nil
	}
	readings := append(answers("trials", trials...), answers("tails", tails...)...)
	for i, r := range readings {
		if len(c.Columns) == 0 {
			readings[i].flags = []flag{{"column", c.flagValue(c.first)}, r.flags[0]}
		}
	}
	return readings
}
