package render

import (
	"strings"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// panels plans the figure, and returns the scene that heads the sheet and the panels under it.
func (f Figure) panels(p *Plan, o Options) (*Scene, []layout.Panel) {
	whole := f.Plan(p)
	switch {
	case p.Layout == Grid && len(p.Steps) == 1 && !p.Several() && f.Panels != nil:
		return withKey(whole), f.Panels(p)
	case p.Layout == Sequence:
		return &whole, []layout.Panel{{Scene: &whole, Step: layout.EveryStep}}
	case o.bySeries(len(p.Series), len(p.Steps)):
		return f.seriesPanels(p, whole)
	case p.Layout == Grid && len(p.Steps) > 1:
		return stepPanels(p, &whole)
	case p.Layout == Grid && !p.Several(): // a lone panel's lane has no title either
		return withKey(whole), []layout.Panel{{Scene: &whole}}
	}
	return &whole, []layout.Panel{{Scene: &whole, Step: p.Last()}}
}

// withKey returns a scene whose remark ends with its key.
func withKey(scene Scene) *Scene {
	remark, key := scene.Remark, scene.Key
	switch {
	case remark == nil:
		scene.Remark = key
	case key != nil && !strings.Contains(remark(0).Full, key(0).Full):
		scene.Remark = func(step int) Text {
			return Text{Full: remark(step).Full + "; " + key(step).Full, Brief: key(step).Full}
		}
	}
	return &scene
}

// stepPanels gives each step a panel under its own headline.
func stepPanels(p *Plan, whole *Scene) (*Scene, []layout.Panel) {
	panels := chart.EachStep(p, func(step int) layout.Panel {
		heading := Text{Full: p.Words.Flips(p.Steps[step])}
		if whole.Headline != nil {
			heading = whole.Headline(step)
		}
		return layout.Panel{Scene: whole, Step: step, Heading: heading}
	})
	return &Scene{Title: whole.Title, Remark: whole.Key, Strip: whole.Strip}, panels
}

// seriesPanels gives each series a panel, all on the same scales so that they can be compared.
func (f Figure) seriesPanels(p *Plan, whole Scene) (*Scene, []layout.Panel) {
	header := &Scene{Title: whole.Title, Strip: whole.Strip}
	if p.Shows(chart.Odds) {
		header.Finding = whole.Finding
	}
	hasGroups := len(p.Tracks) > 1
	if !hasGroups {
		header.Headline = whole.Headline
	}
	peers := make([]*Plan, len(p.Series))
	for k, s := range p.Series {
		alone := *p
		alone.Series, alone.Peers = []chart.Series{s.Alone(p)}, peers
		peers[k] = &alone
	}
	var panels []layout.Panel
	for k, s := range p.Series {
		scene, heading := f.Plan(peers[k]), Text{Full: s.Label}
		if hasGroups && f.Uses&UsesData != 0 {
			flips := chart.UpdateAt(p, s, 0).Flips
			heading = Text{Full: p.Words.Say("{0}: {1}", s.Label, p.Words.Fraction(flips.Heads, flips.Flips)), Brief: s.Label}
		}
		header.Remark = scene.Key
		panels = append(panels, layout.Panel{Scene: &scene, Heading: heading})
	}
	alignPanes(panels, whole)
	if p.Axes != Follow {
		shareScales(panels, whole.X)
	}
	return header, panels
}

// shareScales gives panels one x axis, and y axes that hold them all.
func shareScales(panels []layout.Panel, x Axis) {
	for n := range panels[0].Panes {
		all := pen.Nowhere()
		for _, panel := range panels {
			all = all.Union(pen.UnionOf(panel.Panes[n].Y.Spans))
		}
		for _, panel := range panels {
			panel.X.Spans, panel.Panes[n].Y.Spans = x.Spans, []Span{all}
		}
	}
}

// alignPanes gives a panel that lacks one of the whole scene's panes an empty one in its place.
func alignPanes(panels []layout.Panel, whole Scene) {
	for _, panel := range panels {
		if len(panel.Panes) == len(whole.Panes) {
			continue
		}
		own := panel.Panes
		panel.Panes = nil
		for _, pane := range whole.Panes {
			aligned := Pane{Y: pane.Y}
			if len(own) > 0 && (own[0].OfPoints && pane.OfPoints || own[0].Y.Label.Shortest() == pane.Y.Label.Shortest()) {
				aligned, own = own[0], own[1:]
			}
			aligned.Y.Label, aligned.Share = pane.Y.Label, pane.Share
			panel.Panes = append(panel.Panes, aligned)
		}
	}
}
