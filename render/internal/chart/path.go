package chart

import (
	"slices"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// A Path is a distribution through the steps. It is nil where there is none.
type Path struct {
	length  int
	Step    func(step int) posterior.Distribution
	between func(layout.Moment) posterior.Distribution // keeps its values, which several layers ask for
}

// NewPath returns a path from its steps and, unless that is nil, what lies between them.
func NewPath(p *Plan, at func(step int) posterior.Distribution, between func(layout.Moment) posterior.Distribution) Path {
	steps := EachStepAtOnce(p, at)
	kept := func(step int) posterior.Distribution { return steps[step] }
	if between != nil {
		between = Once(between)
	}
	return Path{length: len(steps), Step: kept, between: between}
}

// BeliefPath returns the path of a belief that learns from a series' flips. It
// glides by raising the likelihood of the new flips to a power from 0 to 1.
func BeliefPath(p *Plan, s Series, at func(step int) posterior.Belief) Path {
	path := Path{length: len(p.Steps), Step: func(step int) posterior.Distribution { return at(step) }}
	if _, isBeta := at(0).(posterior.Beta); !isBeta { // a Beta is as quick to make again as to keep
		path = NewPath(p, path.Step, nil)
	}
	path.between = Once(func(m layout.Moment) posterior.Distribution {
		return path.Step(m.Step-1).(posterior.Belief).Toward(s.New(m.Step), m.Share)
	})
	return path
}

func (c Path) steps() []posterior.Distribution {
	steps := make([]posterior.Distribution, c.length)
	for step := range steps {
		steps[step] = c.Step(step)
	}
	return steps
}

// At returns the distribution at a moment.
func (c Path) At(m layout.Moment) posterior.Distribution {
	if !m.IsGlide() || c.between == nil || c.Step(m.Step) == nil {
		return c.Step(m.Step)
	}
	return c.between(m)
}

// HasPoints reports whether the path has atoms at some step.
func (c Path) HasPoints() bool {
	return slices.ContainsFunc(c.steps(), func(d posterior.Distribution) bool { return d != nil && len(d.Atoms()) > 0 })
}

// HasDensity reports whether the path has a density at some step.
func (c Path) HasDensity() bool {
	return slices.ContainsFunc(c.steps(), func(d posterior.Distribution) bool { return d != nil && len(d.Knots()) > 0 })
}

func (c Path) isEmpty() bool {
	return !slices.ContainsFunc(c.steps(), func(d posterior.Distribution) bool { return d != nil })
}

func (c Path) isStill() bool {
	return !slices.ContainsFunc(c.steps(), func(d posterior.Distribution) bool { return !equal(d, c.Step(0)) })
}
