package posterior

import (
	"math"
	"sort"

	"gonum.org/v1/gonum/mathext"

	"github.com/betaplot/betaplot/posterior/internal/search"
)

// QuantileOf returns the least x with P(X ≤ x) ≥ p, and the ends of the support
// for 0 and 1. It is NaN unless 0 ≤ p ≤ 1.
func QuantileOf(d Distribution, p float64) float64 {
	if exact, ok := d.(closedForms); ok {
		return exact.Quantile(p)
	}
	if p > 0.5 {
		return cut{d: d, mass: 1 - p, isUpper: true}.find()
	}
	return cut{d: d, mass: p}.find()
}

// ETI returns the equal-tailed interval that holds the mass level, or more if
// it ends on an atom. Its ends are NaN unless 0 < level < 1.
func ETI(d Distribution, level float64) Interval {
	if exact, ok := d.(closedForms); ok {
		return exact.ETI(level)
	}
	if !isInner(level) {
		return undefinedInterval()
	}
	tail := (1 - level) / 2
	return Interval{Low: cut{d: d, mass: tail}.find(), High: cut{d: d, mass: tail, isUpper: true}.find()}
}

// A cut is the place that leaves a mass in one tail of a distribution.
type cut struct {
	d       Distribution
	mass    float64
	isUpper bool
}

// slack is the share by which a tail may miss the mass and still reach it. Twenty
// atoms of 0.05 must reach ½ at the tenth, whichever way their sum rounds.
const slack = 1e-13

// excess returns the tail's probability at x, and the log of its ratio to the
// mass, with the sign that makes it rise with x. It is 0 or more from the cut on.
func (c cut) excess(x float64) (tail, logRatio float64) {
	if c.isUpper {
		tail = c.d.Above(x)
		return tail, slack - math.Log(tail/c.mass)
	}
	tail = c.d.Below(x)
	return tail, slack + math.Log(tail/c.mass)
}

func (c cut) isReached(x float64) bool {
	_, logRatio := c.excess(x)
	return logRatio >= 0
}

func (c cut) find() float64 {
	bracket := Support(c.d)
	switch {
	case !isProbability(c.mass) || math.IsNaN(bracket.Low) || math.IsNaN(c.d.Mean()):
		return math.NaN()
	case c.mass == 0 && c.isUpper:
		return bracket.High
	case c.mass == 0:
		return bracket.Low
	}
	atoms := c.d.Atoms()
	i := sort.Search(len(atoms), func(i int) bool { return c.isReached(atoms[i].At) })
	if i < len(atoms) {
		bracket.High = atoms[i].At
		if !c.isReached(search.Prev(bracket.High)) {
			return bracket.High
		}
	}
	if i > 0 {
		bracket.Low = atoms[i-1].At
	}
	return c.findBetween(bracket)
}

// findBetween uses Newton's method on the log of the tail, and halves the
// bracket wherever a step would leave it or gains too little.
func (c cut) findBetween(bracket Interval) float64 {
	const (
		maxSteps  = 200
		precision = 1e-8 // the error after a step is about the square of the step
	)
	logDensity, sd := c.d.LogDensity(), SD(c.d)
	hasDensity := func(x float64) bool { return logDensity(x) > math.Inf(-1) }
	deviation := sd * mathext.NormalQuantile(c.mass)
	if c.isUpper {
		deviation = -deviation
	}
	x, cuts, lastRatio := c.d.Mean()+deviation, 0, math.Inf(1)
	for range maxSteps {
		if search.Next(bracket.Low) >= bracket.High {
			break
		}
		if !(bracket.Low < x && x < bracket.High) {
			x = search.Middle(bracket.Low, bracket.High, cuts)
			cuts++
		}
		tail, logRatio := c.excess(x)
		level := Interval{Low: x, High: x}
		if gap, ok := c.d.(*comparison); ok { // it may have atoms that it does not list
			level = gap.levelAround(x)
		}
		if logRatio >= 0 {
			bracket.High = max(level.Low, bracket.Low)
		} else {
			bracket.Low = min(level.High, bracket.High)
		}
		reach := tail / math.Exp(logDensity(x))
		step := -logRatio * reach
		isClose := math.Abs(logRatio) < precision && !(math.Abs(step) > precision*sd)
		// Where there is no density, a lesser x reaches the same mass.
		if isClose && bracket.Contains(x+step) && hasDensity(x+step) {
			if exact := x + (slack-logRatio)*reach; hasDensity(exact) {
				return exact
			}
			return x + step
		}
		if math.Abs(logRatio) < lastRatio/2 {
			// A step too short for a float64 may mean the end, or a spike on the way.
			x = math.Nextafter(x+step, x+math.Copysign(1, step))
		}
		lastRatio = math.Abs(logRatio)
	}
	return bracket.High
}
