package flipfile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/posterior"
)

// A reading is what a row's cells say.
type reading struct {
	posterior.Counts
	missing int
	fault   string // why the row is no data, if it is not
}

func (t *tally) read(r *row) reading {
	if t.hasCounts() {
		return t.readCounts(r)
	}
	return t.readOutcomes(r)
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
		got.Heads += int(s - tails) // 1 or 0, without a branch that random flips would defeat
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
		found = slices.Concat(t.coder.spellings(heads), t.coder.spellings(tails))
	}
	if !slices.Contains(found, text) {
		found = append(slices.Clip(found), text)
	}
	if !t.readRuns && t.words.isRun(text) {
		const advice = "%s stands among single flips, so may be a slip or a total; correct it, " +
			"leave it out with --lines, or give --column %d:%[2]d to read every symbol as a flip"
		return fmt.Sprintf(advice, quote(text), t.first+1)
	}
	return t.coder.refusal(text, found)
}

func (t *tally) readCounts(r *row) (got reading) {
	successes := t.readCount(r, t.first, &got)
	trials := t.readCount(r, t.partner, &got)
	if len(t.Tails) > 0 {
		trials += successes
	}
	switch {
	case got.fault != "":
	case got.missing > 0:
		got.missing = 1
	case successes > trials:
		const question = "%d successes in %d trials; are --column and --trials the right way round?"
		got.fault = fmt.Sprintf(question, successes, trials)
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
