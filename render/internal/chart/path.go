package chart

import (
	"slices"
	"sync"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// A Path is a distribution through the steps. It is nil where there is none.
type Path struct {
	length  int
	Step    func(step int) posterior.Distribution
	between func(layout.Moment) posterior.Distribution
	glides  *sync.Map // from a Moment to its distribution, which several layers ask for
}

// NewPath returns a path from its steps and, unless that is nil, what lies between them.
func NewPath(p *Plan, at func(step int) posterior.Distribution, between func(layout.Moment) posterior.Distribution) Path {
	steps := EachStepAtOnce(p, at)
	kept := func(step int) posterior.Distribution { return steps[step] }
	return Path{length: len(steps), Step: kept, between: between, glides: &sync.Map{}}
}

// BeliefPath returns the path of a belief that learns from a series' flips. It
// glides by raising the likelihood of the new flips to a power from 0 to 1.
func BeliefPath(p *Plan, s Series, at func(step int) posterior.Belief) Path {
	path := Path{length: len(p.Steps), Step: func(step int) posterior.Distribution { return at(step) }, glides: &sync.Map{}}
	if _, isBeta := at(0).(posterior.Beta); !isBeta { // a Beta is as quick to make again as to keep
		path = NewPath(p, path.Step, nil)
	}
	path.between = func(m layout.Moment) posterior.Distribution {
		return path.Step(m.Step-1).(posterior.Belief).Toward(s.New(m.Step), m.Share)
	}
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
	known, ok := c.glides.Load(m)
	if !ok {
		known, _ = c.glides.LoadOrStore(m, c.between(m))
	}
	d, _ := known.(posterior.Distribution)
	return d
}

// once returns a function that works out its value for each series and moment only once, since several layers ask.
func once[T any](at func(k int, m layout.Moment) T) func(k int, m layout.Moment) T {
	type key struct {
		k int
		m layout.Moment
	}
	var known sync.Map
	return func(k int, m layout.Moment) T {
		value, ok := known.Load(key{k, m})
		if !ok {
			value, _ = known.LoadOrStore(key{k, m}, at(k, m))
		}
		return value.(T)
	}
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
