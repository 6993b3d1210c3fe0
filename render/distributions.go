package render

import (
	"github.com/betaplot/betaplot/render/internal/chart"
)

// These serve more than one figure of distributions.

// distributionScene draws each series' path in the plan's layout, with its marks and intervals.
func distributionScene(p *Plan, x Axis, drawn chart.Drawn, marks []chart.Estimate, credible *chart.Bars) Scene {
	if p.InRows || p.Layout == Ridges {
		return rows{Plan: p, x: x, drawn: drawn, marks: marks, credible: credible, hasCurves: true}.scene()
	}
	scene := Scene{X: x}
	if p.Layout == Overlay {
		drawn.Curves, scene.Remark = overlaid(p, drawn.Curves), overlayKey(p)
	}
	scene.Panes = chart.Panes(p, x, drawn)
	chart.NewLane(p, marks, credible, chart.Spreads(p)).Under(&scene, len(scene.Panes)-1)
	if len(credible.All()) > 1 && !p.Moves() && scene.Remark == nil {
		scene.Remark = scene.Key
	}
	return scene
}
