package chart

import (
	"math"
	"slices"

	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// scaled is a distribution whose heights are all multiplied by a factor.
type scaled struct {
	posterior.Distribution
	logFactor float64
}

func (s scaled) LogDensity() func(x float64) float64 {
	logDensity := s.Distribution.LogDensity()
	return func(x float64) float64 { return logDensity(x) + s.logFactor }
}

func (s scaled) Atoms() []posterior.Atom {
	atoms := slices.Clone(s.Distribution.Atoms())
	for i := range atoms {
		atoms[i].Prob *= math.Exp(s.logFactor)
	}
	return atoms
}

// ProductPanes draws prior × likelihood, whose area is p(D). It is in units of
// p(D) where no one scale could hold it: in an animation of all flips so far, or
// if it is too small for a number. The likelihood is given as a formula.
func ProductPanes(p *Plan, x layout.Axis, likelihood string) []layout.Pane {
	const leastLog = -180
	logEvidence := func(s Series, step int) float64 {
		u := UpdateAt(p, s, step)
		return u.Prior.LogEvidence(u.Flips) + p.Scale.LogFactor(u.Flips)
	}
	isInUnits := p.Moves() && !p.Chain || slices.ContainsFunc(p.Series, func(s Series) bool {
		return slices.Min(EachStep(p, func(step int) float64 { return logEvidence(s, step) })) < leastLog
	})
	var curves []Curve
	for _, s := range p.Series {
		c := Curve{Part: Product, Ink: s.Ink, Path: s.Path}
		c.Ink.Width, c.Ink.Fill = theme.Medium, p.Theme.Tint(s.Ink.Line, 1)
		if !isInUnits {
			c.Path = NewPath(p, func(step int) posterior.Distribution {
				return scaled{Distribution: s.Path.Step(step), logFactor: logEvidence(s, step)}
			}, nil)
		}
		name := p.Words.Say("area")
		if s.Path.HasPoints() {
			name = p.Words.Say("sum")
		}
		if p.Several() {
			name = s.Label
		}
		c.Label = named(name, c.Path, func(step int) string {
			return p.Words.Say("p(D)") + p.Number(" = "+p.Words.Power(logEvidence(s, step)/math.Ln10, PowerDigits))
		})
		c.Label.Bold = true
		curves = append(curves, c)
	}
	panes := Panes(p, x, Drawn{Curves: curves})
	for i := range panes {
		panes[i].Y.Label, panes[i].Y.Percent = p.Say("prior × likelihood", "product"), false
		if isInUnits {
			panes[i].Y.Label = p.Say("prior × likelihood, in units of p(D)", "product / p(D)")
		} else if p.Scale == Scaled { // unlike the likelihood that is drawn
			panes[i].Y.Label = p.Say("prior × likelihood (not scaled: {0})", "prior × unscaled L", likelihood)
		}
	}
	return panes
}
