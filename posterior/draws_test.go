package posterior_test

import (
	"fmt"
	"math"
	"runtime"
	"slices"
	"testing"

	"github.com/betaplot/betaplot/posterior"
)

var methods = []posterior.Method{posterior.Exact, posterior.Rejection, posterior.Metropolis}

func run(t *testing.T, s posterior.Sampler, prior posterior.Belief, c posterior.Counts) []posterior.Draw {
	t.Helper()
	r, err := s.Run(prior, c)
	if err != nil {
		t.Fatal(err)
	}
	return r.Draws
}

// checkShares holds values to a distribution function at some places. Kolmogorov's
// bound fails one sample of independent values in 100,000.
func checkShares(t *testing.T, what string, values, places []float64, below func(float64) float64) {
	t.Helper()
	if len(values) < 2000 || slices.ContainsFunc(values, math.IsNaN) {
		t.Fatalf("%s: %d values, or a NaN", what, len(values))
	}
	slices.Sort(values)
	n := float64(len(values))
	for _, x := range places {
		count, _ := slices.BinarySearch(values, math.Nextafter(x, math.Inf(1)))
		if got, want := float64(count)/n, below(x); !(math.Abs(got-want) < 2.5/math.Sqrt(n)) {
			t.Fatalf("%s: %.4f of %.0f are at most %v, want %.4f", what, got, n, x, want)
		}
	}
}

func TestDrawsFollowTheExactDistribution(t *testing.T) {
	const next, thinning = 30, 25
	few, all := posterior.Counts{Heads: 6, Flips: 9}, methods
	for _, c := range []struct {
		prior   string
		counts  posterior.Counts
		methods []posterior.Method
	}{
		{"beta(1,1)", few, all},
		{"beta(20,20)", posterior.Counts{Heads: 25, Flips: 60}, all},
		{"beta(6,14)+beta(14,6)", posterior.Counts{Heads: 2, Flips: 4}, all},
		{"density(exp(-5*abs(x-0.5)))", few, all},
		{"histogram(1,5,0,2)", few, all},
		{"beta(0.5,0.5)", posterior.Counts{Flips: 5}, all[:2]},
		{"beta(0.8,0.8)", posterior.Counts{Flips: 5}, all},
		{"density(x^-0.9)", posterior.Counts{Flips: 3}, all[:2]},
		{"beta(0.001,0.001)", posterior.Counts{}, all[:2]},
		{"point(0)+point(0.25)+2*point(0.75)+point(1)", few, all[:2]},
		{"grid(11)", posterior.Counts{Heads: 20, Flips: 20}, all[:2]},
		{"point(0.5)+beta(2,2)", few, all[:2]},
		{"beta(1,1e9)", posterior.Counts{Heads: 2, Flips: 1e9}, all},
		{"beta(1,1)", posterior.Counts{Heads: 4e8, Flips: 1e9}, []posterior.Method{posterior.Exact, posterior.Metropolis}},
		{"triangle(0.3)", posterior.Counts{Heads: 1e9, Flips: 1e9}, []posterior.Method{posterior.Exact, posterior.Metropolis}},
	} {
		prior := parse(t, c.prior)
		after := prior.After(c.counts)
		var places, counts []float64
		for i := range next {
			// Nearer to 0 or 1 than this, a float64 cannot tell draws apart.
			places = append(places, min(max(posterior.QuantileOf(after, (float64(i)+0.5)/next), 1e-300), 1-1e-14))
			counts = append(counts, float64(i))
		}
		predictive := posterior.Predict(after, next)
		for _, method := range c.methods {
			s := posterior.Sampler{Method: method, Draws: 100_000, Seed: 7, Next: next}
			var mus, heads []float64
			for i, d := range run(t, s, prior, c.counts) {
				if d.Kept && (method != posterior.Metropolis || i%thinning == 0) {
					mus, heads = append(mus, d.Mu), append(heads, float64(d.Next))
				}
			}
			what := fmt.Sprintf("%s after %v by method %d", c.prior, c.counts, method)
			checkShares(t, what, mus, places, after.Below)
			checkShares(t, what+", heads", heads, counts, func(most float64) float64 {
				return posterior.ProbOfCounts(predictive, next, posterior.CountRange{High: int(most)})
			})
		}
	}
}

func TestRejectionFlipsAnyNumberOfTimes(t *testing.T) {
	for _, coin := range []posterior.Binomial{
		{N: 17, Mu: 0.5}, {N: 300, Mu: 0.01}, {N: 1e9, Mu: 0.3}, {N: 1e9, Mu: 2e-9}, {N: 1e9, Mu: 1 - 3e-9}, {N: 1e9}, {N: 1e9, Mu: 1},
	} {
		prior, _ := posterior.NewPoint(coin.Mu)
		var heads, places []float64
		s := posterior.Sampler{Method: posterior.Rejection, Draws: 50_000}
		for _, d := range run(t, s, prior, posterior.Counts{Heads: int(coin.Mean()), Flips: coin.N}) {
			heads = append(heads, float64(d.Heads))
		}
		for z := -3.0; z <= 3; z += 0.25 {
			places = append(places, math.Floor(coin.Mean()+z*(math.Sqrt(coin.Variance())+1)))
		}
		checkShares(t, fmt.Sprint(coin), heads, places, func(most float64) float64 {
			return posterior.ProbOfCounts(coin, coin.N, posterior.CountRange{High: int(most)})
		})
	}
}

func TestASeedFixesTheDraws(t *testing.T) {
	prior, c := parse(t, "triangle(0.3)+beta(2,2)"), posterior.Counts{Heads: 12, Flips: 20}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, method := range methods {
		runtime.GOMAXPROCS(4)
		long := run(t, posterior.Sampler{Method: method, Draws: 20_000, Seed: 3, Next: 5}, prior, c)
		runtime.GOMAXPROCS(1)
		if short := run(t, posterior.Sampler{Method: method, Draws: 9000, Seed: 3, Next: 5}, prior, c); !slices.Equal(short, long[:9000]) {
			t.Errorf("method %d: a long run on four cores does not start with a short one on one", method)
		}
		sameMu := func(a, b posterior.Draw) bool { return a.Mu == b.Mu }
		for seed, isSame := range map[uint64]bool{3: true, 4: false} {
			other := run(t, posterior.Sampler{Method: method, Draws: 50, Seed: seed}, prior, c)
			if slices.EqualFunc(other, long[:50], sameMu) != isSame {
				t.Errorf("method %d: seed %d without Next gives the same values of μ: %v", method, seed, !isSame)
			}
		}
	}
}

func TestMetropolisRefusesPoints(t *testing.T) {
	s := posterior.Sampler{Method: posterior.Metropolis, Draws: 1}
	if _, err := s.Run(parse(t, "point(0.5)+beta(2,2)"), posterior.Counts{}); err == nil {
		t.Error("it ran")
	}
}
