package flipfile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// noColumn stands for a column that the options do not ask for.
const noColumn = -1

// narrowGrid is the most columns of outcomes that suggest variables, not a wrapped run.
const narrowGrid = 4

// A span is the columns that hold one group's outcomes, or the one of its successes.
type span struct {
	first, last int
	isRange     bool // it was typed as FIRST:LAST, or is a whole file of outcomes
}

func (s span) has(column int) bool { return s.first <= column && column <= s.last }

// matching returns the columns of a header that have a name.
func matching(header []string, name string) []int {
	fold := func(text string) string { return strings.Join(strings.Fields(strings.TrimPrefix(text, "# ")), " ") }
	var columns []int
	for column, cell := range header {
		if strings.EqualFold(fold(cell), fold(name)) {
			columns = append(columns, column)
		}
	}
	return columns
}

// splitRange cuts FIRST:LAST at the colon that leaves a column on each side.
func splitRange(text string, isColumn func(string) bool) (first, last string, ok bool) {
	for at, char := range text {
		if char == ':' && isColumn(text[:at]) && isColumn(text[at+1:]) {
			return text[:at], text[at+1:], true
		}
	}
	return "", "", false
}

// find returns the column that a flag names. A number is a name if the header has it.
func (t *table) find(flag, name string) (int, error) {
	if name == "" {
		return noColumn, nil
	}
	found := matching(t.header, name)
	if len(found) > 1 {
		const advice = "%s: columns %d and %d are both named %s; give the number"
		return 0, fmt.Errorf(advice, flag, found[0]+1, found[1]+1, quote(name))
	}
	if len(found) == 1 {
		return found[0], nil
	}
	if n, err := strconv.Atoi(name); err == nil && n >= 1 && n <= len(t.columns) {
		return n - 1, nil
	}
	if t.header == nil {
		const advice = "%s %s: there is no header, so give a number from 1 to %d"
		return 0, fmt.Errorf(advice, flag, quote(name), len(t.columns))
	}
	return 0, fmt.Errorf("%s %s is not among the columns: %s", flag, quote(name), quoteAll(t.header.filled()))
}

func (t *table) findAll(flag string, names []string) ([]int, error) {
	columns := make([]int, len(names))
	for i, name := range names {
		var err error
		if columns[i], err = t.find(flag, name); err != nil {
			return nil, err
		}
	}
	return columns, nil
}

// findSpans returns the columns that --column names.
func (t *table) findSpans() ([]span, error) {
	isColumn := func(name string) bool {
		column, err := t.find("--column", name)
		return err == nil && column != noColumn
	}
	var spans []span
	for _, name := range t.Columns {
		first, last, isRange := splitRange(name, isColumn)
		isRange = isRange && !isColumn(name)
		if !isRange {
			first, last = name, name
		}
		// In 2:4 both are positions unless both are names.
		ends, err := t.findAll("--column", []string{first, last})
		if len(matching(t.header, first)) != len(matching(t.header, last)) && isDigits(first+last) {
			ends, err = (&table{columns: t.columns}).findAll("--column", []string{first, last})
		}
		switch {
		case err != nil:
			return nil, err
		case ends[0] == noColumn:
			return nil, errors.New("--column is empty")
		case ends[0] > ends[1]:
			return nil, fmt.Errorf("--column %s runs backwards", quote(name))
		case isRange && (t.hasCounts() || t.Weight != ""):
			const advice = "--column %s is a range, which is for outcomes; repeat --column for counts"
			return nil, fmt.Errorf(advice, quote(name))
		}
		spans = append(spans, span{first: ends[0], last: ends[1], isRange: isRange})
	}
	return spans, nil
}

// onlySpan returns the outcomes where no column is named: a whole file of them,
// or the only column that could hold flips. The taken ones have other uses.
func (t *table) onlySpan(taken []int) (span, error) {
	var candidates, listing []int
	for column, p := range t.columns {
		if p.mayHoldFlips() && !slices.Contains(taken, column) {
			candidates = append(candidates, column)
			if p.holdsListed(t.words) {
				listing = append(listing, column)
			}
		}
	}
	if len(taken) == 0 && t.isGridOfFlips() {
		return span{last: len(t.columns) - 1, isRange: true}, nil
	}
	if len(listing) == 1 && !t.columns[listing[0]].numeric {
		candidates = listing // --success names a value that no other column has
	}
	if len(t.columns) == 1 && len(taken) == 0 {
		return span{}, nil
	}
	if len(candidates) != 1 {
		return span{}, t.askColumn(candidates)
	}
	return span{first: candidates[0], last: candidates[0]}, nil
}

// isGridOfFlips reports whether the table is one run, cut into cells and lines.
func (t *table) isGridOfFlips() bool {
	if t.header != nil || len(t.columns) < 2 {
		return false
	}
	if only := t.head[0]; len(t.head) == 1 {
		return only.line == 0 || t.words.isRun(strings.Join(only.record, " ")) || only.width() > narrowGrid
	}
	for _, p := range t.columns {
		isOther := t.words.isOpen() && p.kind == categories
		if p.kind != outcomes && p.kind != runs && p.kind != empty && !isOther {
			return false
		}
	}
	isEven := !slices.ContainsFunc(t.head, func(r row) bool { return r.width() != t.width })
	isNarrow := isEven && t.width <= narrowGrid && len(t.head) >= t.width && t.columns[0].kind != runs
	return !isNarrow || t.delimiter == ' '
}

// askColumn lists the columns that could hold flips, or all if none could, with
// their first values and the flags that fit each.
func (t *table) askColumn(candidates []int) error {
	const shownValues = 3
	cause := "several columns could hold the flips"
	if len(candidates) == 0 {
		cause = "no column looks like outcomes"
		for column := range t.columns {
			candidates = append(candidates, column)
		}
	}
	slices.SortStableFunc(candidates, func(a, b int) int { return int(t.columns[a].kind - t.columns[b].kind) })
	var choices []string
	for _, column := range candidates {
		p, name := t.columns[column], t.flagValue(column)
		flags := "--column " + name
		switch {
		case p.numeric && p.kind != outcomes:
			flags += " with --trials or --tails, or --weight " + name
		case p.kind != outcomes && p.kind != runs:
			flags += " with --success"
		}
		values := quoteAll(p.distinct[:min(shownValues, len(p.distinct))])
		choices = append(choices, fmt.Sprintf("%s (%s): %s", quote(t.name(column)), values, flags))
	}
	if !slices.ContainsFunc(t.columns, func(p profile) bool { return p.kind != outcomes }) {
		choices = append(choices, fmt.Sprintf("all as one run: --column 1:%d", len(t.columns)))
	}
	return fmt.Errorf("%s. %s", cause, list(choices, "; "))
}
