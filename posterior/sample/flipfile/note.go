package flipfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/betaplot/betaplot/posterior"
)

// noteTable notes what was read, and takes the outcomes' names from it.
func (c *collector) noteTable(t *table, counters []*counter, origin string) {
	var parts []string
	rows := 0
	for _, counter := range counters {
		if coder := counter.coder; coder != nil && !coder.isPlain() && c.data.Success+c.data.Failure == "" {
			c.data.Success, c.data.Failure = coder.spelled(heads), coder.spelled(tails)
		}
		parts, rows = append(parts, counter.describe()), max(rows, counter.rows)
	}
	note := origin + ": " + strings.Join(parts, "; ")
	if len(t.titles) > 0 {
		note += ", " + describeLines(t.titles[0].line, t.titles[len(t.titles)-1].line) + " above the table left out"
	}
	c.data.Notes, c.rows = append(c.data.Notes, note), c.rows+rows
}

func describeLines(first, last int) string {
	if first == last {
		return fmt.Sprint("line ", first)
	}
	return fmt.Sprintf("lines %d to %d", first, last)
}

// result says what a trial gave, as in "140 of 2,600 in 4 rows".
func (c *collector) result() string {
	var sum posterior.Counts
	for _, g := range c.groups {
		sum = sum.Plus(g.record.Counts())
	}
	printer := message.NewPrinter(language.English)
	rows := printer.Sprintf("%d rows", c.rows)
	if c.rows == 1 {
		rows = "1 row"
	}
	if c.isCut {
		rows = "the first " + rows
	}
	if len(c.groups) > 1 {
		rows += printer.Sprintf(" and %d groups", len(c.groups))
	}
	return printer.Sprintf("%d of %d in %s", sum.Heads, sum.Flips, rows)
}

// describe says what a closed counter has read, as in
// column "flip", 58 H and 42 T, 2 empty, the total on line 103 left out.
func (c *counter) describe() string {
	parts := []string{"column " + quote(c.title())}
	switch {
	case c.header == nil && c.first == 0 && c.last == len(c.columns)-1:
		parts[0] = "a run"
	case c.hasCounts():
		parts[0] = "columns " + quoteAll([]string{c.title(), c.name(c.partner)})
	case c.weight != noColumn:
		parts[0] += " weighted by " + quote(c.name(c.weight))
	}
	if c.hasCounts() {
		parts = append(parts, c.describeCounts())
	} else {
		parts = append(parts, fmt.Sprintf("%d %s and %d %s",
			c.sum.Heads, cmp.Or(c.coder.label(heads), "heads"), c.sum.Tails(), cmp.Or(c.coder.label(tails), "tails")))
	}
	if len(c.groups.all) > 1 {
		parts = append(parts, fmt.Sprint(len(c.groups.all), " groups"))
	}
	if c.missing > 0 {
		parts = append(parts, fmt.Sprint(c.missing, " empty"))
	}
	if len(c.leftOut) == 1 {
		parts = append(parts, fmt.Sprintf("the total on line %d left out", c.leftOut[0]))
	} else if len(c.leftOut) > 1 {
		within := describeLines(slices.Min(c.leftOut), slices.Max(c.leftOut))
		parts = append(parts, fmt.Sprintf("%d rows of totals or notes in %s left out", len(c.leftOut), within))
	}
	return strings.Join(parts, ", ")
}

func (c *counter) describeCounts() string {
	if c.Rows != rowsTotals {
		return fmt.Sprintf("%d of %d in %d rows", c.sum.Heads, c.sum.Flips, c.rows)
	}
	var sum posterior.Counts
	for _, g := range c.groups.all {
		var greatest posterior.Counts
		for _, total := range g.batches {
			if total.Flips > greatest.Flips {
				greatest = total.Counts
			}
		}
		sum = sum.Plus(greatest)
	}
	return fmt.Sprintf("%d of %d in %d rows of running totals", sum.Heads, sum.Flips, c.rows)
}

// label returns how a side is spelled, in quotes where it could pass for a count.
func (c *coder) label(s side) string {
	text := c.spelled(s)
	if hasDigit(text) || len(text) > maxQuoted {
		return quote(text)
	}
	return text
}
