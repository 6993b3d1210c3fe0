package posterior

import (
	"math"

	"github.com/betaplot/betaplot/internal/guard"
	"github.com/betaplot/betaplot/posterior/internal/search"
)

// Continuous is a distribution with a density, as those of gonum's distuv are.
// Quantile(0) and Quantile(1) are the ends of its support, and may be infinite.
// Methods named Mode and Survival are used if it has them.
type Continuous interface {
	LogProb(x float64) float64
	CDF(x float64) float64
	Quantile(p float64) float64
	Mean() float64
	Variance() float64
}

// FromGonum makes distuv.Gamma, distuv.Normal or the like a [Distribution], for
// [ETI] and for the plotters of package layer. The numbers are as exact as
// gonum's own, and NaN for nil or for parameters that it panics on.
func FromGonum(d Continuous) Distribution {
	g := fromGonum{Continuous: d}
	err := guard.Call(func() error {
		g.ends, g.median = Interval{Low: d.Quantile(0), High: d.Quantile(1)}, d.Quantile(0.5)
		return nil
	})
	if err != nil || !(g.ends.Low < g.ends.High) || !g.ends.Contains(g.median) {
		return undefinedBeta()
	}
	return g
}

type fromGonum struct {
	Continuous
	ends   Interval
	median float64
}

func (g fromGonum) Atoms() []Atom { return nil }

func (g fromGonum) LogDensity() func(float64) float64 { return g.logDensity }

func (g fromGonum) logDensity(x float64) float64 {
	if math.IsInf(x, 0) || x < g.ends.Low || x > g.ends.High {
		return math.Inf(-1)
	}
	if y := g.LogProb(x); !math.IsNaN(y) {
		return y
	}
	// At an end gonum can reach 0 × ∞, as LogNormal does at 0.
	const inward = 1e-300
	return g.LogProb(math.Nextafter(x+math.Copysign(inward, g.median-x), g.median))
}

func (g fromGonum) Below(x float64) float64 {
	switch {
	case x <= g.ends.Low:
		return 0
	case x >= g.ends.High:
		return 1
	}
	return g.CDF(x)
}

func (g fromGonum) Above(x float64) float64 {
	if exact, ok := g.Continuous.(interface{ Survival(float64) float64 }); ok && g.ends.Low < x && x < g.ends.High {
		return exact.Survival(x)
	}
	return 1 - g.Below(x)
}

// Knots has the median in place of a mode that is not known.
func (g fromGonum) Knots() []float64 {
	middle, ok := g.Mode()
	if !ok {
		middle = g.median
	}
	return g.ends.cutAt([]float64{middle})
}

func (g fromGonum) Quantile(p float64) float64 {
	if !isProbability(p) {
		return math.NaN()
	}
	return g.Continuous.Quantile(p)
}

// Mode is gonum's own or else, as for Exponential, the end that the density rises to.
func (g fromGonum) Mode() (float64, bool) {
	if known, ok := g.Continuous.(interface{ Mode() float64 }); ok && g.ends.Contains(known.Mode()) {
		return known.Mode(), true
	}
	low, middle, high := g.logDensity(g.ends.Low), g.logDensity(g.median), g.logDensity(g.ends.High)
	switch {
	case low > middle && middle > high:
		return g.ends.Low, true
	case low < middle && middle < high:
		return g.ends.High, true
	}
	return 0, false
}

func (g fromGonum) ETI(level float64) Interval {
	if !isInner(level) {
		return undefinedInterval()
	}
	return g.leaving((1-level)/2, level)
}

// HDI shares what is outside between the tails so that the density is the same at both ends.
func (g fromGonum) HDI(level float64) (Interval, bool) {
	mode, ok := g.Mode()
	switch {
	case !ok || !isInner(level):
		return Interval{}, false
	case mode == g.ends.Low:
		return g.leaving(0, level), true
	case mode == g.ends.High:
		return Interval{Low: g.Quantile(1 - level), High: mode}, true
	}
	const widestLogOdds = 25 // past this, one tail is lost in rounding beside the level
	at := func(logOdds float64) Interval { return g.leaving((1-level)*pointAtLogit(logOdds).x, level) }
	logOdds, _ := search.Root(func(logOdds float64) float64 {
		in := at(logOdds)
		return g.logDensity(in.Low) - g.logDensity(in.High)
	}, -widestLogOdds, widestLogOdds)
	return at(logOdds), true
}

// leaving returns the interval that holds the mass level, and has so much below it.
func (g fromGonum) leaving(below, level float64) Interval {
	return Interval{Low: g.Quantile(below), High: g.Quantile(min(1, below+level))}
}
