package posterior

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/betaplot/betaplot/posterior/internal/logspace"
)

// A component is what a mixture is made of: a spot, a Beta or a curve.
type component interface {
	Mean() float64
	Variance() float64
	// times returns the posterior, and the log of the evidence over the likelihood's peak.
	times(l likelihood) (component, float64)
	// logWithin returns the log of the interval's probability, however small that is.
	logWithin(in Interval) float64
	// random returns one draw.
	random(random *rand.Rand) float64
}

// A continuous component has a density.
type continuous interface {
	component
	LogDensity() func(x float64) float64
	Below(x float64) float64
	Above(x float64) float64
	// logOddsDensity returns the log of the density of the log odds, which has no pole at 0 or 1.
	logOddsDensity() func(p point) float64
	outline() outline
}

// A spot is all the probability at one value.
type spot struct {
	point
}

func (s *spot) Mean() float64 { return s.x }

func (s *spot) Variance() float64 { return 0 }

func (s *spot) times(l likelihood) (component, float64) { return s, l.logRelative(s.point) }

func (s *spot) logWithin(in Interval) float64 {
	if in.Contains(s.x) {
		return 0
	}
	return math.Inf(-1)
}

func (d Beta) times(l likelihood) (component, float64) {
	// Bayes' rule solved for the evidence holds at any μ; at the posterior's
	// mean its three terms are smallest.
	after := newKernel(Beta{A: d.A + l.heads, B: d.B + l.tails})
	return after.Beta, l.logRelative(after.mean) + newKernel(d).log(after.mean) - after.log(after.mean)
}

func (d Beta) logWithin(in Interval) float64 {
	k, low, high := newKernel(d), pointAt(min(max(in.Low, 0), 1)), pointAt(min(max(in.High, 0), 1))
	if in.Low > d.Mean() { // the smaller tails keep their digits
		k, low, high = k.mirror(), high.mirror(), low.mirror()
	}
	return logspace.Subtract(k.logBelow(high), k.logBelow(low))
}

func (d Beta) logOddsDensity() func(point) float64 { return newKernel(d).log }

func (d Beta) outline() outline {
	return outline{breaks: []float64{0, 1}, hints: bulkHints(d.Mean(), d.SD())}
}

// A curve is a density with no closed form, which is integrated numerically.
type curve struct {
	logShape       func(p point) float64 // the log density, but for a constant
	guide          outline               // that the table started from
	table          *table
	mean, variance float64
}

func newCurve(logShape func(point) float64, guide outline) *curve {
	c := &curve{logShape: logShape, guide: guide}
	c.table = tabulate(c.logShapeAt, guide)
	c.mean, c.variance = c.table.moments()
	return c
}

func (c *curve) logShapeAt(x float64) float64 { return c.logShape(pointAt(x)) }

func (c *curve) Mean() float64 { return c.mean }

func (c *curve) Variance() float64 { return c.variance }

func (c *curve) Below(x float64) float64 { return c.table.panelAt(x).below(x) }

func (c *curve) Above(x float64) float64 { return c.table.panelAt(x).above(x) }

func (c *curve) LogDensity() func(float64) float64 {
	support := spanOf(c.guide.breaks)
	return func(x float64) float64 {
		if !support.Contains(x) {
			return math.Inf(-1)
		}
		y := c.logShapeAt(x)
		if math.IsNaN(y) { // such as 0 × ∞, whose limit shows a step away
			y = c.logShapeAt(x + math.Copysign(stepAt(x), support.middle()-x))
		}
		if math.IsNaN(y) {
			return math.Inf(-1)
		}
		return y - c.table.logArea
	}
}

func (c *curve) logOddsDensity() func(point) float64 {
	support := spanOf(c.guide.breaks)
	return func(p point) float64 {
		if !support.Contains(p.x) {
			return math.Inf(-1)
		}
		return c.logShape(p) + p.logX + p.logY - c.table.logArea
	}
}

func (c *curve) times(l likelihood) (component, float64) {
	if l.isFlat() {
		return c, 0
	}
	spread := Beta{A: l.heads + 1, B: l.tails + 1}.SD()
	after := newCurve(
		func(p point) float64 { return c.logShape(p) + l.logRelative(p) },
		outline{breaks: c.guide.breaks, hints: slices.Concat(c.guide.hints, bulkHints(l.peak.x, spread))},
	)
	return after, after.table.logArea - c.table.logArea
}

func (c *curve) logWithin(in Interval) float64 {
	return min(0, tabulate(c.logShapeAt, c.guide.within(in)).logArea-c.table.logArea)
}

func (c *curve) outline() outline { return outline{breaks: c.guide.breaks, hints: c.table.edges()} }
