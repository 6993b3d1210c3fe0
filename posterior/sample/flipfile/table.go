package flipfile

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/betaplot/betaplot/posterior/sample"
)

// headRows is how many rows are held back to work out the layout.
const headRows = 100

type row struct {
	cells []string
	line  int
}

func (r row) cell(column int) string {
	if column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

// width is the number of cells up to the last that is filled.
func (r row) width() int {
	n := len(r.cells)
	for n > 0 && trim(r.cells[n-1]) == "" {
		n--
	}
	return n
}

func filled(cells []string) (n int) {
	for _, cell := range cells {
		if trim(cell) != "" {
			n++
		}
	}
	return n
}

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

// isQuotedBlank reports whether a line is "", which is how pandas writes a
// missing value in a table of one column.
func isQuotedBlank(r row) bool { return len(r.cells) == 1 && r.cells[0] == "" }

// isComment takes in the fence around pasted Markdown. It leaves out #1, which
// may name a row, and a spreadsheet's #N/A and #REF!.
func isComment(text string) bool {
	rest, ok := strings.CutPrefix(text, "#")
	if !ok {
		return strings.HasPrefix(text, "```")
	}
	return rest == "" || rest[0] == ' ' || strings.HasPrefix(rest, "# ") ||
		unicode.IsLower(rune(rest[0])) && strings.Contains(rest, " ")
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
		return 0, errorAt(r.line, fmt.Sprintf("column %s, which --by reads, is empty; name the group in every row", t.describe(t.by)))
	case garbled(name):
		return 0, encodingError(r.line)
	case len(t.names) == sample.MaxGroups:
		return 0, errorAt(r.line, fmt.Sprintf("--by gives more than the limit of %d groups", sample.MaxGroups))
	}
	name = strings.Clone(name)
	t.groups[name] = len(t.names)
	t.names = append(t.names, name)
	return len(t.names) - 1, nil
}
