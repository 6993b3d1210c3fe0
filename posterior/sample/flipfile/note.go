package flipfile

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/betaplot/betaplot/posterior"
)

// closeTable notes what was read, and takes the outcomes' names from it.
func (c *collector) closeTable(t *table, tallies []*tally, origin string) error {
	var parts []string
	for _, tally := range tallies {
		if tally.sum.Flips == 0 {
			return errNoFlips
		}
		if coder := tally.coder; coder != nil && !coder.isPlain() && c.data.Success+c.data.Failure == "" {
			c.data.Success, c.data.Failure = coder.spelled(heads), coder.spelled(tails)
		}
		parts = append(parts, tally.describe())
	}
	note := origin + ": " + strings.Join(parts, "; ")
	if len(t.titles) > 0 {
		titles := Lines{First: t.titles[0].line, Last: t.titles[len(t.titles)-1].line}
		note += ", " + titles.describe() + " above the table left out"
	}
	c.data.Notes = append(c.data.Notes, note)
	return nil
}

func (l Lines) describe() string {
	if l.First == l.Last {
		return fmt.Sprint("line ", l.First)
	}
	return fmt.Sprintf("lines %d to %d", l.First, l.Last)
}

// describe says what a finished tally has read, as in
// column "flip", 58 H and 42 T, 2 empty, the total on line 103 left out.
func (t *tally) describe() string {
	parts := []string{"column " + quote(t.title())}
	switch {
	case t.header == nil && t.first == 0 && t.last == len(t.columns)-1:
		parts[0] = "a run"
	case t.hasCounts():
		parts[0] = "columns " + quoteAll([]string{t.title(), t.name(t.partner)})
	case t.weight != noColumn:
		parts[0] += " weighted by " + quote(t.name(t.weight))
	}
	if t.hasCounts() {
		parts = append(parts, t.describeCounts())
	} else {
		parts = append(parts, fmt.Sprintf("%d %s and %d %s",
			t.sum.Heads, cmp.Or(t.coder.label(heads), "heads"), t.sum.Tails(), cmp.Or(t.coder.label(tails), "tails")))
	}
	if len(t.groups) > 1 {
		parts = append(parts, fmt.Sprint(len(t.groups), " groups"))
	}
	if t.missing > 0 {
		parts = append(parts, fmt.Sprint(t.missing, " empty"))
	}
	if t.footer.First > 0 {
		parts = append(parts, "the total on "+t.footer.describe()+" left out")
	}
	return strings.Join(parts, ", ")
}

func (t *tally) describeCounts() string {
	if t.Rows != RowsTotals {
		return fmt.Sprintf("%d of %d in %d rows", t.sum.Heads, t.sum.Flips, t.rows)
	}
	var sum posterior.Counts
	for _, g := range t.groups {
		var greatest posterior.Counts
		for _, total := range g.batches {
			if total.Flips > greatest.Flips {
				greatest = total.Counts
			}
		}
		sum = sum.Plus(greatest)
	}
	return fmt.Sprintf("%d of %d in %d rows of running totals", sum.Heads, sum.Flips, t.rows)
}

// label returns how a side is spelled, in quotes where it could pass for a count.
func (c *coder) label(s side) string {
	text := c.spelled(s)
	if hasDigit(text) || len(text) > maxQuoted {
		return quote(text)
	}
	return text
}
