package flipfile

import (
	"fmt"
	"slices"

	"github.com/betaplot/betaplot/posterior"
)

func (c *tally) mostlyFlips() bool { return c.singles+c.runs >= 2*c.bad }

// plausible reports whether a column holds flips, give or take a few typos.
func (c *tally) plausible() bool {
	if c.singles+c.runs == 0 || c.words.given() && !c.showsListed() {
		return false
	}
	return c.mostlyFlips() && (c.bad <= 2 || c.shows(heads) && c.shows(tails))
}

func (t *table) choose(all []*tally) (*tally, error) {
	used := slices.DeleteFunc(slices.Clone(all), func(c *tally) bool { return len(c.values)+c.bad == 0 })
	switch len(used) {
	case 0:
		return nil, errNoFlips
	case 1:
		if c := used[0]; len(all) > 1 && c.first == 0 && c.bad > 0 && isIndexed(t.head) {
			return nil, fmt.Errorf("%w: column %s numbers the rows, and the others are empty", errNoFlips, t.describe(0))
		}
		return used[0], nil
	}
	var plausible, pairs []*tally
	for _, c := range used {
		c.unasked = true
		switch {
		case c.first == 0 && len(t.head) > 2 && isIndexed(t.head):
		case c.plausible():
			plausible = append(plausible, c)
		case len(c.values) == 2 || c.words.given() && c.showsListed():
			pairs = append(pairs, c)
		}
	}
	switch {
	case len(plausible) > 1:
		return nil, fmt.Errorf("several columns could hold the flips: %s; choose with --column NAME, or --column FIRST:LAST for adjacent ones", t.describeEach(plausible))
	case len(plausible) == 1:
		return plausible[0], t.doubtColumn(plausible[0], pairs)
	case len(pairs) == 1:
		return pairs[0], nil
	case len(pairs) > 1:
		last := pairs[len(pairs)-1]
		if garbled(last.firstBad.text) {
			return nil, encodingError(last.firstBad.line)
		}
		return nil, fmt.Errorf("no column holds a known pair of outcomes (column %s has %s); give --column and --success, or --column and --trials for counts",
			t.describe(last.first), quoteAll(last.spelled(unseen)))
	}
	return nil, fmt.Errorf("none of the columns %s holds just two outcomes; give --column, with --trials for counts or with --success and --failure", t.describeEach(used))
}

func (t *table) describeEach(tallies []*tally) string {
	var names []string
	for _, c := range tallies {
		names = append(names, t.describe(c.first))
	}
	return list(names)
}

// doubtColumn questions the only column that reads as flips, for an index, a
// constant or small counts can be all 0 and 1 by chance.
func (t *table) doubtColumn(c *tally, pairs []*tally) error {
	if c.words.given() || c.excluded != anyFamily&^digits {
		return nil
	}
	if c.first == 0 && isIndexed(t.head) || len(c.values) == 1 && c.runs == 0 && slices.ContainsFunc(pairs, func(p *tally) bool { return p.first > 0 }) {
		return fmt.Errorf("column %s may be a label, not the flips; give --column, with --success for other outcomes or --trials for counts", t.describe(c.first))
	}
	for column, k := range t.kinds {
		name := normal(t.header.cell(column))
		if column != c.first && k != ofText && c.runs == 0 && (isOneOf(name, "trials", "flips", "tosses", "total") || name == "n" && column > 0) {
			return fmt.Errorf("column %s may count successes out of %s; give --column, and --trials if it does", t.describe(c.first), t.describe(column))
		}
	}
	return nil
}

// doubtHeader questions a header that could be the outcome which no flag lists.
func (t *table) doubtHeader(c *tally) error {
	name := trim(t.header.cell(c.first))
	if !t.guessed || !c.words.open() || c.bad > 0 || name == "" || c.runs > 0 {
		return nil
	}
	alone := len(c.values) == 1 && c.showsListed() && !isKnown(normal(c.values[0].text))
	if alone || slices.ContainsFunc(c.values, func(v value) bool { return sameName(v.text, name) }) {
		return errorAt(t.header.line, "%s could be the column's name or the other outcome; give it to --column, or list both --success and --failure", quote(name))
	}
	return nil
}

// doubtFrequencies questions a table such as H,12 above T,8, whose last column
// says how often each row occurred.
func (t *table) doubtFrequencies(c *tally) error {
	last := t.width - 1
	if c.surelyRuns || c.bad+c.runs > 0 || c.first != c.last || last <= c.last || last == t.by {
		return nil
	}
	var counts []int
	for _, r := range t.head {
		if n, ok := parseCount(r.cell(last), true); ok && !isFooter(r) {
			counts = append(counts, n)
		}
	}
	// A count that only grows is a running tally of the flips.
	named := isOneOf(trim(t.header.cell(last)), "count", "freq", "frequency", "частота", "次數") && !slices.IsSorted(counts)
	eachOnce := !slices.ContainsFunc(c.groups, func(g tallyGroup) bool {
		return g.record.Counts() != posterior.Counts{Heads: 1, Flips: 2}
	})
	if len(counts) > 1 && slices.Max(counts) > 2 && (eachOnce || named) {
		return errorAt(t.head[0].line, "column %s may count how often each outcome occurred; if so, type the numbers as --counts HEADS/FLIPS, and if each row is one flip, give --column %d:%[2]d", t.describe(last), c.first+1)
	}
	return nil
}
