package posterior

import (
	"cmp"
	"math"
	"slices"
)

// findAtoms pairs the two coins' atoms. Past a million pairs, neighbours are
// pooled first; Below and Above stay exact.
func (c *comparison) findAtoms() []Atom {
	const (
		mostPerCoin = 1000
		sameGap     = 0.499e-12 // within which atomGap rounds to one value
	)
	var atoms []Atom
	places := map[uint64]int{} // by the gap's bits, which hash much faster than a float
	add := func(gap, prob float64) (place int) {
		place, known := places[math.Float64bits(gap)]
		if !known {
			place, atoms = len(atoms), append(atoms, Atom{At: gap})
			places[math.Float64bits(gap)] = place
		}
		atoms[place].Prob += prob
		return place
	}
	others, controls := pooled(c.other.atoms.atoms, mostPerCoin), pooled(c.control.atoms.atoms, mostPerCoin)
	// On an even grid a pair has the gap of the pair before it in both, which spares the look-up.
	latest := make([]int, len(others))
	for row, y := range controls {
		for i, x := range slices.Backward(others) {
			if row > 0 && i > 0 && !c.isLift && math.Abs(x.At-y.At-atoms[latest[i-1]].At) < sameGap {
				latest[i] = latest[i-1]
				atoms[latest[i]].Prob += x.Prob * y.Prob
			} else {
				latest[i] = add(c.atomGap(x.At, y.At), x.Prob*y.Prob)
			}
		}
	}
	// Zero over a density, or a density over zero, is one value too.
	if c.isLift && c.other.atoms.below(0)*c.control.weight > 0 {
		add(-1, c.other.atoms.below(0)*c.control.weight)
	}
	if c.isLift && c.control.atoms.below(0)*c.other.weight > 0 {
		add(math.Inf(1), c.control.atoms.below(0)*c.other.weight)
	}
	return newAtomList(atoms).atoms
}

// pooled returns at most so many atoms, each with the probability of a run of neighbours.
func pooled(atoms []Atom, most int) (fewer []Atom) {
	for run := range slices.Chunk(atoms, max(1, (len(atoms)+most-1)/most)) {
		atom := Atom{At: run[len(run)/2].At}
		for _, member := range run {
			atom.Prob += member.Prob
		}
		fewer = append(fewer, atom)
	}
	return fewer
}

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
	higherFirst := func(a, b float64) int { return cmp.Compare(t.density(b), t.density(a)) }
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
		lowest = min(lowest, cmp.Or(first.Low, first.High*negligible))
	}
	return max(lowest, leastStep)
}
