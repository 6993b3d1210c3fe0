package render

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/option"
	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/layer"
)

const partPredictive chart.Part = "predictive"

// Predict returns the figure of the heads to expect in the next flips.
func Predict() Figure {
	return Figure{
		Name:  "predict",
		About: "heads in the next flips: posterior predictive beside the MLE's plug-in",
		Examples: []string{
			"--counts 3/3 --next 10 -o predict.pdf",
			"--counts 4/15 --next 5 --mark 3: -o three-or-more.pdf",
			"--prior 5,5 --flips 50 -o predict.gif",
		},
		Parts:   []chart.Part{partPredictive, chart.Interval, chart.MLE, chart.Flips},
		Extras:  []chart.Part{chart.Truth},
		Uses:    UsesData | UsesPriors | UsesNext | UsesInterval | UsesMark,
		Refuses: refusePredict,
		Plan:    planPredict,
	}
}

func refusePredict(_ sample.History, o Options) error {
	if o.Questions.HDI || o.Questions.BothIntervals {
		return option.Refuse("Interval", "the predictive interval is equal-tailed; there is no HDI of it")
	}
	return nil
}

func planPredict(p *Plan) Scene {
	const zoomBelow = 0.5
	if p.Room.Height == layout.Snug && (p.Theme.Patterned || p.Several()) {
		less := *p // a legend, or a row for each series, would leave the bars under half of the height
		less.Room.Height, less.Room.Narrow = layout.Tight, true
		p = &less
	}
	next, predictives := p.Questions.Next, predictives(p)
	windows := chart.EachStep(p, func(step int) Span {
		window := pen.Nowhere()
		for _, f := range predictives {
			window = window.Union(f.Window(step))
		}
		return window
	})
	x := chart.NextAxis(p, next, chart.Framing{Domain: chart.HeadsDomain(next), Windows: windows, ZoomBelow: zoomBelow})
	interval := predictiveIntervals(p, predictives)
	if !p.Shows(partPredictive) {
		predictives = nil
	}
	forecasts := slices.Concat(predictives, plugIns(p, len(predictives)))
	pane := Pane{Y: forecastAxis(p, x, forecasts), Layers: chart.BarLayers(p, forecasts)}

	scene := Scene{Title: p.Words.Say("Predicting what comes next"), X: x, Panes: []Pane{pane}}
	chart.NewLane(p, nil, interval, nil).Under(&scene, 0)
	if !hasRoomForMoments(p) && p.Shows(chart.Numbers) {
		scene.LeftOut = append(scene.LeftOut, "the forecasts' means and standard deviations")
	}
	if marksHidePlugIn(p) && !p.Several() && p.HasFlips() && p.Shows(chart.MLE) && !p.Asked(chart.MLE) {
		scene.LeftOut = append(scene.LeftOut, "the plug-in at the MLE")
	}
	switch {
	case len(p.Steps) > 1, p.Peers != nil, p.Several(), !p.Shows(chart.Numbers):
	case p.IsTight():
		scene.LeftOut = append(scene.LeftOut, "the probability of the next flip")
	default:
		scene.Remark = func(step int) Text {
			chance := p.Words.IsProbability(p.Series[0].Belief(step).Mean())
			return Text{Full: p.Words.Say("P(next is {0})", p.Words.Side(true, 1)) + " " + chance}
		}
	}
	chart.Narrate(p, &scene, chart.Narration{
		Opening: p.Say("the forecast from the prior alone", "forecast from the prior"),
		Effect: chart.BySide(
			p.Say("the forecast moves right", "forecast rises"), p.Say("the forecast moves left", "forecast falls"),
		),
	})
	return scene
}

func predictives(p *Plan) (forecasts []chart.Forecast) {
	for k, s := range p.Series {
		f := chart.Forecast{Part: partPredictive, Series: p.NameOf(s), Ink: chart.BarInk(p, k, s.Ink.Line)}
		f.Between = func(m layout.Moment) posterior.Count {
			return posterior.Predict(s.Belief(m.Step-1).Toward(s.New(m.Step), m.Share), p.Questions.Next)
		}
		f.At = chart.EachStep(p, func(step int) layer.Masses {
			return layer.Masses{Count: posterior.Predict(s.Belief(step), p.Questions.Next), Most: p.Questions.Next}
		})
		f.Text = func(step int) (name, value string) {
			switch {
			case p.Several():
				name = s.Label
			case p.Steps[step] == 0:
				name = p.Say("prior predictive", "predictive").Form(p.Room.Narrow)
			default:
				name = p.Say("posterior predictive", "predictive").Form(p.Room.Narrow)
			}
			return name, moments(p, f.At[step].Count)
		}
		forecasts = append(forecasts, f)
	}
	return forecasts
}

// predictiveIntervals returns bars that reach over the counts in each interval, or nil if they are hidden.
func predictiveIntervals(p *Plan, predictives []chart.Forecast) *chart.Bars {
	const halfBar = 0.42
	if !p.Shows(chart.Interval) {
		return nil
	}
	var all []*chart.Bars
	for _, level := range slices.Backward(p.Questions.Levels()) {
		percent := p.Words.Percent(level)
		b := &chart.Bars{
			Part: chart.Interval, Name: p.Say("{0} predictive interval", "{0} interval", percent), Tag: percent,
			Title: append([]string{percent}, strings.SplitN(p.Words.Say("predictive interval"), " ", 2)...),
			Text:  func(end float64, _ int) string { return p.Words.Count(int(math.Round(end))) },
		}
		reach := func(c posterior.Count) posterior.Interval {
			counts := posterior.CountInterval(c, p.Questions.Next, level)
			return posterior.Interval{Low: float64(counts.Low) - halfBar, High: float64(counts.High) + halfBar}
		}
		b.Between = func(k int, m layout.Moment) []posterior.Interval {
			return []posterior.Interval{reach(predictives[k].Between(m))}
		}
		for _, f := range predictives {
			b.Add(p, func(step int) posterior.Interval { return reach(f.At[step].Count) })
		}
		if p.Room.Height == layout.Snug || p.Theme.Patterned {
			b.Title = b.Title[:1] // its lines, and a legend, would take the bars' room
		}
		all = append(all, b)
	}
	all[0].Others = all[1:]
	return all[0]
}

// marksHidePlugIn reports whether marked counts take the greys, or the room, that would tell two forecasts apart.
func marksHidePlugIn(p *Plan) bool {
	return p.Questions.Mark != nil && (p.Theme.Patterned || p.IsTight())
}

func hasRoomForMoments(p *Plan) bool {
	yieldsToMark := p.Questions.Mark != nil && p.Room.Height != layout.Ample
	return !p.IsTight() && !p.Crowded() && !yieldsToMark || p.Asked(chart.Numbers)
}

func moments(p *Plan, c posterior.Count) string {
	if !hasRoomForMoments(p) {
		return ""
	}
	return p.Number(p.Words.Say("mean {0}, sd {1}", p.Words.Amount(c.Mean()), p.Words.Amount(math.Sqrt(c.Variance()))))
}

// plugIns returns the binomials at each group's MLE and true value, to stand after so many other forecasts.
func plugIns(p *Plan, others int) (forecasts []chart.Forecast) {
	groups := chart.Groups(p)
	add := func(part chart.Part, s chart.Series, name Text, line color.NRGBA, mu func(step int) float64) {
		slot := others + len(forecasts)
		if p.Several() {
			line = p.Theme.Line(slot).Line
		}
		f := chart.Forecast{Part: part, Ink: chart.BarInk(p, slot, line)}
		if len(groups) > 1 {
			f.Series, name = p.NameOf(s), Text{Full: p.Words.Say("{0}: {1}", s.Name, name.Shortest())}
		}
		f.Between = func(m layout.Moment) posterior.Count { return posterior.Binomial{N: p.Questions.Next, Mu: m.Mix(mu)} }
		f.At = chart.EachStep(p, func(step int) layer.Masses {
			if math.IsNaN(mu(step)) {
				return layer.Masses{}
			}
			return layer.Masses{Count: f.Between(layout.AtStep(step)), Most: p.Questions.Next}
		})
		f.Text = func(step int) (string, string) {
			if f.At[step].Count == nil {
				return "", ""
			}
			return name.Form(p.Room.Narrow), moments(p, f.At[step].Count)
		}
		if f.At[p.Last()].Count != nil {
			forecasts = append(forecasts, f)
		}
	}
	for _, s := range groups {
		if p.ShowsIf(chart.MLE, !p.Several() && !marksHidePlugIn(p)) {
			mle := func(step int) float64 { return words.OrNone(s.States[step].MLE()) }
			add(chart.MLE, s, p.Say("plug-in at the MLE", "plug-in"), p.Theme.Likelihood, mle)
		}
		if s.Truth != nil && p.Shows(chart.Truth) {
			truth := func(int) float64 { return *s.Truth }
			add(chart.Truth, s, p.Say("at the true μ", ""), p.Theme.Muted, truth)
		}
	}
	return forecasts
}

// forecastAxis holds every bar, unless a plug-in would flatten the predictive. The first
// plug-ins of an animation are nearly certain, so it makes room for them only while they last.
func forecastAxis(p *Plan, x Axis, forecasts []chart.Forecast) Axis {
	const mostRatio, cutRatio = 7, 2
	peaks := chart.EachStepAtOnce(p, func(step int) (peak float64) {
		for _, f := range forecasts {
			height := f.At[step].Peak()
			if f.Part == chart.MLE && forecasts[0].Part == partPredictive && height > mostRatio*peak {
				height = cutRatio * peak // it ends in an arrow
			}
			peak = max(peak, height)
		}
		return peak
	})
	return subsidingAxis(p, x, peaks)
}

// subsidingAxis returns an axis of probability that, in an animation, zooms in as the bars sink.
func subsidingAxis(p *Plan, x Axis, peaks []float64) Axis {
	const clearly = 1.5
	y := chart.ProbabilityAxis(p, x, peaks)
	if p.Moves() && p.Axes == Auto && !chart.HasOwnY(p, x) && slices.Max(peaks) > clearly*peaks[p.Last()] {
		y.Spans = chart.Subsiding(peaks)
	}
	return y
}
