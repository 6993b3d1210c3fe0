package posterior

import (
	"cmp"
	"math"
	"slices"
)

func (c *comparison) findMoments() (mean, variance float64) {
	x, y := c.other, c.control
	if !c.isLift {
		return x.Mean() - y.Mean(), x.Variance() + y.Variance()
	}
	if x.Mean() == 0 { // the lift is −1, or 0 where the control is 0 too
		tie := y.atoms.below(0)
		return tie - 1, tie * (1 - tie)
	}
	inverse, inverseSquare := y.inverseMoment(1), y.inverseMoment(2)
	if math.IsInf(inverseSquare, 1) {
		return x.Mean()*inverse - 1, inverseSquare
	}
	ofInverse := max(0, inverseSquare-inverse*inverse)
	return x.Mean()*inverse - 1, x.Variance()*inverseSquare + x.Mean()*x.Mean()*ofInverse
}

// inverseMoment returns the mean of μ to the power −k.
func (t tabulated) inverseMoment(k float64) (sum float64) {
	if beta, ok := t.Belief.(Beta); ok {
		product := 1.0
		for i := 1.0; i <= k; i++ {
			product *= (beta.A + beta.B - i) / (beta.A - i)
		}
		if beta.A <= k {
			return math.Inf(1)
		}
		return product
	}
	for _, atom := range t.atoms.atoms {
		sum += atom.Prob * math.Pow(atom.At, -k)
	}
	logDensity := t.LogDensity()
	logWeighted := func(y float64) float64 { return logDensity(y) - k*math.Log(y) }
	// The integral is infinite if, near 0, the integrand grows as 1/y does.
	const near, nearer = 1e-100, 1e-200
	if (logWeighted(nearer)-logWeighted(near))/math.Log(near/nearer) > 1-minParameter {
		return math.Inf(1)
	}
	return sum + math.Exp(tabulate(logWeighted, outlineOf(t.Belief)).logArea)
}

// findKnots pairs the places where either coin's density breaks or has an
// atom, and looks for peaks around the pairs of their peaks.
func (c *comparison) findKnots() []float64 {
	const precision = 1e-3 // each step of the search is an integral
	if c.other.table == nil && c.control.table == nil {
		return nil
	}
	x, y := c.other, c.control
	support := c.support()
	if math.IsInf(support.High, 1) {
		support.High = max(0, c.gap(Support(x.Belief).High, y.lowestPositive()))
	}
	breaks := support.cutAt(c.gaps(x.corners(), y.corners()))
	hints := c.gaps(x.peaks(), y.peaks())
	for _, deviations := range []float64{-3, -1.5, -0.5, 0.5, 1.5, 3} {
		hints = append(hints, c.gap(x.Mean()+deviations*SD(x.Belief), y.Mean()-deviations*SD(y.Belief)))
	}
	logDensity := c.LogDensity()
	scan := outline{breaks: []float64{support.Low, support.High}, hints: slices.Concat(hints, breaks)}
	knots := slices.Concat(breaks, scan.turns(logDensity, precision))
	// An atom shifts the other coin's density, jumps and all. Rounding blurs their place by a few steps.
	if len(x.atoms.atoms)+len(y.atoms.atoms) > 0 {
		const blur = 1e-15
		for _, z := range breaks {
			knots = append(knots, z-blur*(1+math.Abs(z)), z+blur*(1+math.Abs(z)))
		}
	}
	return support.cutAt(knots)
}

// findPoles returns where the density is infinite: at the gap between a pole of one
// coin and an atom of the other, or a pole that is steep enough.
func (c *comparison) findPoles() (poles []float64) {
	const steepEnough = 1 + 1e-6 // the sum of the exponents, and room for rounding
	controls := c.control.spikes()
	for _, x := range c.other.spikes() {
		for _, y := range controls {
			isSpreadOut := c.isLift && min(x.origin, y.origin) == 0
			if sum := x.exponent + y.exponent; 0 < sum && sum < steepEnough && !isSpreadOut {
				poles = append(poles, c.gap(x.origin, y.origin))
			}
		}
	}
	return poles
}

// spikes returns the power laws of the density, and the heaviest atoms as laws with the exponent 0.
func (t tabulated) spikes() (laws []powerLaw) {
	const flattest = 0.999 // at 1 the density is level
	for _, x := range t.heaviestAtoms() {
		laws = append(laws, powerLaw{origin: x})
	}
	if t.table == nil {
		return laws
	}
	for _, p := range t.table.panels {
		if p.power != nil && p.power.exponent < flattest {
			laws = append(laws, powerLaw{origin: t.scale.point(p.power.origin).x, exponent: p.power.exponent})
		}
	}
	return laws
}

func (c *comparison) gaps(others, controls []float64) (gaps []float64) {
	for _, x := range others {
		for _, y := range controls {
			gaps = append(gaps, c.gap(x, y))
		}
	}
	return gaps
}

// mostLandmarks bounds each kind of place that a coin brings to the pairs.
const mostLandmarks = 12

// corners returns the heaviest atoms, and the highest breaks of the density.
func (t tabulated) corners() []float64 {
	return append(t.highest(outlineOf(t.Belief).breaks), t.heaviestAtoms()...)
}

// peaks returns the heaviest atoms, and the highest knots of the density.
func (t tabulated) peaks() []float64 { return append(t.highest(t.Knots()), t.heaviestAtoms()...) }

func (t tabulated) highest(places []float64) []float64 {
	density := func(x float64) float64 { return t.density(t.scale.placeOf(x)) }
	higherFirst := func(a, b float64) int { return cmp.Compare(density(b), density(a)) }
	sorted := slices.SortedFunc(slices.Values(places), higherFirst)
	return sorted[:min(len(sorted), mostLandmarks)]
}

func (t tabulated) heaviestAtoms() (places []float64) {
	atoms := heaviestFirst(t.atoms.atoms)
	for _, atom := range atoms[:min(len(atoms), mostLandmarks)] {
		places = append(places, atom.At)
	}
	return places
}

// lowestPositive returns a value above 0 that has next to no probability between 0 and itself.
func (t tabulated) lowestPositive() float64 {
	const negligible = 1e-6
	lowest := 1.0
	if i := t.atoms.countUpTo(0); i < len(t.atoms.atoms) {
		lowest = t.atoms.atoms[i].At
	}
	if t.table != nil {
		matters := func(p *panel) bool { return p.after < 1-negligible }
		first := t.table.panels[slices.IndexFunc(t.table.panels, matters)]
		lowest = min(lowest, cmp.Or(t.scale.point(first.Low).x, t.scale.point(first.High).x*negligible))
	}
	return max(lowest, leastStep)
}
