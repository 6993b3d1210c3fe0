package render

import (
	"math"
	"slices"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/typeset"
	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/render/internal/chart"
)

// likelihoodAxis returns the axis of the plan's likelihoods, and how high each peaks on it.
// It follows them from step to step. Where they are too small for a number, a still is in
// units of a power of ten. Where no one scale could show them, each is in units of its maximum.
func likelihoodAxis(p *Plan) (y Axis, height func(s chart.Series, step int) float64) {
	const (
		headroom = 1.1
		leastLog = -600 // about 1e-260
		widest   = 3    // in logs: the lowest peak has a twentieth of the height
	)
	y, height = Axis{Spans: []Span{{Max: headroom}}}, func(chart.Series, int) float64 { return 1 }
	if p.Scale == Scaled {
		y.Label = p.Say("likelihood L / max L", "")
		return y, height
	}
	logs := chart.EachStep(p, func(step int) Span {
		peaks := pen.Nowhere()
		for _, panel := range p.Panels() {
			for _, s := range panel.Series {
				peaks = peaks.Union(pen.Only(maxLogLikelihood(p, s, step)))
			}
		}
		return peaks
	})
	all, named := pen.UnionOf(logs), likelihoodFormula(p)
	isTiny := all.Min < leastLog
	if isTiny && len(p.Steps) > 1 || slices.ContainsFunc(logs, func(peaks Span) bool { return peaks.Width() > widest }) {
		y.Label = p.Say("{0}, in units of {1}", "L / {1}", named, p.Words.Say("max L"))
		return y, height
	}
	y.Label = p.Say("likelihood {0}", "{0}", named)
	if p.Layout == Grid && (len(p.Steps) > 1 || p.Peers != nil) { // it stands upright by a low pane
		y.Label = Text{Full: named, Brief: p.Words.Say("L")}
	}
	var logUnit float64
	if isTiny {
		power := math.Floor(all.Max / math.Ln10)
		y.Label, logUnit = p.Say("{0}, in units of {1}", "L / {1}", named, words.PowerOfTen(int64(power))), power*math.Ln10
	}
	y.Follows = true
	y.Spans = chart.EachStep(p, func(step int) Span { return Span{Max: headroom * math.Exp(logs[step].Max-logUnit)} })
	if p.Axes == Fixed {
		y.Spans = []Span{pen.UnionOf(y.Spans)}
	}
	return y, func(s chart.Series, step int) float64 { return math.Exp(maxLogLikelihood(p, s, step) - logUnit) }
}

// likelihoodFormula returns "L = μ¹²(1−μ)⁸", with letters for the counts unless all curves have the same.
func likelihoodFormula(p *Plan) string {
	flips := chart.UpdateAt(p, p.Series[0], 0).Flips
	counts, heads, tails := p.Words.Pair(p.Words.Count(flips.Flips), p.Words.Count(flips.Heads)),
		words.Raised(int64(flips.Heads)), words.Raised(int64(flips.Tails()))
	if len(p.Steps) > 1 || len(p.Tracks) > 1 {
		m, n := p.Words.Say("m"), p.Words.Say("N")
		raised := func(letters string) string { return formula.Mark(`\(^{` + typeset.Plain(letters) + `}\)`) }
		counts, heads, tails = p.Words.Pair(n, m), raised(m), raised(n+"−"+m)
	}
	var orders string
	if p.Scale == OfCount {
		orders = p.Words.Say("C({0})", counts) + " "
	}
	return p.Words.Say("L = {0}μ{1}(1−μ){2}", orders, heads, tails)
}
