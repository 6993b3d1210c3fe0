package posterior

import "math"

// overDensities integrates a function of the other coin's panel at x over the
// control's density. It cuts at the edges of both tables, so each stretch is a
// product of two polynomials.
func (c *comparison) overDensities(line pairing, rule gaussRule, f func(other *panel, x, y float64) float64) float64 {
	const negligible = 1e-13
	if c.other.table == nil || c.control.table == nil {
		return 0
	}
	var sum float64
	others := c.other.table.panels
	next := 0 // counts the edges of the other's panels that are passed, from its lowest
	edge := func(i int) float64 {
		switch {
		case i == 0:
			return line.controlAt(others[0].Low)
		case i > len(others):
			return math.Inf(1)
		}
		return line.controlAt(others[i-1].High)
	}
	for _, control := range c.control.table.panels {
		for from := control.Low; from < control.High && control.mass > negligible; {
			for !(edge(next) > from) {
				next++
			}
			in := Interval{Low: from, High: min(edge(next), control.High)}
			other := others[min(max(next-1, 0), len(others)-1)]
			at := func(y float64) float64 { return f(other, line.otherAt(y), y) }
			isSlight := other.mass < negligible || control.mass*other.mass < rule.negligible
			if isOutside := next == 0 || next > len(others); isOutside || isSlight {
				sum += control.massIn(in) * at(in.middle())
			} else {
				sum += control.integrate(at, in, rule)
			}
			from = in.High
		}
	}
	return sum * c.other.weight * c.control.weight
}

// massIn returns the panel's probability in the interval.
func (p *panel) massIn(in Interval) float64 { return max(0, p.massBelow(in.High)-p.massBelow(in.Low)) }

// integrate returns the integral of f times the density over an interval in the panel.
func (p *panel) integrate(f func(float64) float64, in Interval, rule gaussRule) float64 {
	var sum, mass float64
	for i, node := range rule.nodes {
		x := in.Low + node*in.width()
		weight := rule.weights[i] * in.width() * p.density(x)
		sum, mass = sum+weight*f(x), mass+weight
	}
	// The rule misses part of a pole, and between few float64s its nodes are out of place.
	const fewSteps = 1e10
	if mass > 0 && (p.power != nil || p.width() < fewSteps*stepAt(p.High)) {
		return sum / mass * p.massIn(in)
	}
	return sum
}
