package flipfile

import (
	"slices"
	"strconv"
)

// narrowGrid is the most columns that suggest variables, not a wrapped run.
const narrowGrid = 4

// isGrid reports whether rows are one run that is cut into cells and lines.
func (t *table) isGrid(rows []row) bool {
	if end := slices.IndexFunc(rows, isFooter); end >= 0 {
		rows = rows[:end]
	}
	if !slices.ContainsFunc(rows, func(r row) bool { return filled(r.cells) > 1 }) {
		return false
	}
	if len(rows) == 1 {
		return true
	}
	if len(rows) > 2 && isIndexed(rows) {
		return false
	}
	other := t.commonestUnlisted(rows)
	for column := range min(t.columns(), maxCandidates) {
		var cells, flips int
		for _, r := range rows {
			if value := normal(r.cell(column)); !isMissing(value) {
				cells++
				if t.words.isFlips(value) || value == other {
					flips++
				}
			}
		}
		if 2*flips < cells {
			return false
		}
	}
	return true
}

// commonestUnlisted guesses the outcome that a lone --success leaves open.
func (t *table) commonestUnlisted(rows []row) (commonest string) {
	if !t.words.open() {
		return ""
	}
	seen := map[string]int{"": 1}
	for _, r := range rows {
		for _, cell := range r.cells {
			if value := normal(cell); !t.words.listed(value) && !isMissing(value) {
				if seen[value]++; seen[value] > seen[commonest] {
					commonest = value
				}
			}
		}
	}
	return commonest
}

// isNarrow reports whether a grid could as well be a table without a header.
func (t *table) isNarrow() bool {
	if t.width < 2 || t.width > narrowGrid || len(t.head) < t.width {
		return false
	}
	even := 0
	for _, r := range t.head {
		if r.width() == t.width && !t.words.isRun(normal(r.cell(0))) {
			even++
		}
	}
	return even >= t.width && 4*even > 3*len(t.head)
}

// isIndexed reports whether the first column numbers the rows, from 0 or 1.
func isIndexed(rows []row) bool {
	if len(rows) == 0 {
		return false
	}
	from, err := strconv.Atoi(normal(rows[0].cell(0)))
	for i, r := range rows {
		if i > 0 && (isFooter(r) || trim(r.cell(0)) == "") {
			return err == nil && from <= 1 && (i > 2 || len(rows) <= i+1)
		}
		if normal(r.cell(0)) != strconv.Itoa(from+i) {
			return false
		}
	}
	return from <= 1
}
