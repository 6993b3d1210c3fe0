package posterior_test

import (
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/expression"
)

func parse(t testing.TB, text string) posterior.Belief {
	t.Helper()
	b, err := expression.Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return b
}

func counts(heads, flips int) posterior.Counts { return posterior.Counts{Heads: heads, Flips: flips} }

func TestAPoleIsIntegrated(t *testing.T) {
	// ∫ |x − c|^(−½) dx is 2√c to the left of c, and 2√(1−c) to the right.
	for text, pole := range map[string]float64{
		"density(abs(x-0.3)^-0.5)": 0.3, "density(1/sqrt(abs(3*x-1)))": 1.0 / 3, "density(((x-0.7)^2)^-0.25)": 0.7,
	} {
		d, left, right := parse(t, text), math.Sqrt(pole), math.Sqrt(1-pole)
		near(t, text, d.Below(pole), left/(left+right), 1e-7)
		near(t, text, d.Below(pole+0.01), (left+0.1)/(left+right), 1e-7)
		near(t, text+": mode", orNaN(posterior.ModeOf(d)), pole, 1e-12)
	}
}

func TestANarrowSecondPeakIsNeverMissed(t *testing.T) {
	const at = 0.712345
	for _, text := range []string{
		"density(1 + exp(-((x-0.712345)/1e-7)^2)/(1e-7*sqrt(pi)))",
		"density(1 + (abs(x-0.712345) < 1e-7)*(1e-7 - abs(x-0.712345))*1e14)",
		"uniform + beta(712345000, 287655000)",
	} {
		d := parse(t, text)
		near(t, text+": mean", d.Mean(), (0.5+at)/2, 1e-8)
		near(t, text+": mode", orNaN(posterior.ModeOf(d)), at, 1e-9)
		after := d.After(counts(2, 10))
		flat := math.Exp(posterior.Beta{A: 1, B: 1}.LogEvidence(counts(2, 10)))
		peak := math.Exp(counts(2, 10).LogLikelihood(at))
		near(t, text+": evidence", d.LogEvidence(counts(2, 10)), math.Log((flat+peak)/2), 1e-7)
		if !slices.ContainsFunc(after.Knots(), func(x float64) bool { return math.Abs(x-at) < 1e-8 }) {
			t.Errorf("%s: the knots %v lack the peak", text, after.Knots())
		}
	}
}

func TestDataFarOutsideThePriorPileUpAtItsEdge(t *testing.T) {
	// There the likelihood falls as an exponential whose rate is its slope.
	d := parse(t, "uniform(0.5,1)").After(counts(1e8, 1e9))
	scale := 1 / (9e8/0.5 - 1e8/0.5)
	near(t, "mean", d.Mean(), 0.5+scale, 1e-6*scale)
	near(t, "sd", posterior.SD(d), scale, 1e-6*scale)
	near(t, "median", posterior.QuantileOf(d, 0.5), 0.5+scale*math.Ln2, 1e-6*scale)
	near(t, "mode", orNaN(posterior.ModeOf(d)), 0.5, 0)
	hdi, _ := posterior.HDI(d, 0.95)
	near(t, "HDI from", hdi.Low, 0.5, 0)
	near(t, "HDI to", hdi.High, 0.5-scale*math.Log(0.05), 1e-6*scale)
}

func TestAJumpHasAKnotOnEachSide(t *testing.T) {
	for _, text := range []string{
		"histogram(1,3)", "uniform(0.5,1)", "density(x < 0.5 ? 1 : 3)", "density(1+floor(2*x))",
	} {
		knots := parse(t, text).After(counts(3, 5)).Knots()
		if !slices.Contains(knots, 0.5) || !slices.Contains(knots, math.Nextafter(0.5, 0)) {
			t.Errorf("%s: knots %v", text, knots)
		}
	}
	nearInterval(t, "support", posterior.Support(parse(t, "histogram(0,1,1,0)")), 0.25, 0.75)
}

func TestAQuantileInAGapIsItsLeastValue(t *testing.T) {
	for text, median := range map[string]float64{
		"histogram(1,0,1)": 1.0 / 3, "grid(20)": 9.0 / 19, "uniform(0,0.2) + point(0.9)": 0.2,
		"point(0.1) + point(0.3)": 0.1,
	} {
		near(t, text, posterior.QuantileOf(parse(t, text), 0.5), median, 1e-9)
	}
}

func TestHDIsMayBeSeveralOrNone(t *testing.T) {
	third := 1 - math.Sqrt(0.1)
	for text, want := range map[string][]posterior.Interval{
		"density(abs(x-0.5))": {{Low: 0, High: third / 2}, {Low: 1 - third/2, High: 1}},
		"jeffreys":            {{Low: 0, High: 0.4217827674798846}, {Low: 0.5782172325201154, High: 1}},
		"5*point(0.1) + 0.5*point(0.2) + 4*point(0.3)": {{Low: 0.1, High: 0.1}, {Low: 0.3, High: 0.3}},
		"point(0) + triangle(1)":                       {{Low: 0, High: 0}, {Low: math.Sqrt(0.2), High: 1}},
		"uniform":                                      nil,
		"histogram(1,3)":                               nil,
	} {
		got := posterior.HDIs(parse(t, text), 0.9)
		if len(got) != len(want) {
			t.Fatalf("%s: got %v, want %v", text, got, want)
		}
		for i := range want {
			nearInterval(t, text, got[i], want[i].Low, want[i].High)
		}
	}
}

func TestPartsKeepTheirOrderAndLearn(t *testing.T) {
	parts := posterior.Parts(parse(t, "beta(14,6) + 2*(point(0.2) + point(1))").After(counts(1, 2)))
	products := []float64{14.0 * 6 / (20 * 21), 0.16, 0}
	for i, name := range []string{"beta(14,6)", "point(0.2)", "point(1)"} {
		near(t, name, parts[i].Weight, products[i]/(products[0]+products[1]), 1e-14)
		if parts[i].Name != name {
			t.Errorf("part %d is %s, want %s", i, parts[i].Name, name)
		}
	}
	if parts[0].Belief != (posterior.Beta{A: 15, B: 7}) || parts[1].Belief.Mean() != 0.2 {
		t.Errorf("got %+v", parts)
	}
}

func TestOnlyPointsAtTheEndsRuleOutData(t *testing.T) {
	ends := parse(t, "point(0) + point(1)")
	if err := posterior.CheckPossible(ends, counts(1, 9)); !errors.Is(err, posterior.ErrRuledOut) {
		t.Errorf("got %v", err)
	}
	if err := errors.Join(
		posterior.CheckPossible(ends, counts(9, 9)),
		posterior.CheckPossible(parse(t, "uniform(0.9,1)"), counts(0, 1e9)),
	); err != nil {
		t.Error(err)
	}
}

func TestBayesFactorsComeFromTheEvidence(t *testing.T) {
	flat := posterior.Beta{A: 1, B: 1}
	near(t, "against 1", flat.LogBF10(counts(3, 3), 1), math.Log(0.25), 1e-14)
	near(t, "at an atom", parse(t, "point(0.5) + uniform").LogBF10(counts(3, 3), 0.5), math.Log(1.5), 1e-14)
	if got := flat.LogBF10(counts(3, 3), 0); !math.IsInf(got, 1) {
		t.Errorf("against 0: %v", got)
	}
	for _, prior := range []posterior.Belief{posterior.Beta{A: 4, B: 6}, parse(t, "density(x^3*(1-x)^5)")} {
		in := posterior.Interval{High: 0.2}
		near(t, "range", math.Exp(posterior.LogRangeBF(prior, prior.After(counts(14, 100)), in)), 60.02232, 5e-6)
	}
	// Beta(n+1, 1) has 2^−(n+1) below ½, which no float64 holds.
	for _, prior := range []posterior.Belief{flat, parse(t, "density(1)")} {
		got := posterior.LogRangeBF(prior, prior.After(counts(5000, 5000)), posterior.Interval{High: 0.5})
		near(t, "far range", got, -5001*math.Ln2, 1e-8)
	}
}

func TestCountsHaveProbabilitiesAndIntervals(t *testing.T) {
	for _, prior := range []posterior.Belief{posterior.Beta{A: 1, B: 1}, parse(t, "density(1)")} {
		next := posterior.Predict(prior.After(counts(4, 15)), 5)
		marked := posterior.CountRange{Low: 3, High: 99}
		near(t, "three or more", posterior.ProbOfCounts(next, 5, marked), 0.1816305, 5e-8)
		// Each of 0 to 39 has the probability 0.025.
		got := posterior.CountInterval(posterior.Predict(prior, 39), 39, 0.88)
		if got != (posterior.CountRange{Low: 2, High: 37}) {
			t.Errorf("got %v", got)
		}
	}
	small := posterior.Binomial{N: 10, Mu: 0.25}
	for low := range 11 {
		want := small.Prob(low) + small.Prob(low+1)
		got := posterior.ProbOfCounts(small, 10, posterior.CountRange{Low: low, High: low + 1})
		near(t, "two counts", got/want, 1, 1e-12)
	}
	large := posterior.CountInterval(posterior.Binomial{N: 1e9, Mu: 0.5}, 1e9, 0.95)
	near(t, "from", float64(large.Low), 5e8-1.959964*math.Sqrt(2.5e8), 1)
	near(t, "to", float64(large.High), 5e8+1.959964*math.Sqrt(2.5e8), 1)
}

func TestWilsonMeetsItsFormula(t *testing.T) {
	const z = 1.959963984540054
	for _, c := range []posterior.Counts{counts(0, 10), counts(81, 263), counts(7, 7)} {
		n, p := float64(c.Flips), orNaN(c.MLE())
		centre, reach := (p+z*z/(2*n))/(1+z*z/n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))/(1+z*z/n)
		nearInterval(t, "Wilson", posterior.Wilson(c, 0.95), centre-reach, centre+reach)
	}
}

func TestNormalAtModeNeedsASmoothPeak(t *testing.T) {
	for _, text := range []string{"uniform", "uniform(0.1,0.9)"} {
		normal, ok := posterior.NormalAtMode(parse(t, text).After(counts(6, 9)))
		if !ok {
			t.Fatalf("%s has none", text)
		}
		near(t, "mean", normal.Mean(), 2.0/3, 1e-7)
		near(t, "variance", normal.Variance(), 2.0/81, 1e-8)
		near(t, "quantile", posterior.QuantileOf(normal, 0.975), 2.0/3+1.959964*math.Sqrt(2.0/81), 1e-6)
	}
	for _, text := range []string{
		"uniform", "beta(1,4)", "triangle(0.5)", "grid(5, beta(2,2))", "truncate(beta(2,2),0.6,1)",
	} {
		if _, ok := posterior.NormalAtMode(parse(t, text)); ok {
			t.Errorf("%s has one", text)
		}
	}
}

func TestFitFindsTheGreatestEvidence(t *testing.T) {
	groups := []posterior.Counts{counts(0, 20), counts(3, 19), counts(9, 24), counts(2, 50), counts(14, 48), {}}
	fitted, err := posterior.Fit(groups)
	if err != nil {
		t.Fatal(err)
	}
	evidence := func(d posterior.Beta) (sum float64) {
		for _, c := range groups {
			sum += d.LogEvidence(c)
		}
		return sum
	}
	for _, a := range []float64{0.9999, 1, 1.0001} {
		for _, b := range []float64{0.9999, 1, 1.0001} {
			if other := (posterior.Beta{A: a * fitted.A, B: b * fitted.B}); evidence(other) > evidence(fitted) {
				t.Errorf("%v beats %v", other, fitted)
			}
		}
	}
	for name, groups := range map[string][]posterior.Counts{
		"one group": {counts(3, 10)}, "alike": {counts(5, 10), counts(6, 10)},
		"all or none": {counts(0, 5), counts(5, 5)},
	} {
		if fitted, err := posterior.Fit(groups); err == nil {
			t.Errorf("%s: got %v", name, fitted)
		}
	}
}

// BenchmarkStep times what a figure asks of a belief at each step.
func BenchmarkStep(b *testing.B) {
	for _, text := range []string{
		"beta(2,2)", "grid(1000)", "beta(6,14)+beta(14,6)", "point(0.5)+beta(10,10)", "triangle(0.5)",
		"uniform(0.5,1)", "histogram(1,5.2,8,7.2,4.6,2.1,0.7,0.1,0,0)", "density(exp(-5*abs(x-0.5)))",
		"density(1/sqrt(x*(1-x)))",
	} {
		prior := parse(b, text)
		b.Run(text, func(b *testing.B) {
			for step := 0; b.Loop(); step = (step + 1) % 301 {
				d := prior.After(counts(step/3, step))
				posterior.SD(d)
				posterior.ETI(d, 0.95)
				d.Knots()
			}
		})
	}
}
