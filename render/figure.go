// Package render draws Bayesian updating with gonum/plot. Use it for betaplot's
// figures, such as [Posterior], for a [Figure] of your own about a coin, or, with
// [NewPlot], for any other plot in the same look. Package frames writes them.
//
// A [Figure] plans a [Scene] from a history of flips: axes, layers of plotters
// and labels, settled for all steps at once. [Compose] lays scenes out on a
// [Sheet], which draws any step on any vg.Canvas.
package render

import (
	"slices"

	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// Figure is one kind of picture.
type Figure struct {
	Name     string
	About    string   // one line, for help
	Examples []string // of its flags, for help
	// Parts are shown where they suit, unless hidden, and Extras on request. Every
	// figure also has a title, a note and numbers, and on request a grid and a legend.
	Parts, Extras []chart.Part
	Uses          Feature
	Detail        sample.Detail // what its history must hold
	MaxSeries     int           // on one pair of axes; 0 means 8
	Plan          func(*Plan) Scene
	// LastStep, if not nil, gives the figure steps of its own, from 0 to this one, which
	// Options.Steps chooses among. The data are those of the history's last step throughout.
	LastStep func(Options) int
	// Refuses, if not nil, returns an error for data or options that the figure cannot draw.
	Refuses func(sample.History, Options) error
	// Series, if not nil, returns the series to draw in place of the plan's.
	Series func(*Plan) []chart.Series
	// Panels, if not nil, parts one step of one series into the panels of a grid.
	Panels func(*Plan) []layout.Panel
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
	UsesMark                         // Questions.Mark
	UsesControl                      // Questions.Control and Questions.Relative
	UsesBest                         // Questions.BestLow
	UsesStages                       // Options.Reveal; and Bayes' rule is drawn at work on the first flips
	UsesRows                         // SeriesRows
	UsesScale                        // Options.Likelihood
	UsesSampler                      // Options.Sampler

	usesBelief = UsesData | UsesPriors | UsesInterval | UsesNull | UsesRange | UsesBest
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
		Difference(),
		Draws(),
	}
}

// DefaultParts returns every part that is shown unless hidden.
func (f Figure) DefaultParts() []chart.Part {
	return slices.Concat(f.Parts, []chart.Part{chart.Title, chart.Note, chart.Numbers})
}

// ExtraParts returns every part that is shown on request.
func (f Figure) ExtraParts() []chart.Part {
	return slices.Concat(f.Extras, []chart.Part{chart.GridLines, chart.Legend})
}

// Shows reports whether the options leave one of the figure's parts on.
func (f Figure) Shows(o Options, part chart.Part) bool { return f.parts(o).Shows(part) }

func (f Figure) parts(o Options) chart.Parts {
	return chart.Parts{Usual: f.DefaultParts(), Show: o.Show, Hide: o.Hide}
}

// Animate returns the figure of one coin, flip by flip. True is heads.
func (f Figure) Animate(flips []bool, o Options) (*Sheet, error) {
	coin := sample.Of(flips)
	counted := f.Counted(coin, o)
	steps := counted.AnimationSteps(counted.Len())
	if o.Layout != Sequence {
		steps = counted.PanelSteps(counted.Len())
	}
	if f.LastStep != nil {
		o.Steps, steps = steps, []int{len(flips)}
	}
	history, err := coin.History(steps, f.Detail)
	if err != nil {
		return nil, err
	}
	return Compose(f, history, o)
}
