package posterior

import (
	"cmp"
	"slices"
	"sort"
)

// An atomList is ascending atoms with their running sums.
type atomList struct {
	atoms []Atom
	// The probability of the atoms before the i-th, and of the rest. Each keeps its own digits.
	before, onward []float64
}

// newAtomList takes over the atoms, and joins those at one place.
func newAtomList(atoms []Atom) atomList {
	slices.SortFunc(atoms, func(a, b Atom) int { return cmp.Compare(a.At, b.At) })
	joined := atoms[:0]
	for _, atom := range atoms {
		if last := len(joined) - 1; last >= 0 && joined[last].At == atom.At {
			joined[last].Prob += atom.Prob
		} else {
			joined = append(joined, atom)
		}
	}
	n := len(joined)
	list := atomList{atoms: slices.Clip(joined), before: make([]float64, n+1), onward: make([]float64, n+1)}
	for i := range n {
		list.before[i+1] = list.before[i] + joined[i].Prob
		list.onward[n-1-i] = list.onward[n-i] + joined[n-1-i].Prob
	}
	return list
}

// countUpTo returns how many atoms lie at or below x.
func (l atomList) countUpTo(x float64) int {
	return sort.Search(len(l.atoms), func(i int) bool { return l.atoms[i].At > x })
}

func (l atomList) below(x float64) float64 { return l.before[l.countUpTo(x)] }

func (l atomList) above(x float64) float64 { return l.onward[l.countUpTo(x)] }

func (l atomList) total() float64 { return l.onward[0] }

// ends returns the first and last atom that have any probability, or nothing.
func (l atomList) ends() []float64 {
	first := sort.Search(len(l.atoms), func(i int) bool { return l.before[i+1] > 0 })
	last := sort.Search(len(l.atoms), func(i int) bool { return !(l.onward[i+1] > 0) })
	if first == len(l.atoms) {
		return nil
	}
	return []float64{l.atoms[first].At, l.atoms[last].At}
}

// heaviestFirst returns a sorted copy of the atoms.
func heaviestFirst(atoms []Atom) []Atom {
	return slices.SortedFunc(slices.Values(atoms), heavierFirst)
}

func heavierFirst(a, b Atom) int { return cmp.Compare(b.Prob, a.Prob) }
