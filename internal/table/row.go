package table

import (
	"context"
	"iter"
	"math"
	"slices"
	"sync"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/words"
)

// A row is one series at one step.
type row struct {
	posterior.Questions
	label, time   string
	missing       int
	counts        posterior.Counts
	prior, belief posterior.Belief
	decimals      int // of an estimate

	// These cost enough to be worked out only if a column asks.
	eti, hdi func() posterior.Interval
	best     func() float64
}

// rows yields each series through its steps, until the context ends.
func (t *Table) rows(ctx context.Context) iter.Seq[*row] {
	return func(yield func(*row) bool) {
		for groups := range slices.Chunk(t.series, len(t.history.Tracks)) {
			best := sync.OnceValue(func() [][]float64 { return t.history.ProbBest(groups[0].Prior.Distribution()) })
			for g, s := range groups {
				for step := range t.history.Steps {
					next := t.newRow(s, step)
					next.best = func() float64 { return best()[step][g] }
					if ctx.Err() != nil || !yield(next) {
						return
					}
				}
			}
		}
	}
}

func (t *Table) newRow(s sample.Series, step int) *row {
	r := &row{
		Questions: t.options.Questions,
		label:     s.Label,
		missing:   s.Missing,
		counts:    s.States[step].Counts,
		prior:     s.Prior.Distribution(),
		belief:    s.Belief(step),
	}
	if t.history.Times != nil {
		r.time = t.history.Times[step]
	}
	r.decimals = words.Decimals(posterior.SD(r.belief))
	r.eti = sync.OnceValue(func() posterior.Interval { return posterior.ETI(r.belief, r.Level) })
	r.hdi = sync.OnceValue(func() posterior.Interval {
		hdi, ok := posterior.HDI(r.belief, r.Level)
		return posterior.Interval{Low: orNaN(hdi.Low, ok), High: orNaN(hdi.High, ok)}
	})
	return r
}

func (r *row) predictive() posterior.BetaBinomial {
	return posterior.BetaBinomial{N: r.Next, Belief: asBeta(r.belief)}
}

// predictiveProbs returns the probability of each number of heads in the next flips.
func (r *row) predictiveProbs() []float64 {
	predictive := r.predictive()
	probs := make([]float64, r.Next+1)
	for heads := range probs {
		probs[heads] = predictive.Prob(heads)
	}
	return probs
}

// asBeta returns a Beta whose every number is NaN if the belief is of another kind.
func asBeta(belief posterior.Belief) posterior.Beta {
	if beta, ok := belief.(posterior.Beta); ok {
		return beta
	}
	return posterior.Beta{A: math.NaN(), B: math.NaN()}
}

func orNaN(value float64, ok bool) float64 {
	if !ok {
		return math.NaN()
	}
	return value
}
