package flipfile

import (
	"cmp"
	"errors"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

// A ledger reads rows of successes and trials.
type ledger struct {
	table             *table
	successes, trials int    // columns
	mode              string // Options.Rows
	groups            []ledgerGroup

	trend    trend
	rows     int
	sum      posterior.Counts // of those rows as they are written
	halves   posterior.Counts // of the rows that lack one count, which a spreadsheet sums too
	sumLine  int              // of the first row that holds the sum of those above
	lastLine int
}

type ledgerGroup struct {
	record   sample.Record
	missing  int
	previous posterior.Counts
}

func readCounts(t *table, o Options) (Data, error) {
	s, _, err := t.span(o.Column)
	if err != nil {
		return Data{}, err
	}
	trials, err := t.column("--trials", o.Trials)
	switch {
	case err != nil:
		return Data{}, err
	case s.first != s.last:
		return Data{}, errors.New("with --trials, --column is one column, not a range")
	case trials == s.first || trials == t.by:
		return Data{}, errors.New("--trials names the same column as --column or --by")
	}
	l := &ledger{table: t, successes: s.first, trials: trials, mode: o.Rows}
	if err := t.scan(l, t.cellLimit()); err != nil {
		return Data{}, err
	}
	if l.mayBeTotals() {
		return Data{}, errMaybeTotals
	}
	if l.mode == "" {
		if err := l.doubtBatches(); err != nil {
			return Data{}, err
		}
	}
	if l.sum.Flips == 0 {
		return Data{}, errNoFlips
	}
	var d Data
	for i := range l.groups {
		g := &l.groups[i]
		d.Sample = append(d.Sample, sample.Group{Name: t.names[i], Flips: &g.record, Missing: g.missing})
	}
	return d, nil
}

func (l *ledger) add(r row, group int) error {
	for group >= len(l.groups) {
		l.groups = append(l.groups, ledgerGroup{})
	}
	g := &l.groups[group]
	counts, ok := l.parse(r)
	if !ok {
		g.missing++
		l.halves = l.halves.Plus(counts)
		return l.checkCells(r)
	}
	if counts.Heads > counts.Flips {
		return errorAt(r.line, "%d successes in %d trials; check --column and --trials", counts.Heads, counts.Flips)
	}
	if l.lastLine = r.line; l.mode == "" && l.rows > 1 && counts.Flips > 0 {
		if l.addsUp(counts) {
			l.sumLine = cmp.Or(l.sumLine, r.line)
		} else if counts.Flips == l.sum.Flips && l.table.lacksLabel(r) {
			return errorAt(r.line, "this row has no label, and as many trials as all those above; remove it if it is a total, or give --rows batches if each row is new flips")
		}
	}
	batch := counts
	since := counts.Since(g.previous)
	if l.mode == "totals" {
		if batch = since; batch.Heads < 0 || batch.Tails() < 0 {
			return errorAt(r.line, "%d of %d cannot follow %d of %d in running totals; check the order, --by and --rows", counts.Heads, counts.Flips, g.previous.Heads, g.previous.Flips)
		}
	} else if g.previous.Flips > 0 {
		l.trend.add(since)
	}
	if g.record.Len()+batch.Flips > sample.MaxFlips {
		if l.mayBeTotals() {
			return errMaybeTotals
		}
		return tooManyFlips(r.line)
	}
	g.record.Batch(batch)
	g.previous, l.sum = counts, l.sum.Plus(counts)
	l.rows++
	return nil
}

func (l *ledger) parse(r row) (posterior.Counts, bool) {
	commas := l.table.delimiter == ','
	successes, ok := parseCount(r.cell(l.successes), commas)
	trials, trialsOK := parseCount(r.cell(l.trials), commas)
	return posterior.Counts{Heads: successes, Flips: trials}, ok && trialsOK
}

// checkCells finds the fault in a row that does not parse, unless it is only
// that a count is missing.
func (l *ledger) checkCells(r row) error {
	for _, column := range []int{l.successes, l.trials} {
		cell := trim(r.cell(column))
		if _, ok := parseCount(cell, l.table.delimiter == ','); ok || isMissing(normal(cell)) {
			continue
		}
		cause := "is not a count; check --column and --trials"
		if isGrouped(cell, ".") || isGrouped(cell, ",") {
			cause = "may have a thousands separator or decimals; save counts as plain digits"
		}
		return errorAt(r.line, "%s in column %s %s", quote(cell), l.table.describe(column), cause)
	}
	return nil
}

func (l *ledger) isSum(r row) bool {
	counts, ok := l.parse(r)
	return ok && l.rows > 0 && l.addsUp(counts)
}

func (l *ledger) addsUp(counts posterior.Counts) bool {
	return counts == l.sum || counts == l.sum.Plus(l.halves)
}

func (l *ledger) checkLast(r row, setApart bool) error {
	// Two equal batches are usual, and so are the running totals 10, 20, 30.
	if !setApart && (l.rows < 2 || l.rows == 2 && l.mode == "totals") {
		return nil
	}
	if l.rows == 2 && l.mayBeTotals() {
		return errorAt(r.line, "this row is the sum of those above; label it Total if it is a footer, or give --rows totals if the counts are running totals")
	}
	return errorAt(r.line, "this row is the sum of those above; if it is a footer, remove it or label it Total, and if not, add a Total row below it")
}
