package flipfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/posterior"

	"github.com/betaplot/betaplot/internal/number"
)

const (
	rateCause  = " is a rate, not a count"
	rateAdvice = "a rate was rounded, so give a column of the counts themselves"
)

// rowCounts is what a row's cells say.
type rowCounts struct {
	posterior.Counts
	missing int
	ordered []bool // single flips, true for heads
	fault   string // why the row cannot be counted
	stray   string // the value that is no flip, if that is why
}

func (c *rowCounts) isData() bool { return c.fault == "" && (c.missing == 0 || c.Flips > 0) }

// newCounter settles how cells are read, or asks what the first rows leave open.
func newCounter(t *table, columns roles) (*counter, error) {
	c := &counter{table: t, roles: columns, byKey: map[string]*group{}, byName: map[string]*group{}}
	c.besideNumbers = c.hasBatches() || c.isRange || number.Is(t.head[0].cell(c.last+1))
	for column, profile := range t.columns {
		if c.has(column) || column == c.weight || column == c.partner {
			continue
		}
		if c.hasBatches() && len(c.placing) < len(place{}) && c.givesPlaces(column) {
			c.placing = append(c.placing, column)
		}
		switch {
		case profile.kind == rowNumbers:
			c.naming = slices.Insert(c.naming, 0, column)
		case (!profile.numeric || !c.isFree(column)) && 2*len(profile.cells) > len(t.head):
			c.naming = append(c.naming, column)
		}
	}
	if t.hasCounts() {
		return c, nil
	}
	var cells []string
	for _, profile := range t.columns[c.first : c.last+1] {
		cells = append(cells, profile.distinct...)
	}
	c.coder = newCoder(t.words, cells)
	column := t.columns[c.first]
	isWholeLine := t.delimiter == 0 && !t.savedAsTable
	isUnclear := column.kind == categories || column.kind == numbers
	c.readsRuns = c.isRange || isWholeLine || column.kind == runs || isUnclear && most(column.cells, t.words.resemblesRun)
	return c, cmp.Or(c.askIfRunsAreCounts(), c.askIfFrequencies())
}

// askIfRunsAreCounts asks about cells such as 110.
func (c *counter) askIfRunsAreCounts() error {
	column := c.columns[c.first]
	isBareRun := c.header == nil && len(c.columns) == 1 && (!c.savedAsTable || len(c.head) == 1)
	trustLength := c.header == nil || len(c.Columns) > 0
	if !c.readsRuns || c.isRange || isBareRun || areSurelyRuns(column.cells, trustLength) {
		return nil
	}
	const cause = "column %s holds %s, which may be counts that need --trials, " +
		"or runs that lost their leading zeros in a spreadsheet"
	return ask(append(c.asCounts(), c.asRuns()), cause, quote(c.title()), quoteAll(column.distinct))
}

// hasBatches reports whether a row stands for a number of flips.
func (c *counter) hasBatches() bool { return c.hasCounts() || c.weight != noColumn }

// title names the column or range.
func (c *counter) title() string {
	if c.first == c.last {
		return c.name(c.first)
	}
	return c.name(c.first) + ":" + c.name(c.last)
}

// read returns a row's counts, which last until the next call.
func (c *counter) read(r *row) *rowCounts {
	c.got = rowCounts{ordered: c.got.ordered[:0]}
	if c.hasCounts() {
		c.readCounts(r, &c.got)
	} else {
		c.readOutcomes(r, &c.got)
	}
	return &c.got
}

func (c *counter) readOutcomes(r *row, got *rowCounts) {
	last := c.last
	if c.isRange && len(c.Columns) == 0 {
		last = r.width() - 1 // the lines of a run need not be equally long
	}
	for column := c.first; column <= last && got.fault == ""; column++ {
		cell := r.cell(column)
		if c.readsRuns && len(cell) > 1 && c.splits(cell) {
			c.addRun(cell, got)
		} else {
			c.addFlip(cell, got)
		}
	}
	if c.weight != noColumn && got.fault == "" {
		weight := c.readCount(r, c.weight, got)
		got.Heads, got.Flips = got.Heads*weight, got.Flips*weight
		got.missing = min(got.missing, 1) * max(weight, 1)
	}
}

func (c *counter) addFlip(flip string, got *rowCounts) {
	switch s := c.coder.side(flip); s {
	case neither:
		got.fault, got.stray = "it is neither heads nor tails", flip
		if flip == uncomputed {
			got.fault = uncomputedCause
		}
	case missing:
		got.missing++
	default:
		got.ordered = append(got.ordered, s == heads)
		got.Flips++
		got.Heads += int(s - tails) // 1 or 0, without a branch that random flips would defeat
	}
}

func (c *counter) addRun(run string, got *rowCounts) {
	for flip := range c.words.flipsOf(run) {
		if c.addFlip(flip, got); got.fault != "" {
			return
		}
	}
}

// splits reports whether a cell among runs is one, and not a phrase.
func (c *counter) splits(cell string) bool {
	if !c.words.isOpen() || !strings.Contains(cell, " ") {
		return c.delimiter == 0 || !number.Is(cell) || number.IsDigits(cell) // but 1,0 is one flip
	}
	return c.words.isRun(cell)
}

func (c *counter) readCounts(r *row, got *rowCounts) {
	successes := c.readCount(r, c.first, got)
	trials := c.readCount(r, c.partner, got)
	if len(c.Tails) > 0 {
		trials += successes
	}
	switch {
	case got.fault != "":
	case got.missing > 0:
		got.missing = 1
	case successes > trials:
		const cause = "%d successes in %d trials, so --column and --trials may be the wrong way round"
		got.fault = fmt.Sprintf(cause, successes, trials)
	default:
		got.Counts = posterior.Counts{Heads: successes, Flips: trials}
	}
}

// readCount returns a cell's count, and notes in got if it has none.
func (c *counter) readCount(r *row, column int, got *rowCounts) int {
	cell := r.cell(column)
	count, ok := number.ParseCount(cell, c.delimiter == ',')
	switch {
	case ok:
		return count
	case c.words.isMissing(normal(cell)):
		got.missing++
	case cell == uncomputed:
		got.fault = uncomputedCause
	case number.IsRate(cell):
		got.fault = quote(cell) + rateCause
	case number.IsGrouped(cell):
		got.fault = quote(cell) + " may have a decimal mark or a thousands separator"
	case number.Is(cell) && cell[0] != '-':
		got.fault = quote(cell) + " is not a count, but perhaps a rate or a mean"
	default:
		got.fault = quote(cell) + " is not a count"
	}
	return 0
}
