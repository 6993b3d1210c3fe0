package chart

import (
	"math"
	"slices"

	"github.com/betaplot/betaplot/posterior"
)

// Distinct returns those of a plan's curves that can be told apart, from front to back. One
// that would lie under another at every step and in every panel only adds its name to that one's.
func Distinct(p *Plan, curvesOf func(*Plan) []Curve) (kept []Curve) {
	const rimmed = 2.2
	var peers [][]Curve
	for _, peer := range p.Peers {
		peers = append(peers, curvesOf(peer))
	}
	isUnder := func(c, over Curve) bool { return slices.EqualFunc(c.Path.steps(), over.Path.steps(), liesUnder) }
	for _, c := range curvesOf(p) {
		over := slices.IndexFunc(kept, func(other Curve) bool {
			areApart := func(curves []Curve) bool { // a peer has one series, so one curve of a part
				i, j := IndexOf(curves, c.Part), IndexOf(curves, other.Part)
				return i >= 0 && j >= 0 && !isUnder(curves[i], curves[j])
			}
			canMerge := !p.Reveals && other.Part != c.Part && c.Part != Normal && other.Part != Normal
			return canMerge && isUnder(c, other) && !slices.ContainsFunc(peers, areApart)
		})
		switch {
		case c.Path.isEmpty():
		case over < 0:
			hider := slices.IndexFunc(kept, func(other Curve) bool { return isUnder(c, other) })
			if hider >= 0 && p.Peers != nil { // it shows on both sides of that one
				c.Ink.Width = rimmed * kept[hider].Ink.Width
			}
			kept = append(kept, c)
		case p.HasFlips():
			kept[over].Label.Text = alsoNamed(p, kept[over], c)
		}
	}
	return kept
}

// IndexOf returns the index of the first curve of a part, or −1.
func IndexOf(curves []Curve, part Part) int {
	return slices.IndexFunc(curves, func(c Curve) bool { return c.Part == part })
}

// alsoNamed returns a curve's label with the name of another that lies under it.
// A likelihood is drawn to a scale of our choosing, so it is only proportional.
func alsoNamed(p *Plan, over, under Curve) func(step int) (name, value string) {
	sign := " = "
	switch {
	case !equal(over.Path.Step(p.Last()), under.Path.Step(p.Last())):
		sign = " ≈ "
	case over.Part == Likelihood || under.Part == Likelihood:
		sign = " ∝ "
	}
	return func(step int) (name, value string) {
		name, value = over.Label.Text(step)
		other := p.Words.Say(under.Part)
		if under.Part == Likelihood && sign == " ≈ " {
			other = p.Words.Say("scaled likelihood")
		}
		switch {
		case under.Path.Step(step) == nil || p.Several() && p.IsTight():
			return name, value
		case p.Several():
			return name, value + "\n" + p.Words.Say(over.Part) + sign + other
		}
		return Joined(sign, name, other), value
	}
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
	return isNear(d.Mean(), other.Mean()) && isNear(d.Variance(), other.Variance()) &&
		isNear(d.Below(probe), other.Below(probe))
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
