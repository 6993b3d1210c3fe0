package render

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/option"
	"github.com/betaplot/betaplot/render/internal/chart"
)

// SeriesLayout is how a sheet arranges several series.
type SeriesLayout int

// The choices.
const (
	// SeriesAuto is SeriesRows from three rows of different groups up, and otherwise SeriesOverlay.
	SeriesAuto    SeriesLayout = iota
	SeriesRows                 // a row for each, in a figure that has [UsesRows]
	SeriesOverlay              // all on one pair of axes
	SeriesPages                // a frame for each, at the last step, on the same axes
)

// Order is the order of rows or pages.
type Order int

// The orders.
const (
	AsGiven Order = iota
	ByMean        // at the last step, highest first
	ByName
)

// inRows reports whether each series gets a row, given the groups that are drawn.
func (f Figure) inRows(o Options, groups, steps int) bool {
	const leastGroups = 3
	series := groups * max(1, len(o.Priors))
	switch {
	case f.isAlwaysInRows():
		return true
	case o.Series != SeriesAuto:
		return o.Series == SeriesRows
	case f.Uses&UsesRows == 0 || o.Layout.IsStacked() || o.bySeries(series, steps) || o.YLim != nil || o.Reveal:
		return false
	}
	// The panels of a grid are too low for rows, if curves can share them.
	return groups >= leastGroups && (o.Layout == Sequence || series > maxSeries)
}

func (f Figure) isAlwaysInRows() bool { return f.Uses&UsesRows != 0 && f.MaxSeries == maxRows }

// drawnGroups returns how many of so many groups have series of their own.
func (f Figure) drawnGroups(groups int) int {
	if f.Uses&UsesControl != 0 {
		return groups - 1
	}
	return groups
}

func (f Figure) checkSeries(o Options, groups, steps int) error {
	isApart := o.bySeries(groups*max(1, len(o.Priors)), steps)
	switch {
	case o.Series < SeriesAuto || o.Series > SeriesPages:
		return option.Refuse("Series", "it must be SeriesAuto, SeriesRows, SeriesOverlay or SeriesPages")
	case o.Sort < AsGiven || o.Sort > ByName:
		return option.Refuse("Sort", "it must be AsGiven, ByMean or ByName")
	case o.Series == SeriesRows && f.Uses&UsesRows == 0:
		return option.Refuse("Series", "rows are for posterior, difference and intervals; use pages, or a grid")
	case o.Series == SeriesOverlay && f.isAlwaysInRows():
		return option.Refuse("Series", f.Name+" is always in rows; posterior draws an overlay")
	case o.Reveal && (o.Series == SeriesRows || o.Series == SeriesPages):
		return option.Refuse("Series", "a reveal draws all series on one pair of axes; choose one")
	case o.Series != SeriesAuto && isApart,
		o.Series == SeriesRows && o.Layout.IsStacked(),
		o.Series == SeriesPages && o.Layout != Sequence:
		return option.Refuse("Series", "the layout arranges the series another way; choose one")
	case o.Sort != AsGiven && o.Series != SeriesPages && !isApart && !f.inRows(o, f.drawnGroups(groups), steps):
		return option.Refuse("Sort", "it orders rows, pages or panels of series, and these series share their axes")
	}
	return nil
}

// sortSeries puts a plan's series in an order. Ties keep their places.
func sortSeries(p *Plan, order Order) {
	digits := regexp.MustCompile(`\d+`)
	name := func(s chart.Series) string { // so that "run 2" comes before "Run 10"
		return digits.ReplaceAllStringFunc(strings.ToLower(s.Label), func(n string) string { return fmt.Sprintf("%020s", n) })
	}
	slices.SortStableFunc(p.Series, func(a, b chart.Series) int {
		if order == ByName {
			return cmp.Compare(name(a), name(b))
		}
		return cmp.Or( // lifts may all have an infinite mean
			cmp.Compare(b.Path.Step(p.Last()).Mean(), a.Path.Step(p.Last()).Mean()),
			cmp.Compare(b.Belief(p.Last()).Mean(), a.Belief(p.Last()).Mean()),
		)
	})
}
