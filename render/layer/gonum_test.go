package layer

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/posterior"
)

func TestGonumDistributionsFillTheView(t *testing.T) {
	for _, from := range []posterior.Continuous{
		distuv.Gamma{Alpha: 3, Beta: 2}, distuv.Gamma{Alpha: 0.5, Beta: 1}, distuv.Normal{Mu: -40, Sigma: 0.01},
		distuv.Exponential{Rate: 3}, distuv.LogNormal{Sigma: 1}, distuv.StudentsT{Sigma: 1, Nu: 1},
		distuv.StudentsT{Sigma: 1, Nu: 2}, distuv.Uniform{Min: 2, Max: 5}, distuv.Beta{Alpha: 0.5, Beta: 0.5},
		distuv.F{D1: 1, D2: 2}, distuv.ChiSquared{K: 2}, distuv.Laplace{Scale: 1}, distuv.Weibull{K: 2, Lambda: 1},
		distuv.InverseGamma{Alpha: 1, Beta: 1}, distuv.Pareto{Xm: 1, Alpha: 1}, distuv.Logistic{S: 1},
	} {
		d, p := posterior.FromGonum(from), plot.New()
		tail := NewArea(d, posterior.Interval{Low: from.Quantile(0.5), High: math.Inf(1)})
		p.Add(tail, NewDensity(d))
		inView, middle := posterior.Within(d, posterior.Interval{Low: p.X.Min, High: p.X.Max}), posterior.ETI(d, 0.5)
		if !(inView > 0.89 && p.X.Max-p.X.Min < 40*(middle.High-middle.Low)) {
			t.Errorf("%#v: x from %v to %v holds %v", from, p.X.Min, p.X.Max, inView)
		}
		strokes, _ := drawn(NewDensity(d), p)
		if _, fills := drawn(tail, p); len(fills) != 1 || len(strokes) == 0 || !(highest(strokes).Y > 0.99*side) {
			t.Errorf("%#v: %d areas and %d curves under y = %v", from, len(fills), len(strokes), p.Y.Max)
		}
	}
}
