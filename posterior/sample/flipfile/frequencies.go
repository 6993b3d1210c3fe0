package flipfile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
)

// smallTable is the most rows that are taken for frequencies though no two of them pair up.
const smallTable = 4

// countName matches the headers that frequencies often have.
var countName = regexp.MustCompile(
	`(?i:(^|[\W_])(n|counts?|cnt|freq|frequency|frequencies|weights?|wt|qty|quantity|anzahl)($|[\W_]))` +
		`|[a-z](Count|Freq|Weight)|^[Nn]um[A-Z_ ]|(?i:^(num|number|total|cases|times|occurrences)$|^number[ _]of)` +
		`|(?i:^(кол-во|количество|число|частота|вес))|[次人頻频個个][數数]|[數数]量`)

// askIfFrequencies asks where another column may say how many flips a row stands for.
func (c *counter) askIfFrequencies() error {
	if c.weight != noColumn || c.Rows != "" || c.readsRuns || c.columns[c.first].kind == numbers {
		return nil
	}
	var q question
	for column, profile := range c.columns {
		// Right of the outcomes, 7, 8, 9 may be counts rather than row numbers.
		isIndex := profile.kind == rowNumbers && column < c.first && (len(c.head) > smallTable || !c.isNamedCount(column))
		if !c.isFree(column) || !profile.numeric || isIndex || !c.isNamedCount(column) && !c.listsEachCaseOnce(column) {
			continue
		}
		const cause = "column %s (%s) may say how many flips each row stands for"
		q.cause = cmp.Or(q.cause, fmt.Sprintf(cause, quote(c.name(column)), quoteAll(profile.distinct)))
		q.readings = append(q.readings, answers("weight", c.flagValue(column))...)
	}
	if q.cause == "" {
		return nil
	}
	q.readings = append(q.readings, answers("rows", rowsFlips)...)
	return &q
}

// isNamedCount reports whether a column is whole numbers under a header such as
// "count". A data frame with nothing else but its row names lists single cases,
// for frequencies would need a column that tells equal outcomes apart.
func (c *counter) isNamedCount(column int) bool {
	isBareFrame := len(c.columns) == 3 && c.header.cell(0) == "" && c.columns[0].kind == rowNumbers
	return countName.MatchString(c.header.cell(column)) && most(c.columns[column].cells, isCount) && !isBareFrame
}

// listsEachCaseOnce reports whether, the weights aside, the table is laid out as
// frequencies are: no two rows are the same, and some differ only in their outcome.
func (c *counter) listsEachCaseOnce(weights int) bool {
	keys := c.columnsWhere(func(column int, p profile) bool {
		// Numbers that repeat name a case, such as a dose. Others are shares or sums.
		isKey := !p.numeric || 3*len(p.distinct) <= 2*len(p.cells) || slices.Contains(c.by, column) || column == c.time
		return isKey && column != weights && !c.has(column)
	})
	var cases, sides, both []string
	for _, r := range c.head {
		outcome, name := normal(r.cell(c.first)), ""
		for _, column := range keys {
			name += r.cell(column) + "\x00"
		}
		if !c.words.isMissing(outcome) && (!isTotalLabel(outcome) || isKnown(outcome)) {
			cases, sides, both = append(cases, name), append(sides, outcome), append(both, name+outcome)
		}
	}
	// A case that never occurred has no row, so a table may have no pairs.
	mayLackPairs := len(sides) <= smallTable || len(slices.Compact(sides)) == 1
	return !hasRepeats(both) && (hasRepeats(cases) || mayLackPairs && c.columns[weights].kind != outcomes)
}
