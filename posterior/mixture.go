package posterior

import (
	"cmp"
	"math"
	"runtime"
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
	gist     *solution // of a large grid: its weights, from which the rest is quicker still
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
	terms       func() []term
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
	switch {
	case s != nil:
		return s
	case len(m.prior) <= mostKept:
		m.kept = solve(m.prior, m.data)
		return m.kept
	case m.gist == nil:
		s = solve(m.prior, m.data)
		m.keepGist(s)
	default:
		s = new(*m.gist)
		s.atoms = atomsOf(m.prior, s.weights)
		s.terms = sync.OnceValue(func() []term { return solve(m.prior, m.data).terms() })
	}
	m.solution = weak.Make(s)
	return s
}

// gistWeights counts the weights that all living mixtures keep.
var gistWeights atomic.Int64

// keepGist keeps the weights of a solution that has only points, while there is room.
func (m *mixture) keepGist(s *solution) {
	const room = 7_000_000 // two animations of the largest grid
	if size := int64(len(s.weights)); len(s.densities) == 0 && gistWeights.Load()+size <= room {
		gistWeights.Add(size)
		runtime.AddCleanup(m, func(size int64) { gistWeights.Add(-size) }, size)
		m.gist = &solution{weights: s.weights, logEvidence: s.logEvidence, moments: s.moments}
		m.gist.knots = m.gist.findKnots
	}
}

// atomsOf returns the terms that are points, with the weights.
func atomsOf(terms []term, weights []float64) atomList {
	atoms := make([]Atom, 0, len(terms))
	for i := range terms {
		if s, ok := terms[i].component.(*spot); ok {
			atoms = append(atoms, Atom{At: s.x, Prob: weights[i]})
		}
	}
	return newAtomList(atoms)
}

func solve(prior []term, data likelihood) *solution {
	terms := slices.Clone(prior)
	s := &solution{terms: func() []term { return terms }}
	for i, t := range prior {
		after, logEvidence := t.times(data)
		terms[i].component, terms[i].logWeight = after, t.logWeight+logEvidence
	}
	s.weights, s.logEvidence = normalise(terms)
	for i, t := range terms {
		s.moments.add(s.weights[i], t.Mean(), t.Variance())
		if d, ok := t.component.(continuous); ok && !math.IsInf(t.logWeight, -1) {
			weighted := weightedDensity{continuous: d, weight: s.weights[i], logWeight: t.logWeight}
			s.densities = append(s.densities, weighted)
		}
	}
	s.atoms = atomsOf(terms, s.weights)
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
	for _, t := range s.terms() {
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
		return logspace.Sum(len(parts), func(i int) float64 { return s.densities[i].logWeight + parts[i](x) })
	}
}

// outline joins the outlines of the densities.
func (s *solution) outline() (whole outline) {
	const few = 4
	for _, d := range s.densities {
		part := d.outline()
		// The hints of many Betas go onto a common ruler, where most of them coincide.
		if beta, ok := d.continuous.(Beta); ok && len(s.densities) > few {
			unit := math.Exp2(math.Floor(math.Log2(beta.SD())) + 1)
			for i, hint := range part.hints {
				part.hints[i] = math.Round(hint/unit) * unit
			}
		}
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
