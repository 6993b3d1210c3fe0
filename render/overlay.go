package render

import (
	"math"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/render/kit"
	"github.com/betaplot/betaplot/render/layout"
	"github.com/betaplot/betaplot/render/theme"
)

// planOverlay draws every step's posterior on one pair of axes, stronger as the
// flips mount. The interval, the estimates and the numbers are the last step's.
func planOverlay(p *Plan) Scene {
	const mostNamed = 8 // more names than this are set only where they have room
	curves, credible := kit.Posteriors(p), kit.Credibles(p)
	x := kit.FrameCurves(p, curves)
	y := kit.DensityAxis(p, x, curves)
	pane := Pane{Y: y, Layers: slices.Concat(kit.Shades(p, credible), kit.Guides(p, x, y))}
	for step, flips := range p.Steps {
		for _, c := range curves {
			c.Ink = aged(p, c.Ink, step)
			switch name := p.Words.Say("N = {0}", p.Words.Count(flips)); {
			case p.Several() && step < p.Last():
				c.Label = layout.Label{}
			case !p.Several():
				c.Label = layout.Label{
					Text:     func(int) (string, string) { return name, "" },
					Bold:     step == p.Last(),
					Optional: len(p.Steps) > mostNamed && step < p.Last(),
				}
			}
			pane.Layers = append(pane.Layers, kit.Frozen(kit.CurveLayers([]kit.Curve{c}), step)...)
		}
	}
	pane.Lane = kit.Lane(p, kit.Estimates(p, !p.Several() && !p.IsTight()), credible, kit.Spreads(p))
	scene := Scene{X: x, Panes: []Pane{pane}}
	if p.Several() && len(p.Steps) > 1 {
		counts := kit.EachStep(p, func(step int) string { return p.Words.Count(p.Steps[step]) })
		scene.Remark = kit.Always(p.Say("from thin to bold, N = {0}", "thinner: earlier", strings.Join(counts, " · ")))
	}
	return scene
}

// aged returns an ink that is paler and thinner the earlier its step is.
func aged(p *Plan, ink Ink, step int) Ink {
	age := float64(p.Last()-step) / float64(max(1, p.Last()))
	ink.Line = theme.Mix(ink.Line, p.Theme.Pale(ink.Line), age)
	ink.Width = theme.Bold - (theme.Bold-theme.Hair-0.02)*math.Sqrt(age)
	return ink
}
