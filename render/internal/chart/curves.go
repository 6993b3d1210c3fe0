package chart

import (
	"slices"

	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// A Curve is a distribution through the steps, with its look and its label.
type Curve struct {
	Part   Part
	Series string // as [Plan.NameOf] gives it
	Ink    theme.Ink
	Path   Path
	Label  layout.Label
}

// named returns a label with one name, and a value at each step where the path has a curve.
func named(name string, path Path, value func(step int) string) layout.Label {
	return layout.Label{Text: func(step int) (string, string) {
		if path.Step(step) == nil {
			return "", ""
		}
		return name, value(step)
	}}
}

// Posteriors returns each series' posterior.
func Posteriors(p *Plan) (curves []Curve) {
	if !p.Shows(Posterior) {
		return nil
	}
	values := seriesValues(p)
	for _, s := range p.Series {
		label := layout.Label{Bold: true, Text: func(step int) (name, value string) {
			switch {
			case p.Several():
				return s.Label, values(s, step)
			case !p.HasFlips() && len(p.Priors) > 1: // the panel's heading names it
				return "", ""
			case !p.HasFlips():
				return p.Words.Say("prior"), PriorValue(p, s.Prior)
			case p.Steps[step] == 0 && p.Layout == Grid:
				return p.Words.Say("prior"), values(s, step)
			case p.Steps[step] == 0:
				return p.Words.Say("posterior"), "= " + p.Words.Say("prior")
			}
			return p.Words.Say("posterior"), values(s, step)
		}}
		if p.Several() {
			label.Kind = layout.CurveNumbers
		}
		curves = append(curves, Curve{Part: Posterior, Series: p.NameOf(s), Ink: s.Ink, Path: s.Path, Label: label})
	}
	return curves
}

// Normals returns the normal approximation at each posterior's mode, where it has one.
func Normals(p *Plan) (curves []Curve) {
	const hue = 2
	if !p.Shows(Normal) {
		return nil
	}
	for _, s := range p.Series {
		at := func(m layout.Moment) posterior.Distribution {
			if normal, ok := posterior.NormalAtMode(s.Path.At(m)); ok {
				return normal
			}
			return nil
		}
		c := Curve{Part: Normal, Series: p.NameOf(s), Ink: theme.Ink{Line: s.Ink.Line, Width: theme.Medium, Dashes: theme.Dashed()}}
		if !p.Several() {
			c.Ink.Line = p.Theme.Line(hue).Line
		}
		c.Path = NewPath(p, func(step int) posterior.Distribution { return at(layout.AtStep(step)) }, at)
		name := p.Say("normal approximation", "normal approx.").Form(p.Room.Narrow)
		c.Label = named(name, c.Path, func(int) string { return "" })
		curves = append(curves, c)
	}
	return curves
}

// PreviousPosteriors returns the curve of the step before, pale. Unasked, it is
// drawn for one series while the pace is slow.
func PreviousPosteriors(p *Plan) (curves []Curve) {
	if !p.ShowsIf(Previous, p.Moves() && !p.Several() && p.Series[0].Path.HasDensity()) {
		return nil
	}
	for _, s := range p.Series {
		c := Curve{Part: Previous, Series: p.NameOf(s), Ink: theme.Ink{Line: p.Theme.Pale(s.Ink.Line), Width: theme.Thin}}
		if p.Asked(Previous) {
			c.Ink.Dashes = theme.Dashed()
		}
		c.Path = NewPath(p, func(step int) posterior.Distribution {
			isPrior := s.Before(step).Flips == 0 && p.ShowsIf(Prior, !p.Several())
			if p.Steps[step] == 0 || isPrior || !p.Asked(Previous) && !p.IsSlow(step) {
				return nil
			}
			return s.Earlier(step)
		}, nil)
		c.Label = layout.Label{Optional: !p.Asked(Previous) || p.Several(), Text: func(step int) (name, value string) {
			if c.Path.Step(step) == nil {
				return "", ""
			}
			return beforeName(p, step), ""
		}}
		curves = append(curves, c)
	}
	return curves
}

func beforeName(p *Plan, step int) string {
	if p.Series[0].New(step).Flips == 1 && p.Words.Heads == "" {
		return p.Say("before this flip", "before").Form(p.Room.Narrow)
	}
	return p.Words.Say("before")
}

// PriorCurves returns each prior, dotted. In a chain, each series has its own.
func PriorCurves(p *Plan) (curves []Curve) {
	const width = 0.13 // em
	owners := Priors(p)
	if p.Chain && slices.ContainsFunc(p.Series, func(s Series) bool { return s.Before(p.Last()).Flips > 0 }) {
		owners = p.Series
	}
	for _, s := range owners {
		c := Curve{Part: Prior, Ink: theme.Ink{Line: p.Theme.Prior, Width: width, Dashes: theme.Dotted()}}
		if p.Reveals && !p.Theme.Patterned { // it has a slide to itself
			c.Ink.Width, c.Ink.Dashes = theme.Medium, nil
		}
		c.Path = NewPath(p, func(step int) posterior.Distribution { return UpdateAt(p, s, step).Prior }, nil)
		c.Label = named(p.Words.Say("prior"), c.Path, func(step int) string {
			if p.Chain && s.Before(step).Flips > 0 {
				return p.Number(Formula(p, c.Path.Step(step)))
			}
			return p.Number(PriorValue(p, s.Prior))
		})
		if len(owners) > 1 {
			c.Ink.Line = p.Theme.Pale(s.Ink.Line)
			name := PriorName(p, s.Prior)
			if len(owners) > len(Priors(p)) {
				name = s.Label
			}
			c.Label = named(p.Words.Say("prior of {0}", name), c.Path, func(int) string { return "" })
		}
		curves = append(curves, c)
	}
	return curves
}
