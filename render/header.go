package render

import (
	"cmp"
	"slices"

	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// head settles the title, the headline and the note.
func (f Figure) head(p *Plan, o Options, c *layout.Content) {
	header := *c.Header
	c.Header = &header
	if o.Title != nil && p.Shows(chart.Title) {
		c.Title = *o.Title
	}
	c.Quiet = !p.Shows(chart.Title) || o.Title != nil && *o.Title == ""
	switch {
	case header.Headline == nil && o.Title == nil && !c.Quiet:
		header.Headline = chart.Always(Text{Full: header.Title})
	case c.Quiet && !p.Shows(chart.Numbers):
		header.Headline = nil
	}
	if p.Shows(chart.Note) {
		c.Note = f.note(p, c.Panels)
		return
	}
	header.Remark = nil
	if !p.Asked(chart.Odds) {
		header.Finding = nil
	}
}

// note says that the flips are simulated, and names the data and the one prior if nothing else does.
func (f Figure) note(p *Plan, panels []layout.Panel) Text {
	var origin, prior string
	if _, isSimulated := p.Tracks[0].Flips.(sample.Simulation); isSimulated && f.Uses&UsesData != 0 && p.HasFlips() {
		origin = p.Words.Say("simulated")
	}
	full := origin
	if truth := chart.SharedTruth(p); origin != "" && truth != nil && !slices.Contains(slices.Concat(f.Parts, f.Extras), chart.Truth) {
		full = p.Words.Say("{0} with μ = {1}", origin, p.Words.Given(*truth)) // no mark can show it
	}
	isPrior := func(l Layer) bool { return l.Part == chart.Prior && l.Label.Text != nil }
	isDrawn := !p.HasFlips() || slices.ContainsFunc(panels, func(panel layout.Panel) bool {
		return slices.ContainsFunc(panel.Panes[0].Layers, isPrior)
	})
	isNamed := isDrawn && chart.PriorValue(p, p.Priors[0]) != ""
	if f.Uses&UsesPriors != 0 && len(p.Priors) == 1 && !isNamed && p.Priors[0].Name != "" {
		prior = p.Words.Say("prior {0}", chart.PriorTitle(p, p.Priors[0]))
	}
	var data Text
	if f.LastStep != nil && p.HasFlips() { // the headline counts the figure's own steps
		data = chart.Headline(p)(0)
	}
	return Text{Full: chart.Joined(" · ", data.Full, full, prior), Brief: cmp.Or(data.Shortest(), origin, prior)}
}
