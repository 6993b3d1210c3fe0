package flipfile

import (
	"slices"
	"strings"
	"unicode"
)

// A record is the cells of a line of text or of a row of a sheet.
type record []string

// A row is a record in its place.
type row struct {
	record
	line     int  // 0 in a typed sequence
	order    int  // among the rows of all tables, which is their order in time without --time
	setApart bool // it follows an empty row, and the row before it did not
}

// clone returns a row that outlasts the source's next one.
func (r row) clone() *row {
	r.record = slices.Clone(r.record)
	return &r
}

// A visitor is given a line's cells, which last until it returns.
type visitor func(cells record, line int) error

// A source is a file's rows.
type source struct {
	each func(visitor) error // stops at the first error

	delimiter    rune // 0 in a sheet, and where the text is one run
	quotedRows   bool // rows start with a quote, as R's names for them do
	savedAsTable bool // a .csv, a .tsv or a sheet, so perhaps written by pandas

	sheet *sheet // nil in text
}

// cell returns a column's text without the spaces around it.
func (r record) cell(column int) string {
	if column < 0 || column >= len(r) {
		return ""
	}
	return strings.TrimSpace(r[column])
}

// width returns the number of cells up to the last that is filled.
func (r record) width() int {
	width := len(r)
	for width > 0 && r.cell(width-1) == "" {
		width--
	}
	return width
}

// filled returns the cells that are not empty.
func (r record) filled() []string {
	var cells []string
	for column := range r {
		if cell := r.cell(column); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

// isComment is true of "# a note" and of a Markdown fence, but not of "# 1",
// which may number a row.
func isComment(text string) bool {
	note, ok := strings.CutPrefix(text, "# ")
	return ok && !startsWithDigit(note) || strings.HasPrefix(text, "```")
}

func startsWithDigit(text string) bool { return text != "" && '0' <= text[0] && text[0] <= '9' }

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

func hasRepeats(texts []string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(texts)))) < len(texts)
}

// most reports whether a test holds for more than half of the items.
func most[T any](items []T, holds func(T) bool) bool {
	count := 0
	for _, item := range items {
		if holds(item) {
			count++
		}
	}
	return 2*count > len(items)
}
