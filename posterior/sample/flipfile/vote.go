package flipfile

import (
	"slices"
	"strconv"

	"github.com/betaplot/betaplot/internal/number"
)

// A vote is what one cell of the first row says about that row.
type vote int

const (
	silent vote = iota
	unsure      // it fits both readings, so another column must decide
	forHeader
	forData
)

// looksLikeHeader compares the first row with the columns below it. It asks if
// they disagree, or if all that they say is unsure.
func (t *table) looksLikeHeader(first row, body []row) (bool, error) {
	if len(body) == 0 {
		return !t.holdsValue(first), nil
	}
	cast := map[vote]bool{}
	for column, below := range t.profiles(body, nil) {
		cast[t.vote(first, column, below)] = true
	}
	if cast[forHeader] == cast[forData] && (cast[forData] || cast[unsure]) {
		q := ask(answers("header", headerYes, headerNo), "%s could be a header or data", quoteAll(first.filled()))
		return false, errorAt(first.line, "%w", q)
	}
	return !cast[forData], nil
}

// numbersColumn reports whether a cell is in a row that ends as 0, 1, 2 or
// 1, 2, 3 would, which is how pandas and people name columns.
func numbersColumn(r row, column int) bool {
	width := r.width()
	last, _ := strconv.Atoi(r.cell(width - 1))
	countsUp := func(column int) bool { return r.cell(column) == strconv.Itoa(last+1-width+column) }
	return max(1, width-2) <= last && last <= width && countsUp(width-2) && countsUp(column)
}

func (t *table) vote(first row, column int, below profile) vote {
	cell := first.cell(column)
	value, isCode := valueOf(cell), below.kind == codes && hasDigit(cell)
	switch {
	case cell == "" && column == 0 && below.numeric && len(below.distinct) == len(below.cells) && first.width() > 1:
		return forHeader // the corner above an index
	case numbersColumn(first, column):
		return unsure
	case t.words.isMissing(value) || below.kind == empty:
		return silent
	case below.kind == outcomes || below.kind == runs:
		// Columns are often named so, but a plain text of nothing but outcomes is a run.
		mayBeName := value == "y" || value == "success" || value == "0" && column == first.width()-1
		v := t.voteOverFlips(cell, below)
		if v == forData && mayBeName && (t.savedAsTable || t.width > 1) {
			return unsure
		}
		return v
	case below.numeric && number.Is(cell), below.count[value] > 0,
		isCode && startsWithDigit(cell) == startsWithDigit(below.cells[0]):
		return forData
	case isCode:
		return unsure
	case below.numeric, below.kind == codes:
		return forHeader
	}
	return silent
}

// voteOverFlips judges the cell above a column of outcomes or runs.
func (t *table) voteOverFlips(cell string, below profile) vote {
	value, usual := valueOf(cell), valueOf(below.cells[0])
	isUsualName, isPartner := slices.Contains(usualNames, value), len(pairsOf(value, usual)) > 0
	isSlip := func(other string) bool { return isSlipFor(value, valueOf(other)) }
	mayBeOnlyFailure := t.words.isOpen() && !isKnown(usual) && len(below.distinct) == 1 && below.holdsListed(t.words)
	switch {
	case below.count[value] > 0, t.words.listed(value) != neither, isPartner && isLetter(value) == isLetter(usual),
		t.words.isRun(cell) && isKnown(usual), t.words.isFlips(cell) && below.kind == runs && !isUsualName:
		return forData
	case isUsualName, isKnown(value) && isKnown(usual) && !isPartner:
		return forHeader
	case isKnown(value), number.Is(cell) && below.numeric, isLetter(value) && isLetter(usual) && !below.numeric,
		below.kind == runs && t.words.resemblesRun(cell), slices.ContainsFunc(below.distinct, isSlip), mayBeOnlyFailure:
		return unsure
	}
	return forHeader
}
