package flipfile

import (
	"slices"
	"strings"
)

// A dialect is the way that a text file is cut into cells.
type dialect struct {
	delimiter rune // 0 in a workbook
	declared  bool // by Excel's first line, such as sep=;
	quoted    bool // some cell near the start is
	rowsNamed bool // rows start with a quote, as R's names for them do
}

// unsplit is a delimiter that leaves each line in one piece.
const unsplit = '\x1f'

// sniff finds the dialect from the start of the text.
func sniff(start string, words vocabulary) dialect {
	lines := strings.FieldsFunc(start, func(c rune) bool { return c == '\n' || c == '\r' })
	if len(start) == readAhead && len(lines) > 0 {
		cut := lines[len(lines)-1]
		if len(cut) > readAhead/2 && len(lines) < 3 && !strings.Contains(start, `"`) && words.isFlips(normal(cut[:strings.LastIndexAny(cut, ",; \t")+1])) {
			// One endless run is far cheaper as a cell than as millions of them.
			return dialect{delimiter: unsplit}
		}
		lines = lines[:max(1, len(lines)-1)]
	}
	lines = slices.DeleteFunc(lines, func(line string) bool { return trim(line) == "" || isComment(line) })
	lines = lines[:min(len(lines), headRows)]
	d := dialect{delimiter: ',', quoted: strings.Contains(start, `"`)}
	if len(lines) == 0 {
		return d
	}
	d.rowsNamed = strings.HasPrefix(lines[len(lines)-1], `"`)
	if sep, ok := strings.CutPrefix(strings.ToLower(strings.Trim(lines[0], `"`)), "sep="); ok && len(sep) == 1 && strings.Contains(",;\t| ", sep) {
		d.delimiter, d.declared = rune(sep[0]), true
		return d
	}

	// Commas come last because they also occur inside numbers and names.
	most := 0
	for _, delimiter := range "\t;," {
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
func cut(line string, delimiter rune) []string {
	var cells []string
	from, inQuotes := 0, false
	for i, c := range line {
		if c == '"' {
			inQuotes = !inQuotes
		} else if c == delimiter && !inQuotes {
			cells, from = append(cells, line[from:i]), i+1
		}
	}
	return append(cells, line[from:])
}
