package kit

import (
	"math"
	"slices"
	"sync"

	"github.com/betaplot/betaplot/posterior"
)

// A Moment is a picture: a step, or a share of the way to it from the step before.
type Moment struct {
	Step  int
	Share float64 // 1 at the step itself
}

// IsGlide reports whether the moment lies between two steps.
func (m Moment) IsGlide() bool { return m.Share < 1 && m.Step > 0 }

// Mix returns a value on its way from the step before. One that is new is there at once.
func (m Moment) Mix(value func(step int) float64) float64 {
	to := value(m.Step)
	if !m.IsGlide() {
		return to
	}
	if mixed := m.Share*to + (1-m.Share)*value(m.Step-1); !math.IsNaN(mixed) {
		return mixed
	}
	return to
}

// A Path is a distribution through the steps. It is nil where there is none.
type Path struct {
	steps   []posterior.Distribution
	between func(Moment) posterior.Distribution
	glides  *sync.Map // from a Moment to its distribution, which several layers ask for
}

// NewPath returns a path from its steps and, unless that is nil, what lies between them.
func NewPath(p *Plan, at func(step int) posterior.Distribution, between func(Moment) posterior.Distribution) Path {
	return Path{steps: EachStep(p, at), between: between, glides: &sync.Map{}}
}

// BeliefPath returns the path of a belief that learns from a series' flips. It
// glides by raising the likelihood of the new flips to a power from 0 to 1.
func BeliefPath(p *Plan, s Series, at func(step int) posterior.Belief) Path {
	return NewPath(p,
		func(step int) posterior.Distribution { return at(step) },
		func(m Moment) posterior.Distribution { return at(m.Step-1).Toward(s.New(m.Step), m.Share) },
	)
}

// Step returns the distribution at a step.
func (c Path) Step(step int) posterior.Distribution { return c.steps[step] }

// At returns the distribution at a moment.
func (c Path) At(m Moment) posterior.Distribution {
	if !m.IsGlide() || c.between == nil || c.steps[m.Step] == nil {
		return c.steps[m.Step]
	}
	known, ok := c.glides.Load(m)
	if !ok {
		known, _ = c.glides.LoadOrStore(m, c.between(m))
	}
	d, _ := known.(posterior.Distribution)
	return d
}

// HasPoints reports whether the path has atoms at some step.
func (c Path) HasPoints() bool {
	return slices.ContainsFunc(c.steps, func(d posterior.Distribution) bool { return d != nil && len(d.Atoms()) > 0 })
}

// HasDensity reports whether the path has a density at some step.
func (c Path) HasDensity() bool {
	return slices.ContainsFunc(c.steps, func(d posterior.Distribution) bool { return d != nil && len(d.Knots()) > 0 })
}

func (c Path) isEmpty() bool {
	return !slices.ContainsFunc(c.steps, func(d posterior.Distribution) bool { return d != nil })
}

func (c Path) isStill() bool {
	return !slices.ContainsFunc(c.steps, func(d posterior.Distribution) bool { return !equal(d, c.steps[0]) })
}

// equal reports whether two distributions agree in their first moments and at a point near the middle.
func equal(d, other posterior.Distribution) bool {
	if d == nil || other == nil {
		return d == nil && other == nil
	}
	if beta, ok := d.(posterior.Beta); ok {
		return other == posterior.Distribution(beta)
	}
	if len(d.Atoms()) != len(other.Atoms()) {
		return false
	}
	const rounding = 1e-11
	isNear := func(a, b float64) bool { return math.Abs(a-b) <= rounding*max(math.Abs(a), math.Abs(b)) }
	probe := d.Mean() + posterior.SD(d)/3
	return isNear(d.Mean(), other.Mean()) && isNear(d.Variance(), other.Variance()) && isNear(d.Below(probe), other.Below(probe))
}

// liesUnder reports whether a curve, if there is one, could not be told from another.
func liesUnder(d, over posterior.Distribution) bool {
	const (
		bell      = 100  // the least parameter of a Beta that two moments describe
		tolerance = 0.02 // of the standard deviation
	)
	a, isBeta := d.(posterior.Beta)
	b, _ := over.(posterior.Beta)
	if isBeta && min(a.A, a.B, b.A, b.B) > bell {
		return math.Abs(a.Mean()-b.Mean())+2*math.Abs(a.SD()-b.SD()) < tolerance*a.SD()
	}
	return d == nil || equal(d, over)
}
