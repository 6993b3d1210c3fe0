package flipfile

import (
	"fmt"
	"slices"
	"strings"
)

// smallTable is the most rows that are taken for frequencies though no two of them pair up.
const smallTable = 4

// askIfFrequencies asks where another column may say how many flips a row stands for.
func (t *tally) askIfFrequencies() error {
	if t.weight != noColumn || t.Rows != "" || t.readRuns || t.columns[t.first].kind == numbers {
		return nil
	}
	for column, p := range t.columns {
		isFree := !t.has(column) && column != t.time && !slices.Contains(t.by, column)
		// Right of the outcomes, 7, 8, 9 may be counts rather than row numbers.
		isIndex := p.kind == rowNumbers && column < t.first
		if isFree && p.numeric && !isIndex && t.listsEachCaseOnce(column) {
			const question = "column %s (%s) may say how many flips each row stands for; " +
				"give --weight %s, or --rows flips"
			return fmt.Errorf(question, quote(t.name(column)), quoteAll(p.distinct), t.flagValue(column))
		}
	}
	return nil
}

// listsEachCaseOnce reports whether, the weights aside, the table is laid out as
// frequencies are: no two rows are the same, and some differ only in their outcome.
func (t *tally) listsEachCaseOnce(weights int) bool {
	var keys []int
	for column, p := range t.columns {
		// Numbers that repeat name a case, such as a dose. Others are shares or sums.
		repeats := 3*len(p.distinct) <= 2*len(p.cells)
		isKey := !p.numeric || repeats || slices.Contains(t.by, column) || column == t.time
		if isKey && column != weights && !t.has(column) {
			keys = append(keys, column)
		}
	}
	outcomesOf := map[string][]string{}
	var sequence []string
	paired := false
	for _, r := range t.head {
		outcome := normal(r.cell(t.first))
		if t.words.isMissing(outcome) || isTotalLabel(outcome) && !isKnown(outcome) {
			continue
		}
		var key strings.Builder
		for _, column := range keys {
			key.WriteString(r.cell(column) + "\x00")
		}
		earlier := outcomesOf[key.String()]
		if slices.Contains(earlier, outcome) {
			return false
		}
		paired = paired || len(earlier) > 0
		outcomesOf[key.String()] = append(earlier, outcome)
		sequence = append(sequence, outcome)
	}
	// A case that never occurred has no row, so a table may have no pairs.
	mayLackPairs := len(sequence) <= smallTable || len(slices.Compact(sequence)) == 1
	return paired || mayLackPairs && t.columns[weights].kind != outcomes
}
