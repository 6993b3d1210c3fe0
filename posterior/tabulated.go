package posterior

import (
	"math"

	"gonum.org/v1/gonum/integrate/quad"
)

// A tabulated belief is in the form that integrals over several beliefs need:
// atoms, and polynomials that are quick to evaluate.
type tabulated struct {
	Belief
	atoms  atomList
	table  *table  // nil if there are only atoms
	weight float64 // the probability of the density
}

// newTabulated returns false if the belief is nil or undefined.
func newTabulated(b Belief) (t tabulated, ok bool) {
	const negligible = 1e-18
	if b == nil || math.IsNaN(b.Mean()) {
		return t, false
	}
	var atoms []Atom
	for _, atom := range b.Atoms() {
		if atom.Prob > negligible {
			atoms = append(atoms, atom)
		}
	}
	t = tabulated{Belief: b, atoms: newAtomList(atoms)}
	if density := tabulate(b.LogDensity(), outlineOf(b)); density.logArea > math.Log(negligible) {
		t.table, t.weight = density, max(0, 1-t.atoms.total())
	}
	return t, t.table != nil || len(atoms) > 0
}

func outlineOf(b Belief) outline {
	switch b := b.(type) {
	case Beta:
		return b.outline()
	case *mixture:
		return b.solved().outline()
	}
	return outline{breaks: b.Knots(), hints: bulkHints(b.Mean(), SD(b))}
}

// densityBelow, densityAbove and density leave the atoms out.

func (t tabulated) densityBelow(x float64) float64 {
	if t.table == nil {
		return 0
	}
	return t.weight * t.table.panelAt(x).below(x)
}

func (t tabulated) densityAbove(x float64) float64 {
	if t.table == nil {
		return 0
	}
	return t.weight * t.table.panelAt(x).above(x)
}

func (t tabulated) density(x float64) float64 {
	if t.table == nil {
		return 0
	}
	if p := t.table.panelAt(x); p.Contains(x) {
		return t.weight * p.density(x)
	}
	return 0
}

// A gaussRule is Gauss–Legendre quadrature on [0, 1].
type gaussRule struct {
	nodes, weights []float64
	negligible     float64 // two panels whose probabilities multiply to less need no more than one node
}

func newGaussRule(nodes int, negligible float64) gaussRule {
	rule := gaussRule{nodes: make([]float64, nodes), weights: make([]float64, nodes), negligible: negligible}
	quad.Legendre{}.FixedLocations(rule.nodes, rule.weights, 0, 1)
	return rule
}

// On the product of two panels, the first rule is right to about five digits, and the second to all.
var shortRule, longRule = newGaussRule(6, 1e-6), newGaussRule(16, 0)
