package posterior

import (
	"cmp"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"weak"

	"github.com/betaplot/betaplot/posterior/internal/logspace"
	"github.com/betaplot/betaplot/posterior/internal/search"
)

// A mixture is every belief that is not one Beta: a weighted sum of components,
// times a likelihood. It keeps the first prior and the total of the flips, so
// batches in any order give the same digits, and works out the rest when asked.
type mixture struct {
	prior []term
	data  likelihood
	twin  []term // nil, or the prior as it would be with other rounding errors

	lock     sync.Mutex
	solution weak.Pointer[solution]
	kept     *solution // the same, unless it is large and quick to work out again
	moments  atomic.Pointer[spreadSum]
}

// A term is one part of a mixture. The terms' weights sum to 1.
type term struct {
	component
	name      string
	logWeight float64
}

func (t term) hasDensity() bool {
	_, isSpot := t.component.(*spot)
	return !isSpot
}

// A solution is a mixture's posterior.
type solution struct {
	terms       []term
	weights     []float64 // of the terms
	logEvidence float64   // over the likelihood's peak
	moments     spreadSum
	atoms       atomList
	densities   []weightedDensity
	knots       func() []float64
}

type weightedDensity struct {
	continuous
	weight, logWeight float64
}

func newMixture(prior []term) *mixture { return &mixture{prior: prior, data: newLikelihood(0, 0)} }

func (m *mixture) solved() *solution {
	const mostKept = 300 // terms; an animation has hundreds of posteriors, and a grid 10,000 terms
	m.lock.Lock()
	defer m.lock.Unlock()
	s := cmp.Or(m.kept, m.solution.Value())
	if s == nil {
		s = solve(m.prior, m.data)
		if len(m.prior) <= mostKept {
			m.kept = s
		} else {
			m.solution = weak.Make(s)
		}
	}
	return s
}

func solve(prior []term, data likelihood) *solution {
	s := &solution{terms: slices.Clone(prior)}
	for i, t := range prior {
		after, logEvidence := t.times(data)
		s.terms[i].component, s.terms[i].logWeight = after, t.logWeight+logEvidence
	}
	s.weights, s.logEvidence = normalise(s.terms)
	atoms := make([]Atom, 0, len(prior))
	for i, t := range s.terms {
		s.moments.add(s.weights[i], t.Mean(), t.Variance())
		if d, ok := t.component.(continuous); !ok {
			atoms = append(atoms, Atom{At: t.Mean(), Prob: s.weights[i]})
		} else if !math.IsInf(t.logWeight, -1) {
			weighted := weightedDensity{continuous: d, weight: s.weights[i], logWeight: t.logWeight}
			s.densities = append(s.densities, weighted)
		}
	}
	s.atoms = newAtomList(atoms)
	s.knots = sync.OnceValue(s.findKnots)
	return s
}

// normalise makes the terms' weights sum to 1. It returns them, and the log of
// their sum before. If that was 0 they are NaN.
func normalise(terms []term) (weights []float64, logSum float64) {
	heaviest := math.Inf(-1)
	for _, t := range terms {
		heaviest = max(heaviest, t.logWeight)
	}
	weights = make([]float64, len(terms))
	var sum float64
	for i, t := range terms {
		weights[i] = math.Exp(t.logWeight - heaviest)
		sum += weights[i]
	}
	logRest := math.Log(sum)
	for i := range terms {
		weights[i] /= sum
		terms[i].logWeight = terms[i].logWeight - heaviest - logRest
	}
	if math.IsInf(heaviest, -1) {
		return weights, heaviest
	}
	return weights, heaviest + logRest
}

func (m *mixture) After(c Counts) Belief { return m.Toward(c, 1) }

func (m *mixture) Toward(c Counts, power float64) Belief {
	data := newLikelihood(m.data.heads+power*float64(c.Heads), m.data.tails+power*float64(c.Tails()))
	switch {
	case !c.valid() || !data.valid():
		return undefinedBeta()
	case data == m.data:
		return m
	}
	return &mixture{prior: m.prior, data: data, twin: m.twin}
}

func (m *mixture) LogEvidence(c Counts) float64 {
	after, ok := m.After(c).(*mixture)
	if !ok {
		return math.NaN()
	}
	peak := after.data.peak
	logPeakRatio := m.data.logRelative(peak) + c.likelihood().log(peak)
	return logPeakRatio + (after.solved().logEvidence - m.solved().logEvidence)
}

func (m *mixture) LogBF10(c Counts, null float64) float64 {
	return m.LogEvidence(c) - c.LogLikelihood(null)
}

// spread returns the moments, which outlive the solution.
func (m *mixture) spread() *spreadSum {
	if m.moments.Load() == nil {
		m.moments.Store(new(m.solved().moments))
	}
	return m.moments.Load()
}

func (m *mixture) Mean() float64 { return m.spread().mean }

func (m *mixture) Variance() float64 { return m.spread().variance() }

func (m *mixture) Atoms() []Atom { return m.solved().atoms.atoms }

func (m *mixture) Knots() []float64 {
	if !slices.ContainsFunc(m.prior, term.hasDensity) {
		return nil // which spares a grid its solution
	}
	return m.solved().knots()
}

func (m *mixture) LogDensity() func(float64) float64 { return m.solved().logDensity() }

// farTail is the probability below which a table has too few digits, and the tail is integrated afresh.
const farTail = 1e-7

func (m *mixture) Below(x float64) float64 {
	s := m.solved()
	sum := s.atoms.below(x)
	for _, d := range s.densities {
		sum += d.weight * d.Below(x)
	}
	if sum < farTail && len(s.densities) > 0 {
		return math.Exp(s.logWithin(Interval{Low: math.Inf(-1), High: x}))
	}
	return min(sum, 1)
}

func (m *mixture) Above(x float64) float64 {
	s := m.solved()
	sum := s.atoms.above(x)
	for _, d := range s.densities {
		sum += d.weight * d.Above(x)
	}
	if sum < farTail && len(s.densities) > 0 {
		return math.Exp(s.logWithin(Interval{Low: search.Next(x), High: math.Inf(1)}))
	}
	return min(sum, 1)
}

func (m *mixture) support() Interval {
	s := m.solved()
	ends := s.atoms.ends()
	for _, d := range s.densities {
		ends = append(ends, d.outline().breaks...)
	}
	return spanOf(ends)
}

func (s *solution) logWithin(in Interval) float64 {
	sum := math.Inf(-1)
	for _, t := range s.terms {
		sum = logspace.Add(sum, t.logWeight+t.logWithin(in))
	}
	return sum
}

func (s *solution) logDensity() func(float64) float64 {
	parts := make([]func(float64) float64, len(s.densities))
	for i, d := range s.densities {
		parts[i] = d.LogDensity()
	}
	return func(x float64) float64 {
		sum := math.Inf(-1)
		for i, part := range parts {
			sum = logspace.Add(sum, s.densities[i].logWeight+part(x))
		}
		return sum
	}
}

// outline joins the outlines of the densities.
func (s *solution) outline() (whole outline) {
	for _, d := range s.densities {
		part := d.outline()
		whole.breaks = append(whole.breaks, part.breaks...)
		whole.hints = append(whole.hints, part.hints...)
	}
	whole.breaks = ascending(whole.breaks)
	return whole
}

func (s *solution) findKnots() []float64 {
	const (
		samplesPerHint = 4
		precision      = 1e-8 // a peak is too flat to be placed more closely
	)
	o := s.outline()
	o.hints = subdivide(ascending(slices.Concat(o.hints, o.breaks)), samplesPerHint)
	logDensity := s.logDensity()
	return ascending(slices.Concat(o.breaks, o.jumpSides(logDensity), o.turns(logDensity, precision)))
}
