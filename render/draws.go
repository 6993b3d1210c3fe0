package render

import (
	"cmp"
	"slices"

	"github.com/betaplot/betaplot/internal/option"
	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
)

const (
	partDraws  chart.Part = "draws"
	partMethod chart.Part = "method"

	defaultDraws = 1000
	toldDraws    = 20 // the first draws, which an animation explains one by one
)

// Draws returns the figure of random draws that pile up under the exact posterior.
// Options.Sampler makes them, and Options.Steps counts them.
func Draws() Figure {
	return Figure{
		Name:  "draws",
		About: "random draws piling up under the exact posterior",
		Examples: []string{
			"--counts 6/9 -o draws.gif",
			"--counts 6/9 --method rejection --draws 2000 -o rejection.png",
			"--counts 6/9 --method metropolis --steps 10,100,1000 -o walk.pdf",
			"--counts 6/9 --next 10 --mark 8: -o next.svg",
		},
		Parts:     []chart.Part{partDraws, partMethod, chart.Posterior, chart.Interval, chart.Mean},
		Extras:    []chart.Part{chart.Truth},
		Uses:      UsesData | UsesPriors | UsesInterval | UsesRange | UsesNext | UsesMark | UsesSampler,
		MaxSeries: 1,
		LastStep:  func(o Options) int { return cmp.Or(o.Sampler.Draws, defaultDraws) },
		Refuses:   refuseDraws,
		Plan:      planDraws,
	}
}

func refuseDraws(_ sample.History, o Options) error {
	switch {
	case o.Questions.HDI || o.Questions.BothIntervals:
		return option.Refuse("Interval", "the interval of the draws is equal-tailed")
	case o.Questions.Mark != nil && o.withDefaults().Sampler.Next == 0:
		return option.Refuse("Mark", "it marks the heads in the next flips, so it needs their number, next")
	}
	return o.Sampler.Check(o.NamedPriors()[0].Distribution())
}

// A sampling is a plan with its draws.
type sampling struct {
	*Plan
	posterior.Run
	prior, exact posterior.Belief
	data         posterior.Counts
	decimals     int      // that the posterior deserves
	mus, heads   []digest // of the draws that are kept, and of their next flips, by step
	accepted     []int    // by Metropolis, by step
}

func newSampling(p *Plan) *sampling {
	series := p.Series[0]
	s := &sampling{Plan: p, prior: series.Prior.Distribution(), exact: series.Belief(0), data: series.States[0].Counts}
	s.decimals = chart.DecimalsOf(s.exact, s.data)
	sampler := p.Sampler
	sampler.Draws = p.Steps[p.Last()]
	var err error
	if s.Run, err = sampler.Run(s.prior, s.data); err != nil {
		panic(err) // Compose has checked the sampler and the prior
	}
	s.mus = s.digests(func(d posterior.Draw) float64 { return d.Mu }, p.Questions.Range)
	if sampler.Next > 0 {
		s.heads = s.digests(func(d posterior.Draw) float64 { return float64(d.Next) }, s.marked())
	}
	accepted := 0
	s.accepted = chart.EachStep(p, func(step int) int {
		for _, d := range s.fresh(step) {
			if d.Proposed == d.Mu {
				accepted++
			}
		}
		return accepted
	})
	return s
}

// fresh returns the draws since the step before.
func (s *sampling) fresh(step int) []posterior.Draw {
	if step == 0 {
		return s.Draws[:s.Steps[0]]
	}
	return s.Draws[s.Steps[step-1]:s.Steps[step]]
}

// isTold reports whether a step is about its last draw, and not about them all.
func (s *sampling) isTold(step int) bool {
	return s.Moves() && 0 < s.Steps[step] && s.Steps[step] <= toldDraws
}

func (s *sampling) isGrid() bool { return s.Layout == Grid && len(s.Steps) > 1 }

func (s *sampling) latest(step int) posterior.Draw { return s.Draws[s.Steps[step]-1] }

func planDraws(p *Plan) Scene {
	const leastHeightForMethod = 16 // em
	s := newSampling(p)
	hasNext := p.Sampler.Next > 0
	hasMethod := p.Sampler.Method != posterior.Exact &&
		p.ShowsIf(partMethod, !hasNext && p.Room.PanelHeight >= leastHeightForMethod)
	x := s.muAxis(hasMethod)
	scene := Scene{Title: p.Words.Say("Draws from the posterior"), X: x, Panes: s.muPanes(x, hasMethod || hasNext)}
	switch {
	case hasMethod && p.Sampler.Method == posterior.Rejection:
		scene.Panes = slices.Insert(scene.Panes, 0, s.rejectionPane())
	case hasMethod:
		scene.Panes = slices.Insert(scene.Panes, 0, s.walkPane())
	}
	if hasNext {
		scene.Panes[len(scene.Panes)-1].X = &x
		s.addNext(&scene)
	} else {
		interval := func(level float64) posterior.Interval { return posterior.ETI(s.exact, level) }
		end := func(mu, greatest float64) string { return p.Words.End(mu, greatest, s.decimals) }
		s.addLane(&scene, contrast{drawn: s.mus, interval: interval, mean: s.exact.Mean(), endText: end, meanText: s.muText})
	}
	s.narrate(&scene, hasMethod)
	return scene
}

func (s *sampling) muText(mu float64) string { return s.Words.Estimate(mu, s.decimals) }

// muAxis frames the posterior and every draw that is shown.
func (s *sampling) muAxis(hasMethod bool) Axis {
	const zoomBelow, margin = 0.4, 0.02
	seen := pen.Nowhere()
	for i, d := range s.Draws {
		if d.Kept || hasMethod {
			seen = seen.Union(pen.Only(d.Mu))
		}
		if s.Sampler.Method == posterior.Metropolis && i < toldDraws {
			seen = seen.Union(pen.Only(s.Start)).Union(pen.Only(d.Proposed))
		}
	}
	window := chart.WindowOf(s.exact)
	if seen.Width() >= 0 {
		window = window.Union(seen.Padded(margin)).Within(chart.Unit())
	}
	ofMu := *s.Plan
	if s.Sampler.Next > 0 {
		ofMu.XLim = nil // it is for the heads
	}
	framing := chart.Framing{Domain: chart.Unit(), Windows: []Span{chart.WithLandmarks(s.Plan, window)}, ZoomBelow: zoomBelow}
	return chart.MuAxis(s.Plan, chart.XSpans(&ofMu, framing))
}

// muPanes returns the draws under the exact posterior: in a pane of points, of a density, or in both.
func (s *sampling) muPanes(x Axis, isShared bool) []Pane {
	name, formula := s.Say("exact posterior", "exact"), chart.Formula(s.Plan, s.exact)
	if s.data.Flips == 0 {
		name, formula = s.Say("exact prior", "exact"), chart.PriorValue(s.Plan, s.Priors[0])
	}
	if formula = s.Number(formula); formula != "" && formula[0] != '\n' {
		formula = "\n" + formula
	}
	curve := chart.Curve{
		Part: chart.Posterior, Ink: s.Series[0].Ink,
		Path:  chart.NewPath(s.Plan, func(int) posterior.Distribution { return s.exact }, nil),
		Label: layout.Label{Bold: true, Text: func(int) (string, string) { return name.Form(s.IsTight()), formula }},
	}
	if s.isGrid() {
		curve.Label = layout.Label{} // the key names it
	}
	panes := chart.Panes(s.Plan, x, chart.Drawn{Curves: []chart.Curve{curve}, Guides: chart.Truths(s.Plan)})
	if len(panes) > 1 { // the density has the whole name
		curve.Label = layout.Label{Text: func(int) (string, string) { return name.Brief, "" }}
		panes[0] = chart.Panes(s.Plan, x, chart.Drawn{Curves: []chart.Curve{curve}, Guides: chart.Truths(s.Plan)})[0]
	}
	last := &panes[len(panes)-1]
	if curve.Path.HasPoints() {
		s.addPile(&panes[0], s.pointPile(x.At(0)))
	}
	if curve.Path.HasDensity() {
		s.addPile(last, s.densityPile(x.At(0), isShared))
	}
	if s.Sampler.Method == posterior.Metropolis {
		last.Layers = append(last.Layers, s.proposalLayers()...)
	}
	if events := chart.Events(s.Plan); events != nil {
		s.addAnswer(last, x, "the range", events[0].Name, events[0].Interval, s.mus, events[0].Prob(s.exact))
	}
	return panes
}
