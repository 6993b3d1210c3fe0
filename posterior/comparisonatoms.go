package posterior

import (
	"math"
	"slices"

	"github.com/betaplot/betaplot/posterior/internal/search"
)

// The most atoms that a comparison pairs from each coin, and that it lists. Two even grids
// have few differences, but nearly every pair of their points has a ratio of its own.
const (
	mostForDifference, mostForLift = 1000, 100
	mostListed, mostSelected       = 2000, 400
)

// findAtoms pairs the two coins' atoms. Of too many, it lists a selection that looks the same when drawn.
func (c *comparison) findAtoms() []Atom {
	most := mostForDifference
	if c.isLift {
		most = mostForLift
	}
	others, controls := c.other.spacedAtoms(most), c.control.spacedAtoms(most)
	atoms := tallestOfRuns(c.pairAtoms(others, controls), mostListed)
	if len(atoms) > 0 && len(others)+len(controls) < len(c.other.places)+len(c.control.places) {
		const unseen = 1e-5 // of the tallest
		least := unseen * slices.MinFunc(atoms, heavierFirst).Prob
		atoms = tallestOfRuns(slices.DeleteFunc(atoms, func(a Atom) bool { return a.Prob < least }), mostSelected)
		for i := range atoms {
			atoms[i].Prob = c.probOfGap(atoms[i].At)
		}
	}
	// Zero over a density, or a density over zero, is one value too.
	if c.isLift && c.other.atoms.below(0)*c.control.weight > 0 {
		atoms = append(atoms, Atom{At: -1, Prob: c.other.atoms.below(0) * c.control.weight})
	}
	if c.isLift && c.control.atoms.below(0)*c.other.weight > 0 {
		atoms = append(atoms, Atom{At: math.Inf(1), Prob: c.control.atoms.below(0) * c.other.weight})
	}
	return newAtomList(atoms).atoms
}

// spacedAtoms returns about so many atoms at most. Of a grid they are a coarser
// grid, whose ratios are the simplest, and so the most probable.
func (t tabulated) spacedAtoms(most int) (spaced []Atom) {
	atoms := t.atoms.atoms
	if len(atoms) <= most {
		return atoms
	}
	stride := (len(atoms) + most - 1) / most
	first := slices.IndexFunc(t.Atoms(), func(a Atom) bool { return a.At == atoms[0].At })
	for i, atom := range atoms {
		standsOut := 0 < i && i < len(atoms)-1 && atom.Prob > atoms[i-1].Prob+atoms[i+1].Prob
		if (first+i)%stride == 0 || standsOut && len(spaced) < 2*most {
			spaced = append(spaced, atom)
		}
	}
	return spaced
}

// pairAtoms returns the gaps of all pairs, ascending.
func (c *comparison) pairAtoms(others, controls []Atom) []Atom {
	const sameGap = 0.499e-12 // within which atomGap rounds to one value
	var atoms []Atom
	indexes := map[uint64]int{} // by the gap's bits, which hash much faster than a float
	indexOf := func(gap float64) int {
		index, known := indexes[math.Float64bits(gap)]
		if !known {
			index, atoms = len(atoms), append(atoms, Atom{At: gap})
			indexes[math.Float64bits(gap)] = index
		}
		return index
	}
	// On an even grid a pair has the gap of the pair before it in both, which spares the look-up.
	latest := make([]int, len(others))
	for row, y := range controls {
		for i, x := range slices.Backward(others) {
			if row > 0 && i > 0 && !c.isLift && math.Abs(x.At-y.At-atoms[latest[i-1]].At) < sameGap {
				latest[i] = latest[i-1]
			} else {
				latest[i] = indexOf(c.atomGap(x.At, y.At))
			}
			atoms[latest[i]].Prob += x.Prob * y.Prob
		}
	}
	return newAtomList(atoms).atoms
}

// tallestOfRuns returns at most so many atoms, each the most probable of a run of neighbours.
func tallestOfRuns(atoms []Atom, most int) (tallest []Atom) {
	for run := range slices.Chunk(atoms, max(1, (len(atoms)+most-1)/most)) {
		tallest = append(tallest, slices.MinFunc(run, heavierFirst))
	}
	return tallest
}

// probOfGap returns the probability that two atoms have exactly the gap z.
func (c *comparison) probOfGap(z float64) (prob float64) {
	if math.IsInf(z, 1) {
		return c.control.atoms.below(0) * c.other.atoms.above(0)
	}
	others, from, past := c.other.atoms.atoms, gapPast(search.Prev(z)), gapPast(z)
	for _, y := range c.control.atoms.atoms {
		for len(others) > 0 && c.gap(others[0].At, y.At) < from {
			others = others[1:]
		}
		for i := 0; i < len(others) && c.gap(others[i].At, y.At) < past; i++ {
			prob += others[i].Prob * y.Prob
		}
	}
	return prob
}

// levelAround returns the values about z that have the same tails, since no pair has a gap among them.
func (c *comparison) levelAround(z float64) Interval {
	if c.other.table != nil || c.control.table != nil {
		return Interval{Low: z, High: z}
	}
	others, past := c.other.atoms.atoms, gapPast(z)
	below, above, reached := math.Inf(-1), math.Inf(1), 0
	for _, y := range c.control.atoms.atoms {
		for reached < len(others) && c.gap(others[reached].At, y.At) < past {
			reached++
		}
		if reached > 0 {
			below = max(below, c.gap(others[reached-1].At, y.At))
		}
		if reached < len(others) {
			above = min(above, c.gap(others[reached].At, y.At))
		}
	}
	return Interval{Low: roundGap(below), High: search.Prev(roundGap(above))}
}
