package flipfile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/number"
)

// isTooWide is true where an unquoted comma, in a name or in 1,200, has moved the cells.
func (p *cellReader) isTooWide(r *row) bool {
	return len(r.record) > p.maxWidth && p.delimiter != 0 && !p.isRange && r.width() > p.maxWidth
}

// refuse says why a row cannot be counted, with the readings that may mend that.
func (p *cellReader) refuse(r *row) error {
	got := p.read(r)
	q := &question{cause: got.fault, isFault: true, advice: "correct it, or leave the line out with --lines"}
	switch {
	case p.isTooWide(r):
		q.cause = fmt.Sprintf("there are %d cells, but the table has %d columns", r.width(), p.maxWidth)
	case got.fault == uncomputedCause:
		return errorAt(r.line, "%s", got.fault)
	case strings.HasSuffix(got.fault, rateCause):
		q.advice = rateAdvice
	case got.stray != "":
		p.askAboutValue(q, got.stray)
	}
	// Leaving rows out is a reading only if they are few.
	faulty := []int{r.line}
	for _, other := range p.head {
		if other.line > r.line && (p.read(&other).fault != "" || p.isTooWide(&other)) {
			faulty = append(faulty, other.line)
		}
	}
	if len(faulty) <= maxListed && 2*len(faulty) < len(p.head) && !p.hasSeveralTables {
		q.readings = append(answers("lines", p.lines.without(faulty, openEnd).String()), q.readings...)
	}
	if r.setApart && !p.hasSeveralTables { // a second table may start here
		q.readings = append(answers("lines", p.lines.without([]int{r.line}, r.line).String()), q.readings...)
	}
	return errorAt(r.line, "%w", q)
}

// askAboutValue words the question about a value that is neither heads nor tails.
func (p *cellReader) askAboutValue(q *question, stray string) {
	found, column := p.valuesWith(stray), p.columns[p.first]
	q.cause = fmt.Sprintf("%s is neither heads nor tails (values found: %s)", quote(stray), quoteAll(found))
	q.advice = "correct it, sort the values with --success and --failure, or leave the line out with --lines"
	switch value := normal(stray); {
	case value == "t" && p.coder.pair == nil && len(p.words.all()) == 0:
		q.cause, q.readings = "every value is T, which may be tails or true", answers("success", "H", "T")
		return
	case number.Is(value) && strings.Contains(value, "e+"):
		q.advice = "a spreadsheet may have rounded a run of digits, so enter runs as text"
		return
	case !p.readsRuns && p.words.isRun(stray) && column.kind == outcomes:
		q.cause = quote(stray) + " stands among single flips, so may be a slip, a total or a run"
		q.readings = append(p.asCounts(), p.asRuns())
		return
	case column.kind == numbers && number.IsRate(stray):
		q.cause, q.advice = quote(stray)+rateCause, rateAdvice
		return
	case column.kind == numbers:
		q.readings = p.asCounts()
		q.advice = "for counts, give --trials or --tails with the column that goes with it"
	}
	if len(found) <= maxCategories && (column.kind != numbers || len(found) <= 2) {
		q.readings = append(q.readings, p.coder.sortings(found)...)
	}
}

// valuesWith returns the first few distinct values of the first rows, and one more.
func (p *cellReader) valuesWith(stray string) (found []string) {
	add := func(text string) {
		isSame := func(other string) bool { return valueOf(other) == valueOf(text) }
		if len(found) <= maxListed && !p.coder.isMissing(valueOf(text)) && !slices.ContainsFunc(found, isSame) {
			found = append(found, text)
		}
	}
	for _, r := range p.head {
		for column := p.first; column <= p.last; column++ {
			if cell := r.cell(column); p.readsRuns && p.splits(cell) {
				for flip := range p.words.flipsOf(sampleOf(cell)) {
					add(flip)
				}
			} else if p.labelOf(&r, p.read(&r)) != totalLabel {
				add(cell)
			}
		}
	}
	add(stray)
	return found
}

// asRuns is the reading of each symbol in the column's cells as a flip.
func (p *cellReader) asRuns() reading {
	name := p.flagValue(p.first)
	return reading{flags: []flag{{"column", name + ":" + name}}}
}

// asCounts returns the readings of the column as successes. Its trials are a column
// that is seldom less. Only if there is none may any other column be its tails.
func (p *cellReader) asCounts() []reading {
	var trials, tails []string
	for column, profile := range p.columns {
		if !profile.mayHoldCounts() || !p.isFree(column) {
			continue
		}
		tails = append(tails, p.flagValue(column))
		if most(p.head, func(r row) bool {
			successes, _ := number.ParseCount(r.cell(p.first), true)
			all, _ := number.ParseCount(r.cell(column), true)
			return successes <= all
		}) {
			trials = append(trials, p.flagValue(column))
		}
	}
	if len(trials) > 0 && len(tails) > 1 || !p.columns[p.first].mayHoldCounts() {
		tails = nil
	}
	readings := append(answers("trials", trials...), answers("tails", tails...)...)
	for i, r := range readings {
		if len(p.Columns) == 0 {
			readings[i].flags = []flag{{"column", p.flagValue(p.first)}, r.flags[0]}
		}
	}
	return readings
}
