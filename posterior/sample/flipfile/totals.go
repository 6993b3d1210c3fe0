package flipfile

import (
	"errors"
	"fmt"

	"github.com/betaplot/betaplot/posterior"
)

var errMaybeTotals = errors.New("the counts look like running totals; give --rows totals if they are, or --rows batches if each row is new flips")

// A trend counts how rows compare with the one before them in their group.
type trend struct{ steps, longer, rises, repeats, drops int }

func (t *trend) add(since posterior.Counts) {
	t.steps++
	if since.Flips > 0 {
		t.longer++
	}
	switch {
	case since == posterior.Counts{}:
		t.repeats++
	case since.Heads >= 0 && since.Tails() >= 0:
		t.rises++
	case since.Heads <= 0 && since.Tails() <= 0:
		t.drops++
	}
}

func (t *trend) onlyGrows() bool {
	return t.steps > 0 && t.rises+t.repeats == t.steps && t.rises >= t.repeats
}

// mayBeTotals allows for totals with a repeated row, a typo, or the newest first.
func (l *ledger) mayBeTotals() bool {
	t := l.trend
	return l.mode == "" && (t.onlyGrows() || t.steps > 3 && (5*t.longer >= 4*t.steps || t.drops == t.steps))
}

// doubtBatches looks for totals that hide among rows taken for batches.
func (l *ledger) doubtBatches() error {
	if l.sumLine > 0 && l.sumLine < l.lastLine {
		return errorAt(l.sumLine, "this row is the sum of those above; remove it if it is a total, or give --rows batches if each row is new flips")
	}
	t := l.table
	for column := range min(t.columns(), maxCandidates) {
		if t.by < 0 && column != l.successes && column != l.trials && l.growsWithin(column) {
			return fmt.Errorf("the counts look like running totals for each value of column %s; give --by and --rows totals if they are, or --rows batches if each row is new flips", t.describe(column))
		}
	}
	return nil
}

// growsWithin reports whether the first rows, grouped by a column, only grow.
func (l *ledger) growsWithin(column int) bool {
	var within trend
	previous := map[string]posterior.Counts{}
	for _, r := range l.table.head {
		if counts, ok := l.parse(r); ok {
			name := trim(r.cell(column))
			if before, seen := previous[name]; seen {
				within.add(counts.Since(before))
			}
			previous[name] = counts
		}
	}
	return within.rises > len(previous) && within.onlyGrows()
}
