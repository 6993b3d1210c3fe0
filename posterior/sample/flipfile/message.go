package flipfile

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/betaplot/betaplot/posterior"
)

// How much of a file a message repeats.
const (
	maxQuoted = 30 // characters
	maxListed = 8
)

var errEncoding = errors.New("the text is not in UTF-8; name its code page, as in --encoding windows-1251 or --encoding big5")

// errorAt blames a line of text or a row of a sheet. A typed sequence has line 0.
func errorAt(line int, format string, args ...any) error {
	if line == 0 {
		return fmt.Errorf(format, args...)
	}
	return fmt.Errorf("line %d: %s", line, fmt.Sprintf(format, args...))
}

func quote(text string) string {
	if utf8.RuneCountInString(text) > maxQuoted {
		text = fmt.Sprintf("%.*s…", maxQuoted, text)
	}
	return strconv.Quote(text)
}

func quoteAll(texts []string) string {
	var quoted []string
	for _, text := range texts[:min(len(texts), maxListed+1)] {
		quoted = append(quoted, quote(text))
	}
	return list(quoted, ", ")
}

func list(items []string, separator string) string {
	if len(items) > maxListed {
		return strings.Join(items[:maxListed], separator) + " and more"
	}
	return strings.Join(items, separator)
}

// flagValue returns what to type after a flag to name a column: its name if a
// shell would leave that alone, and otherwise its number.
func (t *table) flagValue(column int) string {
	name := t.name(column)
	isSpecial := func(char rune) bool {
		return !unicode.IsLetter(char) && !unicode.IsDigit(char) && char != '_' && char != '.'
	}
	if strings.ContainsFunc(name, isSpecial) || len(name) > maxQuoted {
		return strconv.Itoa(column + 1)
	}
	return name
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
		parts[0] = "columns " + quoteAll([]string{t.title(), t.name(max(t.trials, t.tails))})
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
