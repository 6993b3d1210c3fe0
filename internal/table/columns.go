package table

import (
	"math"

	"github.com/betaplot/betaplot/posterior"
)

// A column is all that is known of one key. It has one of number, text and list.
type column struct {
	key      string
	heading  string // in a document; {0} is the level, {1} the null and {2} the range
	rounding rounding
	needs    Need
	// forPeople reports whether a person gets the column unasked. Nil means always.
	forPeople func(*Table) bool

	number func(*row) float64 // NaN if it does not exist
	text   func(*row) string  // the user's own; empty if it does not exist
	list   func(*row) []float64
}

func allColumns() []column {
	return []column{
		{
			key: "label", forPeople: (*Table).showsLabel,
			text: func(r *row) string { return r.label },
		},
		{
			key: "time", heading: "time", needs: NeedTimes,
			text: func(r *row) string { return r.time },
		},
		{
			key: "flips", heading: "N", rounding: asCount,
			number: func(r *row) float64 { return float64(r.counts.Flips) },
		},
		{
			key: "heads", heading: "m", rounding: asCount,
			number: func(r *row) float64 { return float64(r.counts.Heads) },
		},
		{
			key: "missing", heading: "missing", rounding: asCount, forPeople: (*Table).showsMissing,
			number: func(r *row) float64 { return float64(r.missing) },
		},
		{
			key: "prior_a", heading: "a₀", rounding: asParameter, forPeople: (*Table).hasRoom,
			number: func(r *row) float64 { return asBeta(r.prior).A },
		},
		{
			key: "prior_b", heading: "b₀", rounding: asParameter, forPeople: (*Table).hasRoom,
			number: func(r *row) float64 { return asBeta(r.prior).B },
		},
		{
			key: "a", heading: "a", rounding: asParameter,
			number: func(r *row) float64 { return asBeta(r.belief).A },
		},
		{
			key: "b", heading: "b", rounding: asParameter,
			number: func(r *row) float64 { return asBeta(r.belief).B },
		},
		{
			key: "mle", heading: "MLE", rounding: asEstimate,
			number: func(r *row) float64 { return orNaN(r.counts.MLE()) },
		},
		{
			key: "map", heading: "MAP", rounding: asEstimate,
			number: func(r *row) float64 { return orNaN(posterior.ModeOf(r.belief)) },
		},
		{
			key: "mean", heading: "mean", rounding: asEstimate,
			number: func(r *row) float64 { return r.belief.Mean() },
		},
		{
			key: "median", heading: "median", rounding: asEstimate, forPeople: (*Table).hasRoom,
			number: func(r *row) float64 { return posterior.QuantileOf(r.belief, 0.5) },
		},
		{
			key: "variance", heading: "variance", rounding: asMagnitude, forPeople: (*Table).hasRoom,
			number: func(r *row) float64 { return r.belief.Variance() },
		},
		{
			key: "sd", heading: "sd", rounding: asMagnitude,
			number: func(r *row) float64 { return posterior.SD(r.belief) },
		},
		{
			key: "level", heading: "level", rounding: asGiven, forPeople: (*Table).hasRoom,
			number: func(r *row) float64 { return r.Level },
		},
		{
			key: "eti_low", heading: "{0} from", rounding: asEstimate, forPeople: (*Table).showsETI,
			number: func(r *row) float64 { return r.eti().Low },
		},
		{
			key: "eti_high", heading: "{0} to", rounding: asEstimate, forPeople: (*Table).showsETI,
			number: func(r *row) float64 { return r.eti().High },
		},
		{
			key: "hdi_low", heading: "{0} HDI from", rounding: asEstimate, forPeople: (*Table).showsHDI,
			number: func(r *row) float64 { return r.hdi().Low },
		},
		{
			key: "hdi_high", heading: "{0} HDI to", rounding: asEstimate, forPeople: (*Table).showsHDI,
			number: func(r *row) float64 { return r.hdi().High },
		},
		{
			key: "null", heading: "null", rounding: asGiven, needs: NeedNull, forPeople: (*Table).hasRoom,
			number: func(r *row) float64 { return *r.Null },
		},
		{
			key: "prob_above_null", heading: "P(μ > {1})", rounding: asProbability, needs: NeedNull,
			number: func(r *row) float64 { return r.belief.Above(*r.Null) },
		},
		{
			key: "log_bf10", heading: "ln BF₁₀", rounding: asLogarithm, needs: NeedNull,
			number: func(r *row) float64 { return r.prior.LogBF10(r.counts, *r.Null) },
		},
		{
			key: "prob_in_range", heading: "P({2})", rounding: asProbability, needs: NeedRange,
			number: func(r *row) float64 { return posterior.Within(r.belief, *r.Range) },
		},
		{
			key: "predictive_mean", heading: "predictive mean", rounding: asMagnitude, needs: NeedNext,
			number: func(r *row) float64 { return r.predictive().Mean() },
		},
		{
			key: "predictive_sd", heading: "predictive sd", rounding: asMagnitude, needs: NeedNext,
			number: func(r *row) float64 { return math.Sqrt(r.predictive().Variance()) },
		},
		{
			key: "predictive", needs: NeedNext,
			list: (*row).predictiveProbs,
		},
		{
			key: "prob_best", heading: "P(best)", rounding: asShare, needs: NeedGroups,
			number: func(r *row) float64 { return r.best() },
		},
	}
}

// Keys returns the key of every column, in the order that they are printed.
func Keys() []string { return keysOf(allColumns()) }

func keysOf(columns []column) []string {
	keys := make([]string, len(columns))
	for i, c := range columns {
		keys[i] = c.key
	}
	return keys
}
