package posterior

import (
	"math"

	"gonum.org/v1/gonum/mathext"
	"gonum.org/v1/gonum/stat/distuv"
)

// Wilson returns Wilson's score confidence interval for μ. It is [0, 1] without
// flips, and its ends are NaN for wrong counts or unless 0 < level < 1.
func Wilson(c Counts, level float64) Interval {
	switch {
	case !c.valid() || !isInner(level):
		return undefinedInterval()
	case c.Flips == 0:
		return Interval{High: 1}
	}
	z, n := -mathext.NormalQuantile((1-level)/2), float64(c.Flips)
	// This form of the lower end subtracts nothing, so it is exactly 0 without heads.
	lowerEnd := func(heads float64) float64 {
		if heads == 0 {
			return 0
		}
		return heads * heads / n / (heads + z*z/2 + z*math.Sqrt(heads*(n-heads)/n+z*z/4))
	}
	return Interval{Low: lowerEnd(float64(c.Heads)), High: 1 - lowerEnd(float64(c.Tails()))}
}

// NormalAtMode returns Laplace's approximation: the normal distribution with
// the same mode, and the same curvature of the log density there. There is none
// if there is no mode, or if it lies on an end, a corner or an atom.
func NormalAtMode(d Distribution) (Distribution, bool) {
	mode, ok := ModeOf(d)
	if !ok || len(d.Atoms()) > 0 {
		return nil, false
	}
	sd := sdAtPeak(d, mode)
	if !(sd > 0) || math.IsInf(sd, 1) {
		return nil, false
	}
	return normal{distuv.Normal{Mu: mode, Sigma: sd}}, true
}

// sdAtPeak returns 1/√(−curvature) of the log density, or NaN if it has no curvature there.
func sdAtPeak(d Distribution, mode float64) float64 {
	if beta, ok := d.(Beta); ok {
		return math.Sqrt(mode * (1 - mode) / (beta.A + beta.B - 2))
	}
	const (
		tries     = 20
		mostDrop  = 1e-3 // of the log density over a step; less would lose digits
		agreement = 0.01 // at a corner the two curvatures differ by a factor of 2
	)
	logDensity := d.LogDensity()
	drop := func(step float64) float64 {
		return logDensity(mode) - (logDensity(mode-step)+logDensity(mode+step))/2
	}
	step := min(SD(d), 1)
	for i := 0; i < tries && !(drop(step) < mostDrop); i++ {
		step /= 3
	}
	wide, narrow := 2*drop(step)/(step*step), 8*drop(step/2)/(step*step)
	if !(math.Abs(wide/narrow-1) < agreement) {
		return math.NaN()
	}
	return 1 / math.Sqrt((4*narrow-wide)/3) // Richardson's extrapolation
}

// normal makes gonum's normal distribution a [Distribution].
type normal struct {
	distuv.Normal
}

func (n normal) LogDensity() func(float64) float64 { return n.LogProb }

func (n normal) Atoms() []Atom { return nil }

func (n normal) Below(x float64) float64 { return n.CDF(x) }

func (n normal) Above(x float64) float64 { return n.CDF(2*n.Mu - x) }

// Knots end where less than 1e-18 is left.
func (n normal) Knots() []float64 {
	const reach = 9
	return []float64{n.Mu - reach*n.Sigma, n.Mu, n.Mu + reach*n.Sigma}
}
