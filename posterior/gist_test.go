package posterior

import (
	"runtime"
	"slices"
	"testing"
)

func TestALargeGridIsTheSameAfterItsSolutionIsCollected(t *testing.T) {
	grid, err := NewGrid(1000, Beta{A: 2, B: 5})
	if err != nil {
		t.Fatal(err)
	}
	flips := Counts{Heads: 7, Flips: 20}
	after := grid.After(flips).(*mixture)
	numbers := func() []float64 {
		return []float64{
			after.Atoms()[300].Prob, after.Below(0.3), after.Above(0.6), QuantileOf(after, 0.1), after.LogEvidence(flips),
			Parts(after)[400].Weight, after.solved().logWithin(Interval{Low: 0.9, High: 1}),
		}
	}
	want := numbers()
	runtime.GC()
	if after.gist == nil || after.solution.Value() != nil {
		t.Fatal("the grid should keep its weights and nothing else")
	}
	if got := numbers(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// Two grids have more gaps than a comparison lists, and its quantiles must land on those that it does not.
func TestQuantilesOfGapsBetweenGridsAreTheLeastThatReach(t *testing.T) {
	grid, err := NewGrid(150, nil)
	if err != nil {
		t.Fatal(err)
	}
	gap := Lift(grid.After(Counts{Heads: 3, Flips: 5}), grid.After(Counts{Heads: 2, Flips: 7})).(*comparison)
	var pairs []Atom
	for _, x := range gap.other.atoms.atoms {
		for _, y := range gap.control.atoms.atoms {
			pairs = append(pairs, Atom{At: gap.atomGap(x.At, y.At), Prob: x.Prob * y.Prob})
		}
	}
	all := newAtomList(pairs)
	for _, p := range []float64{0.001, 0.025, 0.3, 0.5, 0.77, 0.975} {
		want := all.atoms[slices.IndexFunc(all.before, func(below float64) bool { return below >= p })-1].At
		if got := QuantileOf(gap, p); got != want {
			t.Errorf("the quantile at %v is %v, want %v", p, got, want)
		}
	}
}
