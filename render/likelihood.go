package render

import (
	"math"
	"slices"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

// Likelihood returns the figure of the likelihood and its logarithm.
func Likelihood() Figure {
	return Figure{
		Name:  "likelihood",
		About: "the likelihood and the log-likelihood, with their maximum",
		Examples: []string{
			"--counts 12/20 --symbol θ -o likelihood.pdf",
			"--flips 5000 -o likelihood.gif",
		},
		Parts:  []string{"likelihood", "log", "truth", "mle"},
		Extras: []string{"flips"},
		Uses:   UsesData,
		Plan:   planLikelihood,
	}
}

// A summit is a log-likelihood as its maximum and the drop from there. The
// likelihood itself underflows from about a thousand flips.
type summit struct {
	hump // of the drop, which is at most 0
	top  float64
}

func newSummit(c posterior.Counts) summit {
	mle, _ := c.MLE()
	s := summit{hump: densityHump(c.Likelihood()), top: c.LogLikelihood(mle)}
	logDensity := c.Likelihood().LogDensity()
	atPeak := logDensity(mle)
	s.at = func(mu float64) float64 { return logDensity(mu) - atPeak }
	return s
}

// reach returns the log-likelihoods that show the summit's shape in a view.
func (s summit) reach(view Span) Span {
	view = view.within(unit())
	peak := min(max(s.peak, view.Min), view.Max)
	inward := math.Copysign(view.width()/3, (view.Min+view.Max)/2-peak)
	top := s.top + max(s.at(peak), -1e12)
	depth := min(max(6, top-s.top-s.at(peak+inward)), 1e12)
	return Span{top - depth, top + depth/12}
}

func planLikelihood(p *Plan) Scene {
	x := p.xSpans(unit(), eachStep(p, func(i int) Span {
		window := nowhere()
		for _, s := range p.Series {
			window = window.union(bulkOf(s.States[i].Likelihood()))
		}
		return p.landmarks(window)
	}), 0.15)

	relative := p.summitPane("likelihood", func(_ summit, drop float64) float64 { return math.Exp(drop) })
	relative.Y = Axis{Label: p.say("likelihood L / max L", "L / max"), Spans: []Span{{0, 1.08}}}
	logarithm := p.summitPane("log", func(s summit, drop float64) float64 { return s.top + drop })
	logarithm.Y = Axis{Label: p.say("log-likelihood ln L", "ln L"), Spans: p.ySpans(x, eachStep(p, func(i int) Span {
		needed := nowhere()
		for _, s := range p.Series {
			needed = needed.union(newSummit(s.States[i].Counts).reach(Axis{Spans: x}.at(i)))
		}
		return needed
	}))}
	scene := Scene{Title: p.Words.Say("Likelihood of μ"), X: p.muAxis(x), Readout: p.likelihoodReadout()}
	if p.shows("likelihood") || !p.shows("log") {
		scene.Panes = append(scene.Panes, relative)
	}
	if p.shows("log") {
		scene.Panes = append(scene.Panes, logarithm)
	}
	p.addFlips(&scene.Panes[0])
	return scene
}

// summitPane draws each group's summit at the heights that a function gives it.
func (p *Plan) summitPane(part string, height func(s summit, drop float64) float64) Pane {
	var curves, peaks []Layer
	for k, series := range p.Series {
		key := p.seriesKey(k, p.say("likelihood", ""))
		curves = append(curves, moving(part, key, p.Theme.series(k), func(pen *pen, i int) {
			s := newSummit(series.States[i].Counts)
			curve := s.hump
			curve.at = func(mu float64) float64 { return height(s, s.at(mu)) }
			pen.curve(curve)
		}))
		for _, e := range p.estimators() {
			peaks = append(peaks, p.explained(moving(e.part, p.say("maximum, at the MLE", "MLE"), p.estimatorInk(e, k), func(pen *pen, i int) {
				s := newSummit(series.States[i].Counts)
				if top := height(s, 0); series.States[i].Flips > 0 && pen.xs.contains(s.peak) && pen.ys.contains(top) {
					at := pen.at(s.peak, top)
					at.X = pen.upright(at.X, pen.Min.Y, at.Y)
					pen.mark(at, 1)
				}
			}))...)
		}
	}
	return Pane{Layers: slices.Concat(p.truths(alongX), curves, peaks)}
}

func (p *Plan) likelihoodReadout() Readout {
	decimals := p.decimals()
	readout := p.readout(func(k int, s sample.Series) [][]Field {
		tops := eachStep(p, func(i int) float64 { return newSummit(s.States[i].Counts).top })
		likelihood := p.field(Text{Full: "max L"}, func(i int) string { return p.Words.Power(tops[i]/math.Ln10, 3) })
		logarithm := p.field(Text{Full: "max ln L"}, func(i int) string { return p.Words.Fixed(tops[i], 2) })
		likelihood.rank = minor
		return [][]Field{append(p.countFields(s), p.estimateFields(k, p.estimators(), nil, decimals)...), {likelihood, logarithm}}
	})
	readout.over = new(p.Series[0].Belief(p.last()).Mean())
	return readout
}
