package chart

import (
	"slices"
	"strings"
	"sync/atomic"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// Credibles returns the widest credible interval with any others that are asked for, or nil if they are hidden.
func Credibles(p *Plan) *Bars {
	if !p.Shows(Interval) {
		return nil
	}
	kinds, decimals := []bool{p.Questions.HDI}, Decimals(p)
	if p.Questions.BothIntervals {
		kinds = append(kinds, !p.Questions.HDI)
	}
	var all []*Bars
	for n, wantsHDI := range kinds {
		for _, level := range slices.Backward(p.Questions.Levels()) {
			b := credibles(p, level, wantsHDI)
			b.IsOtherKind = n > 0
			greatest := EachStep(p, func(step int) (end float64) {
				for k := range p.Series {
					end = max(end, b.Span(k, step).Max)
				}
				return end
			})
			b.Text = func(end float64, step int) string { return p.Words.End(end, greatest[step], decimals[step]) }
			all = append(all, b)
		}
	}
	all[0].Others = all[1:]
	return all[0]
}

// credibles returns the intervals of one level. Where there is no HDI they are equal-tailed, and say so.
func credibles(p *Plan, level float64, wantsHDI bool) *Bars {
	_, isOfMu := p.Series[0].Path.Step(0).(posterior.Belief)
	b := &Bars{Part: Interval, IsOfMu: isOfMu, pieces: map[[2]int][]posterior.Interval{}}
	var hasHDI, hasETI atomic.Bool
	at := func(k int, m layout.Moment) []posterior.Interval {
		d := p.Series[k].Path.At(m)
		if wantsHDI {
			if pieces := posterior.HDIs(d, level); pieces != nil {
				hasHDI.Store(true)
				return pieces
			}
		}
		hasETI.Store(true)
		return []posterior.Interval{posterior.ETI(d, level)}
	}
	b.Between = onceBySeries(at)
	for k := range p.Series {
		b.addPieces(p, func(step int) []posterior.Interval { return at(k, layout.AtStep(step)) })
	}
	var kind string
	switch someHDI, someETI := hasHDI.Load(), hasETI.Load(); {
	case someHDI && someETI:
		kind = p.Words.Say("HDI or ETI")
	case someHDI:
		kind = p.Words.Say("HDI")
	case wantsHDI:
		kind = p.Words.Say("ETI, no HDI")
	case p.Questions.BothIntervals:
		kind = p.Words.Say("ETI")
	}
	percent := p.Words.Percent(level)
	b.Name, b.Tag = p.Say("{0} credible interval", "{0} interval", percent), Joined(" ", percent, kind)
	b.Title = append([]string{percent}, strings.SplitN(p.Words.Say("credible interval"), " ", 2)...)
	if kind != "" {
		b.Name = layout.Text{Full: b.Name.Full + " (" + kind + ")", Brief: b.Tag}
		b.Title = []string{percent, kind}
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
	b.Between = func(k int, m layout.Moment) []posterior.Interval {
		d := p.Series[k].Path.At(m)
		return []posterior.Interval{{Low: d.Mean() - posterior.SD(d), High: d.Mean() + posterior.SD(d)}}
	}
	for k := range p.Series {
		b.Add(p, func(step int) posterior.Interval { return b.Between(k, layout.AtStep(step))[0] })
	}
	return b
}
