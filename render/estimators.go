package render

import (
	"math"
	"slices"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

// An estimator is a point estimate of μ.
type estimator struct {
	part   string
	name   Text
	hue    int // its place among the theme's series, when there is one series
	marker Marker
	// of returns NaN where there is no estimate.
	of        func(prior posterior.Beta, c posterior.Counts) float64
	priorFree bool // all priors of a group share it
}

func orNaN(v float64, ok bool) float64 {
	if !ok {
		return math.NaN()
	}
	return v
}

// estimators returns those that are shown. Any that agree at every step, as
// MAP and MLE do under a flat prior, become one whose name says so.
func (p *Plan) estimators() []estimator {
	all := []estimator{
		{"mean", p.say("mean", ""), 0, Dot, func(d posterior.Beta, c posterior.Counts) float64 { return d.Update(c).Mean() }, false},
		{"median", p.say("median", ""), 3, Square, func(d posterior.Beta, c posterior.Counts) float64 { return d.Update(c).Median() }, false},
		{"map", p.say("MAP", ""), 2, Diamond, func(d posterior.Beta, c posterior.Counts) float64 { return orNaN(d.Update(c).Mode()) }, false},
		{"mle", p.say("MLE", ""), 1, Wedge, func(_ posterior.Beta, c posterior.Counts) float64 { return orNaN(c.MLE()) }, true},
	}
	if p.Chain {
		all[3].name = p.say("MLE of the new data", "new MLE")
	}
	var shown []estimator
	for _, e := range all {
		// Among many series on one axes, only the mean is worth the clutter.
		if !p.shows(e.part) || p.crowded() && p.figure.Uses&UsesPriors != 0 && e.part != "mean" && !p.asked(e.part) || p.agree(e, estimator{}) {
			continue
		}
		if same := slices.IndexFunc(shown, func(other estimator) bool { return p.agree(e, other) }); same >= 0 {
			if e.priorFree && shown[same].part == "map" {
				shown[same].hue = e.hue
			}
			shown[same].name = shown[same].name.join(" = ", e.name)
		} else {
			shown = append(shown, e)
		}
	}
	return shown
}

// chief returns the first of the estimators, and any that were asked for by name.
func (p *Plan) chief(estimators []estimator) []estimator {
	return slices.DeleteFunc(slices.Clone(estimators), func(e estimator) bool { return e.part != estimators[0].part && !p.asked(e.part) })
}

// agree reports whether two estimators are equal wherever they are drawn. The
// zero estimator never has a value.
func (p *Plan) agree(e, other estimator) bool {
	for _, s := range p.Series {
		same := func(prior posterior.Beta, c posterior.Counts) bool {
			a, b := e.of(prior, c), math.NaN()
			if other.of != nil {
				b = other.of(prior, c)
			}
			return a == b || math.IsNaN(a) && math.IsNaN(b)
		}
		for i := range p.Steps {
			if !same(p.link(s, i)) {
				return false
			}
		}
		if slices.ContainsFunc(s.Trace, func(at sample.Point) bool { return !same(s.Prior.Beta, at.Counts) }) {
			return false
		}
	}
	return true
}

// link returns the prior and the flips that make a series' posterior at a step.
func (p *Plan) link(s sample.Series, i int) (posterior.Beta, posterior.Counts) {
	if p.Chain {
		return s.Prior.Update(s.Before(i)), s.States[i].Since(s.Before(i))
	}
	return s.Prior.Beta, s.States[i].Counts
}

// carriers returns the series to draw an estimator for.
func (p *Plan) carriers(e estimator) []int {
	if e.priorFree {
		return p.groups()
	}
	return distinct(p.Series, func(_, _ sample.Series) bool { return false })
}

// estimatorInk colours an estimate by its kind when there is one series, and
// by its series when there are several.
func (p *Plan) estimatorInk(e estimator, k int) Ink {
	ink := Ink{Line: p.Theme.series(k).Line, Width: thin, Marker: e.marker}
	switch {
	case !p.several():
		ink.Line = p.Theme.series(e.hue).Line
	case e.priorFree && len(p.groups()) == 1:
		ink.Line = p.Theme.Muted
	}
	return ink
}
