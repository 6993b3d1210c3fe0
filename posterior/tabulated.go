package posterior

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/integrate/quad"

	"github.com/betaplot/betaplot/posterior/internal/logspace"
)

// A tabulated belief is in the form that integrals over several beliefs need:
// atoms, and polynomials that are quick to evaluate.
type tabulated struct {
	Belief
	atoms  atomList
	places []float64 // of the atoms, on the scale
	scale  *scale
	table  *table  // on the scale; nil if there are only atoms
	weight float64 // the probability of the density
}

// newTabulated returns false if the belief is nil or undefined.
func newTabulated(b Belief, on *scale) (t tabulated, ok bool) {
	const negligible = 1e-18
	if b == nil || math.IsNaN(b.Mean()) {
		return t, false
	}
	isNegligible := func(atom Atom) bool { return !(atom.Prob > negligible) }
	atoms := slices.Clone(slices.DeleteFunc(slices.Clone(b.Atoms()), isNegligible)) // with no room to spare
	t = tabulated{Belief: b, atoms: newAtomList(atoms), scale: on}
	t.places = make([]float64, len(t.atoms.atoms))
	for i, atom := range t.atoms.atoms {
		t.places[i] = on.placeOf(atom.At)
	}
	if o := outlineOf(b); len(o.breaks) > 0 {
		if density := tabulateSum(logOddsDensities(b), o, on); density.logArea > math.Log(negligible) {
			t.table, t.weight = density, max(0, 1-t.atoms.total())
		}
	}
	return t, t.table != nil || len(atoms) > 0
}

// tabulateSum tabulates a sum of densities of the log odds on a scale.
func tabulateSum(parts []func(point) float64, ofMu outline, on *scale) *table {
	sumOf := func(parts ...func(point) float64) func(float64) float64 {
		return func(place float64) float64 {
			p := on.point(place)
			return logspace.Sum(len(parts), func(i int) float64 { return parts[i](p) }) + on.logSlope(p)
		}
	}
	whole := sumOf(parts...)
	o := on.outline(ofMu, whole)
	o.finest = finestPanel
	panels := tabulate(whole, o).panels
	// At a pole each part is a power of the distance, but their sum is not.
	for _, p := range panels {
		if len(parts) > 1 && (p.lowIsBreak || p.highIsBreak) && p.logError > logNegligible {
			p.logMass = math.Inf(-1)
			for _, part := range parts {
				p.logMass = logspace.Add(p.logMass, newPanel(sumOf(part), p.Interval, p.lowIsBreak, p.highIsBreak).logMass)
			}
		}
	}
	return newTable(panels)
}

// logOddsDensities returns the weighted parts of a belief's density.
func logOddsDensities(b Belief) (parts []func(point) float64) {
	switch b := b.(type) {
	case Beta:
		return append(parts, b.logOddsDensity())
	case *mixture:
		for _, d := range b.solved().densities {
			part := d.logOddsDensity()
			parts = append(parts, func(p point) float64 { return d.logWeight + part(p) })
		}
		return parts
	}
	logDensity := continuedToEnds(b.LogDensity())
	return append(parts, func(p point) float64 { return logDensity(p) + p.logX + p.logY })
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

// densityBelow, densityAbove and density take a place on the scale, and leave the atoms out.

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
