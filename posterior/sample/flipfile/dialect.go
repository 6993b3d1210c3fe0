package flipfile

import (
	"slices"
	"strings"
)

// A dialect is the way that a text file is cut into cells.
type dialect struct {
	delimiter byte // 0 in a workbook
	declared  bool // by Excel's first line, such as sep=;
	rowsNamed bool // rows start with a quote, as R's names for them do
}

// unsplit is a delimiter that leaves each line in one piece.
const unsplit = '\x1f'

// sniff finds the dialect from the start of the text.
func sniff(start string, words vocabulary) dialect {
	lines := strings.FieldsFunc(start, func(c rune) bool { return c == '\n' || c == '\r' })
	if len(start) == readAhead && len(lines) > 0 {
		if last := lines[len(lines)-1]; len(last) > readAhead/2 && len(lines) < 3 && words.isRun(normal(last)) {
			// One endless run is far cheaper as a cell than as millions of them.
			return dialect{delimiter: unsplit}
		}
		lines = lines[:max(1, len(lines)-1)]
	}
	if len(lines) > 0 && strings.HasPrefix(start, lines[0]) {
		sep, ok := strings.CutPrefix(strings.ToLower(strings.Trim(lines[0], `"`)), "sep=")
		if ok && len(sep) == 1 && strings.ContainsAny(sep, ",;\t| ") {
			return dialect{delimiter: sep[0], declared: true}
		}
	}
	lines = slices.DeleteFunc(lines, func(line string) bool { return trim(line) == "" || isComment(line) })
	lines = lines[:min(len(lines), headRows)]
	d := dialect{delimiter: ','}
	if len(lines) == 0 {
		return d
	}
	d.rowsNamed = strings.HasPrefix(lines[len(lines)-1], `"`)

	// Commas come last because they also occur inside numbers and names.
	most := 0
	for _, delimiter := range []byte("\t;,") {
		split, divided := 0, 0
		for _, line := range lines {
			cells := cut(line, delimiter)
			if len(cells) > 1 {
				split++
			}
			if filled(cells) > 1 {
				divided++
			}
		}
		if 2*divided > len(lines) {
			d.delimiter = delimiter
			return d
		}
		if split > most {
			d.delimiter, most = delimiter, split
		}
	}
	if 2*most <= len(lines) && spaceSeparated(lines, words) {
		d.delimiter = ' '
	}
	return d
}

// spaceSeparated tells a table such as R's write.table makes from one column
// of phrases such as "not cured".
func spaceSeparated(lines []string, words vocabulary) bool {
	if slices.ContainsFunc(words.lists(), func(word string) bool { return strings.Contains(word, " ") }) && !strings.Contains(lines[0], `"`) {
		return false
	}
	if len(lines) == 1 || slices.ContainsFunc(lines[1:], func(line string) bool { return filled(cut(line, ' ')) < 2 }) {
		return false
	}
	last := lines[len(lines)-1]
	return strings.Contains(last, `"`) || slices.ContainsFunc(strings.Fields(last), func(cell string) bool {
		return isNumber(cell) || vocabulary{}.isFlips(normal(cell))
	})
}

// cut splits a line at the delimiters outside quotes.
func cut(line string, delimiter byte) []string {
	var cells []string
	from, inQuotes := 0, false
	for i, c := range []byte(line) {
		if c == '"' {
			inQuotes = !inQuotes
		} else if c == delimiter && !inQuotes {
			cells, from = append(cells, line[from:i]), i+1
		}
	}
	return append(cells, line[from:])
}
