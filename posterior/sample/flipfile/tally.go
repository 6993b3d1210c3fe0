package flipfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/betaplot/betaplot/posterior"
)

// A tally reads one column of a table, or one range of columns.
type tally struct {
	*table
	span
	flips  *collector
	origin string
	prefix string // of its groups' names

	trials, tails, weight, time int // columns, or noColumn
	by                          []int

	isCounts bool
	coder    *coder
	readRuns bool
	ordered  []bool // the flips of the row in hand

	groups  map[string]*group // by their own part of the name
	only    *group            // where the rows are not grouped
	sum     posterior.Counts  // of the rows taken
	rows    int
	missing int
	footer  Lines // left out

	labels        int  // the column that names the rows, or noColumn
	numbered      bool // it numbers them
	besideNumbers bool // numbers stand right of the outcomes
}

// A reading is what a row's cells say.
type reading struct {
	posterior.Counts
	missing int
	fault   string // why the row is no data, if it is not
}

func (c *collector) newTallies(t *table, origin, groupName string) ([]*tally, error) {
	by, byErr := t.findAll("--by", t.By)
	trials, trialsErr := t.findAll("--trials", t.Trials)
	tails, tailsErr := t.findAll("--tails", t.Tails)
	weight, weightErr := t.find("--weight", t.Weight)
	time, timeErr := t.find("--time", t.Time)
	spans, err := t.findSpans()
	if err := cmp.Or(err, byErr, trialsErr, tailsErr, weightErr, timeErr); err != nil {
		return nil, err
	}
	taken := slices.DeleteFunc(slices.Concat(by, trials, tails, []int{weight, time}), func(c int) bool { return c == noColumn })
	if len(spans) == 0 {
		only, err := t.onlySpan(taken)
		if err != nil {
			return nil, err
		}
		spans = []span{only}
	}
	var tallies []*tally
	for i, s := range spans {
		if slices.ContainsFunc(taken, s.has) || slices.Contains(spans[:i], s) {
			return nil, fmt.Errorf("two flags name the same column, %s", quote(t.name(s.first)))
		}
		next := &tally{
			table: t, span: s, flips: c, origin: origin, prefix: groupName,
			trials: nth(trials, i), tails: nth(tails, i), weight: weight, time: time, by: by,
			isCounts: t.hasCounts(),
			groups:   map[string]*group{},
		}
		if len(spans) > 1 {
			next.prefix = joinNames(groupName, next.title())
		}
		if err := next.prepare(); err != nil {
			return nil, err
		}
		tallies = append(tallies, next)
	}
	return tallies, nil
}

// nth returns the i-th column, or the only one.
func nth(columns []int, i int) int {
	if len(columns) == 0 {
		return noColumn
	}
	return columns[min(i, len(columns)-1)]
}

func joinNames(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + ", " + second
}

// title names the tally's column or range.
func (t *tally) title() string {
	if t.first == t.last {
		return t.name(t.first)
	}
	return t.name(t.first) + ":" + t.name(t.last)
}

// prepare settles how cells are read, or asks what the first rows leave open.
func (t *tally) prepare() error {
	t.labels = t.labelColumn()
	t.numbered = t.labels != noColumn && t.columns[t.labels].kind == rowNumbers
	t.besideNumbers = t.isCounts || isNumber(t.head[0].cell(t.last+1))
	if t.isCounts {
		return t.askIfPooledTotals()
	}
	var cells []string
	for _, p := range t.columns[t.first : t.last+1] {
		cells = append(cells, p.distinct...)
	}
	t.coder = newCoder(t.words, cells)
	column := t.columns[t.first]
	isWholeLine := t.delimiter == 0 && !t.savedAsTable
	t.readRuns = t.isRange || isWholeLine || column.kind == runs || column.kind > runs && most(column.cells, t.words.resemblesRun)
	isBareRun := t.header == nil && len(t.columns) == 1 && (!t.savedAsTable || len(t.head) == 1)
	trustLength := t.header == nil || len(t.Columns) > 0
	if t.readRuns && !t.isRange && !isBareRun && !areSurelyRuns(column.cells, trustLength) {
		return fmt.Errorf("column %s holds %s, which may be counts, or runs that lost their leading zeros in a spreadsheet; "+
			"give --trials for counts, or --column %d:%[3]d to read every digit as a flip", quote(t.title()), quoteAll(column.distinct), t.first+1)
	}
	return t.askIfFrequencies()
}

func (t *tally) add(r *row, isLast bool) error {
	var got reading
	if t.isCounts {
		got = t.readCounts(r)
	} else {
		got = t.readOutcomes(r)
	}
	if leftOut, err := t.checkFooter(r, got, isLast); leftOut || err != nil {
		return err
	}
	if err := t.askIfCounted(r); err != nil {
		return err
	}
	// An unquoted comma in a name or in 1,200 moves every cell after it.
	if limit := cmp.Or(len(t.header), t.width); t.delimiter != 0 && len(r.record) > limit && r.width() > limit && !t.isRange {
		return errorAt(r.line, "there are %d cells, but the table has %d columns; correct it, or leave it out with --lines", r.width(), limit)
	}
	if got.fault != "" {
		return errorAt(r.line, "%s", got.fault)
	}
	g, err := t.groupOf(r)
	if err != nil {
		return err
	}
	t.sum, t.rows, t.missing = t.sum.Plus(got.Counts), t.rows+1, t.missing+got.missing
	return t.flips.add(g, got, t.ordered, r.cell(t.time), r.line)
}

func (t *tally) readOutcomes(r *row) (got reading) {
	t.ordered = t.ordered[:0]
	last := t.last
	if t.isRange && len(t.Columns) == 0 {
		last = r.width() - 1 // the lines of a run need not be equally long
	}
	for column := t.first; column <= last && got.fault == ""; column++ {
		cell := r.cell(column)
		if t.readRuns && len(cell) > 1 && t.splits(cell) {
			got = t.takeRun(cell, got)
		} else {
			t.take(cell, &got)
		}
	}
	if t.weight != noColumn && got.fault == "" {
		weight := t.readCount(r, t.weight, &got)
		got.Heads, got.Flips = got.Heads*weight, got.Flips*weight
		got.missing = min(got.missing, 1) * max(weight, 1)
	}
	return got
}

func (t *tally) take(flip string, got *reading) {
	switch s := t.coder.side(flip); s {
	case neither:
		got.fault = t.refusal(flip)
	case missing:
		got.missing++
	default:
		t.ordered = append(t.ordered, s == heads)
		got.Flips++
		got.Heads += int(s - tails)
	}
}

func (t *tally) takeRun(run string, got reading) reading {
	for flip := range t.words.flipsOf(run) {
		if t.take(flip, &got); got.fault != "" {
			break
		}
	}
	return got
}

// splits reports whether a cell among runs is one, and not a phrase.
func (t *tally) splits(cell string) bool {
	if !t.words.isOpen() || !strings.Contains(cell, " ") {
		return t.delimiter == 0 || !isNumber(cell) || isDigits(cell) // but 1,0 is one flip
	}
	return t.words.isRun(cell)
}

func (t *tally) refusal(text string) string {
	found := t.columns[t.first].distinct
	if t.readRuns {
		found = strings.FieldsFunc(t.coder.spelled(heads)+"/"+t.coder.spelled(tails), func(c rune) bool { return c == '/' })
	}
	if !slices.Contains(found, text) {
		found = append(slices.Clip(found), text)
	}
	if !t.readRuns && t.words.isRun(text) {
		return fmt.Sprintf("%s stands among single flips, so may be a slip or a total; correct it, leave it out with --lines, "+
			"or give --column %d:%[2]d to read every symbol as a flip", quote(text), t.first+1)
	}
	return t.coder.refusal(text, found)
}

func (t *tally) readCounts(r *row) (got reading) {
	successes := t.readCount(r, t.first, &got)
	trials := t.readCount(r, max(t.trials, t.tails), &got)
	if t.tails != noColumn {
		trials += successes
	}
	switch {
	case got.fault != "":
	case got.missing > 0:
		got.missing = 1
	case successes > trials:
		got.fault = fmt.Sprintf("%d successes in %d trials; are --column and --trials the right way round?", successes, trials)
	default:
		got.Counts = posterior.Counts{Heads: successes, Flips: trials}
	}
	return got
}

// readCount returns a cell's count, and notes in the reading if it has none.
func (t *tally) readCount(r *row, column int, got *reading) int {
	cell := r.cell(column)
	count, ok := ParseCount(cell, t.delimiter == ',')
	switch {
	case ok:
		return count
	case t.words.isMissing(normal(cell)):
		got.missing++
	case cell == uncomputed:
		got.fault = uncomputedCause
	case thousands.MatchString(cell):
		got.fault = quote(cell) + " may have a decimal mark or a thousands separator; save it as plain digits"
	default:
		got.fault = quote(cell) + " is not a count; correct it, or leave the line out with --lines"
	}
	return 0
}

// keyOf returns a row's own part of its group's name.
func (t *tally) keyOf(r *row) (string, error) {
	if t.Rows == RowsGroups {
		return strconv.Itoa(t.rows + 1), nil
	}
	key := ""
	for _, column := range t.by {
		switch cell := r.cell(column); cell {
		case "":
			return "", errors.New("the --by column is empty; name the group, or leave the line out with --lines")
		case uncomputed:
			return "", errors.New(uncomputedCause)
		default:
			key = joinNames(key, cell)
		}
	}
	return key, nil
}

func (t *tally) groupOf(r *row) (*group, error) {
	if t.only != nil {
		return t.only, nil
	}
	key, err := t.keyOf(r)
	g := t.groups[key]
	if err == nil && g == nil {
		g, err = t.flips.newGroup(joinNames(t.prefix, strings.Clone(key)), t.origin)
		t.groups[strings.Clone(key)] = g
		if key == "" {
			t.only = g
		}
	}
	if err != nil {
		return nil, errorAt(r.line, "%v", err)
	}
	return g, nil
}
