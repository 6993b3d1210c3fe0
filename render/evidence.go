package render

import (
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

// Evidence returns the figure of the Bayes factor against a null value, by default ½.
func Evidence() Figure {
	return Figure{
		Name:  "evidence",
		About: "the Bayes factor against a null value, flip by flip",
		Examples: []string{
			"--mu 0.6 --flips 500 -o evidence.gif",
			"--prior 10,10 --counts 5/20 --null 0.5 -o evidence.png",
		},
		Parts:  []string{"evidence", "directions"},
		Extras: []string{"flips"},
		Uses:   UsesData | UsesPriors | UsesNull,
		Detail: sample.WithTrace,
		Plan:   planEvidence,
	}
}

func planEvidence(p *Plan) Scene {
	null := 0.5
	if p.Questions.Null != nil {
		null = *p.Questions.Null
	}
	x := p.flipsAxis()
	pane := Pane{Layers: p.directions(null)}
	var traces []trace
	for k, s := range p.Series {
		t := p.newTrace(s, x, func(c posterior.Counts) float64 { return s.Prior.LogBF10(c, null) / math.Ln10 })
		ink := p.Theme.series(k)
		ink.Marker = Dot
		traces = append(traces, t)
		pane.Layers = append(pane.Layers, moving("evidence", p.seriesKey(k, Text{}), ink, func(pen *pen, i int) { pen.trace(t, i) }))
	}
	pane.Y = Axis{Label: p.say("Bayes factor BF₁₀", "BF₁₀"), Log: true, Spans: byStage(x, p.ySpans(x.Spans, eachStep(p, func(i int) Span {
		reach := Span{-1, 1}
		for _, t := range traces {
			reach = reach.union(t.reach(i, 0))
		}
		return reach.padded(cornerShare / (1 - 2*cornerShare))
	})))}
	p.addFlips(&pane)

	answers := p.answers()
	readout := p.readout(func(_ int, s sample.Series) [][]Field {
		factor := func(name string, sign float64) Field {
			return p.field(Text{Full: name}, func(i int) string {
				return p.Words.Power(sign*s.Prior.LogBF10(s.States[i].Counts, null)/math.Ln10, 3)
			})
		}
		inverse := factor("BF₀₁", -1)
		inverse.rank = minor
		return [][]Field{p.countFields(s), append([]Field{factor("BF₁₀", 1), inverse}, answers(s)...)}
	})
	return Scene{Title: p.Words.Say("Evidence about μ = {0}", p.Words.Given(null)), X: x, Panes: []Pane{pane}, Readout: readout}
}

// cornerShare is the part of the height, at top and bottom, that traces leave
// free for words.
const cornerShare = 0.1

// directions says which hypothesis each side of BF = 1 favours.
func (p *Plan) directions(null float64) []Layer {
	prior := p.Words.Say("the prior")
	if len(p.Priors) == 1 {
		prior = p.Words.Beta(p.Series[0].Prior.Beta)
	}
	above := p.say("above 1: favours H₁, μ ~ {0}", "> 1: μ ~ {0}", prior)
	below := p.say("below 1: favours H₀, μ = {0}", "< 1: μ = {0}", p.Words.Given(null))
	up, down := "↑ "+p.Words.Say("evidence for H₁"), "↓ "+p.Words.Say("evidence for H₀")
	upper, lower := p.Theme.wash(p.Theme.Series[0], 0.36), p.Theme.wash(p.Theme.Series[1], 0.42)
	if p.Theme.Patterned || p.several() {
		// There are no hues, or they mean series, so the sides differ in depth.
		upper, lower = p.Theme.wash(p.Theme.Muted, 0.2), p.Theme.wash(p.Theme.Muted, 0.8)
	}
	return []Layer{
		stripe("directions", above, upper, alongY, Span{0, math.Inf(1)}),
		stripe("directions", below, lower, alongY, Span{math.Inf(-1), 0}),
		rule("", Text{}, Ink{Line: p.Theme.Muted, Width: hair}, alongY, 0),
		still("directions", Text{}, Ink{Line: p.Theme.Muted}, func(pen *pen) {
			free := pen.Size().Y * cornerShare
			if p.YLim == nil && free > pen.ems(1.3) && max(pen.text.Width(up), pen.text.Width(down)) < pen.Size().X-pen.em {
				pen.label(up, vg.Point{X: pen.Min.X + pen.em/2, Y: pen.Max.Y - free/2}, draw.XLeft)
				pen.label(down, vg.Point{X: pen.Min.X + pen.em/2, Y: pen.Min.Y + free/2}, draw.XLeft)
			}
		}),
	}
}
