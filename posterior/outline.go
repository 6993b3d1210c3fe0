package posterior

import (
	"math"
	"slices"

	"github.com/betaplot/betaplot/posterior/internal/search"
)

// An outline says where to look at a density.
type outline struct {
	breaks []float64 // ascending: its ends, and wherever it may jump, bend or have a narrow peak
	hints  []float64 // in any order: places that cut its bulk into smooth stretches
	finest float64   // a panel this narrow is not halved again
}

// bulkHints cuts a bell-shaped density into stretches that one panel fits.
func bulkHints(centre, spread float64) []float64 {
	hints := []float64{-9, -7, -5, -2.5, 0, 2.5, 5, 7, 9}
	for i, deviations := range hints {
		hints[i] = centre + deviations*spread
	}
	return hints
}

// within returns the part of the outline in the interval, which has no breaks if they do not meet.
func (o outline) within(in Interval) outline {
	low, high := max(in.Low, o.breaks[0]), min(in.High, o.breaks[len(o.breaks)-1])
	if !(low < high) {
		return outline{}
	}
	return outline{breaks: Interval{Low: low, High: high}.cutAt(o.breaks), hints: o.hints}
}

// cutAt returns, ascending and once each, the interval's ends and the places between them.
func (in Interval) cutAt(places []float64) []float64 {
	cuts := []float64{in.Low, in.High}
	for _, x := range places {
		if in.Contains(x) {
			cuts = append(cuts, x)
		}
	}
	return ascending(cuts)
}

// ascending sorts the numbers in place, and drops repeats.
func ascending(numbers []float64) []float64 {
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// subdivide cuts each gap between the ascending places into equal parts.
func subdivide(places []float64, parts int) []float64 {
	finer := slices.Clone(places)
	for i := 1; i < len(places); i++ {
		for part := 1; part < parts; part++ {
			finer = append(finer, places[i-1]+(places[i]-places[i-1])*float64(part)/float64(parts))
		}
	}
	return ascending(finer)
}

// turns returns the peaks and troughs between the breaks. The hints must show each.
func (o outline) turns(logDensity func(float64) float64, precision float64) (turns []float64) {
	for i := 1; i < len(o.breaks); i++ {
		low, high := o.breaks[i-1], o.breaks[i]
		inside := Interval{Low: low + stepAt(low), High: search.Prev(high)}
		if inside.Low < inside.High {
			samples := search.Samples(logDensity, inside.cutAt(o.hints))
			turns = append(turns, search.Turns(logDensity, samples, precision)...)
		}
	}
	return turns
}

// jumpSides returns the float64 on the other side of each break where the
// density jumps, but for 0 and 1.
func (o outline) jumpSides(logDensity func(float64) float64) (sides []float64) {
	const leastJump = 1e-5 // 1e9 flips can change the log density by 1e-7 in one step
	for _, x := range o.breaks {
		if !isInner(x) {
			continue
		}
		for _, side := range []float64{search.Prev(x), search.Next(x)} {
			if math.Abs(logDensity(side)-logDensity(x)) > leastJump {
				sides = append(sides, side)
			}
		}
	}
	return sides
}
