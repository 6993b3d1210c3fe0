package flipfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

var totalWords = []string{
	"total", "totals", "subtotal", "grand total", "sum", "all", "mean", "average", "count", "heads", "tails",
	"итого", "итог", "общий итог", "всего", "сумма", "среднее", "合計", "總計", "總和", "小計", "合计", "总计", "平均",
}

// isTotalLabel is true of "Total" and "Total: 5", but not of "Total Wine".
func isTotalLabel(value string) bool {
	return slices.Contains(totalWords, strings.TrimRight(value, ":. 0123456789"))
}

// labelColumn returns the column that numbers the rows, or else one that names them all.
func (t *tally) labelColumn() int {
	labels := noColumn
	for column, p := range slices.Backward(t.columns) {
		if p.kind == rowNumbers && !t.has(column) && column != t.weight && column != t.partner {
			return column
		}
		if !p.numeric && !t.has(column) && len(p.cells) >= max(1, len(t.head)-1) {
			labels = column
		}
	}
	return labels
}

// footerSigns is what suggests that a row is a total.
type footerSigns struct {
	isData                 bool // it could be counted
	isLast, setApart       bool
	isTotal, mentionsTotal bool // a cell is a word such as Total, or has one among others
	unnumbered, unlabelled bool // it lacks the number or the name that the other rows have
	isNumbers, isSum       bool // its values are numbers, and the sum of those above
}

// checkFooter reports whether a row is left out. That takes two signs: it is
// labelled as a total, and it holds the sum or cannot be data. With one sign it asks.
func (t *tally) checkFooter(r *row, got reading, isLast bool) (leftOut bool, err error) {
	isData := got.fault == "" && (got.missing == 0 || got.Flips > 0)
	unnumbered := t.numbered && !startsWithDigit(r.cell(t.labels))
	inFooter := t.footer.First > 0
	if isData && !isLast && !inFooter && !unnumbered && t.rows >= chunkRows && got.Heads != t.sum.Heads {
		return false, nil // most rows of a long file
	}
	s := footerSigns{
		isData: isData, isLast: isLast, setApart: r.setApart,
		unnumbered: unnumbered, unlabelled: t.labels != noColumn && r.cell(t.labels) == "",
	}
	s.isNumbers, s.isSum = t.sums(r, got)
	s.isTotal, s.mentionsTotal = t.labelOf(r, got)
	switch {
	case inFooter && isData && !s.isTotal && !unnumbered:
		return false, errorAt(t.footer.First, "this row looks like a total, but line %d below it is data; "+
			"remove it, or choose the rows with --lines", r.line)
	case inFooter, t.rows > 0 && t.isFooter(s):
		t.footer = Lines{First: cmp.Or(t.footer.First, r.line), Last: r.line}
		return true, nil
	case !isData || !s.isNumbers || t.Lines.Last > 0:
		return false, nil // it cannot be miscounted, or --lines has settled it
	case s.isTotal && isLast:
		return false, t.askIfTotal(r, fmt.Sprintf("--lines :%d", r.line))
	case t.Rows == "" && t.mayBeFooter(s):
		return false, t.askIfTotal(r, t.flagToCount())
	}
	return false, nil
}

// isFooter reports whether a row has two signs of a total.
func (t *tally) isFooter(s footerSigns) bool {
	switch {
	case s.isTotal && !s.isData:
		return true
	case s.isTotal && s.isSum && (s.isLast || t.Rows != RowsFlips):
		return true
	case s.unnumbered && (s.isSum || s.isTotal && s.isNumbers):
		return true
	case s.unnumbered && !s.isData && !s.unlabelled: // a note in the place of its number
		return true
	}
	return s.unlabelled && s.isSum && (!s.isData || t.hasBatches() && s.isLast)
}

// mayBeFooter reports whether a row has one sign of a total.
func (t *tally) mayBeFooter(s footerSigns) bool {
	switch {
	case s.isTotal, s.unnumbered:
		return true
	case s.isSum && (s.mentionsTotal || t.hasCounts() && t.rows > 1):
		return true
	case s.isSum:
		return s.isLast && (s.setApart || s.unlabelled)
	}
	return s.isLast && s.unlabelled && t.hasBatches()
}

// hasBatches reports whether a row stands for a number of flips.
func (t *tally) hasBatches() bool { return t.hasCounts() || t.weight != noColumn }

func (t *tally) flagToCount() string {
	switch {
	case t.hasCounts():
		return "--rows batches or --rows totals"
	case t.weight != noColumn:
		return "--lines FIRST:LAST"
	}
	return "--rows flips"
}

func (t *tally) askIfTotal(r *row, flag string) error {
	return errorAt(r.line, "%s may be a total; leave it out, as with --lines :%d, or count it with %s",
		quoteAll(r.filled()), r.line-1, flag)
}

// askIfCounted asks about a row such as "Heads,3" under a column of H and T.
func (t *tally) askIfCounted(r *row) error {
	beside := r.cell(t.last + 1)
	if !startsWithDigit(beside) || t.isRange || t.rows < 2 || t.Rows != "" || t.Lines.Last > 0 || t.besideNumbers {
		return nil
	}
	count, isCount := ParseCount(beside, false)
	if isCount && (count == t.sum.Heads || count == t.sum.Tails()) || r.setApart && isNumber(beside) {
		return t.askIfTotal(r, t.flagToCount())
	}
	return nil
}

// labelOf reports whether a cell is a word such as Total, or has one among others.
// Among single flips, a word that several rows share is a name.
func (t *tally) labelOf(r *row, got reading) (isTotal, mentionsTotal bool) {
	for column := range min(len(r.record), len(t.columns)) {
		cell := r.cell(column)
		if isDigits(cell) || t.has(column) && got.fault == "" {
			continue
		}
		value := normal(cell)
		if t.columns[column].count[value] <= 1 || t.hasBatches() || got.fault != "" {
			isTotal = isTotal || isTotalLabel(value)
			// A word in another code page cannot be read, so it may be Total.
			mentions := !utf8.ValidString(cell) || slices.ContainsFunc(strings.Fields(value), isTotalLabel)
			mentionsTotal = mentionsTotal || mentions
		}
	}
	return isTotal, mentionsTotal
}

// sums reports whether a row's values are numbers, as H and T are not, and
// whether they are the sum of the rows above.
func (t *tally) sums(r *row, got reading) (isNumbers, isSum bool) {
	if t.hasCounts() {
		return true, got.Counts == t.sum && got.Flips > 0
	}
	if t.weight != noColumn {
		weight, ok := ParseCount(r.cell(t.weight), t.delimiter == ',')
		return ok, weight == t.sum.Flips && t.rows > 1
	}
	total := 0
	for column := t.first; column <= t.last; column++ {
		if count, ok := ParseCount(r.cell(column), false); ok {
			total, isNumbers = total+count, true
		}
	}
	return isNumbers, isNumbers && t.rows > 0 && total == t.sum.Heads
}
