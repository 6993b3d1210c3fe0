package posterior_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/betaplot/betaplot/posterior"
)

func TestTwoFlatCoinsMeetTheirFormulas(t *testing.T) {
	flat := posterior.Beta{A: 1, B: 1}
	difference, lift := posterior.Difference(flat, flat), posterior.Lift(flat, flat)
	nearInterval(t, "difference", posterior.ETI(difference, 0.96), -0.8, 0.8)
	nearInterval(t, "lift", posterior.ETI(lift, 0.9), -0.9, 9)
	near(t, "density", difference.LogDensity()(0.25), math.Log(0.75), 1e-12)
	near(t, "density of the lift", lift.LogDensity()(1), math.Log(0.125), 1e-12)
	near(t, "mode", orNaN(posterior.ModeOf(difference)), 0, 0)
	near(t, "loss", posterior.ExpectedLoss([]posterior.Belief{flat, flat, flat}, true)[0], 0.25, 1e-12)
	if !math.IsInf(lift.Mean(), 1) || math.IsInf(slices.Max(lift.Knots()), 1) {
		t.Errorf("the lift has mean %v and knots %v", lift.Mean(), lift.Knots())
	}
}

func TestLiftHasTheMomentsOfARatio(t *testing.T) {
	// Under Beta(5, 3), 1/μ has the mean 7/4 and the mean square 7/2.
	for _, control := range []posterior.Belief{posterior.Beta{A: 5, B: 3}, parse(t, "density(x^4*(1-x)^2)")} {
		lift := posterior.Lift(parse(t, "point(0.5)"), control)
		near(t, "mean", lift.Mean(), 7.0/8-1, 1e-9)
		near(t, "variance", lift.Variance(), 7.0/8-49.0/64, 1e-9)
	}
}

func TestEqualGapsBetweenPointsAreOneAtom(t *testing.T) {
	grid := parse(t, "grid(11)")
	difference := posterior.Difference(grid, grid)
	near(t, "atoms", float64(len(difference.Atoms())), 21, 0)
	near(t, "above 0", difference.Above(0), 55.0/121, 1e-14)
	near(t, "median", posterior.QuantileOf(difference, 0.5), 0, 0)
	lowest := posterior.ProbBestOf([]posterior.Belief{grid, parse(t, "point(0.1)")}, true)
	near(t, "ties are shared", lowest[0], 1.5/11, 1e-14)
	near(t, "over zero", posterior.Lift(grid, grid).Above(1e9), 10.0/121, 1e-14)
}

// Difference, Lift, ProbBestOf and ExpectedLoss take different roads to the same numbers.
func TestComparisonsOfAnyBeliefsAgree(t *testing.T) {
	r := dice{rand.New(rand.NewPCG(34, 55))}
	for range 100 {
		text, c, d := r.prior(), r.counts(300), r.counts([]float64{300, 1e9}[r.IntN(2)])
		pair := []posterior.Belief{parse(t, text).After(c), parse(t, text).After(d)}
		difference, lift := posterior.Difference(pair[0], pair[1]), posterior.Lift(pair[0], pair[1])
		beats, ties := difference.Above(0), posterior.Within(difference, posterior.Interval{})
		near(t, "both tails", beats+difference.Below(0), 1, 1e-8)
		near(t, "lift above 0", lift.Above(0), beats, 1e-8)
		near(t, "highest", posterior.ProbBestOf(pair, false)[0], beats+ties/2, 1e-7)
		near(t, "lowest", posterior.ProbBestOf(pair, true)[1], beats+ties/2, 1e-7)
		high, low := posterior.ExpectedLoss(pair, false), posterior.ExpectedLoss(pair, true)
		near(t, "losses", high[1]-high[0], difference.Mean(), 1e-8)
		near(t, "mirrored loss", low[0], high[1], 1e-8)
		for _, gap := range []posterior.Distribution{difference, lift} {
			eti := posterior.ETI(gap, 0.9)
			near(t, "mass of the ETI", min(posterior.Within(gap, eti), 0.9), 0.9, 1e-6)
			x, step := posterior.QuantileOf(gap, 0.3), 1e-5*min(eti.High-eti.Low, 1)
			if len(pair[0].Atoms()) == 0 && x > step-1 {
				slope := (gap.Below(x+step) - gap.Below(x-step)) / (2 * step)
				near(t, "density over slope", math.Exp(gap.LogDensity()(x))/slope, 1, 0.01)
			}
		}
		if t.Failed() {
			t.Fatalf("with prior %s and counts %v, %v", text, c, d)
		}
	}
}

func TestThePeakOfAComparisonIsAKnot(t *testing.T) {
	r := dice{rand.New(rand.NewPCG(89, 144))}
	for range 50 {
		other, control := r.counts(1e6).Likelihood(), r.counts(1e6).Likelihood()
		peaksAreKnots(t, posterior.Difference(other, control), 0.01)
		peaksAreKnots(t, posterior.Lift(other, control), 0.01)
		if t.Failed() {
			t.Fatalf("with %v and %v", other, control)
		}
	}
}

// BenchmarkFrame times what a figure asks of a comparison at each step.
func BenchmarkFrame(b *testing.B) {
	compare := map[string]func(other, control posterior.Belief) posterior.Distribution{
		"difference": posterior.Difference, "lift": posterior.Lift,
	}
	for _, text := range []string{"uniform", "jeffreys", "triangle(0.5)", "point(0.1)+uniform", "grid(100)"} {
		for _, name := range []string{"difference", "lift"} {
			prior := parse(b, text)
			b.Run(name+"/"+text, func(b *testing.B) {
				for step := 0; b.Loop(); step = (step + 37) % 1000 {
					d := compare[name](prior.After(counts(step/7, step)), prior.After(counts(step/8, step)))
					eti, logDensity := posterior.ETI(d, 0.95), d.LogDensity()
					for i := range 100 {
						logDensity(eti.Low + (eti.High-eti.Low)*float64(i)/100)
					}
					d.Knots()
					d.Above(0)
				}
			})
		}
	}
}

func TestTheDensityOfPolesIsTheSlopeOfTheirDistribution(t *testing.T) {
	for _, text := range []string{"jeffreys", "beta(0.001,0.001)", "beta(0.02,0.01)+beta(0.7,0.03)+point(0.25)"} {
		prior := parse(t, text)
		for _, gap := range []posterior.Distribution{posterior.Difference(prior, prior), posterior.Lift(prior, prior)} {
			logDensity := gap.LogDensity()
			for z := -0.9; math.Abs(z) > 1e-6; z *= -0.8 {
				step := 1e-4 * math.Abs(z)
				slope := (gap.Below(z+step) - gap.Below(z-step)) / (2 * step)
				near(t, fmt.Sprint(text, " at ", z), math.Exp(logDensity(z))/slope, 1, 0.005)
			}
			near(t, text+": 1 over the density at 0", math.Exp(-logDensity(0)), 0, 0)
		}
	}
}

func TestLiftOfGroupsWithNoHeadsMeetsMpmath(t *testing.T) {
	vague := posterior.Beta{A: 0.01, B: 0.01}
	lift := posterior.Lift(vague.After(counts(0, 50)), vague.After(counts(0, 20)))
	near(t, "below", lift.Below(2.4924480682853798e39), 0.8, 1e-11)
}

func TestASelectionOfAtomsHasTheirOwnProbabilities(t *testing.T) {
	grid := parse(t, "grid(3001)")
	other, control := grid.After(counts(3, 10)), grid.After(counts(5, 9))
	for _, gap := range []posterior.Distribution{posterior.Difference(other, control), posterior.Lift(other, control)} {
		atoms := gap.Atoms()
		if len(atoms) < 200 || len(atoms) > 402 {
			t.Fatalf("%d atoms are listed", len(atoms))
		}
		for i := 0; i < len(atoms); i += 19 {
			below := gap.Below(math.Nextafter(atoms[i].At, math.Inf(-1)))
			near(t, "an atom", atoms[i].Prob, gap.Below(atoms[i].At)-below, 1e-12)
		}
		lowest := posterior.ProbBestOf([]posterior.Belief{other, control}, true)[0]
		near(t, "ties split", (posterior.ProbBetter(gap, true)+gap.Below(0))/2, lowest, 1e-10)
		near(t, "median", gap.Below(posterior.QuantileOf(gap, 0.5)), 0.5, 1e-3)
	}
}
