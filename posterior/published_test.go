package posterior_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/betaplot/betaplot/posterior"
)

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %.15g, want %.15g ± %.2g", what, got, want, tolerance)
	}
}

func after(a, b float64, heads, flips int) posterior.Beta {
	return posterior.Beta{A: a, B: b}.Update(posterior.Counts{Heads: heads, Flips: flips})
}

func orNaN(value float64, ok bool) float64 {
	if !ok {
		return math.NaN()
	}
	return value
}

func probs(n int, prob func(int) float64) []float64 {
	all := make([]float64, n+1)
	for heads := range all {
		all[heads] = prob(heads)
	}
	return all
}

func TestPublishedFigures(t *testing.T) {
	article, bayesrules, jasp := after(5, 5, 12, 20), after(1, 15, 25, 50), after(2, 2, 58, 100)
	jaspNext := posterior.BetaBinomial{N: 10, Belief: jasp}
	learnBayesNext := posterior.BetaBinomial{N: 20, Belief: posterior.Beta{A: 2.95, B: 10.82}}
	learnBayes, err := posterior.PriorFromQuantiles(posterior.Quantile{P: 0.5, X: 0.2}, posterior.Quantile{P: 0.75, X: 0.28})
	if err != nil {
		t.Fatal(err)
	}
	preliz, err := posterior.PriorFromQuantiles(posterior.Quantile{P: 0.25, X: 0.3}, posterior.Quantile{P: 0.75, X: 0.7})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		what                 string
		got, want, tolerance float64
	}{
		{"MAP article: a", article.A, 17, 0},
		{"MAP article: b", article.B, 13, 0},
		{"MAP article: MLE", orNaN(posterior.Counts{Heads: 12, Flips: 20}.MLE()), 0.6, 0},
		{"MAP article: MAP", orNaN(article.Mode()), 16.0 / 28, 0},
		{"coin article: MLE", orNaN(posterior.Counts{Heads: 3, Flips: 3}.MLE()), 1, 0},
		{"coin article: next flip", after(1, 1, 3, 3).Mean(), 0.8, 0},
		{"bayesrules: prior mean", after(1, 15, 0, 0).Mean(), 0.0625, 0},
		{"bayesrules: prior mode", orNaN(after(1, 15, 0, 0).Mode()), 0, 0},
		{"bayesrules: prior variance", after(1, 15, 0, 0).Variance(), 0.003446691, 5e-10},
		{"bayesrules: mean", bayesrules.Mean(), 0.3939394, 5e-8},
		{"bayesrules: mode", orNaN(bayesrules.Mode()), 0.390625, 0},
		{"bayesrules: sd", bayesrules.SD(), 0.05969464, 5e-9},
		{"JASP: median", jasp.Median(), 0.577418036585966, 1e-13},
		{"JASP: range", jasp.Within(posterior.Interval{Low: 0.25, High: 0.75}), 0.999935760770006, 1e-13},
		{"JASP: predictive mode", float64(floats.MaxIdx(probs(10, jaspNext.Prob))), 6, 0},
		{"JASP: predictive sd", math.Sqrt(jaspNext.Variance()), 1.62789504128088, 1e-13},
		{"LearnBayes: a", learnBayes.A, 2.94868, 5e-6},
		{"LearnBayes: b", learnBayes.B, 10.82522, 5e-6},
		{"LearnBayes: up to 8 of 20", floats.Sum(probs(8, learnBayesNext.Prob)), 0.9181962, 5e-8},
		{"LearnBayes: BF01", math.Exp(-after(10, 10, 0, 0).LogBF10(posterior.Counts{Heads: 5, Flips: 20}, 0.5)), 0.3893163, 5e-8},
		{"PreliZ: a", preliz.A, 1.528, 5e-4},
		{"PreliZ: b", preliz.B, 1.528, 5e-4},
	} {
		near(t, c.what, c.got, c.want, c.tolerance)
	}
}

// If gonum mends these, the code that goes round it can go.
func TestWhereGonumIsWrong(t *testing.T) {
	near(t, "Beta(1e9, 1e9) below ½", posterior.Beta{A: 1e9, B: 1e9}.Below(0.5), 0.5, 1e-9)
	if theirs := (distuv.Beta{Alpha: 1e9, Beta: 1e9}).CDF(0.5); math.Abs(theirs-0.5) < 1e-6 {
		t.Error("gonum's CDF now holds at large counts")
	}
	near(t, "Binomial(10, 1) at 10", posterior.Binomial{N: 10, Mu: 1}.Prob(10), 1, 1e-15)
	near(t, "Binomial(10, 0) at 1", posterior.Binomial{N: 10, Mu: 0}.Prob(1), 0, 0)
	if theirs := (distuv.Binomial{N: 10, P: 1}).Prob(10); !math.IsNaN(theirs) {
		t.Error("gonum's Binomial now holds at μ = 1")
	}
	near(t, "far tail", posterior.Beta{A: 10, B: 200}.Above(0.5)/2.23989901558439e-48, 1, 1e-11)
}

func TestDensityAtTheEnds(t *testing.T) {
	for _, c := range []struct {
		d        posterior.Beta
		at, want float64
	}{
		{posterior.Beta{A: 0.5, B: 0.5}, 0, math.Inf(1)},
		{posterior.Beta{A: 2, B: 0.5}, 1, math.Inf(1)},
		{posterior.Beta{A: 2, B: 0.5}, 0, math.Inf(-1)},
		{posterior.Beta{A: 9999, B: 1}, 1, math.Log(9999)},
		{posterior.Beta{A: 1, B: 1}, 0, 0},
		{posterior.Beta{A: 1, B: 1}, 1.5, math.Inf(-1)},
	} {
		if got := c.d.LogDensity()(c.at); got != c.want {
			t.Errorf("%v at %v: log density %v, want %v", c.d, c.at, got, c.want)
		}
	}
}

func TestProbBestClosedForms(t *testing.T) {
	// P(X > Y) = a/(a+b) for X ~ Beta(a, 1) and Y ~ Beta(b, 1).
	for _, a := range []float64{0.001, 0.5, 3, 1e9} {
		for _, b := range []float64{0.002, 1, 70, 2e9} {
			got := posterior.ProbBest([]posterior.Beta{{A: a, B: 1}, {A: b, B: 1}})
			near(t, "power laws", got[0], a/(a+b), 1e-9)
		}
	}
	// Against a uniform coin, a coin is best with the probability of its mean.
	narrow := posterior.Beta{A: 3e8, B: 7e8}
	near(t, "spike against flat", posterior.ProbBest([]posterior.Beta{narrow, {A: 1, B: 1}})[0], 0.3, 1e-9)
	for _, p := range posterior.ProbBest([]posterior.Beta{narrow, narrow, narrow, narrow}) {
		near(t, "equals", p, 0.25, 1e-9)
	}
}

func TestPriorsThatDoNotExist(t *testing.T) {
	fails := func(_ posterior.Beta, err error) bool { return err != nil }
	for what, failed := range map[string]bool{
		"zero":            fails(posterior.NewPrior(0, 1)),
		"NaN":             fails(posterior.NewPrior(1, math.NaN())),
		"too large":       fails(posterior.NewPrior(2e9, 1)),
		"sd too wide":     fails(posterior.PriorFromMeanSD(0.5, 0.5)),
		"mean at an end":  fails(posterior.PriorFromMeanSD(1, 0.1)),
		"mode of a U":     fails(posterior.PriorFromModeSize(0.3, 2)),
		"crossed":         fails(posterior.PriorFromQuantiles(posterior.Quantile{P: 0.5, X: 0.6}, posterior.Quantile{P: 0.9, X: 0.5})),
		"too close to be": fails(posterior.PriorFromQuantiles(posterior.Quantile{P: 0.1, X: 0.5}, posterior.Quantile{P: 0.9, X: 0.5000001})),
	} {
		if !failed {
			t.Errorf("%s: no error", what)
		}
	}
}
