// Package render draws Bayesian updating with gonum/plot.
//
// A [Figure] plans a [Scene] from a history of flips: axes, layers of plotters
// and numbers, settled for all steps at once. [Compose] lays scenes out on a
// [Sheet], which draws any step on any vg.Canvas.
package render

import (
	"slices"

	"github.com/betaplot/betaplot/posterior/sample"
)

// Figure is one kind of picture.
type Figure struct {
	Name     string
	About    string   // one line, for help
	Examples []string // of its flags, for help
	// Parts are the layers shown unless hidden, in the legend's order, and
	// Extras those shown on request. Every figure also has a title, a note on
	// its data, a grid, numbers and a legend.
	Parts, Extras []string
	Uses          Feature
	Detail        sample.Detail // what its history must hold
	MaxSeries     int           // on one pair of axes; 0 means 8
	Plan          func(*Plan) Scene
}

// Feature is a set of the inputs and options that only some figures heed.
type Feature uint

// The features.
const (
	UsesData     Feature = 1 << iota // the outcomes of flips, not only their number
	UsesPriors                       // Options.Priors
	UsesInterval                     // Questions.Level and Questions.HDI
	UsesNull                         // Questions.Null
	UsesRange                        // Questions.Range
	UsesNext                         // Questions.Next
	UsesChain                        // Options.Chain
	UsesStacking                     // the Overlay and Ridges layouts

	usesBelief = UsesData | UsesPriors | UsesInterval | UsesNull | UsesRange
)

// Figures returns the built-in figures.
func Figures() []Figure {
	return []Figure{
		Posterior(),
		Update(),
		Likelihood(),
		Estimates(),
		Predict(),
		Binomial(),
		Evidence(),
		Intervals(),
	}
}

// DefaultParts returns every part that is shown unless hidden.
func (f Figure) DefaultParts() []string {
	return slices.Concat(f.Parts, []string{"title", "note", "grid", "numbers", "legend"})
}
