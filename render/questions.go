package render

import (
	"slices"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/layer"
	pens "github.com/betaplot/betaplot/render/pen"
)

// credibles is the credible interval of every series at every step.
type credibles struct {
	of        [][]posterior.Interval // by series, then step
	key, name Text                   // for the legend and for the numbers
}

// credibles returns nil if the intervals are hidden.
func (p *Plan) credibles() *credibles {
	if !p.shows("interval") {
		return nil
	}
	var c credibles
	var someHDI, someETI bool
	for _, s := range p.Series {
		c.of = append(c.of, eachStep(p, func(i int) posterior.Interval {
			in, isHDI := p.Questions.Credible(s.Belief(i))
			someHDI, someETI = someHDI || isHDI, someETI || !isHDI
			return in
		}))
	}
	level := p.Words.Percent(p.Questions.Level)
	c.key, c.name = p.say("{0} credible interval", "{0} credible", level), Text{Full: level}
	switch {
	case someHDI && someETI:
		c.key = p.say("{0} credible interval (HDI; equal-tailed while there is none)", "{0} credible (HDI or ETI)", level)
	case someHDI:
		c.key = p.say("{0} credible interval (HDI)", "{0} credible (HDI)", level)
	case p.Questions.HDI:
		c.key = p.say("{0} credible interval (equal-tailed: there is no HDI)", "{0} credible (ETI)", level)
	}
	return &c
}

func (c *credibles) span(k, i int) Span { return Span{c.of[k][i].Low, c.of[k][i].High} }

// sharedTruth returns the true μ if all series have the same.
func (p *Plan) sharedTruth() *float64 {
	first := p.Series[0].Truth
	for _, s := range p.Series {
		if first == nil || s.Truth == nil || *s.Truth != *first {
			return nil
		}
	}
	return first
}

// landmarks widens a window of μ to the values that guides marks, if they are near.
func (p *Plan) landmarks(window Span) Span {
	marked := []*float64{p.Questions.Null}
	if r := p.Questions.Range; r != nil {
		marked = append(marked, &r.Low, &r.High)
	}
	for _, s := range p.Series {
		if s.Truth != nil && p.shows("truth") {
			marked = append(marked, s.Truth)
		}
	}
	margin := window.width() / 20
	for _, v := range marked {
		if v != nil {
			window = takeIn(window, Span{*v - margin, *v + margin}.within(unit()))
		}
	}
	return window
}

// A direction is the axis that μ runs along.
type direction bool

const (
	alongX direction = false
	alongY direction = true
)

// rule returns a layer that rules a line across the area at a value of μ.
func rule(part string, key Text, ink Ink, along direction, v float64) Layer {
	line := still(part, key, ink, func(pen *pen) {
		pen.plot(&layer.Rule{Value: v, Horizontal: along == alongY, LineStyle: pen.lineStyle()})
	})
	line.inView = func(x, y Span) bool { return along == alongX && x.contains(v) || along == alongY && y.contains(v) }
	return line
}

// stripe returns a layer that shades across the area over a span of values.
func stripe(part string, key Text, ink Ink, along direction, over Span) Layer {
	return still(part, key, ink, func(pen *pen) {
		pen.plot(&layer.Stripe{Span: pens.Span(over), Horizontal: along == alongY, Color: ink.Fill})
	})
}

// tests marks the range and the null value.
func (p *Plan) tests(along direction) []Layer {
	var layers []Layer
	if r := p.Questions.Range; r != nil {
		layers = append(layers, stripe("", Text{Full: p.Words.Between(*r)}, p.Theme.wash(p.Theme.series(4).Line, 0.55), along, Span{r.Low, r.High}))
	}
	if null := p.Questions.Null; null != nil {
		ink := Ink{Line: p.Theme.Muted, Width: hair, Dashes: chained()}
		layers = append(layers, rule("", p.say("null μ = {0}", "null", p.Words.Given(*null)), ink, along, *null))
	}
	return layers
}

func (p *Plan) truthInk() Ink { return Ink{Line: p.Theme.Text, Width: thin, Dashes: dashed()} }

// truths marks the true value of each group that has one.
func (p *Plan) truths(along direction) []Layer {
	differs := func(t sample.Track) bool { return t.Truth == nil || *t.Truth != *p.sharedTruth() }
	if truth := p.sharedTruth(); truth != nil && slices.ContainsFunc(p.Tracks, differs) {
		return []Layer{rule("truth", p.say("true μ", ""), p.truthInk(), along, *truth)} // in a panel among others
	} else if truth != nil {
		return []Layer{rule("truth", p.say("true μ = {0}", "true μ", p.Words.Given(*truth)), p.truthInk(), along, *truth)}
	}
	var layers []Layer
	for _, k := range p.groups() {
		if truth := p.Series[k].Truth; truth != nil {
			ink := p.truthInk()
			ink.Line = p.Theme.series(k).Line
			layers = append(layers, p.explained(rule("truth", p.say("true μ", ""), ink, along, *truth))...)
		}
	}
	return layers
}

// guides returns all that marks a fixed value of μ.
func (p *Plan) guides(along direction) []Layer { return slices.Concat(p.tests(along), p.truths(along)) }
