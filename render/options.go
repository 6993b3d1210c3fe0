package render

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/internal/typeset"
	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/internal/chart"
)

// Options says what a figure shows and how. The zero value is the default.
// In the title, the labels, the symbol and a prior's name, text between \( and \) is mathematics.
type Options struct {
	Priors     []sample.Prior      // none means Beta(1, 1)
	Questions  posterior.Questions // a Level of 0 means 0.95, and a Next of 0 means 10
	Chain      bool                // each step's prior is the posterior of the step before
	Likelihood Scale               // in a figure that has [UsesScale]
	Sampler    posterior.Sampler   // for Draws; 0 draws means 1,000, and Questions.Next serves for its Next
	Steps      []int               // of a figure with a LastStep, ascending; none means the last

	Layout   Layout
	Series   SeriesLayout
	Sort     Order
	Columns  int  // of a Grid; 0 chooses
	Stepwise bool // nothing glides between the steps
	Reveal   bool // one step in stages, a frame each: the prior, the likelihood, and then all

	Size        Size
	Theme       Theme // fields left zero are those of Light
	Transparent bool
	Words       words.Words
	Fonts       *typeset.Fonts // nil means the built-in ones
	FontSize    vg.Length      // 0 fits the text to the size

	Title          *string // above the headline
	XLabel, YLabel *string // nil keeps the figure's own
	Show, Hide     []chart.Part
	Axes           Axes
	XLim, YLim     *Span
}

// defaultNext is how many flips are predicted.
const defaultNext = 10

// NamedPriors returns the priors to use, each under its name or else its parameters.
func (o Options) NamedPriors() []sample.Prior {
	priors := slices.Clone(o.Priors)
	if len(priors) == 0 {
		priors = []sample.Prior{{Beta: posterior.Beta{A: 1, B: 1}}}
	}
	for i, prior := range priors {
		if beta, ok := prior.Distribution().(posterior.Beta); ok {
			priors[i].Name = cmp.Or(prior.Name, o.Words.Beta(beta.A, beta.B))
		}
	}
	return priors
}

func (o Options) withDefaults() Options {
	o.Words.Italic = true
	o.Priors, o.Theme = o.NamedPriors(), o.Theme.Completed()
	o.Title, o.XLabel, o.YLabel = marked(o.Title), marked(o.XLabel), marked(o.YLabel)
	o.Words.Symbol = formula.Mark(o.Words.Symbol)
	for i := range o.Priors {
		o.Priors[i].Name = formula.Mark(o.Priors[i].Name)
	}
	o.Questions.Level = cmp.Or(o.Questions.Level, posterior.DefaultLevel)
	o.Sampler.Next = cmp.Or(o.Sampler.Next, o.Questions.Next)
	o.Questions.Next = cmp.Or(o.Questions.Next, defaultNext)
	return o
}

func marked(label *string) *string {
	if label == nil {
		return nil
	}
	return new(formula.Mark(*label))
}

// bySeries reports whether each series has a panel.
func (o Options) bySeries(series, steps int) bool {
	return o.Layout == Grid && steps == 1 && series > 1
}
