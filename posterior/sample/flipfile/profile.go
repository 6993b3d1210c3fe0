package flipfile

import (
	"slices"
	"strconv"

	"github.com/betaplot/betaplot/internal/number"
)

// A kind is what most of a column's first cells are.
type kind int

const (
	empty      kind = iota
	rowNumbers      // 1, 2, 3
	codes           // text with digits: dates and S01
	names           // text that is too varied to be outcomes
	outcomes        // known or listed words
	runs            // HTTH
	numbers         // which could be counts
	categories      // a few words that repeat, which could be outcomes
)

const (
	maxCategories = 6  // distinct words that --success and --failure could sort
	minSerials    = 20 // rising numbers that make a first column identifiers
)

// A profile describes a column by the first rows of its table.
type profile struct {
	kind     kind
	cells    []string // those that are not missing
	distinct []string // as first spelled
	count    map[string]int
	numeric  bool
}

// mayHoldFlips is false for row numbers, dates and names.
func (p profile) mayHoldFlips() bool { return p.kind >= outcomes }

// mayHoldCounts is false for row numbers, fractions and years.
func (p profile) mayHoldCounts() bool {
	isYear := func(cell string) bool { return len(cell) == 4 && cell > "1900" && cell < "2100" && cell != "2000" }
	return p.numeric && p.kind != rowNumbers && most(p.cells, isCount) && !most(p.cells, isYear)
}

func isCount(cell string) bool {
	_, ok := number.ParseCount(cell, true)
	return ok
}

// indexNames are what a first column of row numbers is often called.
var indexNames = []string{"", "#", "№", "id", "index", "row", "trial", "toss"}

// newProfile describes a column. An index is one that the header leaves unnamed
// or calls so.
func newProfile(rows []row, column int, words vocabulary, isIndex bool) profile {
	p := profile{count: map[string]int{}}
	for _, r := range rows {
		cell := r.cell(column)
		if value := valueOf(cell); !words.isMissing(value) {
			p.cells = append(p.cells, cell)
			p.count[value]++
			if p.count[value] == 1 {
				p.distinct = append(p.distinct, cell)
			}
		}
	}
	// Each test runs once for a distinct value, weighed by how often it occurs.
	share := func(holds func(cell string) bool) float64 {
		total := 0
		for _, cell := range p.distinct {
			if holds(cell) {
				total += p.count[valueOf(cell)]
			}
		}
		return float64(total) / float64(max(1, len(p.cells)))
	}
	const majority, runMinority = 0.5, 0.34
	p.numeric = share(number.Is) > majority
	isWord := func(cell string) bool { return words.isWord(valueOf(cell)) }
	switch few := len(p.distinct) <= maxCategories; {
	case len(p.cells) == 0:
		p.kind = empty
	case p.numeric && numbersRows(p.cells, column == 0, isIndex):
		p.kind = rowNumbers
	case share(words.isFlips) > majority && share(words.isRun) > runMinority:
		p.kind = runs
	case share(isWord) > majority, few && p.holdsListed(words):
		p.kind = outcomes
	case p.numeric:
		p.kind = numbers
	case share(hasDigit) > majority:
		p.kind = codes
	case few && len(p.cells) > 1 && (len(p.distinct) <= 2 || len(p.distinct) < len(p.cells)):
		p.kind = categories
	default:
		p.kind = names
	}
	return p
}

// holdsListed reports whether a value of --success or --failure occurs.
func (p profile) holdsListed(words vocabulary) bool {
	return slices.ContainsFunc(words.all(), func(word string) bool { return p.count[word] > 0 })
}

// numbersRows reports whether cells number their rows. They go up by one, and may
// start again. Those of an index, or many in a first column, need only differ or rise.
func numbersRows(cells []string, isFirst, isIndex bool) bool {
	var values []int
	for _, cell := range cells {
		value, err := strconv.Atoi(normal(cell))
		if err != nil {
			continue // a total
		}
		values = append(values, value)
	}
	byOne, restarts, rises := 0, 0, 0
	for i := 1; i < len(values); i++ {
		switch values[i] {
		case values[i-1] + 1:
			byOne++
		case values[0]:
			restarts++
		}
		if values[i] > values[i-1] {
			rises++
		}
	}
	steps := len(values) - 1
	switch {
	case 2*len(values) <= len(cells):
		return false
	case isIndex && (rises == steps || steps > 1 && !hasRepeats(cells)):
		return true
	case isFirst && steps >= minSerials && rises == steps:
		return true
	}
	// Two rows may be two counts, and 0, 1, 0, 1 are flips.
	return steps > 1 && byOne+restarts == steps && byOne > 2*restarts && slices.Max(values) > 1
}
