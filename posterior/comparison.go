package posterior

import (
	"math"
	"slices"
	"sync"

	"github.com/betaplot/betaplot/posterior/internal/search"
)

// Difference returns the distribution of other's μ less control's, for
// independent coins. Its probabilities are right to about 1e-8, and its density
// to five digits of its peak. Of very many atoms it lists a selection, each with its
// own probability, while Below and Above count them all. All its numbers are NaN if a belief is nil or undefined.
func Difference(other, control Belief) Distribution { return compare(other, control, false) }

// Lift returns the distribution of other's μ over control's, less 1, as
// [Difference] does. Its support, mean and variance may be infinite, and it has
// an atom at +Inf if control has one at 0; 0/0 counts as no lift. Its knots are
// finite, and may leave some of the upper tail out.
func Lift(other, control Belief) Distribution { return compare(other, control, true) }

// ProbBetter returns the probability that a [Difference] or [Lift] is above 0,
// or below 0 if bestLow. A tie is neither.
func ProbBetter(gap Distribution, bestLow bool) float64 {
	switch {
	case gap == nil:
		return math.NaN()
	case bestLow:
		return gap.Below(search.Prev(0))
	}
	return gap.Above(0)
}

// A comparison is the distribution of z = x − y or z = x/y − 1, where x is the
// other coin's μ and y the control's.
type comparison struct {
	other, control tabulated // on one scale
	isLift         bool

	ranked  func() *comparison // the same coins on the rankScale
	atoms   func() []Atom
	knots   func() []float64
	poles   func() []float64
	moments func() (mean, variance float64)

	lock      sync.Mutex
	densities map[float64]float64 // logs, by z: each takes an integral, and a curve is sampled more than once
}

func compare(other, control Belief, isLift bool) Distribution {
	on := plainScale
	if isLift && (hasPole(other, 0) || hasPole(control, 0)) {
		on = logScale
	}
	x, otherOK := newTabulated(other, on)
	y, controlOK := newTabulated(control, on)
	if !otherOK || !controlOK {
		return undefinedBeta()
	}
	c := &comparison{other: x, control: y, isLift: isLift, densities: map[float64]float64{}}
	c.atoms, c.knots = sync.OnceValue(c.findAtoms), sync.OnceValue(c.findKnots)
	c.poles, c.moments = sync.OnceValue(c.findPoles), sync.OnceValues(c.findMoments)
	c.ranked = sync.OnceValue(func() *comparison {
		x, _ := newTabulated(other, rankScale)
		y, _ := newTabulated(control, rankScale)
		return &comparison{other: x, control: y}
	})
	return c
}

// hasPole reports whether the density grows without limit toward an end, 0 or 1.
func hasPole(b Belief, end float64) bool {
	return b != nil && b.LogDensity()(end) > b.LogDensity()(math.Abs(end-1e-15))+1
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
func (c *comparison) atomGap(x, y float64) float64 { return roundGap(c.gap(x, y)) }

func roundGap(gap float64) float64 {
	const scale = 1e12
	return math.Round(gap*scale)/scale + 0 // turns −0 into 0
}

// gapPast returns the least gap that rounds to more than z, which spares a loop the rounding.
func gapPast(z float64) float64 {
	return search.Least(func(gap float64) bool { return roundGap(gap) > z }, math.Inf(-1), math.Inf(1))
}

// A pairing is the line on which the two coins give one z: the other's place on
// the scale is the control's times the factor, plus the shift.
type pairing struct {
	factor, shift float64
}

func (c *comparison) pairingOf(z float64) pairing {
	switch {
	case !c.isLift:
		return pairing{factor: 1, shift: z}
	case c.other.scale == logScale:
		return pairing{factor: 1, shift: math.Log1p(z)}
	}
	return pairing{factor: 1 + z}
}

func (p pairing) otherAt(control float64) float64 { return control*p.factor + p.shift }

func (p pairing) controlAt(other float64) float64 { return (other - p.shift) / p.factor }

// stretch returns the rate at which the other's place rises with z, at a place of the control.
func (c *comparison) stretch(z, control float64) float64 {
	switch {
	case !c.isLift:
		return 1
	case c.other.scale == logScale:
		return 1 / (1 + z)
	}
	return control
}

func (c *comparison) support() Interval {
	x, y := Support(c.other.Belief), Support(c.control.Belief)
	low, high := c.gap(x.Low, y.High), c.gap(x.High, y.Low)
	if len(c.other.places) > 0 && len(c.control.places) > 0 {
		low, high = min(low, c.atomGap(x.Low, y.High)), max(high, c.atomGap(x.High, y.Low))
	}
	return Interval{Low: low, High: high}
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

// tail returns P(Z > z) if isUpper, and else P(Z ≤ z).
func (c *comparison) tail(z float64, isUpper bool) float64 {
	isBeforeAll, isPastAll := z < -1, math.IsInf(z, 1)
	sharePole := func(end float64) bool { return hasPole(c.other.Belief, end) && hasPole(c.control.Belief, end) }
	switch {
	case math.IsNaN(z):
		return z
	case isBeforeAll && isUpper, isPastAll && !isUpper:
		return 1
	case isBeforeAll, isPastAll:
		return 0
	case math.Abs(z) < leastStep && (sharePole(0) || sharePole(1)):
		return c.ranked().sumTail(z, pairing{factor: 1}, isUpper)
	}
	return c.sumTail(z, c.pairingOf(z), isUpper)
}

// sumTail adds the four ways to pair an atom or the density of one coin with an atom or the density of the other.
func (c *comparison) sumTail(z float64, line pairing, isUpper bool) float64 {
	ofAtoms, ofOther := c.other.atoms.before, c.other.densityBelow
	ofControl, ofPanel := c.control.densityAbove, (*panel).below
	if isUpper {
		ofAtoms, ofOther = c.other.atoms.onward, c.other.densityAbove
		ofControl, ofPanel = c.control.densityBelow, (*panel).above
	}
	var sum float64
	others, past := c.other.atoms.atoms, gapPast(z)
	reached := 0 // the other's atoms whose gap is at most z, which are more as y rises
	for i, y := range c.control.atoms.atoms {
		for reached < len(others) && c.gap(others[reached].At, y.At) < past {
			reached++
		}
		partners := ofAtoms[reached]
		if c.other.table != nil {
			partners += ofOther(line.otherAt(c.control.places[i]))
		}
		sum += y.Prob * partners
	}
	if c.control.table == nil {
		return min(sum, 1)
	}
	for i, x := range others {
		place := line.controlAt(c.other.places[i])
		if math.IsNaN(place) { // x = 0 gives a lift of −1 with every y
			place = math.Inf(-1)
		}
		sum += x.Prob * ofControl(place)
	}
	sum += c.overDensities(line, longRule, func(p *panel, x, _ float64) float64 { return ofPanel(p, x) })
	return min(sum, 1)
}

func (c *comparison) LogDensity() func(float64) float64 {
	const mostKept = 2048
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
	if z < -1 || math.IsInf(z, 1) || c.other.table == nil && c.control.table == nil {
		return math.Inf(-1)
	}
	if slices.Contains(c.poles(), z) {
		return math.Inf(1)
	}
	if c.isLift && z == -1 {
		return c.other.LogDensity()(0) + math.Log(c.control.Mean())
	}
	// Beside a pole the other's panels hold much, but y + z cannot tell their places apart. Each counts as an atom.
	const resolution = 1e-11
	line := c.pairingOf(z)
	isLump := func(p *panel) bool { return p.power != nil || p.width() < resolution*math.Abs(line.shift) }
	ofAtom := func(place, prob float64) float64 {
		y := line.controlAt(place)
		return prob * c.control.density(y) * c.stretch(z, y) / line.factor
	}
	sum := c.overDensities(line, shortRule, func(p *panel, x, y float64) float64 {
		if !p.Contains(x) || isLump(p) {
			return 0
		}
		return p.density(x) * c.stretch(z, y)
	})
	if c.other.table != nil {
		for _, p := range c.other.table.panels {
			if isLump(p) {
				sum += ofAtom(p.middle(), c.other.weight*p.mass)
			}
		}
	}
	for i, atom := range c.control.atoms.atoms {
		y := c.control.places[i]
		sum += atom.Prob * c.other.density(line.otherAt(y)) * c.stretch(z, y)
	}
	for i, atom := range c.other.atoms.atoms {
		sum += ofAtom(c.other.places[i], atom.Prob)
	}
	return math.Log(sum)
}
