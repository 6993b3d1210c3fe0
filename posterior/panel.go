package posterior

import (
	"math"

	"github.com/betaplot/betaplot/posterior/internal/search"
)

const (
	// fitTolerance is the remainder, as a share of a panel's height, at which its polynomial is good enough.
	fitTolerance = 1e-9
	// leastStep is the closest that a density is evaluated to zero.
	leastStep = 1e-300
	// narrowestPanel is the width, in steps between float64s, below which the nodes are too far out of place.
	narrowestPanel = 4096
	// finestPanel is far below the spread of any posterior.
	finestPanel = 1e-22
	// leastMisfit is the error of an exact power law. Products of two densities treat one roughly, so it is kept small.
	leastMisfit = 1e-7
)

// A panel stands for a density on a short interval. It is a polynomial or,
// beside a pole or a root where no polynomial fits, a power of the distance from there.
type panel struct {
	Interval
	lowIsBreak, highIsBreak bool // whether the density may be singular at that end

	shape series    // the density over its greatest value
	power *powerLaw // in place of the shape

	logMass  float64
	logError float64 // of the mass
	logSeen  float64 // a rough mass that no pole can inflate
	isFinal  bool    // halving would not make it better
	diverges bool    // the density grows toward a break as fast as 1/distance

	// These are set once the whole table is known.
	mass, before, after float64 // the probability in, below and above the panel
	area                series  // the integral of the shape
	wholeArea           float64
}

// A powerLaw is a density whose mass within a distance of the origin is ∝ distance^exponent.
type powerLaw struct {
	origin, exponent float64
}

type nodeSamples [degree + 1]search.Sample

// stepAt returns the least useful step from x.
func stepAt(x float64) float64 { return max(search.Next(x)-x, leastStep) }

func (in Interval) width() float64 { return in.High - in.Low }

func (in Interval) middle() float64 { return in.Low + in.width()/2 }

func newPanel(logDensity func(float64) float64, in Interval, lowIsBreak, highIsBreak bool) *panel {
	p := &panel{Interval: in, lowIsBreak: lowIsBreak, highIsBreak: highIsBreak}
	samples := p.sample(logDensity)
	fits := p.fitPolynomial(&samples)
	if !fits && lowIsBreak {
		p.tryPowerLaw(&samples, in.Low, samples[0], samples[degree])
	}
	if !fits && highIsBreak {
		p.tryPowerLaw(&samples, in.High, samples[degree], samples[0])
	}
	isExactPower := p.power != nil && p.logError < p.logMass+math.Log(2*leastMisfit)
	p.isFinal = fits || isExactPower && in.width() < finestPanel || in.width() < narrowestPanel*stepAt(in.High)
	return p
}

// offset returns the distance of a node from the panel's lower end.
func (p *panel) offset(node int) float64 { return p.width() * (1 + seriesNodes[node]) / 2 }

// sample evaluates the density at the nodes. The outer two lie one step inside
// the panel, so that they see a narrow peak at its end but not a jump there.
func (p *panel) sample(logDensity func(float64) float64) (samples nodeSamples) {
	const stepsOffPole = 4 // rounding may put a pole a few steps from its break
	lowStep, highStep := stepAt(p.Low), stepAt(search.Prev(p.High))
	for j := range samples {
		x := min(max(p.Low+p.offset(j), p.Low+lowStep), p.High-highStep)
		y := logDensity(x)
		if !(y < math.Inf(1)) {
			x = min(max(x, p.Low+stepsOffPole*lowStep), p.High-stepsOffPole*highStep)
			y = logDensity(x)
		}
		if !(y < math.Inf(1)) {
			y = math.Inf(-1)
		}
		samples[j] = search.Sample{X: x, Y: y}
	}
	return samples
}

// fitPolynomial reports whether the polynomial fits as well as the samples' own precision allows.
func (p *panel) fitPolynomial(samples *nodeSamples) bool {
	highest, inner := 0, math.Inf(-1)
	for j, s := range samples {
		if s.Y > samples[highest].Y {
			highest = j
		}
		if 0 < j && j < degree && s.Y > inner {
			inner = s.Y
		}
	}
	top, logWidth := samples[highest].Y, math.Log(p.width())
	p.logSeen = inner + logWidth
	if math.IsInf(top, -1) {
		p.logMass, p.logError = top, top
		return true
	}
	var heights [degree + 1]float64
	for j, s := range samples {
		heights[j] = math.Exp(s.Y - top + p.roundingOf(samples, j))
	}
	p.shape = seriesThrough(&heights)
	area, _, _ := p.shape.moments()
	p.logMass = top + logWidth + math.Log(area/2)
	p.logError = top + logWidth + math.Log(p.shape.remainder())
	if rise := hiddenRise(samples, highest); rise > 1 {
		p.logError = top + logWidth + rise
	}
	const mostNoise = 1e-4
	noise := 1e-15*math.Abs(top) + 4*stepAt(p.High)/p.width()
	return p.shape.remainder() < fitTolerance+min(noise, mostNoise)
}

// roundingOf returns what the log density would gain if a sample lay exactly on
// its node. It matters where a panel is only some millions of float64s wide.
func (p *panel) roundingOf(samples *nodeSamples, j int) float64 {
	// The slope is that of the parabola through three samples, halfway to the node.
	k, shift := min(max(j, 1), degree-1), p.Low-samples[j].X+p.offset(j)
	left, middle, right := samples[k-1], samples[k], samples[k+1]
	slope := (middle.Y - left.Y) / (middle.X - left.X)
	bend := ((right.Y-middle.Y)/(right.X-middle.X) - slope) / (right.X - left.X)
	gain := shift * (slope + bend*((samples[j].X-left.X)+(samples[j].X-middle.X)+shift))
	if !(math.Abs(gain) < 1) {
		return 0
	}
	return gain
}

// hiddenRise estimates, from its curvature, how far the log density may rise
// between the highest sample and the next.
func hiddenRise(samples *nodeSamples, highest int) float64 {
	j := min(max(highest, 1), degree-1)
	left, middle, right := samples[j-1], samples[j], samples[j+1]
	bend := (middle.Y-left.Y)/(middle.X-left.X) - (right.Y-middle.Y)/(right.X-middle.X)
	if math.IsInf(bend, 0) {
		return 0
	}
	return bend * (right.X - left.X) / 4
}

// tryPowerLaw takes the power law through the samples nearest to and furthest
// from the origin, if its error is less than the panel's so far.
//
// Beside 1 no panel is narrow enough for the likelihood of 1e9 flips to be flat
// on it. So the log density may also have a tilt, which the middle sample shows.
func (p *panel) tryPowerLaw(samples *nodeSamples, origin float64, near, far search.Sample) {
	const leastExponent = minParameter / 2 // at 0 the area is infinite
	reach := math.Abs(far.X - origin)
	// against gives a sample's log density, log distance and distance, each measured from the furthest.
	against := func(s search.Sample) (rise, logShare, share float64) {
		share = math.Abs(s.X-origin) / reach
		return s.Y - far.Y, math.Log(share), share - 1
	}
	nearRise, nearLog, nearShare := against(near)
	midRise, midLog, midShare := against(samples[degree/2])
	tilt := (midRise*nearLog - nearRise*midLog) / (midShare*nearLog - nearShare*midLog)
	slope := (nearRise - tilt*nearShare) / nearLog
	exponent, misfit := slope+1, math.Abs(tilt*tilt*tilt)
	for _, s := range samples {
		rise, logShare, share := against(s)
		misfit = max(misfit, math.Abs(rise-slope*logShare-tilt*share))
	}
	logMass := far.Y + math.Log(reach/exponent) + exponent*math.Log(p.width()/reach)
	logMass += tilt * (tilt*exponent/(2*(exponent+1)*(exponent+2)) - 1) / (exponent + 1) // two terms of its series
	logError := logMass + math.Log(max(misfit/min(exponent, 1), leastMisfit))
	p.diverges = p.diverges || exponent <= leastExponent && misfit < 1
	if exponent > leastExponent && misfit < 1 && logError < p.logError {
		p.power = &powerLaw{origin: origin, exponent: exponent}
		p.logMass, p.logError = logMass, logError
	}
}

// setMass gives the panel its probability.
func (p *panel) setMass(mass float64) {
	p.mass = mass
	p.area = p.shape.integral()
	p.wholeArea = p.area.at(1)
}

// local maps the panel onto [−1, 1].
func (p *panel) local(x float64) float64 { return 2*(x-p.Low)/p.width() - 1 }

// massBelow returns the panel's probability below x.
func (p *panel) massBelow(x float64) float64 {
	switch {
	case x <= p.Low || p.mass == 0:
		return 0
	case x >= p.High:
		return p.mass
	case p.power == nil:
		return p.mass * min(max(p.area.at(p.local(x))/p.wholeArea, 0), 1)
	}
	near := math.Pow(math.Abs(x-p.power.origin)/p.width(), p.power.exponent)
	if p.power.origin == p.Low {
		return p.mass * near
	}
	return p.mass * (1 - near)
}

// density returns the density at an x in the panel.
func (p *panel) density(x float64) float64 {
	switch {
	case p.mass == 0:
		return 0
	case p.power == nil:
		return max(0, p.shape.at(p.local(x))) * (2 * p.mass / (p.wholeArea * p.width()))
	}
	distance := max(math.Abs(x-p.power.origin), stepAt(p.power.origin)/2)
	return p.mass * p.power.exponent * math.Pow(distance/p.width(), p.power.exponent) / distance
}

// moments returns the mean and variance within the panel. The mean is measured from its lower end.
func (p *panel) moments() (offset, variance float64) {
	half := p.width() / 2
	switch {
	case p.mass == 0:
		return half, 0
	case p.power != nil && p.power.origin == p.Low:
		return p.width() * p.power.exponent / (p.power.exponent + 1), 0
	case p.power != nil:
		return p.width() / (p.power.exponent + 1), 0
	}
	area, first, second := p.shape.moments()
	mean := first / area
	return half * (1 + mean), half * half * max(0, second/area-mean*mean)
}
