package chart

import (
	"slices"
)

// Part names something that can be shown or hidden.
type Part = string

// The parts that every figure has.
const (
	Title     Part = "title"
	Note      Part = "note"
	Numbers   Part = "numbers"
	GridLines Part = "grid"
	Legend    Part = "legend"
)

// The parts that several figures share.
const (
	Posterior  Part = "posterior"
	Prior      Part = "prior"
	Likelihood Part = "likelihood"
	Previous   Part = "previous"
	Normal     Part = "normal"
	Product    Part = "product"
	Log        Part = "log"
	Odds       Part = "odds"
	Interval   Part = "interval"
	SD         Part = "sd"
	Mean       Part = "mean"
	Median     Part = "median"
	MAP        Part = "map"
	MLE        Part = "mle"
	PriorMean  Part = "priormean"
	Truth      Part = "truth"
	Best       Part = "best"
	Flips      Part = "flips"
)

// Parts says which parts are on.
type Parts struct {
	Usual      []Part // on unless hidden
	Show, Hide []Part
}

// Shows reports whether a part is on. The part "" always is.
func (p Parts) Shows(part Part) bool {
	return part == "" || p.Asked(part) || slices.Contains(p.Usual, part) && !slices.Contains(p.Hide, part)
}

// Asked reports whether a part was asked for by name.
func (p Parts) Asked(part Part) bool { return slices.Contains(p.Show, part) }

// ShowsIf is like Shows, but a usual part is left out where it does not suit.
func (p Parts) ShowsIf(part Part, suits bool) bool { return p.Asked(part) || suits && p.Shows(part) }

// Only returns the same choice with all but some parts turned off.
func (p Parts) Only(kept ...Part) Parts {
	isDropped := func(part Part) bool { return !slices.Contains(kept, part) }
	p.Usual = slices.DeleteFunc(slices.Clone(p.Usual), isDropped)
	p.Show = slices.DeleteFunc(slices.Clone(p.Show), isDropped)
	return p
}
