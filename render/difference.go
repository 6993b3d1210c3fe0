package render

import (
	"math"
	"slices"

	"github.com/betaplot/betaplot/internal/option"
	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// Difference returns the figure of how far each group's μ lies from the control's.
func Difference() Figure {
	return Figure{
		Name:  "difference",
		About: "each group's μ less the control's, with the chance that it is higher",
		Examples: []string{
			"--counts A:120/1000 --counts B:150/1000 -o difference.pdf",
			"--counts old:120/1000 --counts new:150/1000 --control old --relative -o lift.svg",
			"--mu A:0.12 --mu B:0.15 --flips 2000 -o difference.gif",
		},
		Parts:   []chart.Part{chart.Posterior, chart.Interval, chart.Mean, chart.Truth},
		Extras:  []chart.Part{chart.Median},
		Uses:    UsesData | UsesPriors | UsesInterval | UsesControl | UsesBest | UsesStacking | UsesRows | UsesNull | UsesRange,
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
			if p.InRows {
				s.Label = s.Name // the headline names the control
			}
			if len(p.Priors) > 1 {
				s.Label += ", " + chart.PriorName(p, s.Prior)
			}
			track := *s.Track // a copy, since the history is the caller's
			track.Truth = trueGap(p, s.Truth, control.Truth)
			s.Track = &track
			others = append(others, s)
		}
	}
	if len(others) == 1 {
		others[0] = others[0].Alone(p)
	}
	return others
}

// trueGap returns the gap between two true values, or nil unless it is known and finite.
func trueGap(p *Plan, own, control *float64) *float64 {
	switch {
	case own == nil || control == nil || p.Questions.Relative && *control == 0:
		return nil
	case p.Questions.Relative:
		return new((*own - *control) / *control)
	}
	return new(*own - *control)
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
	const roomForAll = false
	marks, credible := chart.Estimates(&p, roomForAll), chart.Credibles(&p)
	if len(marks) == 1 {
		marks[0].Marker = pen.Dot // on the bar, whichever it is
	}
	for i, mark := range marks {
		if (p.InRows || p.Layout == Ridges) && mark.Part == chart.Median && !whole.Shows(chart.Median) {
			marks[i].Part = chart.Mean // it stands in for the mean, and is shown when that is
		}
	}
	writeAsGaps(&p, marks, credible)
	drawn := chart.Drawn{Events: gapEvents(&p), Guides: gapGuides(&p)}
	drawn.Curves, drawn.Shades = gapCurves(&p, marks, drawn.Events), chart.EventShade(&p, drawn.Events[0])
	scene := distributionScene(&p, gapAxis(&p, drawn.Guides), drawn, marks, credible)
	if p.Several() && scene.Remark == nil && !p.IsTight() {
		scene.Remark = scene.Key
	}
	scene.Title = p.Words.Say("Difference from {0}", controlOf(&p).Name)
	chart.Narrate(&p, &scene, chart.Narration{
		Opening: p.Say("before any data there is only the prior", "no data yet, only the prior"),
	})
	if p.HasFlips() {
		scene.Headline = gapHeadline(whole)
	}
	return scene
}

// gapHeadline states the control's data, and those of the other groups unless their rows do.
func gapHeadline(p *Plan) func(step int) Text {
	all := *p
	index, _ := p.Control(p.Questions.Control)
	all.Series = slices.Concat(chart.AllSeries(p)[index:index+1], p.Series)
	if !p.InRows {
		return chart.Headline(&all)
	}
	return func(step int) Text {
		control := all.Series[0]
		c := control.States[step].Counts
		against := p.Words.Say("Against {0}, {1}", control.Name, p.Words.Fraction(c.Heads, c.Flips))
		return Text{Full: chart.Joined(" · ", chart.TimeOf(p, step), against)}
	}
}

// gapCurves names each gap, with its estimate if the lane has no room, and those probabilities that do not stand on a shade.
func gapCurves(p *Plan, marks []chart.Estimate, events []chart.Event) (curves []chart.Curve) {
	if !p.Several() {
		events = events[1:]
	}
	for k, s := range p.Series {
		label := layout.Label{Bold: true, Text: func(step int) (name, value string) {
			if len(marks) > 0 && marks[0].Marker == pen.Dot && chart.CurvesStateDots(p) {
				value = marks[0].Name + " " + marks[0].Text(marks[0].Values[k][step], step)
			}
			for _, e := range events {
				value += "\n" + e.Stated(p, s.Path.Step(step))
			}
			return s.Label, p.Number(value)
		}}
		if p.Several() {
			label.Kind = layout.CurveNumbers
		}
		curves = append(curves, chart.Curve{Part: chart.Posterior, Series: p.NameOf(s), Ink: s.Ink, Path: s.Path, Label: label})
	}
	return curves
}

// gapEvents returns the range and the gaps above the null if they are asked about, then the
// side of the control that is better, and an infinite lift if that can be seen.
func gapEvents(p *Plan) (events []chart.Event) {
	const leastSeen = 0.0005
	gap := p.Words.Say("difference")
	if p.Questions.Relative {
		gap = p.Words.Say("lift")
	}
	if r := p.Questions.Range; r != nil {
		between := givenGap(p, r.Low) + " < " + gap + " < " + withUnit(p, givenGap(p, r.High))
		events = append(events, chart.Within(p.Words.Say("P({0})", between), *r))
		events[0].Brief = p.Words.Say("P({0} to {1})", givenGap(p, r.Low), givenGap(p, r.High))
	}
	if null := p.Questions.Null; null != nil {
		events = append(events, chart.Exceeding(p.Words.Say("P({0})", gap+" > "+withUnit(p, givenGap(p, *null))), *null))
		events[len(events)-1].Brief = p.Words.Say("P({0})", "> "+givenGap(p, *null))
	}
	side, name := chart.Exceeding("", 0), p.Say("P(higher than {0})", "P(higher)", controlOf(p).Name)
	if p.Questions.BestLow {
		side.Interval = posterior.Interval{Low: math.Inf(-1), High: math.Nextafter(0, -1)}
		name = p.Say("P(lower than {0})", "P(lower)", controlOf(p).Name)
	}
	side.Name = name.Form(p.InRows)
	side.Prob = func(gap posterior.Distribution) float64 { return posterior.ProbBetter(gap, p.Questions.BestLow) }
	events = append(events, side)
	infinite := chart.Event{Name: p.Words.Say("P({0})", gap+" = ∞"), Prob: probInfinite}
	if slices.ContainsFunc(p.Series, func(s chart.Series) bool { return probInfinite(s.Path.Step(p.Last())) >= leastSeen }) {
		events = append(events, infinite)
	}
	return events
}

// gapGuides marks zero, the null, and each true gap that is known.
func gapGuides(p *Plan) []chart.Guide {
	guides := []chart.Guide{{Ink: Ink{Line: p.Theme.Text, Width: theme.Hair}, Name: p.Words.Say("no difference")}}
	for _, g := range slices.Concat(chart.Nulls(p), chart.Truths(p)) {
		if g.Name = withUnit(p, givenGap(p, g.Value)); g.Part == chart.Truth {
			g.Name = p.Words.Say("true {0}", g.Name)
		}
		if g.Value != 0 || g.Series != "" && p.InRows {
			guides = append(guides, g)
		}
	}
	return guides
}
