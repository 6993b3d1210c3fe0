package posterior_test

import (
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/betaplot/betaplot/posterior"
)

func TestFromGonumHasTheKnownIntervals(t *testing.T) {
	const z, t2 = 1.959963984540054, 4.302652729749462
	cauchy := math.Tan(0.475 * math.Pi)
	for _, c := range []struct {
		d         posterior.Continuous
		low, high float64
	}{
		{distuv.Normal{Mu: 1, Sigma: 2}, 1 - 2*z, 1 + 2*z},
		{distuv.LogNormal{Sigma: 1}, math.Exp(-z), math.Exp(z)},
		{distuv.Exponential{Rate: 1}, -math.Log(0.975), -math.Log(0.025)},
		{distuv.Gamma{Alpha: 0.5, Beta: 0.5}, 0.000982069117, 5.02388618731}, // χ² with one degree of freedom
		{distuv.StudentsT{Sigma: 1, Nu: 1}, -cauchy, cauchy},
		{distuv.StudentsT{Sigma: 1, Nu: 2}, -t2, t2},
		{distuv.Uniform{Min: 2, Max: 4}, 2.05, 3.95},
		{distuv.Beta{Alpha: 2, Beta: 1}, math.Sqrt(0.025), math.Sqrt(0.975)},
	} {
		d, name := posterior.FromGonum(c.d), fmt.Sprintf("%T%v", c.d, c.d)
		eti := posterior.ETI(d, 0.95)
		near(t, name+": low", eti.Low, c.low, 1e-8)
		near(t, name+": high", eti.High, c.high, 1e-8)
		near(t, name+": tail", posterior.Within(d, posterior.Interval{Low: eti.High, High: math.Inf(1)}), 0.025, 1e-9)
	}
}

func TestFromGonumHasTheHDIOfABeta(t *testing.T) {
	for _, b := range []posterior.Beta{{A: 3, B: 9}, {A: 0.5, B: 2}, {A: 4, B: 1}} {
		want, _ := b.HDI(0.9)
		got, _ := posterior.HDI(posterior.FromGonum(distuv.Beta{Alpha: b.A, Beta: b.B}), 0.9)
		near(t, "low", got.Low, want.Low, 1e-8)
		near(t, "high", got.High, want.High, 1e-8)
	}
}

func TestFromGonumIsNaNForWrongParameters(t *testing.T) {
	for _, d := range []posterior.Continuous{nil, distuv.Gamma{}, distuv.Normal{Sigma: -1}} {
		if got := posterior.ETI(posterior.FromGonum(d), 0.95); !math.IsNaN(got.Low) {
			t.Errorf("%v: got %v", d, got)
		}
	}
}
