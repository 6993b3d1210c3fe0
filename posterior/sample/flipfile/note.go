package flipfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/posterior"
)

// note says what was read, and takes the outcomes' names from it.
func (t *table) note(data *Data) {
	var parts []string
	for _, c := range t.counters {
		if c.coder != nil && !c.coder.isPlain() && data.Success+data.Failure == "" {
			data.Success, data.Failure = formula.Disarm(c.coder.spelled(heads)), formula.Disarm(c.coder.spelled(tails))
		}
		parts = append(parts, c.describe())
	}
	note := t.origin + ": " + strings.Join(parts, "; ")
	if len(t.titles) > 0 {
		note += ", " + describeLines(t.titles[0].line, t.titles[len(t.titles)-1].line) + " above the table left out"
	}
	data.Notes = append(data.Notes, note)
}

func describeLines(first, last int) string {
	if first == last {
		return fmt.Sprint("line ", first)
	}
	return fmt.Sprintf("lines %d to %d", first, last)
}

// recorded returns the counts and the missing values of finished groups.
func recorded(groups []*group) (sum posterior.Counts, missing int) {
	for _, g := range groups {
		sum, missing = sum.Plus(g.record.Counts()), missing+g.missing
	}
	return sum, missing
}

// result says what a trial gave, as in "140 of 2,600 in 4 rows".
func (c *collector) result() string {
	counted, isCut := 0, false
	for _, t := range c.tables {
		counted, isCut = counted+t.counters[0].rows, isCut || t.isCut
	}
	printer := message.NewPrinter(language.English)
	rows := printer.Sprintf("%d rows", counted)
	if counted == 1 {
		rows = "1 row"
	}
	if isCut {
		rows = "the first " + rows
	}
	if len(c.groups) > 1 {
		rows += printer.Sprintf(" and %d groups", len(c.groups))
	}
	sum, _ := recorded(c.groups)
	return printer.Sprintf("%d of %d in %s", sum.Heads, sum.Flips, rows)
}

// describe says what a counter has read, as in
// column "flip", 58 H and 42 T, 2 empty, the total or note on line 103 left out.
func (c *counter) describe() string {
	sum, missing := recorded(c.groups)
	text := "column " + quote(c.title())
	if c.header == nil && c.first == 0 && c.last == len(c.columns)-1 {
		text = "a run"
	} else if c.weight != noColumn {
		text += " weighted by " + quote(c.name(c.weight))
	}
	if c.hasCounts() {
		columns := quoteAll([]string{c.title(), c.name(c.partner)})
		text = fmt.Sprintf("columns %s, %d of %d in %d rows", columns, sum.Heads, sum.Flips, c.rows)
	} else {
		text += fmt.Sprintf(", %d %s and %d %s", sum.Heads, c.coder.label(heads, "heads"), sum.Tails(), c.coder.label(tails, "tails"))
	}
	if c.Rows == rowsTotals {
		text += " of running totals"
	}
	if len(c.groups) > 1 {
		text += fmt.Sprintf(", %d groups", len(c.groups))
	}
	if missing > 0 {
		text += fmt.Sprintf(", %d empty", missing)
	}
	if len(c.leftOut) == 1 {
		text += fmt.Sprintf(", the total or note on line %d left out", c.leftOut[0])
	} else if len(c.leftOut) > 1 {
		within := describeLines(slices.Min(c.leftOut), slices.Max(c.leftOut))
		text += fmt.Sprintf(", %d rows of totals or notes in %s left out", len(c.leftOut), within)
	}
	return text
}

// label returns how a side is spelled, in quotes where it could pass for a count.
func (c *coder) label(s side, ifUnseen string) string {
	text := cmp.Or(c.spelled(s), ifUnseen)
	if hasDigit(text) || len(text) > maxQuoted {
		return quote(text)
	}
	return text
}
