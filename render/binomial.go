package render

import (
	"math"
	"slices"
	"strconv"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/layer"
)

const partBinomial chart.Part = "binomial"

// Binomial returns the figure of the number of heads in N flips, at each
// group's true μ, or at ½ for a group without one.
func Binomial() Figure {
	return Figure{
		Name:  "binomial",
		About: "the distribution of the number of heads, for a known μ",
		Examples: []string{
			"--mu 0.25 --flips 10 -o binomial.pdf",
			"--mu 0.5 --flips 20 --mark 15: -o tail.pdf",
			"--mu 1/2 --flips 40 -o binomial.gif",
		},
		Parts:  []chart.Part{partBinomial, chart.Mean, chart.SD},
		Uses:   UsesMark,
		Detail: sample.LengthsOnly,
		Plan:   planBinomial,
	}
}

func binomialAt(s chart.Series, step int) posterior.Binomial {
	d := posterior.Binomial{N: s.States[step].Flips, Mu: fairCoin}
	if s.Truth != nil {
		d.Mu = *s.Truth
	}
	return d
}

// midFlip is a binomial and one more flip, whose chance of heads is on its way up to μ.
type midFlip struct {
	posterior.Binomial
	chance float64
}

func (d midFlip) Prob(heads int) float64 {
	return (1-d.chance)*d.Binomial.Prob(heads) + d.chance*d.Binomial.Prob(heads-1)
}

func (d midFlip) Mean() float64 { return d.Binomial.Mean() + d.chance }

func (d midFlip) Variance() float64 { return d.Binomial.Variance() + d.chance*(1-d.chance) }

func planBinomial(p *Plan) Scene {
	var forecasts []chart.Forecast
	for k, s := range p.Series {
		forecasts = append(forecasts, chart.Forecast{
			Part: partBinomial, Series: p.NameOf(s), Ink: chart.BarInk(p, k, s.Ink.Line),
			Between: func(m layout.Moment) posterior.Count {
				whole, share := math.Modf(m.Mix(func(step int) float64 { return float64(s.States[step].Flips) }))
				mu := binomialAt(s, m.Step).Mu
				return midFlip{posterior.Binomial{N: int(whole), Mu: mu}, share * mu}
			},
			At: chart.EachStep(p, func(step int) layer.Masses {
				return layer.Masses{Count: binomialAt(s, step), Most: s.States[step].Flips}
			}),
			Text: func(step int) (name, value string) {
				d := binomialAt(s, step)
				mu := p.Words.Say("μ = {0}", p.Words.Given(d.Mu))
				switch {
				case p.Several() && s.Label == mu:
					return mu, ""
				case p.Several():
					return s.Label, p.Number(mu)
				}
				return p.Words.Say("Binomial({0})", p.Words.Pair(strconv.Itoa(d.N), p.Words.Given(d.Mu))), ""
			},
		})
	}
	x := Axis{
		Label: Text{Full: p.Words.Coin("m, the number of heads", "m, the number of {H}"), Brief: p.Words.Say("m")},
		Spans: binomialSpans(p, forecasts), Whole: true,
	}
	peaks := chart.EachStep(p, func(step int) (peak float64) {
		for _, f := range forecasts {
			peak = max(peak, f.At[step].Peak())
		}
		return peak
	})
	pane := Pane{Y: subsidingAxis(p, x, peaks), Layers: chart.BarLayers(p, forecasts)}
	scene := Scene{Title: p.Words.Say("Binomial distribution"), X: x, Panes: []Pane{pane}}
	binomialLane(p).Under(&scene, 0)
	if len(p.Steps) == 1 && p.Steps[0] == 1 {
		scene.Title = p.Words.Say("Bernoulli distribution")
	}
	scene.Headline = func(step int) Text {
		flips := p.Words.Flips(p.Steps[step])
		if p.Several() {
			return Text{Full: flips}
		}
		mu := p.Words.Given(binomialAt(p.Series[0], step).Mu)
		return Text{Full: p.Words.Say("{0} with μ = {1}", flips, mu), Brief: flips}
	}
	if p.Shows(chart.Mean) && p.Shows(chart.SD) {
		scene.Key = chart.Always(p.Say("dot and bar: mean ± sd", "mean ± sd"))
		if p.Several() || p.IsTight() { // the label is only numbers
			scene.Remark = scene.Key
		}
	}
	return scene
}

// binomialLane shows the mean, on a bar of one standard deviation each way.
func binomialLane(p *Plan) chart.Lane {
	mean := chart.Estimate{
		Part: chart.Mean, Name: p.Say("mean Nμ =", "mean").Form(p.Room.Narrow),
		Marker: pen.Dot, Color: p.Series[0].Ink.Line,
		Text: func(value float64, _ int) string { return p.Words.Amount(value) },
	}
	// Where the mean has no row of its own, one label says "1.20 ± 0.98".
	sharesLabel := (p.IsTight() && !p.Asked(chart.Mean) || p.Several()) && p.Shows(chart.Mean)
	spread := &chart.Bars{Part: chart.SD, Name: p.Say("± sd", ""), Value: func(k, step int) string {
		const leastForDecimals = 0.01 // of the variance, for the sd to share the mean's two
		const leastMean = 0.1
		mean, variance := binomialAt(p.Series[k], step).Mean(), binomialAt(p.Series[k], step).Variance()
		sd := p.Words.Amount(math.Sqrt(variance))
		switch {
		case sharesLabel:
			if mean >= leastMean && variance >= leastForDecimals {
				return p.Words.Fixed(mean, 2) + " ± " + p.Words.Fixed(math.Sqrt(variance), 2)
			}
			return p.Words.Amount(mean) + " ± " + sd
		case p.IsTight() || p.Room.IsShort() || p.Several():
			return sd
		case p.Room.Narrow:
			return sd + ", " + p.Words.Say("variance") + " " + p.Words.Amount(variance)
		}
		return sd + ", " + p.Words.Say("variance Nμ(1−μ) = {0}", p.Words.Amount(variance))
	}}
	if sharesLabel {
		spread.Name, spread.StatesMean = Text{}, true
	}
	for _, s := range p.Series {
		mean.Values = append(mean.Values, chart.EachStep(p, func(step int) float64 { return binomialAt(s, step).Mean() }))
		spread.Add(p, func(step int) posterior.Interval {
			d := binomialAt(s, step)
			return posterior.Interval{Low: d.Mean() - math.Sqrt(d.Variance()), High: d.Mean() + math.Sqrt(d.Variance())}
		})
	}
	var marks []chart.Estimate
	if p.Shows(chart.Mean) {
		marks = append(marks, mean)
	}
	if !p.Shows(chart.SD) {
		spread = nil
	}
	plain := *p
	if p.Theme.Patterned { // the bars differ by their fills, which no line can match
		plain.Series = slices.Clone(p.Series)
		for k := range plain.Series {
			plain.Series[k].Ink = Ink{Line: p.Theme.Text}
		}
	}
	return chart.NewLane(&plain, marks, nil, spread)
}

// binomialSpans shows every count up to the last step's N, unless the bars of the
// first steps would then be spikes.
func binomialSpans(p *Plan, forecasts []chart.Forecast) []Span {
	const mostFixedBars, mostStillBars = 40, 20
	last := p.Steps[p.Last()]
	switch {
	case p.XLim != nil:
		return []Span{*p.XLim}
	case p.Axes == Fixed, p.Axes == Auto && last <= mostFixedBars && (len(p.Steps) > 1 || last <= mostStillBars):
		return []Span{chart.HeadsDomain(last)}
	}
	return chart.EachStep(p, func(step int) Span {
		window := pen.Nowhere()
		for _, f := range forecasts {
			window = window.Union(f.Window(step))
		}
		// In an animation the whole range gives way to the window by degrees, so the view never jumps.
		whole := chart.HeadsDomain(p.Steps[step])
		if wider := window.Padded(0.5).Within(whole); p.Moves() || wider == whole && len(p.Steps) > 1 {
			return wider
		}
		return window
	})
}
