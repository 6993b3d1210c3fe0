package flipfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A table is a source whose header, if it has one, has been found.
type table struct {
	source
	Options
	words vocabulary

	header  record // nil if there is none
	titles  []row  // left out above the header
	head    []row  // the first chunk of data, which decides the layout
	width   int    // of most rows
	columns []profile
	rest    *chunker // the rows after the head
}

func openTable(rows source, o Options) (*table, error) {
	t := &table{source: rows, Options: o, words: newVocabulary(o), rest: &chunker{source: rows}}
	var err error
	if t.head, err = t.rest.read(new(chunk)); err != nil {
		return t, err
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
	for _, r := range slices.Concat([]row{{record: t.header}}, t.head) {
		if !utf8.ValidString(strings.Join(r.record, "")) {
			return errEncoding
		}
	}
	return err
}
