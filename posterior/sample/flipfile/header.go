package flipfile

import (
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/number"
)

// usualNames are what people call a lone column of outcomes.
var usualNames = []string{
	"x", "y", "heads", "v1", "outcome", "outcomes", "result", "results", "response", "answer", "value",
	"status", "state", "flip", "flips", "toss", "side", "coin", "data", "исход", "результат", "ответ", "結果",
}

// findHeader takes the titles, comments and header off the head.
func (t *table) findHeader() error {
	start := slices.IndexFunc(t.head, t.namesColumns)
	named := start >= 0 && t.Header != headerNo
	if named {
		t.head[start].record[0] = strings.TrimPrefix(t.head[start].record[0], "# ")
	}
	t.head = slices.DeleteFunc(t.head, func(r row) bool { return isComment(r.record[0]) })
	if len(t.head) == 0 {
		return errNoFlips
	}
	t.width = usualWidth(t.head)
	if named {
		return t.takeNamedHeader()
	}

	start = 0
	for start < len(t.head)-1 && t.isTitle(start) {
		start++
	}
	hasHeader := t.Header == headerYes
	if t.Header == "" {
		var err error
		if hasHeader, err = t.looksLikeHeader(t.head[start], t.head[start+1:]); err != nil {
			return err
		}
	}
	switch {
	case t.Header != headerNo && (!hasHeader || t.Header == headerYes) && start > 0 && t.lacksRowNames(start-1):
		t.takeHeader(start - 1)
	case hasHeader:
		t.takeHeader(start)
	default:
		// With no header below it, a short row is a title only if it holds no value.
		titles := 0
		for titles < start && !t.holdsValue(t.head[titles]) {
			titles++
		}
		t.titles, t.head = t.head[:titles], t.head[titles:]
	}
	return nil
}

// holdsValue reports whether any cell of a row looks like data.
func (t *table) holdsValue(r row) bool {
	return slices.ContainsFunc(r.filled(), func(cell string) bool {
		return number.Is(cell) || t.words.isFlips(cell) || t.words.resemblesRun(cell) || t.words.isMissing(normal(cell))
	})
}

// usualWidth returns the commonest width, and of equals the widest.
func usualWidth(rows []row) int {
	usual, count := 0, map[int]int{}
	for _, r := range rows {
		width := r.width()
		count[width]++
		if count[width] > count[usual] || count[width] == count[usual] && width > usual {
			usual = width
		}
	}
	return usual
}

// isTitle reports whether the i-th row of the head is too short for the table, is
// set apart from it, or is a phrase above the name of a lone column.
func (t *table) isTitle(i int) bool {
	r, below := t.head[i], t.head[i+1]
	if r.width() < t.width || t.delimiter == ' ' && r.width() > t.width && !t.words.isFlips(r.cell(0)) {
		return true
	}
	isText := func(r row) bool {
		isLoneName := t.width == 1 && slices.Contains(usualNames, r.cell(0))
		return isLoneName || !t.holdsValue(r)
	}
	isApart := below.setApart && i+2 < len(t.head) && t.head[i+2].line == below.line+1
	if len(r.filled()) > 1 {
		return isApart && (isText(below) || isText(r) && r.width() > t.width) && !t.words.isFlips(r.cell(0))
	}
	return isText(r) && (isApart || isText(below) && (below.setApart || strings.Contains(r.cell(0), " ")))
}

// namesColumns reports whether a row has every name that the options give a column.
func (t *table) namesColumns(r row) bool {
	isPosition := func(name string) bool { return lookUp(nil, name, len(t.head[len(t.head)/2].record)) != nil }
	isInRow := func(name string) bool { return matching(r.record, name) != nil }
	names := slices.Concat(t.Columns, t.Trials, t.Tails, t.By, []string{t.Weight, t.Time})
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" || ends(name, isPosition) != nil })
	return len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool { return ends(name, isInRow) == nil })
}

// takeNamedHeader takes the row that the options name. A title may share a word with it.
func (t *table) takeNamedHeader() error {
	at := slices.IndexFunc(t.head, t.namesColumns)
	if at+1 < len(t.head) && t.head[at].width() < t.width && t.namesColumns(t.head[at+1]) {
		at++
	}
	for _, above := range t.head[:at] {
		adjoins := above.width() == t.head[at].width() && above.line+1 == t.head[at].line
		if adjoins && t.words.isFlips(above.cell(above.width()-1)) {
			return errorAt(t.head[at].line, "this header has data above it; choose one table with --lines")
		}
	}
	t.takeHeader(at)
	return nil
}

func (t *table) takeHeader(at int) {
	t.header = t.head[at].record
	if t.lacksRowNames(at) {
		t.header = slices.Concat([]string{""}, t.header)
	}
	t.titles, t.head = t.head[:at], t.head[at+1:]
}

// lacksRowNames reports whether a row is a header as R's write.table makes it,
// with no cell above the names of the rows.
func (t *table) lacksRowNames(at int) bool {
	header, body := t.head[at], t.head[at+1:]
	if t.delimiter == 0 || len(body) == 0 || len(header.record) != t.width-1 || body[0].line != header.line+1 {
		return false
	}
	first := newProfile(body, 0, t.words, t.quotedRows)
	return first.kind == rowNumbers || !first.numeric && !first.mayHoldFlips() && len(first.distinct) == len(body)
}
