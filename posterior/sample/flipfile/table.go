package flipfile

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/posterior/sample"
)

// headRows is how many rows are held back to work out the layout.
const headRows = 100

// A source is the rows of a text file or a sheet.
type source struct {
	next func() (row, error) // its cells last until the next call; io.EOF ends the rows
	dialect
}

// A span is adjacent columns, counted from 0, with both ends included.
type span struct{ first, last int }

func (s span) has(column int) bool { return s.first <= column && column <= s.last }

// A table is a source whose layout is known.
type table struct {
	source
	words   vocabulary
	head    []row  // the first rows of data
	kinds   []kind // of each column
	width   int    // of most rows
	header  row    // without cells if there is none
	guessed bool   // nothing but its place shows that the header is one

	by     int // the column of groups, or -1
	names  []string
	groups map[string]int
}

func openTable(src source, o Options) (*table, error) {
	t := &table{source: src, words: newVocabulary(o), by: -1, names: []string{""}}
	for size := 0; len(t.head) < headRows && (size < maxCells || len(t.head) < 3); {
		r, err := src.next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if r.width() > 0 || isQuotedBlank(r) && len(t.head) > 0 {
			t.head = append(t.head, row{slices.Clone(r.cells), r.line})
			for _, cell := range r.cells {
				size += 1 + len(cell)
			}
		}
	}
	if len(t.head) == 0 {
		return nil, errNoFlips
	}
	err := t.findHeader(o)
	if err == nil && o.By != "" {
		t.names, t.groups = nil, map[string]int{}
		t.by, err = t.column("--by", o.By)
	}
	return t, err
}

// group returns the index of a row's group in t.names.
func (t *table) group(r row) (int, error) {
	if t.by < 0 {
		return 0, nil
	}
	name := trim(r.cell(t.by))
	if i, ok := t.groups[name]; ok {
		return i, nil
	}
	switch {
	case name == "":
		return 0, errorAt(r.line, "column %s, which --by reads, is empty; name the group in every row", t.describe(t.by))
	case garbled(name):
		return 0, encodingError(r.line)
	case len(t.names) == sample.MaxGroups:
		return 0, errorAt(r.line, "--by gives more than the limit of %d groups", sample.MaxGroups)
	}
	name = strings.Clone(name)
	t.groups[name] = len(t.names)
	t.names = append(t.names, name)
	return len(t.names) - 1, nil
}
