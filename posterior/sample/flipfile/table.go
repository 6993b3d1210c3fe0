package flipfile

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"unicode/utf8"
)

// The most that the head of a table holds.
const (
	headRows  = 1000
	headCells = 200_000
)

// A table is a source whose header, if it has one, has been found.
type table struct {
	source
	settings
	words vocabulary

	header  record // nil if there is none
	titles  []row  // left out above the header
	head    []row  // the first rows of data, which decide the layout
	width   int    // of most rows
	columns []profile

	lastLine int // that was read
	afterGap bool
	isCut    bool // a trial ended before the table did
}

// nextRow reads the next row that is not empty, and reports whether there is one.
func (t *table) nextRow(r *row) (bool, error) {
	for {
		cells, line, err := t.next()
		if err != nil {
			if t.isCut = errors.Is(err, errCut); t.isCut || errors.Is(err, io.EOF) {
				return false, nil
			}
			return false, err
		}
		if cells.width() > 0 {
			afterGap := t.lastLine > 0 && line > t.lastLine+1 && t.lines.has(line-1)
			r.record, r.line, r.setApart = cells, line, afterGap && !t.afterGap
			t.lastLine, t.afterGap = line, afterGap
			return true, nil
		}
	}
}

// readHead reads the first rows, and finds the header and the kinds of column.
func (t *table) readHead() error {
	for cells := 0; len(t.head) < headRows && cells < headCells; {
		var r row
		more, err := t.nextRow(&r)
		if err != nil {
			return err
		}
		if !more {
			break
		}
		t.head, cells = append(t.head, *r.clone()), cells+len(r.record)
	}
	if err := t.findHeader(); err != nil {
		return err
	}
	if len(t.head) == 0 {
		return errNoFlips
	}
	t.columns = t.profiles(t.head, t.header)
	return nil
}

// eachRow visits the head and then the rest of the rows but comments.
func (t *table) eachRow(visit func(*row) error) error {
	for i := range t.head {
		if err := visit(&t.head[i]); err != nil {
			return err
		}
	}
	var r row
	for cells := 0; ; cells += len(r.record) {
		if more, err := t.nextRow(&r); !more {
			return err
		}
		if t.isCut = t.isTrial && cells >= t.maxCells; t.isCut {
			return nil
		}
		if isComment(r.record[0]) {
			continue
		}
		if err := visit(&r); err != nil {
			return err
		}
	}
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

// blameEncoding replaces an error that text in another code page may have caused.
func (t *table) blameEncoding(err error) error {
	if err == nil {
		return nil
	}
	for _, r := range slices.Concat([]row{{record: t.header}}, t.head) {
		if i := slices.IndexFunc(r.record, func(cell string) bool { return !utf8.ValidString(cell) }); i >= 0 {
			return askEncoding(r.record[i])
		}
	}
	return err
}
