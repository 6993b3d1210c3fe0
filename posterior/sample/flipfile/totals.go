package flipfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/number"
	"github.com/betaplot/betaplot/posterior"
)

// The rule: a row that holds the sum of others is left out if it is labelled as
// a total or has no name. If it only holds the sum, or only has the label, ask.

var totalWords = []string{
	"total", "totals", "subtotal", "grand total", "sum", "all", "overall", "mean", "average", "count", "heads", "tails",
	"итого", "итог", "общий итог", "всего", "сумма", "среднее", "合計", "總計", "總和", "小計", "合计", "总计", "平均",
	"sub-total", "gesamt", "insgesamt", "gesamtergebnis", "gesamtsumme", "summe", "zwischensumme", "totaal", "eindtotaal",
	"total général", "sous-total", "somme", "total general", "total geral", "totales", "totale", "totale complessivo",
	"totalt", "totalsumma", "summa", "i alt", "yhteensä", "razem", "ogółem", "suma", "suma końcowa", "celkem", "spolu",
	"celkový součet", "összesen", "végösszeg", "ukupno", "toplam", "genel toplam", "σύνολο", "разом", "всього", "усього",
	"общо", "jumlah", "tổng", "tổng cộng", "รวม", "कुल", "المجموع", "الإجمالي", "総計", "小计", "합계", "총합계", "총계", "소계",
}

// isTotalLabel is true of "Total", "Total: 5" and "Total (all)", but not of "Total Wine".
func isTotalLabel(value string) bool {
	value, _, _ = strings.Cut(value, "(")
	return slices.Contains(totalWords, strings.TrimRight(value, ":. 0123456789"))
}

// A label is what a row's words say about its being a total.
type label uint8

const (
	ordinary   label = iota
	hinted           // it has a word such as Total among others
	doubtful         // it is asked about whatever it holds, as "Heads,3" under H and T is
	nameless         // the cells that name or number the other rows are empty
	totalLabel       // it has a word such as Total, or words in the place of its number
)

// An entry is a row that may be a total or, without a line, a stretch of rows that are not.
type entry struct {
	posterior.Counts
	label      label
	rows, line int
	name       string
	place      place
	group      *group
	held       *row // if it has not been counted yet
	isSum      bool
}

// maxEntries is how many rows of counts are compared one by one. Past them, only
// a row that is labelled or as large as half of all above it can be a total.
const maxEntries = 10_000

// labelOf reads a row's words. Among single flips, a word that several rows share is a name.
func (c *counter) labelOf(r *row, got *rowCounts) label {
	found := ordinary
	if len(c.naming) > 0 && !slices.ContainsFunc(c.naming, func(column int) bool { return r.cell(column) != "" }) {
		found = nameless
	} else if len(c.naming) > 0 && c.columns[c.naming[0]].kind == rowNumbers && !startsWithDigit(r.cell(c.naming[0])) {
		return totalLabel
	}
	for column := range min(len(r.record), len(c.columns)) {
		cell := r.cell(column)
		if startsWithDigit(cell) && !strings.Contains(cell, " ") || c.has(column) && got.fault == "" {
			continue
		}
		value := valueOf(cell)
		isShared := c.columns[column].count[value] > 1
		switch {
		case isShared && (c.has(column) || !c.hasBatches() && got.fault == ""):
		case isTotalLabel(value):
			return totalLabel
		case isGarbled(cell), slices.ContainsFunc(strings.Fields(value), isTotalLabel):
			found = max(found, hinted) // a word in another code page may be Total
		}
	}
	return found
}

// amountOf returns what a row would say as a total, if it has numbers for that.
func (c *counter) amountOf(r *row, got *rowCounts) (amount posterior.Counts, ok bool) {
	switch {
	case c.hasBatches() && got.isData():
		return got.Counts, true
	case c.hasBatches():
		amount.Flips, ok = number.ParseCount(r.cell(c.weight), c.delimiter == ',')
		return amount, ok
	}
	for column := c.first; column <= c.last; column++ {
		if count, isCount := number.ParseCount(r.cell(column), c.delimiter == ','); isCount {
			amount.Heads, ok = amount.Heads+count, true
		}
	}
	return amount, ok
}

// isSum reports whether an amount is the sum of some rows.
func (c *counter) isSum(amount, sum posterior.Counts) bool {
	switch {
	case c.hasCounts():
		return amount == sum && sum.Flips > 0
	case c.hasBatches(): // weights may be summed over both outcomes, or over one
		isOfOne := amount.Heads > 0 && amount.Heads == sum.Heads || amount.Heads == 0 && amount.Flips == sum.Tails()
		return amount.Flips > 0 && (amount.Flips == sum.Flips || isOfOne)
	}
	return amount.Heads == sum.Heads
}

// sumsUp reports whether an entry is the sum of so many other rows. It takes a
// label to tell the sum of one row from its repeat.
func (c *counter) sumsUp(e *entry, sum posterior.Counts, rows int) bool {
	isCandidate := e.held != nil || e.label == hinted || c.hasCounts() && e.line > 0
	isEnough := rows > 1 || rows == 1 && (e.label == totalLabel || e.label == hinted)
	if c.Rows == rowsTotals && e.held == nil {
		isEnough = rows > 2 // a third running total is often the sum of the first two
	}
	return isCandidate && isEnough && c.isSum(e.Counts, sum)
}

// subtotals returns the entries that sum the rows since the last such entry, and
// how many rows are left over.
func (c *counter) subtotals(entries []*entry) (found []*entry, rows int) {
	var sum posterior.Counts
	for _, e := range entries {
		isSum := c.sumsUp(e, sum, rows)
		if isSum {
			found = append(found, e)
		}
		if isSum || e.isSum || e.label == totalLabel {
			sum, rows = posterior.Counts{}, 0
		} else {
			sum, rows = sum.Plus(e.Counts), rows+e.rows
		}
	}
	return found, rows
}

// findSums marks the entries that sum the rows above them, those below them, the
// rest of their group or the rest of the table. Chance gives a few such sums, so
// without a label the middle two count only if the whole table is laid out so.
func (c *counter) findSums() {
	upward := slices.Clone(c.entries)
	slices.Reverse(upward)
	if !c.findMargins() && !c.findBlocks(upward) {
		c.findBlocks(c.entries)
	}
	ofRowsBelow, leftOver := c.subtotals(upward)
	ofRowsAbove, _ := c.subtotals(c.entries)
	sumsRest := func(e *entry, sum posterior.Counts, rows int) bool {
		if e.held == nil {
			sum, rows = sum.Since(e.Counts), rows-1
		}
		return c.sumsUp(e, sum, rows)
	}
	ofGroups := slices.DeleteFunc(upward, func(e *entry) bool {
		return e.group == nil || !sumsRest(e, e.group.sum, e.group.rows)
	})
	for _, e := range ofGroups {
		e.isSum = e.isSum || e.label != ordinary || len(ofGroups) == len(c.groups)
	}
	for _, e := range ofRowsBelow {
		e.isSum = e.isSum || e.label != ordinary || leftOver <= 1
	}
	for _, e := range ofRowsAbove {
		e.isSum = true
	}
	c.findSumsOfOutcomes()
	sum, rows := c.sum, c.rows
	for _, e := range c.entries {
		if e.isSum && e.held == nil {
			sum, rows = sum.Since(e.Counts), rows-1
		}
	}
	for _, e := range c.entries {
		e.isSum = e.isSum || sumsRest(e, sum, rows)
	}
}

// findSumsOfOutcomes marks two weighted rows of one name that sum the other heads
// and the other tails.
func (c *counter) findSumsOfOutcomes() {
	const fewestRows = 5 // with two names, equal weights are no sum
	halves := slices.DeleteFunc(slices.Clone(c.entries), func(e *entry) bool {
		return e.line == 0 || e.held != nil || 2*e.Heads != c.sum.Heads && 2*e.Tails() != c.sum.Tails()
	})
	if c.weight != noColumn && c.rows >= fewestRows && len(halves) == 2 && halves[0].name == halves[1].name {
		halves[0].isSum, halves[1].isSum = true, true
	}
}

// settleTotals applies the rule once the table has been read.
func (c *counter) settleTotals() error {
	c.findSums()
	var doubts []*entry
	for i, e := range c.entries {
		mayBeStale := e.label == nameless && c.hasBatches() && i == len(c.entries)-1
		switch {
		case e.label >= nameless && e.isSum, e.label == totalLabel && c.isCut:
			c.leftOut = append(c.leftOut, e.line)
		case !c.settlesTotals && (e.isSum || e.label == totalLabel || e.label == doubtful || mayBeStale):
			doubts = append(doubts, e)
		case e.held != nil:
			if _, err := c.count(e.held, c.read(e.held)); err != nil {
				return err
			}
		}
	}
	if len(doubts) == 0 {
		return nil
	}
	return c.askIfTotals(doubts)
}

func (c *counter) askIfTotals(doubts []*entry) error {
	var lines []int
	for _, e := range doubts {
		lines = append(lines, e.line)
	}
	first := doubts[0]
	cause := fmt.Sprintf("line %d, %s, may be a total", first.line, quote(first.name))
	if first.isSum {
		cause = fmt.Sprintf("line %d, %s, is the sum of the other rows", first.line, quote(first.name))
	}
	if len(doubts) > 1 {
		cause = fmt.Sprintf("%d rows may be totals, from line %d, %s", len(doubts), first.line, quote(first.name))
	}
	end := c.lastLine
	if c.isCut || c.hasSeveralTables {
		end = openEnd
	}
	if c.hasSeveralTables {
		cause += " (--lines holds for every file and sheet)"
	}
	every := c.lines
	if start := every[0].first; every.onlySkipsTop() {
		every = lineList{{start, start}, {start + 1, openEnd}}
	}
	return &question{cause: cause, readings: answers("lines", c.lines.without(lines, end).String(), every.String())}
}

// nameOf returns what a message calls a row.
func (c *counter) nameOf(r *row) string {
	name := ""
	for _, column := range c.naming {
		name = joinNames(name, r.cell(column))
	}
	return cmp.Or(name, strings.Join(r.filled(), ", "))
}
