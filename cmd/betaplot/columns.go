package main

import (
	"math"
	"sync"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/words"
)

// A row of a summary is one series at one step.
type row struct {
	sample.Series
	posterior.Questions
	time     string
	counts   posterior.Counts
	belief   posterior.Beta
	decimals int
	// These cost enough to be worked out only if a column asks.
	eti, hdi func() posterior.Interval
	best     func() float64
}

func newRow(s sample.Series, step int, q posterior.Questions, best func() float64) *row {
	belief := s.Belief(step)
	return &row{
		Series: s, Questions: q, counts: s.States[step].Counts, belief: belief, decimals: words.Decimals(belief.SD()), best: best,
		eti: sync.OnceValue(func() posterior.Interval { return belief.ETI(q.Level) }),
		hdi: sync.OnceValue(func() posterior.Interval {
			if hdi, ok := belief.HDI(q.Level); ok {
				return hdi
			}
			return posterior.Interval{Low: math.NaN(), High: math.NaN()}
		}),
	}
}

func (r *row) predictive() posterior.BetaBinomial {
	return posterior.BetaBinomial{N: r.Next, Belief: r.belief}
}

// A kind says how a column's values are rounded for people.
type kind int

const (
	asText kind = iota
	asCount
	asParameter
	asEstimate
	asGiven
	asMagnitude
	asProbability
	asShare // a probability that is exact only in its first nine decimals
	asLogarithm
	asList // the predictive probabilities, in JSON only
)

type column struct {
	key     string
	heading string // for tables to paste; {0} is the level, {1} the null and {2} the range
	kind    kind
	needs   string             // the flag that brings it, or "groups"
	value   func(*row) float64 // NaN if it does not exist
}

func orNaN(value float64, ok bool) float64 {
	if !ok {
		return math.NaN()
	}
	return value
}

func allColumns() []column {
	return []column{
		{"label", "", asText, "", nil},
		{"time", "time", asText, "time", nil},
		{"flips", "N", asCount, "", func(r *row) float64 { return float64(r.counts.Flips) }},
		{"heads", "m", asCount, "", func(r *row) float64 { return float64(r.counts.Heads) }},
		{"missing", "missing", asCount, "", func(r *row) float64 { return float64(r.Missing) }},
		{"prior_a", "a₀", asParameter, "", func(r *row) float64 { return r.Prior.A }},
		{"prior_b", "b₀", asParameter, "", func(r *row) float64 { return r.Prior.B }},
		{"a", "a", asParameter, "", func(r *row) float64 { return r.belief.A }},
		{"b", "b", asParameter, "", func(r *row) float64 { return r.belief.B }},
		{"mle", "MLE", asEstimate, "", func(r *row) float64 { return orNaN(r.counts.MLE()) }},
		{"map", "MAP", asEstimate, "", func(r *row) float64 { return orNaN(r.belief.Mode()) }},
		{"mean", "mean", asEstimate, "", func(r *row) float64 { return r.belief.Mean() }},
		{"median", "median", asEstimate, "", func(r *row) float64 { return r.belief.Median() }},
		{"variance", "variance", asMagnitude, "", func(r *row) float64 { return r.belief.Variance() }},
		{"sd", "sd", asMagnitude, "", func(r *row) float64 { return r.belief.SD() }},
		{"level", "level", asGiven, "", func(r *row) float64 { return r.Level }},
		{"eti_low", "{0} from", asEstimate, "", func(r *row) float64 { return r.eti().Low }},
		{"eti_high", "{0} to", asEstimate, "", func(r *row) float64 { return r.eti().High }},
		{"hdi_low", "{0} HDI from", asEstimate, "", func(r *row) float64 { return r.hdi().Low }},
		{"hdi_high", "{0} HDI to", asEstimate, "", func(r *row) float64 { return r.hdi().High }},
		{"null", "null", asGiven, "null", func(r *row) float64 { return *r.Null }},
		{"prob_above_null", "P(μ > {1})", asProbability, "null", func(r *row) float64 { return r.belief.Above(*r.Null) }},
		{"log_bf10", "ln BF₁₀", asLogarithm, "null", func(r *row) float64 { return r.Prior.LogBF10(r.counts, *r.Null) }},
		{"prob_in_range", "P({2})", asProbability, "range", func(r *row) float64 { return r.belief.Within(*r.Range) }},
		{"predictive_mean", "predictive mean", asMagnitude, "next", func(r *row) float64 { return r.predictive().Mean() }},
		{"predictive_sd", "predictive sd", asMagnitude, "next", func(r *row) float64 { return math.Sqrt(r.predictive().Variance()) }},
		{"predictive", "", asList, "next", nil},
		{"prob_best", "P(best)", asShare, "groups", func(r *row) float64 { return r.best() }},
	}
}

func keysOf(columns []column) []string {
	keys := make([]string, len(columns))
	for i, c := range columns {
		keys[i] = c.key
	}
	return keys
}

// text returns a cell of the user's own text.
func (c column) text(r *row) string {
	if c.key == "time" {
		return r.time
	}
	return r.Label
}

// rounded returns a cell for people to read, with the digits that figures print.
func (c column) rounded(r *row, w words.Words) string {
	if c.kind == asText {
		return oneLine(c.text(r))
	}
	switch v := c.value(r); {
	case math.IsNaN(v):
		return words.None
	case c.kind == asCount, v == 0 && c.kind == asProbability:
		return w.Fixed(v, 0)
	case c.kind == asParameter:
		return w.Parameter(v)
	case c.kind == asEstimate:
		return w.Estimate(v, r.decimals)
	case c.kind == asGiven:
		return w.Given(v)
	case c.kind == asMagnitude, c.kind == asProbability && v < 0.001:
		return w.Power(math.Log10(v), 3)
	case c.kind == asProbability && v > 0.999999:
		return "> " + w.Fixed(0.999999, 6)
	case c.kind == asProbability && v > 0.999:
		return w.Fixed(v, words.Decimals(1-v))
	case c.kind == asLogarithm:
		return w.Fixed(v, 3)
	default:
		return w.Probability(v)
	}
}
