// Package chart holds the parts that figures are built from: curves, estimates,
// intervals, traces, axes and headlines. Each takes a [Plan] and returns layers
// or axes of package layout, settled for all steps.
//
// The parts are for a figure's Plan function. render.Compose gives that a sound
// plan, and returns any panic in it as an error.
package chart

import (
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/cores"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// Plan is what a figure makes its scene from.
type Plan struct {
	sample.History
	Series    []Series // those that share the axes
	Peers     []*Plan  // if each series has a panel, the plans of them all
	Priors    []sample.Prior
	Questions posterior.Questions
	Chain     bool  // each step's prior is the posterior of the step before
	Scale     Scale // of the likelihood
	Reveals   bool  // the parts come one after another, so none may stand for two
	Sampler   posterior.Sampler

	Layout Layout
	InRows bool // each series has a row
	Axes   Axes
	XLim   *layout.Span
	Room   layout.Room
	Theme  theme.Theme
	Words  words.Words
	Parts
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

// IsStacked reports whether all steps are in one panel.
func (l Layout) IsStacked() bool { return l == Overlay || l == Ridges }

// Axes is how the axes respond to the steps.
type Axes int

// The choices.
const (
	// Auto shares x among the steps, unless a curve would be an unreadable spike.
	// In an animation, y grows in a few zooms.
	Auto   Axes = iota
	Fixed       // all of x, and one y for all steps
	Follow      // each step has its own
)

// PowerDigits is the significant digits of a number that is given by its logarithm.
const PowerDigits = 3

// MostInFull is the number of series that can each have all their numbers.
const MostInFull = 3

// Last returns the index of the last step.
func (p *Plan) Last() int { return len(p.Steps) - 1 }

// Several reports whether more than one series shares the axes.
func (p *Plan) Several() bool { return len(p.Series) > 1 }

// Panels returns the plans that must be drawn alike: this one and any peers.
func (p *Plan) Panels() []*Plan {
	if p.Peers == nil {
		return []*Plan{p}
	}
	return p.Peers
}

// NameOf returns a series' name if it must be told from others on the axes.
func (p *Plan) NameOf(s Series) string {
	if !p.Several() {
		return ""
	}
	return s.Label
}

// Crowded reports whether there are too many series for each to have all its numbers.
func (p *Plan) Crowded() bool { return len(p.Series) > MostInFull }

// Moves reports whether the steps are the frames of an animation.
func (p *Plan) Moves() bool { return p.Layout == Sequence && len(p.Steps) > 1 }

// IsSlow reports whether a step is one of an animation's first, which are seen one by one.
func (p *Plan) IsSlow(step int) bool { return p.Moves() && step <= layout.SlowSteps }

// IsTight reports whether a panel has room only for what is essential.
func (p *Plan) IsTight() bool { return p.Room.Height == layout.Tight }

// HasFlips reports whether there is a flip by the last step.
func (p *Plan) HasFlips() bool {
	return slices.ContainsFunc(p.Tracks, func(t sample.Track) bool { return t.States[p.Last()].Flips > 0 })
}

// Say returns a translated label, from its full form and perhaps a brief one.
func (p *Plan) Say(full, brief string, values ...string) layout.Text {
	return layout.Text{Full: p.Words.Say(full, values...), Brief: p.Words.Say(brief, values...)}
}

// Number returns a label's value, or nothing if the numbers are hidden.
func (p *Plan) Number(value string) string {
	if !p.Shows(Numbers) {
		return ""
	}
	return value
}

// EachStep returns a value for each step.
func EachStep[T any](p *Plan, at func(step int) T) []T {
	values := make([]T, len(p.Steps))
	for step := range values {
		values[step] = at(step)
	}
	return values
}

// EachStepAtOnce is like EachStep on all cores, for a costly function that changes nothing.
func EachStepAtOnce[T any](p *Plan, at func(step int) T) []T { return cores.Map(len(p.Steps), at) }

// Joined returns those of the phrases that are not empty, with a separator between them.
func Joined(separator string, phrases ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(phrases), func(s string) bool { return s == "" }), separator)
}
