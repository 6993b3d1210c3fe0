package flipfile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/posterior/sample"
)

// data returns what a finished tally holds, unless there is reason to doubt it.
func (c *tally) data(names []string) (Data, error) {
	if err := c.fault(); err != nil {
		return Data{}, err
	}
	var d Data
	for i := range c.groups {
		g := &c.groups[i]
		d.Sample = append(d.Sample, sample.Group{Name: names[i], Flips: &g.record, Missing: g.missing})
	}
	if slices.ContainsFunc(c.values, func(v value) bool { return !v.isPlain() }) {
		d.Success, d.Failure = strings.Join(c.spelled(heads), "/"), strings.Join(c.spelled(tails), "/")
	}
	return d, nil
}

// isPlain reports whether "heads" and "tails" label the value well enough.
func (v value) isPlain() bool {
	f, m := known(normal(v.text))
	return f&(digits|coin|truth) != 0 && (m == v.meaning || m == letterT)
}

// spelled returns the values with a meaning, or all of them for unseen.
func (c *tally) spelled(m meaning) []string {
	var texts []string
	for _, v := range c.values {
		if m == unseen || v.meaning == m {
			texts = append(texts, v.text)
		}
	}
	return texts
}

func (c *tally) showsListed() bool {
	return slices.ContainsFunc(c.values, func(v value) bool { return c.words.listed(normal(v.text)) })
}

func (c *tally) fault() error {
	if len(c.values) == 0 {
		return errNoFlips
	}
	first, found := c.values[0], quoteAll(c.spelled(unseen))
	flag, listed := "--success", c.words.success
	if len(listed) == 0 {
		flag, listed = "--failure", c.words.failure
	}
	switch {
	case garbled(c.firstBad.text):
		return encodingError(c.firstBad.line)
	case c.words.given() && !c.showsListed() && (c.bad > 0 || c.unasked || c.singles == 1 && c.runs == 0 || strings.Contains(normal(first.text), listed[0])):
		return errorAt(max(first.line, c.firstBad.line), "%s %s matches none of the values found: %s", flag, quoteAll(listed), found)
	case c.bad > 0:
		return c.badValue(found)
	case first.meaning == letterT && c.meaningOfT == unseen:
		return errorAt(first.line, "every value is T, which may be tails or true; give --success H or --success T")
	}
	return c.doubtRuns()
}

func (c *tally) badValue(found string) error {
	advice := "say which is heads with --success"
	switch {
	case isNumber(c.firstBad.text) && strings.Contains(normal(c.firstBad.text), "e+"):
		advice = "a spreadsheet may have rounded a run of digits, so enter runs as text"
	case len(c.values) > 3 && isNumber(c.firstBad.text) && !c.words.given():
		advice = "for counts give --trials, or else sort the values with --success and --failure"
	case len(c.values) > 2 || c.words.given():
		advice = "correct it, or sort the values with --success and --failure"
	}
	return errorAt(c.firstBad.line, "%s is neither heads nor tails (values found: %s); %s", quote(c.firstBad.text), found, advice)
}

func (c *tally) doubtRuns() error {
	var cause string
	switch d := c.digitRuns; {
	case c.surelyRuns || c.runs == 0:
		return nil
	case c.singles >= 2*c.runs:
		cause = "stands among single flips, so may be a typo, a count or a total; correct it, give --trials for counts"
	case d.longest > 0 && !d.intact && (c.unasked || c.singles > 0 || !d.even()):
		cause = "may be a count, or a run that lost its leading zeros in a spreadsheet; save runs as text, give --trials for counts"
	default:
		return nil
	}
	if c.first == c.last {
		cause += fmt.Sprintf(", or give --column %d:%[1]d to read every symbol as a flip", c.first+1)
	}
	return errorAt(c.firstRun.line, "%s %s", quote(c.firstRun.text), cause)
}

// isSum reports whether the numbers in a row add up to the heads so far.
func (c *tally) isSum(r row) bool {
	var sum, numbers int
	for column, cell := range r.cells {
		if n, ok := parseCount(cell, false); ok && c.has(column) {
			sum, numbers = sum+n, numbers+1
		}
	}
	for i := range c.groups {
		sum -= c.groups[i].record.Counts().Heads
	}
	return numbers > 0 && sum == 0 && c.singles+c.runs > c.bad
}
