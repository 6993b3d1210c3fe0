package chart

import (
	"math"
	"slices"

	"github.com/betaplot/betaplot/posterior"
)

// Distinct returns the curves that can be told apart, given from front to back.
// One that would lie under another at every step only adds its name to that one's.
func Distinct(p *Plan, curves []Curve) (kept []Curve) {
	for _, c := range curves {
		over := slices.IndexFunc(kept, func(other Curve) bool {
			canMerge := !p.Reveals && other.Part != c.Part && c.Part != Normal && other.Part != Normal
			return canMerge && slices.EqualFunc(c.Path.steps, other.Path.steps, liesUnder)
		})
		switch {
		case c.Path.isEmpty():
		case over < 0:
			kept = append(kept, c)
		case p.HasFlips():
			kept[over].Label.Text = alsoNamed(p, kept[over], c)
		}
	}
	return kept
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
