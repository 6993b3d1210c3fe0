package posterior_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/betaplot/betaplot/internal/option"
	"github.com/betaplot/betaplot/posterior"
)

func startsWith(err error, field string) bool {
	if refusal, ok := errors.AsType[*option.Error](err); ok {
		return refusal.Option == "Questions."+field
	}
	return strings.HasPrefix(err.Error(), field+" ")
}

func TestChecksStartWithTheField(t *testing.T) {
	type checker interface{ Check() error }
	for field, values := range map[string][]checker{
		"A":           {posterior.Beta{}},
		"B":           {posterior.Beta{A: 1, B: math.Inf(1)}},
		"Flips":       {posterior.Counts{Flips: -1}},
		"Heads":       {posterior.Counts{Heads: 3, Flips: 2}},
		"Level":       {posterior.Questions{Level: 95}},
		"OtherLevels": {posterior.Questions{OtherLevels: []float64{0.5, 0}}},
		"Next":        {posterior.Questions{Next: -1}},
		"Null":        {posterior.Questions{Null: new(math.NaN())}, posterior.Questions{Null: new(1.5)}},
		"Range":       {posterior.Questions{Range: &posterior.Interval{Low: 0.6, High: 0.4}}},
		"Mark":        {posterior.Questions{Mark: &posterior.CountRange{Low: 3, High: 2}}},
	} {
		for _, value := range values {
			if err := value.Check(); err == nil || !startsWith(err, field) {
				t.Errorf("%+v: got %v, want an error about %s", value, err, field)
			}
		}
	}
	for _, value := range []checker{posterior.Beta{A: 0.001, B: 2e9}, posterior.Counts{}, posterior.Questions{}} {
		if err := value.Check(); err != nil {
			t.Errorf("%+v: %v", value, err)
		}
	}
}

func TestNumbersOutsideTheDomainAreNaN(t *testing.T) {
	good, negative := posterior.Beta{A: 2, B: 3}, posterior.Beta{A: -1, B: -1}
	tooManyHeads := posterior.Counts{Heads: 3, Flips: 2}
	for name, got := range map[string]float64{
		"Mean":          negative.Mean(),
		"SD":            negative.SD(),
		"Prob":          negative.Prob(0),
		"CDF":           negative.CDF(0.5),
		"Rand":          negative.Rand(),
		"Quantile":      good.Quantile(2),
		"ETI":           good.ETI(95).Low,
		"Update":        good.Update(tooManyHeads).A,
		"LogBF10":       good.LogBF10(posterior.Counts{}, 2),
		"LogLikelihood": tooManyHeads.LogLikelihood(0.5),
		"ProbBest":      posterior.ProbBest([]posterior.Beta{good, {}})[0],
		"Binomial":      posterior.Binomial{N: 3, Mu: 2}.Prob(1),
		"BetaBinomial":  posterior.BetaBinomial{N: -1, Belief: good}.Variance(),
		"QuantileOf":    posterior.QuantileOf(triangle(0, 0.5, 1), -1),
		"ETI of nil":    posterior.ETI(nil, 0.95).High,
	} {
		if !math.IsNaN(got) {
			t.Errorf("%s = %v", name, got)
		}
	}
}

func TestZeroLevelMeansTheDefault(t *testing.T) {
	d := posterior.Beta{A: 17, B: 13}
	if got, _ := (posterior.Questions{}).Credible(d); got != d.ETI(0.95) {
		t.Errorf("got %v", got)
	}
}

func TestProbBestIsDefinedOverTheRangeOfPriors(t *testing.T) {
	var all []posterior.Beta
	for _, a := range []float64{0.001, 1, 2e9} {
		for _, b := range []float64{0.001, 30, 2e9} {
			all = append(all, posterior.Beta{A: a, B: b})
		}
	}
	for _, first := range all {
		for _, second := range all {
			best := posterior.ProbBest([]posterior.Beta{first, second, first})
			near(t, "the twins' difference", best[0]-best[2], 0, 1e-9)
		}
	}
}
