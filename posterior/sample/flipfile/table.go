package flipfile

import (
	"errors"
	"slices"
	"strconv"
	"unicode/utf8"
)

// The most that the head of a table holds.
const (
	headRows  = 1000
	headCells = 200_000
)

// A table is a source, with what its first rows say of its layout.
type table struct {
	source
	settings
	flips          *collector
	origin, prefix string // its name in notes, and the start of its groups' names

	header   record // nil if there is none
	titles   []row  // left out above the header
	head     []row  // the first rows of data, which decide the layout
	width    int    // of most rows
	columns  []profile
	counters []*counter // nil until the head has been read

	lastLine int  // that was read
	isCut    bool // a trial ended before the table did
}

// readTable adds a table's flips. Text in another code page is blamed for any error.
func (c *collector) readTable(rows source, origin, prefix string) error {
	t := &table{source: rows, settings: c.settings, flips: c, origin: origin, prefix: prefix}
	c.tables = append(c.tables, t)
	err := t.readRows()
	for _, counter := range t.counters {
		if err == nil {
			err = counter.close()
		}
	}
	for _, r := range slices.Concat([]row{{record: t.header}}, t.head) {
		if i := slices.IndexFunc(r.record, isGarbled); i >= 0 && err != nil {
			return askEncoding(r.record[i])
		}
	}
	return err
}

func isGarbled(text string) bool { return !utf8.ValidString(text) }

// readRows keeps the first rows until they fill the head, and then counts row by row.
func (t *table) readRows() error {
	var r row
	seen, wasGap := 0, false
	err := t.each(func(cells record, line int) error {
		if cells.width() == 0 {
			return nil
		}
		isGap := t.lastLine > 0 && line > t.lastLine+1 && t.lines.has(line-1)
		r.record, r.line, r.setApart = cells, line, isGap && !wasGap
		t.lastLine, wasGap, seen = line, isGap, seen+len(cells)
		switch {
		case t.counters == nil:
			if t.head = append(t.head, *r.clone()); len(t.head) < headRows && seen < headCells {
				return nil
			}
			seen = 0
			return t.countHead()
		case t.depth > 0 && seen > t.maxCells:
			return errCut
		case isComment(cells[0]):
			return nil
		}
		return t.countRow(&r)
	})
	if t.isCut = errors.Is(err, errCut); err != nil && !t.isCut {
		return err
	}
	if t.counters == nil {
		return t.countHead()
	}
	return nil
}

// countHead finds the header and the columns' roles, and counts the first rows.
func (t *table) countHead() (err error) {
	if err := t.findHeader(); err != nil {
		return err
	}
	if len(t.head) == 0 {
		return errNoFlips
	}
	t.columns = t.profiles(t.head, t.header)
	err = t.makeCounters()
	for i := 0; i < len(t.head) && err == nil; i++ {
		err = t.countRow(&t.head[i])
	}
	return err
}

func (t *table) countRow(r *row) error {
	t.flips.lastRow++
	r.order = t.flips.lastRow
	for _, counter := range t.counters {
		if err := counter.add(r); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) profiles(rows []row, header record) []profile {
	width := header.width()
	for _, r := range rows {
		width = max(width, r.width())
	}
	columns := make([]profile, width)
	for column := range columns {
		isIndex := column == 0 && len(header) > 0 && slices.Contains(indexNames, normal(header[0]))
		columns[column] = newProfile(rows, column, t.words, isIndex)
	}
	return columns
}

// name returns a column's name in the header, or else its number.
func (t *table) name(column int) string {
	if name := t.header.cell(column); name != "" {
		return name
	}
	return strconv.Itoa(column + 1)
}
