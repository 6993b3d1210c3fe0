package render

import (
	"math"
	"slices"

	"github.com/betaplot/betaplot/internal/option"
	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// Difference returns the figure of how far each group's μ lies from the control's.
func Difference() Figure {
	return Figure{
		Name:  "difference",
		About: "each group's μ less the control's, with the chance of beating it",
		Examples: []string{
			"--counts A:120/1000 --counts B:150/1000 -o difference.pdf",
			"--counts old:120/1000 --counts new:150/1000 --control old --relative -o lift.svg",
			"--mu A:0.12 --mu B:0.15 --flips 2000 -o difference.gif",
		},
		Parts:   []chart.Part{chart.Posterior, chart.Interval, chart.Mean, chart.Truth},
		Extras:  []chart.Part{chart.Median},
		Uses:    UsesData | UsesPriors | UsesInterval | UsesControl | UsesBest | UsesStacking,
		Refuses: refuseDifference,
		Series:  differences,
		Plan:    planDifference,
	}
}

func refuseDifference(h sample.History, o Options) error {
	if _, err := h.Control(o.Questions.Control); err != nil {
		return option.Refuse("Questions.Control", err.Error())
	}
	return nil
}

func controlOf(p *Plan) sample.Track {
	index, _ := p.Control(p.Questions.Control)
	return p.Tracks[index]
}

// differences gives each series but the control's the path of its gap to the control.
func differences(p *Plan) (others []chart.Series) {
	gapOf, formula := posterior.Difference, "{0} − {1}"
	if p.Questions.Relative {
		gapOf, formula = posterior.Lift, "{0} / {1} − 1"
	}
	index, _ := p.Control(p.Questions.Control)
	for groups := range slices.Chunk(p.Series, len(p.Tracks)) {
		control := groups[index]
		for _, s := range slices.Delete(slices.Clone(groups), index, index+1) {
			own := s.Path
			gap := func(m layout.Moment) posterior.Distribution {
				return gapOf(own.At(m).(posterior.Belief), control.Path.At(m).(posterior.Belief))
			}
			s.Path = chart.NewPath(p, func(step int) posterior.Distribution { return gap(layout.AtStep(step)) }, gap)
			s.Label = p.Words.Say(formula, s.Name, control.Name)
			if len(p.Priors) > 1 {
				s.Label += ", " + s.Prior.Name
			}
			others = append(others, s)
		}
	}
	if len(others) == 1 {
		others[0] = others[0].Alone(p)
	}
	return others
}

func planDifference(whole *Plan) Scene {
	p := *whole
	if p.Questions.Relative {
		// A lift reads best in percent, and its mean may be infinite.
		p.Words.InPercent = true
		if p.Shows(chart.Mean) && !p.Asked(chart.Mean) {
			p.Show, p.Hide = append(slices.Clone(p.Show), chart.Median), append(slices.Clone(p.Hide), chart.Mean)
		}
	}
	beating := beatingControl(&p)
	const roomForAll = false
	marks, credible := chart.Estimates(&p, roomForAll), chart.Credibles(&p)
	if len(marks) == 1 {
		marks[0].Marker = pen.Dot // on the bar, whichever it is
	}
	var curves []chart.Curve
	for k, s := range p.Series {
		label := layout.Label{Bold: true, Text: func(step int) (name, value string) {
			if !p.Several() {
				return s.Label, ""
			}
			return s.Label, p.Number("\n" + beating.Stated(&p, p.Series[k].Path.Step(step)))
		}}
		curves = append(curves, chart.Curve{Part: chart.Posterior, Ink: s.Ink, Path: s.Path, Label: label})
	}
	events := []chart.Event{beating}
	drawn := chart.Drawn{Curves: curves, Shades: chart.EventShade(&p, beating), Events: events, Guides: gapGuides(&p)}
	scene := distributionScene(&p, gapAxis(&p), drawn, marks, credible)
	if p.Several() && scene.Remark == nil && !p.IsTight() {
		scene.Remark = scene.Key
	}
	scene.Title = p.Words.Say("Difference from {0}", controlOf(&p).Name)
	chart.Narrate(&p, &scene, chart.Narration{
		Opening: p.Say("before any data there is only the prior", "no data yet, only the prior"),
	})
	if p.HasFlips() {
		all := *whole
		all.Series = chart.AllSeries(whole) // the control's data belong in the headline too
		scene.Headline = chart.Headline(&all)
	}
	return scene
}

func beatingControl(p *Plan) chart.Event {
	e := chart.Exceeding(p.Words.Say("P(beats {0})", controlOf(p).Name), 0)
	if p.Questions.BestLow {
		e.Interval = posterior.Interval{Low: math.Inf(-1), High: math.Nextafter(0, -1)}
	}
	e.Prob = func(gap posterior.Distribution) float64 { return posterior.ProbBetter(gap, p.Questions.BestLow) }
	return e
}

// gapGuides marks zero, and each true gap that is known.
func gapGuides(p *Plan) []chart.Guide {
	guides := []chart.Guide{{Ink: Ink{Line: p.Theme.Text, Width: theme.Hair}, Name: p.Words.Say("no difference")}}
	control := controlOf(p).Truth
	for _, s := range chart.Groups(p) {
		if control == nil || s.Truth == nil || *s.Truth == *control || !p.Shows(chart.Truth) {
			continue
		}
		g := chart.Guide{Part: chart.Truth, Ink: chart.TruthInk(p), Value: *s.Truth - *control}
		if p.Questions.Relative {
			g.Value /= *control
		}
		if p.Several() {
			g.Ink.Line = s.Ink.Line
		}
		if !math.IsInf(g.Value, 0) {
			g.Name = p.Words.Say("true {0}", p.Words.Estimate(g.Value, words.Decimals(math.Abs(g.Value))))
			guides = append(guides, g)
		}
	}
	return guides
}

// gapAxis frames the gaps by their quantiles, for a lift has a long tail, and takes in zero.
func gapAxis(p *Plan) Axis {
	const (
		level, padding = 0.99, 0.2
		greatestLift   = 1e9 // it is infinite over a control at 0
		longestTail    = 4   // of a lift, in distances from its lower end to its median
	)
	f := chart.Framing{Domain: Span{Min: -1, Max: 1}, ZoomBelow: 1}
	label, reach := p.Say("difference in μ from {0}", "difference", controlOf(p).Name), f.Domain
	if p.Questions.Relative {
		label, reach.Max = p.Say("lift in μ over {0}", "lift", controlOf(p).Name), math.Inf(1)
	} else if p.Words.InPercent {
		label.Full += p.Words.Say(", in percentage points")
	}
	f.Windows = chart.EachStepAtOnce(p, func(step int) Span {
		window := pen.Nowhere()
		for _, s := range p.Series {
			gap := s.Path.Step(step)
			in := posterior.ETI(gap, level)
			if p.Questions.Relative {
				in.Low = min(in.Low, greatestLift/2)
				median := min(posterior.QuantileOf(gap, 0.5), greatestLift)
				in.High = min(in.High, median+longestTail*(median-in.Low), greatestLift)
			}
			window = window.Union(Span{Min: in.Low, Max: in.High})
		}
		return chart.TakeIn(window.Padded(padding), pen.Only(0).Union(window).Padded(padding/4)).Within(reach)
	})
	if p.Questions.Relative {
		f.Domain = f.Domain.Union(pen.UnionOf(f.Windows))
	}
	return Axis{Label: label, Spans: chart.XSpans(p, f), Percent: p.Words.InPercent}
}
