package flipfile

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

const (
	maxColumns    = 4096 // that are searched for the flips
	maxCandidates = 64   // columns that are followed past the head, to bound memory
	patience      = 100  // bad cells before a column may be given up
)

// errSettled ends a scan whose remaining rows cannot change the result.
var errSettled = errors.New("no column can be the flips")

// candidates are the spans that may hold the flips. All are read in one pass,
// for the input may be a pipe.
type candidates struct {
	all, live []*tally
	rows      int
}

func readFlips(t *table, o Options) (Data, error) {
	all, cells, err := t.spans(o)
	if err != nil {
		return Data{}, err
	}
	if err := t.scan(&candidates{all: all, live: slices.Clone(all)}, cells); err != nil && !errors.Is(err, errSettled) {
		return Data{}, err
	}
	chosen, err := t.choose(all)
	if err != nil {
		return Data{}, err
	}
	if err := t.doubtHeader(chosen); err != nil {
		return Data{}, err
	}
	if err := t.doubtFrequencies(chosen); err != nil {
		return Data{}, err
	}
	return chosen.data(t.names)
}

// spans returns a tally for each place where the flips may be, and the number
// of cells that a row may have.
func (t *table) spans(o Options) (all []*tally, cells int, err error) {
	cells = t.cellLimit()
	if o.Column != "" {
		s, ranged, err := t.span(o.Column)
		if ranged && t.header.cells == nil {
			cells = math.MaxInt
		}
		return []*tally{{words: t.words, span: s, surelyRuns: ranged && s.first == s.last}}, cells, err
	}
	if t.header.cells == nil && t.by < 0 && t.isGrid(t.head) {
		if t.isNarrow() {
			return nil, 0, errorAt(t.head[0].line, "there are %d columns and no header; give --column 1:%[1]d to read them all, or --column and the number of one", t.width)
		}
		return []*tally{{words: t.words, span: span{0, math.MaxInt}, ragged: true}}, math.MaxInt, nil
	}
	columns := t.columns()
	if columns > maxColumns {
		return nil, 0, fmt.Errorf("there are %d columns; choose with --column", columns)
	}
	for column := range columns {
		// R and pandas leave their index unnamed.
		name := normal(t.header.cell(column))
		index := column == 0 && t.header.width() > 1 && (name == "" || name == "unnamed: 0") && isIndexed(t.head)
		if column != t.by && !index {
			all = append(all, &tally{words: t.words, span: span{column, column}})
		}
	}
	if len(all) == 0 {
		return nil, 0, errNoFlips
	}
	if len(all) == 1 && len(t.head) == 1 && t.header.cells == nil {
		all[0].surelyRuns = true
	}
	return all, cells, nil
}

func (cs *candidates) add(r row, group int) error {
	for _, c := range cs.live {
		if err := c.add(r, group); err != nil {
			return err
		}
	}
	if cs.rows++; cs.rows%(2*patience) == 0 {
		cs.live = slices.DeleteFunc(cs.live, func(c *tally) bool {
			return c.bad > patience && (!c.mostlyFlips() || len(c.values) >= maxSpellings)
		})
		if len(cs.live) == 0 {
			return errSettled
		}
		if len(cs.live) > maxCandidates {
			return fmt.Errorf("%d columns could hold the flips; choose with --column NAME or --column FIRST:LAST", len(cs.live))
		}
	}
	return nil
}

func (cs *candidates) isSum(r row) bool {
	return slices.ContainsFunc(cs.live, func(c *tally) bool { return c.bad == 0 && c.isSum(r) })
}

func (cs *candidates) checkLast(r row, setApart bool) error {
	for _, c := range cs.live {
		cell := normal(r.cell(c.first))
		// After nothing but 1s, a 2 may well be the other outcome.
		strange := len(cs.all) == 1 && c.runs == 0 && c.first == c.last && !c.words.isWord(cell) &&
			!slices.ContainsFunc(c.values, func(v value) bool { return normal(v.text) == cell || len(c.values) == 1 && isNumber(v.text) })
		if c.bad == 0 && c.isSum(r) && (setApart || strange || garbled(r.label())) {
			return errorAt(r.line, "%s may be the total of the rows above; if so, remove it or label its row Total, and if not, add a Total row below it", quote(cell))
		}
	}
	return nil
}
