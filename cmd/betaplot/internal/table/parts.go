package table

import (
	"math"
	"slices"
)

// partColumns returns the columns of Bayes' table, which has a row for each part of the prior.
func partColumns() []column {
	// Those that say whose row it is appear only where rows differ in them.
	whose := slices.DeleteFunc(dataColumns(), func(c column) bool { return c.key == "missing" })
	for i, c := range whose {
		whose[i].forPeople, whose[i].unasked = nil, (*Table).hasSteps
		if c.key == "label" {
			whose[i].unasked = func(t *Table) bool { return len(t.series) > 1 }
		}
	}
	logProduct := func(r *row) float64 { return math.Log(r.view.parts[r.part].Weight) + r.logLikelihood() }
	return append(whose,
		column{
			key: "part", heading: "part",
			text: func(r *row) string { return r.view.parts[r.part].Name },
		},
		column{
			key: "prior", heading: "prior probability", rounding: asProbability,
			number: func(r *row) float64 { return r.view.parts[r.part].Weight },
		},
		fromLog(column{key: "likelihood", title: (*Table).likelihoodHeading}, (*row).logLikelihood),
		fromLog(column{key: "product", heading: "product"}, logProduct),
		column{
			key: "posterior", heading: "posterior probability", rounding: asProbability,
			number: func(r *row) float64 { return r.parts()[r.part].Weight },
		},
	)
}

func (t *Table) likelihoodHeading() string {
	if t.options.Scaled {
		return t.options.Words.Say("scaled likelihood")
	}
	return t.options.Words.Say("likelihood")
}

// PartKeys returns the key of every column of Bayes' table, in the order that they are printed.
func PartKeys() []string { return keysOf(partColumns()) }
