package render

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/typeset"
	"github.com/betaplot/betaplot/render/words"
)

// Options says what a figure shows and how. The zero value is the default.
type Options struct {
	Priors    []sample.Prior      // none means Beta(1, 1)
	Questions posterior.Questions // a Level of 0 means 0.95, and a Next of 0 means 10
	Chain     bool                // each step's prior is the posterior of the step before

	Layout  Layout
	Columns int // of a Grid; 0 chooses

	Size        Size
	Theme       Theme // the zero value means Light
	Transparent bool
	Words       words.Words
	Fonts       *typeset.Fonts // nil means the built-in ones
	FontSize    vg.Length      // 0 fits the text to the size

	Title, XLabel, YLabel *string  // nil keeps the figure's own
	Show, Hide            []string // parts
	Axes                  Axes
	XLim, YLim            *Span
}

// Layout is how a sheet arranges the steps.
type Layout int

// The layouts.
const (
	Sequence Layout = iota // a frame for each step
	Grid                   // a panel for each step or, with one step, for each series or curve
	Overlay                // all steps on one pair of axes
	Ridges                 // a row for each step
)

// Axes is how the axes respond to the steps.
type Axes int

// The ways.
const (
	// Auto shares x among the steps, and y too except in a Grid. It follows the
	// curve where that would otherwise be an unreadable spike.
	Auto   Axes = iota
	Fixed       // all of x, and one y for all steps
	Follow      // each step has its own
)

// NamedPriors returns the priors to use, each under its name or else its parameters.
func (o Options) NamedPriors() []sample.Prior {
	priors := slices.Clone(o.Priors)
	if len(priors) == 0 {
		priors = []sample.Prior{{Beta: posterior.Beta{A: 1, B: 1}}}
	}
	for i, prior := range priors {
		priors[i].Name = cmp.Or(prior.Name, o.Words.Beta(prior.Beta))
	}
	return priors
}

func (o Options) withDefaults() (Options, error) {
	o.Priors = o.NamedPriors()
	o.Questions.Level = cmp.Or(o.Questions.Level, 0.95)
	o.Questions.Next = cmp.Or(o.Questions.Next, 10)
	if len(o.Theme.Series) == 0 {
		o.Theme = Light()
	}
	var err error
	if o.Fonts == nil {
		o.Fonts, err = typeset.New("")
	}
	return o, err
}

func (o Options) stacked() bool { return o.Layout == Overlay || o.Layout == Ridges }

// bySeries reports whether each series has a panel.
func (o Options) bySeries(series, steps int) bool {
	return o.Layout == Grid && steps == 1 && series > 1
}
