package table

import (
	"context"
	"iter"
	"runtime"
	"sync"

	"github.com/betaplot/betaplot/internal/cores"
	"github.com/betaplot/betaplot/posterior"
)

// A priorView is what all the series of one prior share.
type priorView struct {
	prior posterior.Belief
	parts []posterior.Part
	// These are by step and then by group.
	probBest, expectedLoss func() [][]float64
}

func (t *Table) newView(prior posterior.Belief) *priorView {
	bestLow := t.options.Questions.BestLow
	return &priorView{
		prior:        prior,
		parts:        posterior.Parts(prior),
		probBest:     sync.OnceValue(func() [][]float64 { return t.history.ProbBestOf(prior, bestLow) }),
		expectedLoss: sync.OnceValue(func() [][]float64 { return t.history.ExpectedLoss(prior, bestLow) }),
	}
}

// rowsPerMoment returns how many rows a series of the prior has at each step.
func (t *Table) rowsPerMoment(view *priorView) int {
	if t.options.Parts {
		return len(view.parts)
	}
	return len(t.levels)
}

// lines yields the cells of each row, until the context ends.
func (t *Table) lines(ctx context.Context) iter.Seq[[]string] {
	if t.format.IsRounded() {
		return t.readableLines(ctx)
	}
	return eachRow(ctx, t, func(r *row) []string {
		return t.cells(func(c *column) string { return t.format.cell(c, r) })
	})
}

// eachRow yields something of each row, series by series, until the context ends.
// They are worked out a block at a time on all cores.
func eachRow[T any](ctx context.Context, t *Table, of func(*row) T) iter.Seq[T] {
	return func(yield func(T) bool) {
		moments, block := len(t.series)*len(t.history.Steps), t.blockLength()
		for first := 0; first < moments && ctx.Err() == nil; first += block {
			done := cores.Map(min(block, moments-first), func(i int) (lines []T) {
				if ctx.Err() != nil {
					return nil
				}
				for _, r := range t.rowsOf(first + i) {
					lines = append(lines, of(r))
				}
				return lines
			})
			for _, lines := range done {
				for _, line := range lines {
					if ctx.Err() != nil || !yield(line) {
						return
					}
				}
			}
		}
	}
}

// blockLength returns how many moments make a few megabytes of text.
func (t *Table) blockLength() int {
	const numbersPerBlock, numbersPerRow = 100_000, 20
	numbers := 0
	for _, view := range t.views {
		numbers = max(numbers, t.rowsPerMoment(view)*(numbersPerRow+t.options.Questions.Next)+len(view.parts))
	}
	return max(runtime.GOMAXPROCS(0), numbersPerBlock/numbers)
}

// rowsOf returns the rows of the i-th moment.
func (t *Table) rowsOf(i int) []*row {
	series, step := i/len(t.history.Steps), i%len(t.history.Steps)
	s, groups := t.series[series], len(t.history.Tracks)
	m := &moment{
		Table:  t,
		Series: s,
		view:   t.views[series/groups],
		group:  series % groups,
		step:   step,
		counts: s.States[step].Counts,
		belief: s.Belief(step),
	}
	rows := make([]*row, t.rowsPerMoment(m.view))
	for j := range rows {
		rows[j] = &row{moment: m, part: j}
		if !t.options.Parts {
			rows[j].level = t.levels[j]
		}
	}
	return rows
}
