package posterior_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/betaplot/betaplot/posterior"
)

var (
	_ distuv.RandLogProber = posterior.Beta{}
	_ distuv.Quantiler     = posterior.Beta{}
)

func TestProbAndCDFAgreeWithGonum(t *testing.T) {
	for _, d := range []posterior.Beta{{A: 1, B: 1}, {A: 17, B: 13}, {A: 1, B: 4}, {A: 2.5, B: 1}} {
		gonum := distuv.Beta{Alpha: d.A, Beta: d.B}
		for _, x := range []float64{-1, 0, 0.01, 0.3, 0.57, 1, 2} {
			near(t, "Prob", d.Prob(x), gonum.Prob(x), 1e-12)
			near(t, "CDF", d.CDF(x), gonum.CDF(x), 1e-12)
		}
	}
}

func TestRandFollowsTheCDF(t *testing.T) {
	// By the Dvoretzky–Kiefer–Wolfowitz inequality, chance passes this gap less than once in 1e13.
	const draws, gap = 10_000, 0.04
	for _, d := range []posterior.Beta{{A: 17, B: 13}, {A: 0.5, B: 2}, {A: 1e9, B: 3e8}} {
		values := make([]float64, draws)
		for i := range values {
			values[i] = d.Rand()
		}
		slices.Sort(values)
		for i := 0; i < draws; i += draws / 20 {
			near(t, "CDF of a draw", d.CDF(values[i]), float64(i)/draws, gap)
		}
	}
	for range 100 {
		if math.IsNaN(posterior.Beta{A: 0.001, B: 0.001}.Rand()) {
			t.Fatal("a draw from Beta(0.001, 0.001) is NaN")
		}
	}
}
