package render

import (
	"math"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

// Binomial returns the figure of the number of heads in N flips, at each
// group's true μ, or at ½ for a group without one.
func Binomial() Figure {
	return Figure{
		Name:  "binomial",
		About: "the distribution of the number of heads, for a known μ",
		Examples: []string{
			"--mu 0.25 --flips 10 -o binomial.pdf",
			"--mu 1/2 --flips 40 -o binomial.gif",
		},
		Parts:  []string{"binomial", "mean", "sd"},
		Detail: sample.LengthsOnly,
		Plan:   planBinomial,
	}
}

func trueMu(s sample.Series) float64 {
	if s.Truth == nil {
		return 0.5
	}
	return *s.Truth
}

func planBinomial(p *Plan) Scene {
	at := func(s sample.Series, i int) masses {
		return newMasses(posterior.Binomial{N: s.States[i].Flips, Mu: trueMu(s)}, s.States[i].Flips, trueMu(s))
	}
	x := p.binomialX(at)
	pane := Pane{Y: Axis{Label: p.say("probability", "P"), Spans: p.heights(x, eachStep(p, func(i int) float64 {
		var peak float64
		for _, s := range p.Series {
			peak = max(peak, at(s, i).peak())
		}
		return peak
	}))}}
	if p.shows("mean") || p.shows("sd") {
		pane.Below = p.laneRoom()
	}
	for k, s := range p.Series {
		color := p.Theme.series(k).Line
		pane.Layers = append(pane.Layers, moving("binomial", p.seriesKey(k, Text{Full: p.Words.Say("Binomial(N, μ)")}), p.massInk(k), func(pen *pen, i int) {
			pen.masses(at(s, i), k, len(p.Series))
		}))
		pane.Layers = append(pane.Layers, p.explained(moving("sd", p.say("mean ± sd", "± sd"), Ink{Line: color, Width: bold}, func(pen *pen, i int) {
			mean, sd := at(s, i).Mean(), math.Sqrt(at(s, i).Variance())
			pen.bar(Span{mean - sd, mean + sd}, pen.lane(k))
		}))...)
		pane.Layers = append(pane.Layers, p.explained(moving("mean", p.say("mean", ""), Ink{Line: color, Marker: Dot}, func(pen *pen, i int) {
			if mean := at(s, i).Mean(); pen.xs.contains(mean) {
				pen.mark(vg.Point{X: pen.x(mean), Y: pen.lane(k)}, 0.85)
			}
		}))...)
	}

	readout := p.readout(func(_ int, s sample.Series) [][]Field {
		mu := p.field(p.say("μ", ""), func(int) string { return p.Words.Given(trueMu(s)) })
		mu.equation = true
		return [][]Field{{p.countFields(s)[0], mu}, {
			p.momentField(p.say("mean Nμ", "mean"), func(i int) float64 { return at(s, i).Mean() }),
			p.momentField(p.say("variance Nμ(1−μ)", "variance"), func(i int) float64 { return at(s, i).Variance() }),
		}}
	})
	for k := range readout.Rows {
		readout.Rows[k].Ink = p.massInk(k)
	}
	title := p.Words.Say("Binomial distribution")
	if len(p.Steps) == 1 && p.Steps[0] == 1 {
		title = p.Words.Say("Bernoulli distribution")
	}
	label := Text{Full: p.Words.Coin("m, the number of heads", "m, the number of “{H}”"), Brief: "m"}
	return Scene{Title: title, X: Axis{Label: label, Spans: x, Whole: true}, Panes: []Pane{pane}, Readout: readout}
}

// binomialX shows every count up to the last step's N, unless the bars of the
// first steps would then be spikes.
func (p *Plan) binomialX(at func(s sample.Series, i int) masses) []Span {
	const mostFixedBars = 40
	last := p.Steps[p.last()]
	switch {
	case p.XLim != nil:
		return []Span{*p.XLim}
	case p.Axes == Fixed, p.Axes == Auto && last <= mostFixedBars:
		return []Span{headsDomain(last)}
	}
	return eachStep(p, func(i int) Span {
		window := nowhere()
		for _, s := range p.Series {
			window = window.union(at(s, i).window())
		}
		// The whole range gives way to the window by degrees, so the view never jumps.
		return window.padded(0.5).within(headsDomain(p.Steps[i]))
	})
}
