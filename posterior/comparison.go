package posterior

import (
	"math"
	"sync"
)

// Difference returns the distribution of other's μ less control's, for
// independent coins. Its probabilities are right to about 1e-8, and its density
// to five digits of its peak. All its numbers are NaN if a belief is nil or undefined.
func Difference(other, control Belief) Distribution { return compare(other, control, false) }

// Lift returns the distribution of other's μ over control's, less 1, as
// [Difference] does. Its support, mean and variance may be infinite, and it has
// an atom at +Inf if control has one at 0; 0/0 counts as no lift. Its knots are
// finite, and may leave a little of the upper tail out.
func Lift(other, control Belief) Distribution { return compare(other, control, true) }

// ProbBetter returns the probability that a [Difference] or [Lift] is above 0,
// or below 0 if bestLow. A tie is neither.
func ProbBetter(gap Distribution, bestLow bool) float64 {
	switch {
	case gap == nil:
		return math.NaN()
	case bestLow:
		return max(0, gap.Below(0)-Within(gap, Interval{}))
	}
	return gap.Above(0)
}

// A comparison is the distribution of z = x − y or z = x/y − 1, where x is the
// other coin's μ and y the control's.
type comparison struct {
	other, control tabulated
	isLift         bool

	atoms   func() []Atom
	knots   func() []float64
	moments func() (mean, variance float64)

	lock      sync.Mutex
	densities map[float64]float64 // logs, by z: each takes an integral, and a curve is sampled more than once
}

func compare(other, control Belief, isLift bool) Distribution {
	x, otherOK := newTabulated(other)
	y, controlOK := newTabulated(control)
	if !otherOK || !controlOK {
		return undefinedBeta()
	}
	c := &comparison{other: x, control: y, isLift: isLift, densities: map[float64]float64{}}
	c.atoms, c.knots = sync.OnceValue(c.findAtoms), sync.OnceValue(c.findKnots)
	c.moments = sync.OnceValues(c.findMoments)
	return c
}

// gap returns z for a pair of values.
func (c *comparison) gap(x, y float64) float64 {
	switch {
	case x == y:
		return 0
	case c.isLift:
		return x/y - 1
	}
	return x - y
}

// atomGap is gap rounded, so that 0.3 − 0.2 and 0.2 − 0.1 are one atom.
func (c *comparison) atomGap(x, y float64) float64 {
	const scale = 1e12
	return math.Round(c.gap(x, y)*scale)/scale + 0 // turns −0 into 0
}

// otherAt returns the x that gives z with y.
func (c *comparison) otherAt(z, y float64) float64 {
	if c.isLift {
		return y * (1 + z)
	}
	return y + z
}

// controlAt returns the y that gives z with x.
func (c *comparison) controlAt(z, x float64) float64 {
	if c.isLift {
		return x / (1 + z)
	}
	return x - z
}

// stretch returns dx/dz at y.
func (c *comparison) stretch(y float64) float64 {
	if c.isLift {
		return y
	}
	return 1
}

func (c *comparison) support() Interval {
	x, y := Support(c.other.Belief), Support(c.control.Belief)
	ends := []float64{c.gap(x.Low, y.High), c.gap(x.High, y.Low)}
	if atoms := c.Atoms(); len(atoms) > 0 {
		ends = append(ends, atoms[0].At, atoms[len(atoms)-1].At)
	}
	return spanOf(ends)
}

func (c *comparison) Atoms() []Atom { return c.atoms() }

func (c *comparison) Knots() []float64 { return c.knots() }

func (c *comparison) Mean() float64 {
	mean, _ := c.moments()
	return mean
}

func (c *comparison) Variance() float64 {
	_, variance := c.moments()
	return variance
}

func (c *comparison) Below(z float64) float64 { return c.tail(z, false) }

func (c *comparison) Above(z float64) float64 { return c.tail(z, true) }

// tail returns P(Z > z) if isUpper, and else P(Z ≤ z). It adds the four ways to
// pair an atom or the density of one coin with an atom or the density of the other.
func (c *comparison) tail(z float64, isUpper bool) float64 {
	isBeforeAll, isPastAll := z < -1, math.IsInf(z, 1)
	switch {
	case math.IsNaN(z):
		return z
	case isBeforeAll && isUpper, isPastAll && !isUpper:
		return 1
	case isBeforeAll, isPastAll:
		return 0
	}
	if prob, ok := c.betasAtZero(z, isUpper); ok {
		return prob
	}
	ofAtoms, ofOther := c.other.atoms.before, c.other.densityBelow
	ofControl, ofPanel := c.control.densityAbove, (*panel).below
	if isUpper {
		ofAtoms, ofOther = c.other.atoms.onward, c.other.densityAbove
		ofControl, ofPanel = c.control.densityBelow, (*panel).above
	}
	var sum float64
	others := c.other.atoms.atoms
	reached := 0 // the other's atoms whose gap is at most z, which are more as y rises
	for _, y := range c.control.atoms.atoms {
		for reached < len(others) && c.atomGap(others[reached].At, y.At) <= z {
			reached++
		}
		sum += y.Prob * (ofAtoms[reached] + ofOther(c.otherAt(z, y.At)))
	}
	for _, x := range others {
		y := c.controlAt(z, x.At)
		if math.IsNaN(y) { // x = 0 gives a lift of −1 with every y
			y = 0
		}
		sum += x.Prob * ofControl(y)
	}
	sum += c.overDensities(z, longRule, func(p *panel, x, _ float64) float64 { return ofPanel(p, x) })
	return min(sum, 1)
}

// betasAtZero returns a tail at 0 for two Betas. The log odds tell them apart
// even where both lie closer to 0 or 1 than a float64 can.
func (c *comparison) betasAtZero(z float64, isUpper bool) (prob float64, ok bool) {
	x, otherIsBeta := c.other.Belief.(Beta)
	y, controlIsBeta := c.control.Belief.(Beta)
	if z != 0 || !otherIsBeta || !controlIsBeta || min(x.A, x.B, y.A, y.B) >= 1 {
		return 0, false
	}
	best := ProbBest([]Beta{x, y})
	if isUpper {
		return best[0], true
	}
	return best[1], true
}

func (c *comparison) LogDensity() func(float64) float64 {
	const mostKept = 512
	return func(z float64) float64 {
		c.lock.Lock()
		defer c.lock.Unlock()
		log, known := c.densities[z]
		if !known {
			log = c.logDensity(z)
		}
		if !known && len(c.densities) < mostKept {
			c.densities[z] = log
		}
		return log
	}
}

func (c *comparison) logDensity(z float64) float64 {
	if z < -1 || math.IsInf(z, 1) {
		return math.Inf(-1)
	}
	if c.isLift && z == -1 && math.IsInf(c.other.LogDensity()(0), 1) {
		return math.Inf(1)
	}
	sum := c.overDensities(z, shortRule, func(p *panel, x, y float64) float64 {
		if !p.Contains(x) {
			return 0
		}
		// y + z can round onto a pole at 0 or 1, where the density says nothing of the mass nearby.
		const resolution = 1e-15
		if least := resolution * math.Abs(z); !c.isLift && x < least {
			return c.other.density(least)
		}
		if x > 1-resolution {
			return c.other.density(1-resolution) * c.stretch(y)
		}
		return p.density(x) * c.stretch(y)
	})
	for _, y := range c.control.atoms.atoms {
		sum += y.Prob * c.other.density(c.otherAt(z, y.At)) * c.stretch(y.At)
	}
	for _, x := range c.other.atoms.atoms {
		y := c.controlAt(z, x.At)
		if density := c.control.density(y); density > 0 {
			sum += x.Prob * density * c.stretch(y) / (c.otherAt(z, 1) - c.otherAt(z, 0)) // |dy/dz|
		}
	}
	return math.Log(sum)
}
