package flipfile

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

// A ledger reads rows of successes and trials.
type ledger struct {
	table             *table
	successes, trials int // columns
	mode              string
	groups            []ledgerGroup

	sum  posterior.Counts // of the rows as they are written
	rows int
	// How each row compares with the one before it in its group.
	steps, longer, rises, repeats, drops int
}

type ledgerGroup struct {
	record   sample.Record
	missing  int
	previous posterior.Counts
}

var errMaybeTotals = errors.New("the counts look like running totals; give --rows totals if they are, or --rows batches if each row is new flips")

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
		return l.checkCells(r)
	}
	if counts.Heads > counts.Flips {
		return errorAt(r.line, fmt.Sprintf("%d successes in %d trials; check --column and --trials", counts.Heads, counts.Flips))
	}
	batch := counts
	since := counts.Since(g.previous)
	if l.mode == "totals" {
		if batch = since; batch.Heads < 0 || batch.Tails() < 0 {
			return errorAt(r.line, fmt.Sprintf("%d of %d cannot follow %d of %d in running totals; check the order, --by and --rows", counts.Heads, counts.Flips, g.previous.Heads, g.previous.Flips))
		}
	} else if g.previous.Flips > 0 {
		l.compare(since)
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

func (l *ledger) compare(since posterior.Counts) {
	l.steps++
	if since.Flips > 0 {
		l.longer++
	}
	switch {
	case since == posterior.Counts{}:
		l.repeats++
	case since.Heads >= 0 && since.Tails() >= 0:
		l.rises++
	case since.Heads <= 0 && since.Tails() <= 0:
		l.drops++
	}
}

// mayBeTotals allows for totals with a repeated row, a typo, or the newest first.
func (l *ledger) mayBeTotals() bool {
	if l.mode != "" || l.steps == 0 {
		return false
	}
	return l.rises+l.repeats == l.steps && l.rises >= l.repeats ||
		l.steps > 3 && (5*l.longer >= 4*l.steps || l.drops == l.steps)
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
		return errorAt(r.line, fmt.Sprintf("%s in column %s %s", quote(cell), l.table.describe(column), cause))
	}
	return nil
}

func (l *ledger) isSum(r row) bool {
	counts, ok := l.parse(r)
	return ok && counts == l.sum && l.rows > 0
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

// parseCount reads 1200, 1200.0, 1.2e3 and 1 200, and 1,200 where commas are
// known to group thousands. A count past the limit on flips is cut to just
// past it.
func parseCount(cell string, commas bool) (int, bool) {
	cell = trim(cell)
	if len(cell) < 10 && isDigits(cell) {
		n := 0
		for i := range len(cell) {
			n = 10*n + int(cell[i]-'0')
		}
		return n, true
	}
	for _, separator := range []string{" ", "\u00a0", "\u202f", "'", ",", "."} {
		if isGrouped(cell, separator) {
			if (separator == "." || separator == "," && !commas) && strings.Count(cell, separator) == 1 {
				return 0, false
			}
			cell = strings.ReplaceAll(cell, separator, "")
		}
	}
	x, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	if err != nil || x < 0 || x != math.Trunc(x) || math.IsInf(x, 0) {
		return 0, false
	}
	return int(min(x, sample.MaxFlips+1)), true
}

// isGrouped reports whether a cell is digits in groups of three.
func isGrouped(cell, separator string) bool {
	first, rest, ok := strings.Cut(cell, separator)
	if !ok || !isDigits(first) || len(first) > 3 || first[0] == '0' {
		return false
	}
	for group := range strings.SplitSeq(rest, separator) {
		if len(group) != 3 || !isDigits(group) {
			return false
		}
	}
	return true
}
