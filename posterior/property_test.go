package posterior_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/integrate/quad"

	"github.com/betaplot/betaplot/posterior"
)

// forAll checks a property on seeded priors and counts that span the limits.
func forAll(t *testing.T, property func(random *rand.Rand, prior posterior.Beta, c posterior.Counts)) {
	t.Helper()
	random := rand.New(rand.NewPCG(2, 3))
	logUniform := func(low, high float64) float64 { return low * math.Pow(high/low, random.Float64()) }
	for range 400 {
		widest := []float64{3, 100, 1e9}[random.IntN(3)]
		prior := posterior.Beta{A: logUniform(0.001, widest), B: logUniform(0.001, widest)}
		flips := int(logUniform(0.5, widest))
		c := posterior.Counts{Heads: []int{0, flips, random.IntN(flips + 1), random.IntN(flips + 1)}[random.IntN(4)], Flips: flips}
		if property(random, prior, c); t.Failed() {
			t.Fatalf("with prior %v and counts %v", prior, c)
		}
	}
}

func TestDensityIntegratesToOne(t *testing.T) {
	forAll(t, func(_ *rand.Rand, prior posterior.Beta, c posterior.Counts) {
		d := prior.Update(c.Plus(posterior.Counts{Heads: 3, Flips: 6})) // no pole for the quadrature to miss
		logDensity := d.LogDensity()
		area := quad.Fixed(func(mu float64) float64 { return math.Exp(logDensity(mu)) },
			max(0, d.Mean()-25*d.SD()), min(1, d.Mean()+25*d.SD()), 200, nil, 0)
		near(t, "area", area, 1, 1e-7)
	})
}

func TestBatchesInAnyOrderGiveOnePosterior(t *testing.T) {
	forAll(t, func(random *rand.Rand, prior posterior.Beta, c posterior.Counts) {
		batches := []posterior.Counts{c, {Heads: 1, Flips: 1}, {Flips: 4}, {Heads: 12, Flips: 20}}
		stepwise, total := prior, posterior.Counts{}
		for _, i := range random.Perm(len(batches)) {
			stepwise, total = stepwise.Update(batches[i]), total.Plus(batches[i])
		}
		near(t, "a", stepwise.A/prior.Update(total).A, 1, 1e-15)
		near(t, "b", stepwise.B/prior.Update(total).B, 1, 1e-15)
	})
}

func TestMeanLiesBetweenPriorMeanAndMLE(t *testing.T) {
	forAll(t, func(_ *rand.Rand, prior posterior.Beta, c posterior.Counts) {
		mle, ok := c.MLE()
		between := posterior.Interval{Low: min(mle, prior.Mean()), High: max(mle, prior.Mean())}
		if mean := prior.Update(c).Mean(); ok && !between.Contains(mean) {
			t.Errorf("mean %v is outside %v", mean, between)
		}
	})
}

// holds checks an interval's mass as far as float64 ends can express it: under
// Beta(1, 0.001) nearly all of it lies within the last digit of 1.
func holds(t *testing.T, d posterior.Beta, in posterior.Interval, level float64) {
	t.Helper()
	const slack = 4e-16
	outer := d.Within(posterior.Interval{Low: in.Low*(1-slack) - 1e-300, High: in.High*(1+slack) + 1e-300})
	inner := d.Within(posterior.Interval{Low: in.Low*(1+slack) + 1e-300, High: in.High*(1-slack) - 1e-300})
	if !(inner-1e-9 <= level && level <= outer+1e-9) {
		t.Errorf("%v holds %v to %v, want %v", in, inner, outer, level)
	}
}

func TestIntervalsHoldTheirMassAndHDIIsNarrowest(t *testing.T) {
	forAll(t, func(random *rand.Rand, prior posterior.Beta, c posterior.Counts) {
		d, level := prior.Update(c), []float64{0.01, 0.5, 0.95, 0.999999}[random.IntN(4)]
		eti := d.ETI(level)
		holds(t, d, eti, level)
		if hdi, ok := d.HDI(level); ok {
			holds(t, d, hdi, level)
			if hdi.High-hdi.Low > eti.High-eti.Low+1e-9*d.SD()+3e-16 {
				t.Errorf("HDI %v is wider than %v", hdi, eti)
			}
		}
	})
}

func TestPredictionsSumToOneAndHaveTheirMoments(t *testing.T) {
	forAll(t, func(random *rand.Rand, prior posterior.Beta, c posterior.Counts) {
		n := 1 + random.IntN(60)
		for _, d := range []interface {
			Prob(int) float64
			Mean() float64
			Variance() float64
		}{posterior.BetaBinomial{N: n, Belief: prior.Update(c)}, posterior.Binomial{N: n, Mu: prior.Update(c).Mean()}} {
			all := probs(n, d.Prob)
			var mean, variance float64
			for heads, p := range all {
				mean += float64(heads) * p
				variance += math.Pow(float64(heads)-d.Mean(), 2) * p
			}
			near(t, "sum", floats.Sum(all), 1, 1e-11)
			near(t, "mean", mean, d.Mean(), 1e-9)
			near(t, "variance", variance, d.Variance(), 1e-8)
		}
	})
}

func TestProbBestMatchesIntegralOverQuantiles(t *testing.T) {
	forAll(t, func(random *rand.Rand, prior posterior.Beta, c posterior.Counts) {
		hard := posterior.ProbBest([]posterior.Beta{prior, prior.Update(c), {A: 1, B: 1}})
		near(t, "sum", floats.Sum(hard), 1, 1e-12)

		x := posterior.Beta{A: 3 + 50*random.Float64(), B: 3 + 50*random.Float64()}
		y := posterior.Beta{A: 3 + 50*random.Float64(), B: 3 + 50*random.Float64()}
		logDensity := x.LogDensity()
		want := quad.Fixed(func(mu float64) float64 { return math.Exp(logDensity(mu)) * y.Below(mu) }, 0, 1, 200, nil, 0)
		near(t, fmt.Sprint(x, " over ", y), posterior.ProbBest([]posterior.Beta{x, y})[0], want, 1e-9)
	})
}

func TestStatedPriorsRoundTrip(t *testing.T) {
	forAll(t, func(_ *rand.Rand, prior posterior.Beta, _ posterior.Counts) {
		d := posterior.Beta{A: 1.1 + prior.A/2, B: 1.1 + prior.B/2}
		recovers := func(got posterior.Beta, err error) {
			if err != nil {
				t.Errorf("%v: %v", d, err)
			}
			near(t, "a", got.A/d.A, 1, 1e-5)
			near(t, "b", got.B/d.B, 1, 1e-5)
		}
		recovers(posterior.PriorFromMeanSD(d.Mean(), d.SD()))
		recovers(posterior.PriorFromMeanSize(d.Mean(), d.A+d.B))
		recovers(posterior.PriorFromModeSize(orNaN(d.Mode()), d.A+d.B))
		recovers(posterior.PriorFromQuantiles(posterior.Quantile{P: 0.9, X: d.Quantile(0.9)}, posterior.Quantile{P: 0.5, X: d.Median()}))
	})
}

func BenchmarkIntervals(b *testing.B) {
	for _, flips := range []int{20, 300, 1e6, 1e9} {
		d := after(1.5, 2.5, flips*2/7, flips)
		b.Run(fmt.Sprint("eti/", flips), func(b *testing.B) {
			for b.Loop() {
				d.ETI(0.95)
			}
		})
		b.Run(fmt.Sprint("hdi/", flips), func(b *testing.B) {
			for b.Loop() {
				d.HDI(0.95)
			}
		})
		b.Run(fmt.Sprint("best/", flips), func(b *testing.B) {
			for b.Loop() {
				posterior.ProbBest([]posterior.Beta{d, d.Update(posterior.Counts{Heads: 3, Flips: 3})})
			}
		})
	}
}
