package table

import (
	"math"
	"slices"

	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/posterior"
)

// A column is all that is known of one key. It has one of number, text and json.
type column struct {
	key      string
	heading  string              // in a document; {0} is the level, {1} the null, {2} the range and {3} the marked counts
	title    func(*Table) string // if not nil, in place of the heading
	rounding rounding
	needs    Need
	// unasked reports whether anyone gets the column unasked. Nil means always.
	unasked func(*Table) bool
	// forPeople reports whether a person gets the column unasked. Nil means always.
	forPeople func(*Table) bool

	number func(*row) float64 // NaN if it does not exist
	text   func(*row) string  // the user's own; empty if it does not exist
	json   func(*row) string  // a list
	// These, if not nil, are what is rounded for people, in place of the number and of the list.
	shown     func(*row) float64
	intervals func(*row) []posterior.Interval
}

func allColumns() []column {
	return slices.Concat(dataColumns(), estimateColumns(), intervalColumns(), evidenceColumns(),
		predictiveColumns(), groupColumns(), []column{sequenceColumn()})
}

// fromLog gives a column a number that may be too large or small for a float64, which people still get.
func fromLog(c column, log func(*row) float64) column {
	c.number = func(r *row) float64 { return math.Exp(log(r)) }
	c.rounding, c.shown = asPower, func(r *row) float64 { return log(r) / math.Ln10 }
	return c
}

// ofLift gives a column a lift. People see an infinite one only if the control's μ may be 0, and otherwise a bound.
func ofLift(c column, lift func(*row) float64) column {
	c.rounding, c.needs, c.forPeople, c.number = asLift, NeedControl, (*Table).showsLift, lift
	c.shown = func(r *row) float64 {
		v := lift(r)
		if math.IsInf(v, 1) && r.controlBelief().Below(0) == 0 {
			return math.MaxFloat64
		}
		return v
	}
	return c
}

// namingControl returns the title that a phrase about {0}, the control, gives.
func namingControl(phrase string) func(*Table) string {
	return func(t *Table) string { return t.options.Words.Say(phrase, t.controlName()) }
}

func dataColumns() []column {
	return []column{
		{
			key: "label", forPeople: (*Table).showsLabel,
			text: func(r *row) string { return r.Label },
		},
		{
			key: "time", heading: "time", needs: NeedTimes,
			text: func(r *row) string { return r.time() },
		},
		{
			key: "flips", rounding: asCount,
			title:  func(t *Table) string { return t.options.Words.FlipsHeading() },
			number: func(r *row) float64 { return float64(r.counts.Flips) },
		},
		{
			key: "heads", rounding: asCount,
			title:  func(t *Table) string { return t.options.Words.HeadsHeading() },
			number: func(r *row) float64 { return float64(r.counts.Heads) },
		},
		{
			key: "missing", heading: "missing", rounding: asCount, forPeople: (*Table).showsMissing,
			number: func(r *row) float64 { return float64(r.Missing) },
		},
	}
}

func estimateColumns() []column {
	return []column{
		{
			key: "prior_a", heading: "a₀", rounding: asParameter, forPeople: (*Table).showsPriorParameters,
			number: func(r *row) float64 { return asBeta(r.view.prior).A },
		},
		{
			key: "prior_b", heading: "b₀", rounding: asParameter, forPeople: (*Table).showsPriorParameters,
			number: func(r *row) float64 { return asBeta(r.view.prior).B },
		},
		{
			key: "a", heading: "a", rounding: asParameter, forPeople: (*Table).hasBeta,
			number: func(r *row) float64 { return asBeta(r.belief).A },
		},
		{
			key: "b", heading: "b", rounding: asParameter, forPeople: (*Table).hasBeta,
			number: func(r *row) float64 { return asBeta(r.belief).B },
		},
		{
			key: "mle", heading: "MLE", rounding: asEstimate,
			number: func(r *row) float64 { return words.OrNone(r.counts.MLE()) },
		},
		{
			key: "map", heading: "MAP", rounding: asEstimate,
			number: func(r *row) float64 { return words.OrNone(posterior.ModeOf(r.belief)) },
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
			key: "sd", heading: "sd", rounding: asSpread,
			number: func(r *row) float64 { return posterior.SD(r.belief) },
		},
	}
}

func intervalColumns() []column {
	return []column{
		{
			key: "level", heading: "level", rounding: asGiven, forPeople: (*Table).showsLevel,
			number: func(r *row) float64 { return r.level },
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
			key: "hdi_low", heading: "{0} HDI from", rounding: asEstimate, forPeople: (*Table).showsHDIEnds,
			number: func(r *row) float64 { return r.hdi().Low },
		},
		{
			key: "hdi_high", heading: "{0} HDI to", rounding: asEstimate, forPeople: (*Table).showsHDIEnds,
			number: func(r *row) float64 { return r.hdi().High },
		},
		{
			key: "hdi", heading: "{0} HDI", forPeople: (*Table).showsHDIList,
			json:      func(r *row) string { return jsonIntervals(r.hdis()) },
			intervals: (*row).hdis,
		},
	}
}

func evidenceColumns() []column {
	return []column{
		{
			key: "log_evidence", heading: "ln p(D)", rounding: asLogarithm, forPeople: (*Table).hasRoom,
			number: func(r *row) float64 { return r.view.prior.LogEvidence(r.counts) },
		},
		{
			key: "weights", needs: NeedParts,
			json: func(r *row) string { return jsonList(r.weights()) },
		},
		{
			key: "prob_model", heading: "P(model)", rounding: asProbability, needs: NeedPriors,
			number: func(r *row) float64 { return r.probModel() },
		},
		{
			key: "null", heading: "null", rounding: asGiven, needs: NeedNull, forPeople: (*Table).hasRoom,
			number: func(r *row) float64 { return *r.questions().Null },
		},
		{
			key: "prob_above_null", heading: "P(μ > {1})", rounding: asProbability, needs: NeedNull,
			number: func(r *row) float64 { return r.belief.Above(*r.questions().Null) },
		},
		{
			key: "log_bf10", heading: "ln BF₁₀, the prior vs μ = {1}", rounding: asLogarithm, needs: NeedNull,
			number: func(r *row) float64 { return r.view.prior.LogBF10(r.counts, *r.questions().Null) },
		},
		{
			key: "prob_in_range", heading: "P({2})", rounding: asProbability, needs: NeedRange,
			number: func(r *row) float64 { return posterior.Within(r.belief, *r.questions().Range) },
		},
		fromLog(column{key: "range_bf", heading: "BF, {2} vs the rest", needs: NeedRange}, func(r *row) float64 {
			return posterior.LogRangeBF(r.view.prior, r.belief, *r.questions().Range)
		}),
	}
}

func predictiveColumns() []column {
	return []column{
		{
			key: "predictive_mean", heading: "predictive mean", rounding: asMagnitude, needs: NeedNext,
			number: func(r *row) float64 { return r.predictive().Mean() },
		},
		{
			key: "predictive_sd", heading: "predictive sd", rounding: asMagnitude, needs: NeedNext,
			number: func(r *row) float64 { return math.Sqrt(r.predictive().Variance()) },
		},
		{
			key: "predictive_low", heading: "{0} prediction from", rounding: asCount, needs: NeedNext,
			number: func(r *row) float64 { return float64(r.predictiveInterval().Low) },
		},
		{
			key: "predictive_high", heading: "{0} prediction to", rounding: asCount, needs: NeedNext,
			number: func(r *row) float64 { return float64(r.predictiveInterval().High) },
		},
		{
			key: "prob_marked", heading: "P({3})", rounding: asProbability, needs: NeedMark,
			number: func(r *row) float64 { return r.probOfCounts(*r.questions().Mark) },
		},
		{
			key: "predictive", needs: NeedNext,
			json: func(r *row) string { return jsonList(r.predictiveProbs()) },
		},
	}
}

func groupColumns() []column {
	return []column{
		{
			key: "prob_best", rounding: asShare, needs: NeedGroups,
			title:  func(t *Table) string { return t.options.Words.ProbBest(t.options.Questions.BestLow) },
			number: func(r *row) float64 { return r.view.probBest()[r.step][r.group] },
		},
		{
			key: "expected_loss", heading: "expected loss", rounding: asLoss, needs: NeedGroups,
			number: func(r *row) float64 { return r.view.expectedLoss()[r.step][r.group] },
		},
		{
			key: "diff_mean", title: namingControl("mean difference vs {0}"), rounding: asGap, needs: NeedControl,
			forPeople: (*Table).showsDifference,
			number:    func(r *row) float64 { return r.difference().Mean() },
		},
		{
			key: "diff_low", heading: "{0} difference from", rounding: asGap, needs: NeedControl,
			forPeople: (*Table).showsDifference,
			number:    func(r *row) float64 { return r.differenceETI().Low },
		},
		{
			key: "diff_high", heading: "{0} difference to", rounding: asGap, needs: NeedControl,
			forPeople: (*Table).showsDifference,
			number:    func(r *row) float64 { return r.differenceETI().High },
		},
		ofLift(column{key: "lift_median", title: namingControl("median lift vs {0}")}, func(r *row) float64 {
			return posterior.QuantileOf(r.lift(), 0.5)
		}),
		ofLift(column{key: "lift_low", heading: "{0} lift from"}, func(r *row) float64 { return r.liftETI().Low }),
		ofLift(column{key: "lift_high", heading: "{0} lift to"}, func(r *row) float64 { return r.liftETI().High }),
		{
			key: "prob_beats_control", rounding: asShare, needs: NeedControl,
			title: func(t *Table) string {
				if t.options.Questions.BestLow {
					return namingControl("P(lower than {0})")(t)
				}
				return namingControl("P(higher than {0})")(t)
			},
			number: func(r *row) float64 {
				return posterior.ProbBetter(r.difference(), r.questions().BestLow)
			},
		},
		{
			key: "control", heading: "control", needs: NeedControl, unasked: (*Table).showsControl,
			text: func(r *row) string { return r.history.Tracks[r.control].Name },
		},
	}
}

// releasedFirst keeps the columns of earlier releases in their places, for the scripts that read by position.
func releasedFirst(columns []column) []column {
	released := []string{
		"label", "flips", "heads", "missing", "prior_a", "prior_b", "a", "b", "mle", "map", "mean", "median",
		"variance", "sd", "level", "eti_low", "eti_high", "hdi_low", "hdi_high", "null", "prob_above_null",
		"log_bf10", "prob_in_range", "predictive_mean", "predictive_sd", "predictive", "prob_best",
	}
	var first, rest []column
	for _, c := range columns {
		if slices.Contains(released, c.key) {
			first = append(first, c)
		} else {
			rest = append(rest, c)
		}
	}
	// The second release had no lift_median.
	if i := slices.Index(keysOf(rest), "lift_median"); i >= 0 {
		rest = slices.Concat(rest[:i], rest[i+1:], rest[i:i+1])
	}
	return append(first, rest...)
}

// Keys returns the key of every column, in the order that people get them.
func Keys() []string { return keysOf(allColumns()) }

func keysOf(columns []column) []string {
	keys := make([]string, len(columns))
	for i, c := range columns {
		keys[i] = c.key
	}
	return keys
}
