package flipfile

import (
	"strings"
	"unicode"
)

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

// label returns the first cell that is filled.
func (r row) label() string {
	for _, cell := range r.cells {
		if cell = trim(cell); cell != "" {
			return cell
		}
	}
	return ""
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

// trim removes what cannot be seen from the ends of a cell.
func trim(cell string) string {
	if n := len(cell); n == 0 || isGraphic(cell[0]) && isGraphic(cell[n-1]) {
		return cell
	}
	return strings.TrimSpace(strings.Trim(strings.TrimSpace(cell), "\ufeff\u200b"))
}

func isGraphic(b byte) bool { return ' ' < b && b <= '~' }
