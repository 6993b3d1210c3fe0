package kit

import (
	"strings"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/layout"
)

// Bars is an interval of every series at every step.
type Bars struct {
	Part  Part
	Name  layout.Text
	Title []string               // the name in lines, for the margin
	Of    [][]posterior.Interval // by series, then by step
	// Text words the value of an end. If Value is not nil, that and the name label the bar instead.
	Text  func(end float64, step int) string
	Value func(k, step int) string
}

// At returns the k-th series' interval at a moment.
func (b *Bars) At(k int, m Moment) posterior.Interval {
	return posterior.Interval{
		Low:  m.Mix(func(step int) float64 { return b.Of[k][step].Low }),
		High: m.Mix(func(step int) float64 { return b.Of[k][step].High }),
	}
}

// Span returns the k-th series' interval at a step.
func (b *Bars) Span(k, step int) layout.Span {
	return layout.Span{Min: b.Of[k][step].Low, Max: b.Of[k][step].High}
}

// Stated returns "[0.389, 0.736]".
func (b *Bars) Stated(p *Plan, k, step int) string {
	return "[" + p.Words.Pair(b.Text(b.Of[k][step].Low, step), b.Text(b.Of[k][step].High, step)) + "]"
}

// Credibles returns the credible intervals, or nil if they are hidden.
func Credibles(p *Plan) *Bars {
	if !p.Shows(Interval) {
		return nil
	}
	decimals, level := Decimals(p), p.Words.Percent(p.Questions.Level)
	b := &Bars{Part: Interval, Text: func(end float64, step int) string {
		if end == 0 || end == 1 {
			return p.Words.Given(end)
		}
		return p.Words.Estimate(end, decimals[step])
	}}
	var someHDI, someETI bool
	for _, s := range p.Series {
		b.Of = append(b.Of, EachStep(p, func(step int) posterior.Interval {
			in, isHDI := p.Questions.Credible(s.Path.Step(step))
			someHDI, someETI = someHDI || isHDI, someETI || !isHDI
			return in
		}))
	}
	var kind string
	switch {
	case someHDI && someETI:
		kind = p.Words.Say("HDI or ETI")
	case someHDI:
		kind = p.Words.Say("HDI")
	case p.Questions.HDI:
		kind = p.Words.Say("ETI, no HDI")
	}
	b.Name = p.Say("{0} credible interval", "{0} interval", level)
	b.Title = append([]string{level}, strings.Fields(p.Words.Say("credible interval"))...)
	if kind != "" {
		b.Name = layout.Text{Full: b.Name.Full + " (" + kind + ")", Brief: level + " " + kind}
		b.Title = []string{level, b.Title[1], kind}
	}
	return b
}

// Spreads returns each series' mean ± its standard deviation, or nil if that is hidden.
func Spreads(p *Plan) *Bars {
	if !p.Shows(SD) {
		return nil
	}
	decimals := Decimals(p)
	b := &Bars{Part: SD, Name: p.Say("± sd", ""), Value: func(k, step int) string {
		return p.Words.Estimate(posterior.SD(p.Series[k].Path.Step(step)), decimals[step])
	}}
	for _, s := range p.Series {
		b.Of = append(b.Of, EachStep(p, func(step int) posterior.Interval {
			mean, sd := s.Path.Step(step).Mean(), posterior.SD(s.Path.Step(step))
			return posterior.Interval{Low: mean - sd, High: mean + sd}
		}))
	}
	return b
}
