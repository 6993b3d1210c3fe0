package render

import (
	"math"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

// Predict returns the figure of the heads to expect in the next flips.
func Predict() Figure {
	return Figure{
		Name:  "predict",
		About: "heads in the next flips: posterior predictive beside the MLE's plug-in",
		Examples: []string{
			"--counts 3/3 --next 10 -o predict.pdf",
			"--prior 5,5 --flips 50 -o predict.gif",
		},
		Parts:  []string{"predictive", "mle"},
		Extras: []string{"truth", "flips"},
		Uses:   UsesData | UsesPriors | UsesNext,
		Plan:   planPredict,
	}
}

// A forecast is one set of bars through the steps.
type forecast struct {
	part string
	key  Text
	at   []masses // with a nil count where there is none
}

func (p *Plan) forecasts() []forecast {
	next := p.Questions.Next
	var all []forecast
	add := func(part string, key Text, at func(i int) masses) {
		if f := (forecast{part, key, eachStep(p, at)}); f.at[p.last()].count != nil && p.shows(part) {
			all = append(all, f)
		}
	}
	for k, s := range p.Series {
		add("predictive", p.seriesKey(k, p.say("posterior predictive (beta-binomial)", "predictive")), func(i int) masses {
			mode, _ := s.Belief(i).Mode()
			return newMasses(posterior.BetaBinomial{N: next, Belief: s.Belief(i)}, next, mode)
		})
	}
	groups := p.groups()
	binomial := func(part string, key Text, k int, mu func(i int) (float64, bool)) {
		if name := p.Series[k].Name; len(groups) > 1 {
			key = Text{Full: name + ": " + key.form(true)}
		}
		add(part, key, func(i int) masses {
			if mu, ok := mu(i); ok {
				return newMasses(posterior.Binomial{N: next, Mu: mu}, next, mu)
			}
			return masses{}
		})
	}
	for _, k := range groups {
		s := p.Series[k]
		if !p.crowded() || p.asked("mle") {
			binomial("mle", p.say("plug-in at the MLE (binomial)", "plug-in"), k, func(i int) (float64, bool) { return s.States[i].MLE() })
		}
		if s.Truth != nil {
			binomial("truth", p.say("binomial at the true μ", "true μ"), k, func(int) (float64, bool) { return *s.Truth, true })
		}
	}
	return all
}

func planPredict(p *Plan) Scene {
	forecasts, next := p.forecasts(), p.Questions.Next
	x := p.xSpans(headsDomain(next), eachStep(p, func(i int) Span {
		window := nowhere()
		for _, s := range p.Series {
			window = window.union(newMasses(posterior.BetaBinomial{N: next, Belief: s.Belief(i)}, next, 0).window())
		}
		return window
	}), 0.3)

	var pane Pane
	peaks := make([]float64, len(p.Steps))
	for slot, f := range forecasts {
		pane.Layers = append(pane.Layers, moving(f.part, f.key, p.massInk(slot), func(pen *pen, i int) {
			if f.at[i].count != nil {
				pen.masses(f.at[i], slot, len(forecasts))
			}
		}))
		for i, m := range f.at {
			// A plug-in that is certain must flatten neither the predictive nor later frames.
			switch {
			case m.count == nil:
			case f.part != "mle" || forecasts[0].part != "predictive":
				peaks[i] = max(peaks[i], m.peak())
			case i == p.last() || p.freeY(x):
				peaks[i] = max(peaks[i], min(m.peak(), 7*forecasts[0].at[i].peak()))
			}
		}
	}
	pane.Y = Axis{Label: p.say("probability", "P"), Spans: p.heights(x, peaks)}
	for _, f := range forecasts {
		for i, m := range f.at {
			if m.count != nil && f.part == "mle" && m.peak() > pane.Y.at(i).Max {
				pane.Layers = append(pane.Layers, Layer{Key: p.say("runs off the scale", "off scale"), Ink: Ink{Line: p.Theme.Muted, Marker: arrowhead}})
				break
			}
		}
	}
	p.addFlips(&pane)

	label := Text{Full: p.Words.Coin("heads in the next {0}", "“{H}” in the next {0}", p.Words.Flips(next)), Brief: p.Words.Coin("heads", "{H}")}
	return Scene{
		Title: p.Words.Say("Predicting what comes next"), X: Axis{Label: label, Spans: x, Whole: true},
		Panes: []Pane{pane}, Readout: p.predictReadout(),
	}
}

func (p *Plan) predictReadout() Readout {
	decimals, answers := p.decimals(), p.answers()
	readout := p.readout(func(_ int, s sample.Series) [][]Field {
		predictive := func(i int) count { return posterior.BetaBinomial{N: p.Questions.Next, Belief: s.Belief(i)} }
		nextFlip := p.field(Text{Full: p.Words.Coin("P(next is heads)", "P(next is “{H}”)")}, func(i int) string {
			return p.Words.Estimate(s.Belief(i).Mean(), decimals[i])
		})
		nextFlip.rank = minor
		return [][]Field{p.beliefFields(s), {
			p.momentField(p.say("predictive mean", "mean"), func(i int) float64 { return predictive(i).Mean() }),
			p.momentField(p.say("sd", ""), func(i int) float64 { return math.Sqrt(predictive(i).Variance()) }),
			nextFlip,
		}, answers(s)}
	})
	for k := range readout.Rows {
		readout.Rows[k].Ink = p.massInk(k)
	}
	return readout
}
