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

	partner      int // the column of --trials or --tails, or noColumn
	weight, time int // likewise
	by           []int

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

func (c *collector) newTallies(t *table, origin, groupName string) ([]*tally, error) {
	by, byErr := t.findAll("--by", t.By)
	partners, partnersErr := t.findAll("--trials", t.Trials)
	if len(t.Tails) > 0 {
		partners, partnersErr = t.findAll("--tails", t.Tails)
	}
	weight, weightErr := t.find("--weight", t.Weight)
	time, timeErr := t.find("--time", t.Time)
	spans, err := t.findSpans()
	if err := cmp.Or(err, byErr, partnersErr, weightErr, timeErr); err != nil {
		return nil, err
	}
	taken := slices.Concat(by, partners, []int{weight, time})
	taken = slices.DeleteFunc(taken, func(column int) bool { return column == noColumn })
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
			partner: nth(partners, i), weight: weight, time: time, by: by,
			groups: map[string]*group{},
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
	t.besideNumbers = t.hasCounts() || isNumber(t.head[0].cell(t.last+1))
	if t.hasCounts() {
		return t.askIfPooledTotals()
	}
	var cells []string
	for _, p := range t.columns[t.first : t.last+1] {
		cells = append(cells, p.distinct...)
	}
	t.coder = newCoder(t.words, cells)
	t.readRuns = t.holdsRuns()
	return cmp.Or(t.askIfRunsAreCounts(), t.askIfFrequencies())
}

// holdsRuns reports whether a cell may hold several flips.
func (t *tally) holdsRuns() bool {
	column := t.columns[t.first]
	isWholeLine := t.delimiter == 0 && !t.savedAsTable
	isUnclear := column.kind == categories || column.kind == numbers
	return t.isRange || isWholeLine || column.kind == runs || isUnclear && most(column.cells, t.words.resemblesRun)
}

// askIfRunsAreCounts asks about cells such as 110.
func (t *tally) askIfRunsAreCounts() error {
	column := t.columns[t.first]
	isBareRun := t.header == nil && len(t.columns) == 1 && (!t.savedAsTable || len(t.head) == 1)
	trustLength := t.header == nil || len(t.Columns) > 0
	if !t.readRuns || t.isRange || isBareRun || areSurelyRuns(column.cells, trustLength) {
		return nil
	}
	const question = "column %s holds %s, which may be counts, or runs that lost their leading zeros " +
		"in a spreadsheet; give --trials for counts, or --column %d:%[3]d to read every digit as a flip"
	return fmt.Errorf(question, quote(t.title()), quoteAll(column.distinct), t.first+1)
}

func (t *tally) add(r *row, isLast bool) error {
	got := t.read(r)
	if leftOut, err := t.checkFooter(r, got, isLast); leftOut || err != nil {
		return err
	}
	if err := t.refuseMerged(r.line, t.span, t.partner, t.weight); err != nil {
		return err
	}
	if err := t.askIfCounted(r); err != nil {
		return err
	}
	// An unquoted comma in a name or in 1,200 moves every cell after it.
	limit := cmp.Or(len(t.header), t.width)
	if t.delimiter != 0 && len(r.record) > limit && r.width() > limit && !t.isRange {
		const advice = "there are %d cells, but the table has %d columns; correct it, or leave it out with --lines"
		return errorAt(r.line, advice, r.width(), limit)
	}
	if got.fault != "" {
		return errorAt(r.line, "%s", got.fault)
	}
	g, err := t.groupOf(r)
	if err != nil {
		return err
	}
	t.sum, t.rows, t.missing = t.sum.Plus(got.Counts), t.rows+1, t.missing+got.missing
	return t.flips.add(g, got, t.ordered, t.timeOf(r, t.time), r.line)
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
