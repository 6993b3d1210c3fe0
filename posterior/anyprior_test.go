package posterior_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/integrate/quad"

	"github.com/betaplot/betaplot/posterior"
)

// A dice writes random priors and counts.
type dice struct {
	*rand.Rand
}

func (r dice) logUniform(low, high float64) float64 { return low * math.Pow(high/low, r.Float64()) }

func (r dice) part() string {
	x, a, b := r.Float64(), r.logUniform(1, 60), r.logUniform(1, 60)
	low, high := 0.9*x, 0.9*x+0.01+0.09*r.Float64()
	kinds := []string{
		fmt.Sprintf("point(%.3f)", low+0.01), fmt.Sprintf("grid(%d)", 3+r.IntN(50)), fmt.Sprintf("beta(%g,%g)", a, b),
		fmt.Sprintf("grid(%d,triangle(%g))", 4+r.IntN(50), x), fmt.Sprintf("uniform(%g,%g)", low, high),
		fmt.Sprintf("triangle(%g)", x), fmt.Sprintf("truncate(beta(%g,%g),%g,%g)", a, b, low/2, high),
		fmt.Sprintf("histogram(%g,0,%g,%g)", a, b, x), fmt.Sprintf("density(exp(-%g*abs(x-%g)))", a, x),
		fmt.Sprintf("density(1.1+sin(%g*x))", b),
	}
	return kinds[r.IntN(len(kinds))]
}

func (r dice) prior() string {
	text := r.part()
	for r.IntN(2) == 0 && len(text) < 300 {
		text += fmt.Sprintf(" + %.2f*%s", r.logUniform(0.1, 10), r.part())
	}
	return text
}

func (r dice) counts(most float64) posterior.Counts {
	flips := int(r.logUniform(1, most))
	return counts([]int{0, flips, r.IntN(flips + 1), r.IntN(flips + 1), r.IntN(flips + 1)}[r.IntN(5)], flips)
}

// forAnyPrior checks a property on seeded priors of every kind, with up to 1e9 flips.
func forAnyPrior(t *testing.T, property func(r dice, prior posterior.Belief, c posterior.Counts)) {
	t.Helper()
	r := dice{rand.New(rand.NewPCG(5, 8))}
	for range 300 {
		text, c := r.prior(), r.counts([]float64{30, 1000, 1e9}[r.IntN(3)])
		if property(r, parse(t, text), c); t.Failed() {
			t.Fatalf("with prior %s and counts %v", text, c)
		}
	}
}

// massOf adds a distribution's atoms to the area under its density, which it
// takes between the knots on stretches that close in on each.
func massOf(d posterior.Distribution) (mass float64) {
	for _, atom := range d.Atoms() {
		mass += atom.Prob
	}
	logDensity, knots := d.LogDensity(), d.Knots()
	density := func(x float64) float64 { return math.Exp(logDensity(x)) }
	for i := 1; i < len(knots); i++ {
		low, high := knots[i-1], knots[i]
		for reach := (high - low) / 2; reach > 1e-17; reach /= 2 {
			mass += quad.Fixed(density, low+reach/2, low+reach, 12, nil, 0)
			mass += quad.Fixed(density, high-reach, high-reach/2, 12, nil, 0)
		}
	}
	return mass
}

func TestAnyPosteriorHasMassOne(t *testing.T) {
	forAnyPrior(t, func(r dice, prior posterior.Belief, c posterior.Counts) {
		d := prior.Toward(c, []float64{1, r.Float64()}[r.IntN(2)])
		near(t, "mass", massOf(d), 1, 2e-6)
		near(t, "both tails", d.Below(d.Mean())+d.Above(d.Mean()), 1, 1e-9)
	})
}

// peaksAreKnots checks that the density nowhere rises above both knots around it.
func peaksAreKnots(t *testing.T, d posterior.Distribution, slack float64) {
	t.Helper()
	logDensity, knots := d.LogDensity(), d.Knots()
	for i := 1; i < len(knots); i++ {
		highest := max(logDensity(knots[i-1]), logDensity(knots[i]), -10)
		for _, x := range floats.Span(make([]float64, 30), knots[i-1], knots[i])[1:29] {
			if y := logDensity(x); y > highest+slack {
				t.Errorf("the log density is %v at %v, but at most %v at %v", y, x, highest, knots[i-1:i+1])
				return
			}
		}
	}
}

func TestEveryPeakIsAKnot(t *testing.T) {
	forAnyPrior(t, func(_ dice, prior posterior.Belief, c posterior.Counts) { peaksAreKnots(t, prior.After(c), 1e-3) })
}

func TestABeliefMayBeSharedBetweenGoroutines(t *testing.T) {
	const text = "point(0.5) + density(x*(1-x))"
	shared, want := parse(t, text).After(counts(3, 10)), parse(t, text).After(counts(3, 10))
	var readers sync.WaitGroup
	for range 4 {
		readers.Go(func() {
			if shared.Mean() != want.Mean() || !slices.Equal(shared.Knots(), want.Knots()) {
				t.Errorf("got the mean %v and the knots %v", shared.Mean(), shared.Knots())
			}
		})
	}
	readers.Wait()
}

func TestBatchesInAnyOrderGiveOnePosteriorOfAnyPrior(t *testing.T) {
	forAnyPrior(t, func(r dice, prior posterior.Belief, c posterior.Counts) {
		batches := []posterior.Counts{c, counts(1, 1), counts(0, 4), counts(12, 20)}
		stepwise, total, logEvidence := prior, posterior.Counts{}, 0.0
		for _, i := range r.Perm(len(batches)) {
			logEvidence += stepwise.LogEvidence(batches[i])
			stepwise, total = stepwise.After(batches[i]), total.Plus(batches[i])
		}
		whole := prior.After(total)
		near(t, "mean", stepwise.Mean(), whole.Mean(), 1e-15)
		near(t, "median", posterior.QuantileOf(stepwise, 0.5), posterior.QuantileOf(whole, 0.5), 1e-14)
		near(t, "evidence", logEvidence, prior.LogEvidence(total), 1e-8-1e-14*logEvidence)
	})
}

func TestABetaTypedAsAFormulaGivesItsNumbers(t *testing.T) {
	r := dice{rand.New(rand.NewPCG(13, 21))}
	for range 150 {
		widest := []float64{3, 100, 1e6}[r.IntN(3)]
		beta := posterior.Beta{A: r.logUniform(0.1, widest), B: r.logUniform(0.1, widest)}
		c, power := r.counts([]float64{30, 1e9}[r.IntN(2)]), []float64{1, r.Float64()}[r.IntN(2)]
		formula := parse(t, fmt.Sprintf("density(x^(%v-1)*(1-x)^(%v-1))", beta.A, beta.B))
		got, want := formula.Toward(c, power), beta.Toward(c, power)
		tolerance := 1e-6*posterior.SD(want) + 3e-16
		near(t, "mean", got.Mean(), want.Mean(), tolerance)
		near(t, "sd", posterior.SD(got), posterior.SD(want), tolerance)
		near(t, "evidence", formula.LogEvidence(c), beta.LogEvidence(c), 1e-6-1e-12*beta.LogEvidence(c))
		for _, p := range []float64{1e-9, 0.025, 0.5, 0.975} {
			near(t, fmt.Sprint("quantile ", p), posterior.QuantileOf(got, p), posterior.QuantileOf(want, p), tolerance)
		}
		if far := want.Mean() / 2; want.Below(far) > 1e-300 {
			near(t, "far tail", got.Below(far)/want.Below(far), 1, 1e-6)
		}
		if mode, ok := posterior.ModeOf(want); ok {
			near(t, "mode", orNaN(posterior.ModeOf(got)), mode, 1000*tolerance)
		}
		if hdi, ok := posterior.HDI(want, 0.9); ok && hdi.High-hdi.Low > 1e-11 {
			other, _ := posterior.HDI(got, 0.9)
			near(t, "HDI from", other.Low, hdi.Low, tolerance)
			near(t, "HDI to", other.High, hdi.High, tolerance)
		}
		if t.Failed() {
			t.Fatalf("with %v, counts %v and power %v", beta, c, power)
		}
	}
}

func TestAnyHDIHoldsItsMass(t *testing.T) {
	forAnyPrior(t, func(r dice, prior posterior.Belief, c posterior.Counts) {
		d, level := prior.After(c), []float64{0.1, 0.5, 0.95, 0.999}[r.IntN(4)]
		var mass, width float64
		for _, in := range posterior.HDIs(d, level) {
			mass, width = mass+posterior.Within(d, in), width+in.High-in.Low
		}
		eti := posterior.ETI(d, level)
		if len(d.Atoms()) > 0 {
			near(t, "shortfall", min(mass, level, posterior.Within(d, eti)), level, 1e-6)
			return
		}
		near(t, "mass of the HDI", mass, level, 1e-6)
		near(t, "mass of the ETI", posterior.Within(d, eti), level, 1e-6)
		if width > eti.High-eti.Low+1e-6*posterior.SD(d) {
			t.Errorf("the HDI is %v wide, and the ETI is %v", width, eti)
		}
	})
}

func TestAnyPredictionSumsToOneAndHasItsMoments(t *testing.T) {
	forAnyPrior(t, func(r dice, prior posterior.Belief, c posterior.Counts) {
		n := 1 + r.IntN(8)
		next := posterior.Predict(prior.After(c), n)
		all := probs(n, next.Prob)
		var variance float64
		for heads, p := range all {
			variance += math.Pow(float64(heads)-next.Mean(), 2) * p
		}
		near(t, "sum", floats.Sum(all), 1, 1e-6)
		near(t, "variance", variance, next.Variance(), 1e-5)
	})
}

// The evidence for one order of the flips, times the number of orders, is another way to the same probability.
func TestAnyPredictionAgreesWithTheEvidence(t *testing.T) {
	forAnyPrior(t, func(r dice, prior posterior.Belief, c posterior.Counts) {
		belief, n := prior.After(c), int(r.logUniform(1, 10_000))
		next := posterior.Predict(belief, n)
		for _, heads := range []int{0, int(next.Mean()), r.IntN(n + 1), n} {
			logOrders := -posterior.Beta{A: 1, B: 1}.LogEvidence(counts(heads, n)) - math.Log(float64(n+1))
			want := math.Exp(belief.LogEvidence(counts(heads, n)) + logOrders)
			near(t, fmt.Sprint(heads, " of ", n), next.Prob(heads), want, 1e-10+1e-12*float64(c.Flips)*want)
		}
	})
}
