package flipfile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// columns is how many columns the header and the first rows show.
func (t *table) columns() int {
	n := t.header.width()
	for _, r := range t.head {
		n = max(n, r.width())
	}
	return n
}

func sameName(a, b string) bool {
	return strings.EqualFold(strings.Join(strings.Fields(trim(a)), " "), strings.Join(strings.Fields(b), " "))
}

func (r row) has(name string) bool {
	return slices.ContainsFunc(r.cells, func(cell string) bool { return sameName(cell, name) })
}

// position turns a number counted from 1 into an index.
func position(text string) (int, bool) {
	n, err := strconv.Atoi(trim(text))
	return n - 1, err == nil && n > 0
}

// column finds the column that a flag names or numbers.
func (t *table) column(flag, name string) (int, error) {
	found := -1
	for i, cell := range t.header.cells {
		if sameName(cell, name) {
			if found >= 0 {
				return 0, errorAt(t.header.line, "columns %d and %d are both named %s; give %s a number", found+1, i+1, quote(name), flag)
			}
			found = i
		}
	}
	if found >= 0 {
		return found, nil
	}
	return t.numbered(flag, name)
}

func (t *table) numbered(flag, number string) (int, error) {
	if i, ok := position(number); ok && i < t.columns() {
		return i, nil
	}
	switch {
	case slices.ContainsFunc(t.header.cells, garbled):
		return 0, encodingError(t.header.line)
	case t.header.cells == nil:
		return 0, fmt.Errorf("%s %s is not found: there is no header, and the columns are numbered 1 to %d", flag, quote(number), t.columns())
	}
	return 0, errorAt(t.header.line, "%s %s is not among the columns: %s", flag, quote(number), t.describeAll())
}

// cutRange splits first:last, where the names in a header may hold colons too.
// A single column is both ends.
func (r row) cutRange(text string) (first, last string, ranged bool) {
	if !strings.Contains(text, ":") || r.has(text) {
		return text, text, false
	}
	for i, c := range text {
		if c == ':' && r.has(text[:i]) && r.has(text[i+1:]) {
			return text[:i], text[i+1:], true
		}
	}
	return strings.Cut(text, ":")
}

// span finds the columns of --column, and whether they were given as a range.
func (t *table) span(text string) (s span, ranged bool, err error) {
	first, last, ranged := t.header.cutRange(text)
	find := t.column
	if isDigits(first) && isDigits(last) && (!t.header.has(first) || !t.header.has(last)) {
		find = t.numbered // under a header of numbers, both ends count alike
	}
	if s.first, err = find("--column", first); err != nil {
		return s, ranged, err
	}
	if s.last, err = find("--column", last); err != nil {
		return s, ranged, err
	}
	switch {
	case s.first > s.last:
		err = fmt.Errorf("--column %s runs backwards", quote(text))
	case s.has(t.by):
		err = errors.New("--by names a column that --column also reads")
	}
	return s, ranged, err
}

// describe names a column for a message.
func (t *table) describe(column int) string {
	if name := trim(t.header.cell(column)); name != "" && !garbled(name) {
		return quote(name)
	}
	return strconv.Itoa(column + 1)
}

func (t *table) describeAll() string {
	var names []string
	for i := range min(t.columns(), maxListed+1) {
		names = append(names, t.describe(i))
	}
	return list(names)
}
