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

// A cellReader turns the cells of a row into counts.
type cellReader struct {
	*table
	roles
	naming        []int // the columns that name the rows, with one that numbers them first
	besideNumbers bool  // numbers may stand right of the outcomes
	maxWidth      int

	coder     *coder
	readsRuns bool
	got       rowCounts // of the row in hand
	ordered   []bool    // its flips
}

// rowCounts is what a row's cells say.
type rowCounts struct {
	posterior.Counts
	missing int
	fault   string // why the row cannot be counted
	stray   string // the value that is no flip, if that is why
}

func (c *rowCounts) isData() bool { return c.fault == "" && (c.missing == 0 || c.Flips > 0) }

// newCellReader settles how cells are read, or asks what the first rows leave open.
func newCellReader(t *table, columns roles) (*cellReader, error) {
	p := &cellReader{table: t, roles: columns, maxWidth: cmp.Or(len(t.header), t.width)}
	p.besideNumbers = p.hasBatches() || p.isRange || number.Is(t.head[0].cell(p.last+1))
	for column, profile := range t.columns {
		switch {
		case p.has(column) || column == p.weight || column == p.partner:
		case profile.kind == rowNumbers:
			p.naming = slices.Insert(p.naming, 0, column)
		case (!profile.numeric || !p.isFree(column)) && 2*len(profile.cells) > len(t.head):
			p.naming = append(p.naming, column)
		}
	}
	if t.hasCounts() {
		return p, nil
	}
	var cells []string
	for _, profile := range t.columns[p.first : p.last+1] {
		cells = append(cells, profile.distinct...)
	}
	p.coder = newCoder(t.words, cells)
	column := t.columns[p.first]
	isWholeLine := t.delimiter == 0 && !t.savedAsTable
	isUnclear := column.kind == categories || column.kind == numbers
	p.readsRuns = p.isRange || isWholeLine || column.kind == runs || isUnclear && most(column.cells, t.words.resemblesRun)
	return p, cmp.Or(p.askIfRunsAreCounts(), p.askIfFrequencies())
}

// askIfRunsAreCounts asks about cells such as 110.
func (p *cellReader) askIfRunsAreCounts() error {
	column := p.columns[p.first]
	isBareRun := p.header == nil && len(p.columns) == 1 && (!p.savedAsTable || len(p.head) == 1)
	trustLength := p.header == nil || len(p.Columns) > 0
	if !p.readsRuns || p.isRange || isBareRun || areSurelyRuns(column.cells, trustLength) {
		return nil
	}
	const cause = "column %s holds %s, which may be counts that need --trials, " +
		"or runs that lost their leading zeros in a spreadsheet"
	return &question{
		cause:    fmt.Sprintf(cause, quote(p.title()), quoteAll(column.distinct)),
		readings: append(p.asCounts(), p.asRuns()),
	}
}

// hasBatches reports whether a row stands for a number of flips.
func (p *cellReader) hasBatches() bool { return p.hasCounts() || p.weight != noColumn }

// title names the column or range.
func (p *cellReader) title() string {
	if p.first == p.last {
		return p.name(p.first)
	}
	return p.name(p.first) + ":" + p.name(p.last)
}

// read returns a row's counts, which last until the next call.
func (p *cellReader) read(r *row) *rowCounts {
	p.got = rowCounts{}
	if p.hasCounts() {
		p.readCounts(r, &p.got)
	} else {
		p.readOutcomes(r, &p.got)
	}
	return &p.got
}

func (p *cellReader) readOutcomes(r *row, got *rowCounts) {
	p.ordered = p.ordered[:0]
	last := p.last
	if p.isRange && len(p.Columns) == 0 {
		last = r.width() - 1 // the lines of a run need not be equally long
	}
	for column := p.first; column <= last && got.fault == ""; column++ {
		cell := r.cell(column)
		if p.readsRuns && len(cell) > 1 && p.splits(cell) {
			p.addRun(cell, got)
		} else {
			p.addFlip(cell, got)
		}
	}
	if p.weight != noColumn && got.fault == "" {
		weight := p.readCount(r, p.weight, got)
		got.Heads, got.Flips = got.Heads*weight, got.Flips*weight
		got.missing = min(got.missing, 1) * max(weight, 1)
	}
}

func (p *cellReader) addFlip(flip string, got *rowCounts) {
	switch s := p.coder.side(flip); s {
	case neither:
		got.fault, got.stray = "it is neither heads nor tails", flip
		if flip == uncomputed {
			got.fault = uncomputedCause
		}
	case missing:
		got.missing++
	default:
		p.ordered = append(p.ordered, s == heads)
		got.Flips++
		got.Heads += int(s - tails) // 1 or 0, without a branch that random flips would defeat
	}
}

func (p *cellReader) addRun(run string, got *rowCounts) {
	for flip := range p.words.flipsOf(run) {
		if p.addFlip(flip, got); got.fault != "" {
			return
		}
	}
}

// splits reports whether a cell among runs is one, and not a phrase.
func (p *cellReader) splits(cell string) bool {
	if !p.words.isOpen() || !strings.Contains(cell, " ") {
		return p.delimiter == 0 || !number.Is(cell) || number.IsDigits(cell) // but 1,0 is one flip
	}
	return p.words.isRun(cell)
}

func (p *cellReader) readCounts(r *row, got *rowCounts) {
	successes := p.readCount(r, p.first, got)
	trials := p.readCount(r, p.partner, got)
	if len(p.Tails) > 0 {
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
func (p *cellReader) readCount(r *row, column int, got *rowCounts) int {
	cell := r.cell(column)
	count, ok := number.ParseCount(cell, p.delimiter == ',')
	switch {
	case ok:
		return count
	case p.words.isMissing(normal(cell)):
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
