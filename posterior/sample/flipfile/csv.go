package flipfile

import (
	"bufio"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/number"
)

// sniffedLines is how many lines decide the delimiter.
const sniffedLines = 50

const strayQuote = "a quote is not closed, or has text after it; correct it, or leave the line out with --lines"

func newCSVReader(text io.Reader, delimiter rune) *csv.Reader {
	reader := csv.NewReader(text)
	reader.Comma = delimiter
	reader.FieldsPerRecord = -1
	reader.ReuseRecord = true
	// This also joins the spaces between aligned columns, but it would drop an
	// empty cell between tabs.
	reader.TrimLeadingSpace = delimiter != '\t'
	return reader
}

// chooseDelimiter returns the delimiter that cuts most of the first lines.
func chooseDelimiter(lines []string, words vocabulary) rune {
	lines = slices.DeleteFunc(slices.Clone(lines), func(line string) bool {
		return strings.Trim(line, ",; \t") == "" || isComment(line)
	})
	lines = lines[:min(len(lines), sniffedLines)]
	buffer := bufio.NewReader(nil) // encoding/csv would make one for each line
	cut := func(line string, delimiter rune) record {
		buffer.Reset(strings.NewReader(line))
		reader := newCSVReader(buffer, delimiter)
		cells, _ := reader.Read() // a line with a stray quote counts for no delimiter
		return cells
	}
	// Commas come last because they also occur inside numbers and names.
	delimiters := []rune{'\t', ';', '|', ','}
	for _, enough := range []func(record) bool{
		func(r record) bool { return len(r.filled()) > 1 },
		func(r record) bool { return len(r) > 1 },
	} {
		for _, delimiter := range delimiters {
			if most(lines, func(line string) bool { return enough(cut(line, delimiter)) }) {
				return delimiter
			}
		}
	}
	// Spaces part cells only beside a quote, a number or an outcome. Otherwise
	// they are within phrases such as "not cured".
	if !strings.Contains(strings.Join(words.all(), ""), " ") && most(lines, func(line string) bool {
		cells := cut(line, ' ').filled()
		isValue := func(cell string) bool { return number.Is(cell) || vocabulary{}.isFlips(cell) }
		return len(cells) > 1 && (strings.Contains(line, `"`) || slices.ContainsFunc(cells, isValue))
	}) {
		return ' '
	}
	// One column, perhaps with a wider footer or note.
	for _, delimiter := range delimiters {
		if slices.ContainsFunc(lines, func(line string) bool { return len(cut(line, delimiter)) > 1 }) {
			return delimiter
		}
	}
	return ','
}

// delimited returns the rows of a text that starts with the given lines, which
// follow so many skipped ones.
func delimited(text io.Reader, delimiter rune, lines []string, skipped int) source {
	_, strictErr := newCSVReader(strings.NewReader(strings.Join(lines, "\n")), delimiter).ReadAll()
	reader := newCSVReader(text, delimiter)
	// Cells are trimmed when they are used. Doing it here too is slow, and is only
	// needed to see a quote after a space.
	hasSpacedQuote := func(line string) bool { return strings.Contains(line, ` "`) }
	if delimiter != ' ' && !slices.ContainsFunc(lines, hasSpacedQuote) {
		reader.TrimLeadingSpace = false
	}
	reader.LazyQuotes = errors.Is(strictErr, csv.ErrBareQuote)
	// A lazy reader takes all that follows an unclosed quote for one cell.
	swallows := func(cell string) bool { return strings.Contains(cell, "\n") }
	each := func(visit visitor) error {
		cells, err := reader.Read()
		for ; err == nil; cells, err = reader.Read() {
			line, column := reader.FieldPos(0)
			if reader.LazyQuotes && slices.ContainsFunc(cells, swallows) {
				return errorAt(skipped+line, strayQuote)
			}
			if len(cells) == 1 && cells[0] == "" && column == 1 {
				cells[0] = "NA" // pandas writes "" for a missing value in a lone column
			}
			if err := visit(cells, skipped+line); err != nil {
				return err
			}
		}
		if fault, isSyntax := errors.AsType[*csv.ParseError](err); isSyntax {
			return errorAt(skipped+fault.StartLine, strayQuote)
		}
		return unlessEOF(err)
	}
	isQuoted := func(line string) bool { return strings.HasPrefix(line, `"`) }
	return source{each: each, delimiter: delimiter, quotedRows: most(lines, isQuoted)}
}
