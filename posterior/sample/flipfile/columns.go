package flipfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// noColumn stands for a column that the options do not ask for.
const noColumn = -1

// narrowGrid is the most columns of outcomes that suggest variables, not a wrapped run.
const narrowGrid = 4

// A span is the columns that hold one group's outcomes, or the one of its successes.
type span struct {
	first, last int
	isRange     bool // it was typed as FIRST:LAST, or is a whole file of outcomes
}

func (s span) has(column int) bool { return s.first <= column && column <= s.last }

// roles says what the columns are for, to one counter.
type roles struct {
	span
	partner      int // the column of --trials or --tails, or noColumn
	weight, time int // likewise
	by           []int
}

// isFree reports whether a column has no role.
func (r roles) isFree(column int) bool {
	return !r.has(column) && column != r.partner && column != r.weight && column != r.time && !slices.Contains(r.by, column)
}

// makeCounters makes one for each --column, or for the only column that could hold flips.
func (t *table) makeCounters() error {
	by, byErr := t.findAll("by", t.By)
	partners, partnersErr := t.findAll("trials", t.Trials)
	if len(t.Tails) > 0 {
		partners, partnersErr = t.findAll("tails", t.Tails)
	}
	weight, weightErr := t.find("weight", t.Weight)
	time, timeErr := t.find("time", t.Time)
	spans, err := t.findSpans()
	if err := cmp.Or(err, byErr, partnersErr, weightErr, timeErr); err != nil {
		return err
	}
	taken := slices.Concat(by, partners, []int{weight, time})
	taken = slices.DeleteFunc(taken, func(column int) bool { return column == noColumn })
	if len(spans) == 0 {
		only, err := t.onlySpan(taken)
		if err != nil {
			return err
		}
		spans = []span{only}
	}
	for i, s := range spans {
		if slices.ContainsFunc(taken, s.has) || slices.Contains(spans[:i], s) {
			return fmt.Errorf("two flags name the same column, %s", quote(t.name(s.first)))
		}
		columns := roles{span: s, partner: noColumn, weight: weight, time: time, by: by}
		if len(partners) > 0 {
			columns.partner = partners[min(i, len(partners)-1)]
		}
		c, err := newCounter(t, columns)
		if err != nil {
			return err
		}
		t.counters = append(t.counters, c)
	}
	return nil
}

// matching returns the columns of a header that have a name.
func matching(header []string, name string) []int {
	fold := func(text string) string { return tidy(norm.NFC.String(strings.TrimPrefix(text, "# "))) }
	var columns []int
	for column, cell := range header {
		if strings.EqualFold(fold(cell), fold(name)) {
			columns = append(columns, column)
		}
	}
	return columns
}

// lookUp returns the columns or sheets that have a name, or else the one of so
// many that it numbers.
func lookUp(names []string, name string, count int) []int {
	found := matching(names, name)
	if n, err := strconv.Atoi(name); len(found) == 0 && err == nil && n >= 1 && n <= count {
		return []int{n - 1}
	}
	return found
}

// tidy puts a name on one line, with single spaces.
func tidy(name string) string { return strings.Join(strings.Fields(name), " ") }

// flagValue returns what to type after a flag to name a column: its name if that
// is its alone, and otherwise its number.
func (t *table) flagValue(column int) string {
	name := tidy(t.name(column))
	if len(matching(t.header, name)) != 1 || (flag{value: name}).isUntypable() || isGarbled(name) {
		return strconv.Itoa(column + 1)
	}
	return name
}

// ends returns a column's name alone, or FIRST:LAST cut at the colon that leaves
// a column on each side. It returns nil for anything else.
func ends(text string, isColumn func(string) bool) []string {
	if isColumn(text) {
		return []string{text}
	}
	for at, char := range text {
		if char == ':' && isColumn(text[:at]) && isColumn(text[at+1:]) {
			return []string{text[:at], text[at+1:]}
		}
	}
	return nil
}

// find returns the column that a flag names.
func (t *table) find(flag, name string) (int, error) {
	if name == "" {
		return noColumn, nil
	}
	found := lookUp(t.header, name, len(t.columns))
	if len(found) > 1 {
		const advice = "--%s: columns %d and %d are both named %s; give the number"
		return 0, fmt.Errorf(advice, flag, found[0]+1, found[1]+1, quote(name))
	}
	if len(found) == 1 {
		return found[0], nil
	}
	if t.header == nil {
		const advice = "--%s %s: there is no header, so give a number from 1 to %d"
		return 0, fmt.Errorf(advice, flag, quote(name), len(t.columns))
	}
	q := &question{cause: fmt.Sprintf("--%s %s is not among the columns", flag, quote(name)), replaced: name}
	for column := range min(len(t.columns), maxReadings) {
		q.readings = append(q.readings, answers(flag, t.flagValue(column))...)
	}
	q.advice = "they are " + t.columnNames()
	return 0, q
}

func (t *table) columnNames() string {
	var names []string
	for column := range min(len(t.columns), maxReadings) {
		names = append(names, strconv.Quote(t.name(column)))
	}
	return strings.Join(names, ", ")
}

func (t *table) findAll(flag string, names []string) ([]int, error) {
	columns := make([]int, len(names))
	for i, name := range names {
		var err error
		if columns[i], err = t.find(flag, name); err != nil {
			return nil, err
		}
	}
	return columns, nil
}

// findSpans returns the columns that --column names.
func (t *table) findSpans() ([]span, error) {
	isColumn := func(name string) bool { return name != "" && len(lookUp(t.header, name, len(t.columns))) == 1 }
	isPosition := func(name string) bool { return lookUp(nil, name, len(t.columns)) != nil }
	var spans []span
	for _, name := range t.Columns {
		names, header := ends(name, isColumn), t.header
		if names == nil {
			_, err := t.find("column", name)
			return nil, cmp.Or(err, errors.New("--column is empty"))
		}
		first, last := names[0], names[len(names)-1]
		if len(matching(header, first)) != len(matching(header, last)) && isPosition(first) && isPosition(last) {
			header = nil // in 2:4 both are positions unless both are names
		}
		s := span{lookUp(header, first, len(t.columns))[0], lookUp(header, last, len(t.columns))[0], len(names) > 1}
		switch {
		case s.first > s.last:
			return nil, fmt.Errorf("--column %s runs backwards", quote(name))
		case s.isRange && (t.hasCounts() || t.Weight != ""):
			return nil, fmt.Errorf("--column %s is a range, which is for outcomes; repeat --column for counts", quote(name))
		case s.isRange: // after --column x, --column x:x says that its cells are runs
			spans = slices.DeleteFunc(spans, func(other span) bool { return other == span{s.first, s.last, false} })
		}
		spans = append(spans, s)
	}
	return spans, nil
}

// onlySpan returns the outcomes where no column is named: a whole file of them,
// or the only column that could hold flips. The taken ones have other uses.
func (t *table) onlySpan(taken []int) (span, error) {
	if len(taken) == 0 && (len(t.columns) == 1 || t.isGridOfFlips()) {
		return span{last: len(t.columns) - 1, isRange: len(t.columns) > 1}, nil
	}
	isCandidate := func(column int, p profile) bool { return p.mayHoldFlips() && !slices.Contains(taken, column) }
	candidates := t.columnsWhere(isCandidate)
	listing := t.columnsWhere(func(column int, p profile) bool { return isCandidate(column, p) && p.holdsListed(t.words) })
	if len(listing) == 1 && !t.columns[listing[0]].numeric {
		candidates = listing // --success names a value that no other column has
	}
	if len(candidates) != 1 {
		return span{}, t.askColumn(candidates)
	}
	return span{first: candidates[0], last: candidates[0]}, nil
}

func (t *table) columnsWhere(holds func(column int, p profile) bool) (columns []int) {
	for column, p := range t.columns {
		if holds(column, p) {
			columns = append(columns, column)
		}
	}
	return columns
}

// isGridOfFlips reports whether the table is one run, cut into cells and lines.
func (t *table) isGridOfFlips() bool {
	if t.header != nil {
		return false
	}
	if only := t.head[0]; len(t.head) == 1 {
		return only.line == 0 || t.words.isRun(strings.Join(only.record, " ")) || only.width() > narrowGrid
	}
	for _, p := range t.columns {
		isOther := t.words.isOpen() && p.kind == categories
		if p.kind != outcomes && p.kind != runs && p.kind != empty && !isOther {
			return false
		}
	}
	isEven := !slices.ContainsFunc(t.head, func(r row) bool { return r.width() != t.width })
	isNarrow := isEven && t.width <= narrowGrid && len(t.head) >= t.width && t.columns[0].kind != runs
	return !isNarrow || t.delimiter == ' '
}

// askColumn offers the columns that could hold flips, or all if none could.
func (t *table) askColumn(candidates []int) error {
	q := &question{cause: "several columns could hold the flips", listsAll: true}
	if len(candidates) == 0 {
		q.cause = "no column looks like outcomes"
		candidates = t.columnsWhere(func(int, profile) bool { return true })
	}
	if len(candidates) > maxReadings {
		q.cause += fmt.Sprintf(" (%d of %d are tried)", maxReadings, len(candidates))
	}
	q.advice = "give --column, and for counts --trials or --tails, from " + t.columnNames()
	slices.SortStableFunc(candidates, func(a, b int) int { return int(t.columns[a].kind - t.columns[b].kind) })
	for _, column := range candidates[:min(len(candidates), maxReadings)] {
		q.readings = append(q.readings, answers("column", t.flagValue(column))...)
	}
	// Beside one column of counts, 0 and 1 may be few successes rather than flips.
	first, last := t.columns[candidates[0]], t.columns[candidates[len(candidates)-1]]
	if len(candidates) == 2 && first.kind == outcomes && first.numeric && last.kind == numbers && last.mayHoldCounts() {
		flags := []flag{{"column", t.flagValue(candidates[0])}, {"trials", t.flagValue(candidates[1])}}
		q.readings = slices.Insert(q.readings, 1, reading{flags: flags})
	}
	if !slices.ContainsFunc(t.columns, func(p profile) bool { return p.kind != outcomes }) {
		q.readings = append(q.readings, answers("column", fmt.Sprint("1:", len(t.columns)))...)
	}
	return q
}
