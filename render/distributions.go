package render

import (
	"github.com/betaplot/betaplot/render/kit"
)

// distributionScene draws each series' path in the plan's layout, with its marks and intervals.
func distributionScene(p *Plan, x Axis, drawn kit.Drawn, marks []kit.Estimate, credible *kit.Bars) Scene {
	if p.Layout == Ridges {
		return ridges(p, x, drawn, marks, credible)
	}
	scene := Scene{X: x, Key: kit.Always(kit.LaneKey(p, marks, credible))}
	if p.Layout == Overlay {
		drawn.Curves, scene.Remark = overlaid(p, drawn.Curves), overlayKey(p)
	}
	scene.Panes = kit.Panes(p, x, drawn)
	scene.Panes[len(scene.Panes)-1].Lane = kit.Lane(p, marks, credible, kit.Spreads(p))
	if len(credible.All()) > 1 && !p.Moves() && scene.Remark == nil {
		scene.Remark = scene.Key
	}
	return scene
}
