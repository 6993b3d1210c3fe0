package render

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// overlaid returns a curve that stands still for each step of each curve, from
// the last to the first, stronger as the flips mount.
func overlaid(p *Plan, curves []chart.Curve) (all []chart.Curve) {
	const mostNamed = 8 // more names than this are set only where they have room
	for step, flips := range slices.Backward(p.Steps) {
		for _, c := range curves {
			frozen := chart.Curve{Part: c.Part, Series: c.Series, Ink: aged(p, c.Ink, step)}
			frozen.Path = chart.NewPath(p, func(int) posterior.Distribution { return c.Path.Step(step) }, nil)
			name := cmp.Or(chart.TimeOf(p, step), p.Words.Say("N = {0}", p.Words.Count(flips)))
			if !p.Several() {
				frozen.Label = layout.Label{
					Text:     func(int) (string, string) { return name, "" },
					Bold:     step == p.Last(),
					Optional: len(p.Steps) > mostNamed && step < p.Last(),
				}
			} else if step == p.Last() {
				frozen.Label = c.Label
			}
			all = append(all, frozen)
		}
	}
	return all
}

// overlayKey lists the steps, where the curves bear their series' names instead.
func overlayKey(p *Plan) func(step int) Text {
	if !p.Several() || len(p.Steps) == 1 {
		return nil
	}
	counts := chart.EachStep(p, func(step int) string { return p.Words.Count(p.Steps[step]) })
	return chart.Always(p.Say("from thin to bold, N = {0}", "thinner: earlier", strings.Join(counts, " · ")))
}

// aged returns an ink that is paler and thinner the earlier its step is.
func aged(p *Plan, ink Ink, step int) Ink {
	const thinnest = 0.085 // em
	age := float64(p.Last()-step) / float64(max(1, p.Last()))
	ink.Line = theme.Mix(ink.Line, p.Theme.Pale(ink.Line), age)
	ink.Width = theme.Bold - (theme.Bold-thinnest)*math.Sqrt(age)
	return ink
}
