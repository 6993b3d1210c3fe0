package flipfile

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The first rows of a table decide its layout. The rest are held to it.
const (
	headRows  = 1000
	headCells = 200_000
)

// A table is a source whose header, if it has one, has been found.
type table struct {
	source
	Options
	words vocabulary

	header  []string // nil if there is none
	titles  []row    // left out above the header
	head    []row    // the first rows of data, which have been read
	width   int      // of most rows
	columns []profile

	lastLine int
	afterGap bool
}

func openTable(rows source, o Options) (*table, error) {
	t := &table{source: rows, Options: o, words: newVocabulary(o)}
	for cells := 0; len(t.head) < headRows && cells < headCells; {
		r, err := t.nextRow()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return t, err
		}
		r.cells = slices.Clone(r.cells)
		t.head, cells = append(t.head, r), cells+len(r.cells)
	}
	if err := t.findHeader(); err != nil {
		return t, err
	}
	if len(t.head) == 0 {
		return t, errNoFlips
	}
	t.columns = t.profiles(t.head, t.header)
	return t, nil
}

func (t *table) profiles(rows []row, header []string) []profile {
	width := row{cells: header}.width()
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

// nextRow returns the next row that is not empty.
func (t *table) nextRow() (row, error) {
	for {
		r, err := t.next()
		if err != nil {
			return r, err
		}
		if r.width() > 0 {
			afterGap := t.lastLine > 0 && r.line > t.lastLine+1
			r.setApart = afterGap && !t.afterGap
			t.lastLine, t.afterGap = r.line, afterGap
			return r, nil
		}
	}
}

// eachRow visits the rows of data. It reads one ahead, to say which is the last.
func (t *table) eachRow(visit func(r row, isLast bool) error) error {
	for i := range len(t.head) - 1 {
		if err := visit(t.head[i], false); err != nil {
			return err
		}
	}
	held := t.head[len(t.head)-1]
	held.cells = slices.Clone(held.cells)
	for {
		r, err := t.nextRow()
		switch {
		case errors.Is(err, io.EOF):
			return visit(held, true)
		case err != nil:
			return err
		case isComment(r.cells[0]):
			continue
		}
		if err := visit(held, false); err != nil {
			return err
		}
		r.cells = append(held.cells[:0], r.cells...)
		held = r
	}
}

// name returns a column's name in the header, or else its number.
func (t *table) name(column int) string {
	if name := (row{cells: t.header}).cell(column); name != "" {
		return name
	}
	return strconv.Itoa(column + 1)
}

// blameEncoding replaces an error that text in another code page may have caused.
func (t *table) blameEncoding(err error) error {
	for _, r := range slices.Concat([]row{{cells: t.header, line: 1}}, t.head) {
		if !utf8.ValidString(strings.Join(r.cells, "")) {
			return errEncoding
		}
	}
	return err
}
