package flipfile

import (
	"math"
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
		return !t.holdsValue(first) && !t.words.isRun(first.cell(0)), nil
	}
	columns := t.profiles(body, nil)
	numberedFrom := numberedLabels(first)
	cast := map[vote]bool{}
	for column, below := range columns {
		if column >= numberedFrom {
			cast[unsure] = true
		} else {
			cast[t.vote(first, column, below)] = true
		}
	}
	if cast[forHeader] != cast[forData] {
		return cast[forHeader], nil
	}
	if !cast[forData] && !cast[unsure] {
		return true, nil
	}
	cause := quoteAll(first.filled()) + " could be a header or data"
	return false, errorAt(first.line, "%w", &question{cause: cause, readings: answers("header", headerYes, headerNo)})
}

// numberedLabels returns the column from which a row reads 0, 1, 2 or 1, 2, 3 to
// its end, as pandas and people name columns. If there is none it is past them all.
func numberedLabels(r row) int {
	for from := range min(2, r.width()-1) {
		for start := range 2 {
			counts := true
			for column := from; column < r.width(); column++ {
				counts = counts && r.cell(column) == strconv.Itoa(start+column-from)
			}
			if counts {
				return from
			}
		}
	}
	return math.MaxInt
}

func (t *table) vote(first row, column int, below profile) vote {
	cell := first.cell(column)
	value := valueOf(cell)
	switch {
	case cell == "" && column == 0 && below.numeric && len(below.distinct) == len(below.cells) && first.width() > 1:
		return forHeader // the corner above an index
	case t.words.isMissing(value) || below.kind == empty:
		return silent
	case below.kind == outcomes || below.kind == runs:
		v := t.voteOverFlips(cell, below)
		if v == forData && t.mayBeDefaultName(first, column) {
			return unsure
		}
		return v
	case below.numeric && number.Is(cell), below.kind == codes && hasShapeOf(cell, below.distinct), below.count[value] > 0:
		return forData
	case below.kind == codes && hasDigit(cell):
		return unsure
	case below.numeric, below.kind == codes:
		return forHeader
	}
	return silent
}

// hasShapeOf reports whether a cell has a digit, and starts with one just if some other does.
func hasShapeOf(cell string, others []string) bool {
	startsAlike := func(other string) bool { return startsWithDigit(other) == startsWithDigit(cell) }
	return hasDigit(cell) && slices.ContainsFunc(others, startsAlike)
}

// mayBeDefaultName reports whether a flip is spelled as its column is often named.
// A plain text file of nothing but outcomes is a run all the same.
func (t *table) mayBeDefaultName(first row, column int) bool {
	value := normal(first.cell(column))
	isName := value == "y" || value == "success" || value == "0" && column == first.width()-1
	return isName && (t.savedAsTable || t.width > 1)
}

// voteOverFlips judges the cell above a column of outcomes or runs.
func (t *table) voteOverFlips(cell string, below profile) vote {
	value, usual := valueOf(cell), valueOf(below.cells[0])
	isSlip := func(other string) bool { return isSlipFor(value, valueOf(other)) }
	switch {
	case below.count[value] > 0, t.words.listed(value) != neither:
		return forData
	case t.words.isRun(cell) && isKnown(usual),
		t.words.isFlips(cell) && below.kind == runs && !slices.Contains(usualNames, value):
		return forData
	case isKnown(value) && len(pairsOf(value, usual)) > 0 && isLetter(value) == isLetter(usual):
		return forData
	case slices.Contains(usualNames, value), isKnown(value) && isKnown(usual) && len(pairsOf(value, usual)) == 0:
		return forHeader
	case isKnown(value), number.Is(cell) && below.numeric,
		isLetter(value) && isLetter(usual) && !below.numeric,
		slices.ContainsFunc(below.distinct, isSlip),
		below.kind == runs && t.words.resemblesRun(cell):
		return unsure
	case t.words.isOpen() && !isKnown(usual) && len(below.distinct) == 1 && below.holdsListed(t.words):
		return unsure // it may be the only failure
	}
	return forHeader
}
