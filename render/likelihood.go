package render

import (
	"math"
	"slices"

	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/layer"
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
		Parts: []chart.Part{chart.Likelihood, chart.Log, chart.Truth, chart.MLE, chart.Flips},
		Uses:  UsesData | UsesScale,
		Plan:  planLikelihood,
	}
}

func planLikelihood(p *Plan) Scene {
	const zoomBelow = 0.15
	windows := chart.EachStep(p, func(step int) Span {
		window := pen.Nowhere()
		for _, s := range p.Series {
			window = window.Union(chart.WindowOf(s.States[step].Likelihood()))
		}
		return chart.WithLandmarks(p, window)
	})
	x := chart.MuAxis(p, chart.XSpans(p, chart.Framing{Domain: chart.Unit(), Windows: windows, ZoomBelow: zoomBelow}))
	scene := Scene{Title: p.Words.Say("Likelihood of μ"), X: x}
	if p.Shows(chart.Likelihood) || !p.Shows(chart.Log) {
		scene.Panes = append(scene.Panes, likelihoodPane(p))
	}
	if p.Shows(chart.Log) {
		scene.Panes = append(scene.Panes, logLikelihoodPane(p, x, len(scene.Panes) == 0))
	}
	if p.Scale != Scaled && p.Layout == Grid {
		scene.Key = chart.Always(Text{Full: likelihoodFormula(p)})
	}
	chart.Narrate(p, &scene, chart.Narration{
		Opening: p.Say("with no data, every μ fits equally well", "every μ fits equally"),
		Effect: chart.Multiplying(p, func(factor string) Text {
			return p.Say("multiply the likelihood by {0}", "likelihood × {0}", factor)
		}),
	})
	return scene
}

// likelihoodPath is flat before any flips.
func likelihoodPath(p *Plan, s chart.Series) chart.Path {
	at := func(step int) posterior.Belief { return chart.UpdateAt(p, s, step).Flips.Likelihood() }
	if p.Chain {
		return chart.NewPath(p, func(step int) posterior.Distribution { return at(step) }, nil)
	}
	return chart.BeliefPath(p, s, at)
}

func maxLogLikelihood(p *Plan, s chart.Series, step int) float64 {
	flips := chart.UpdateAt(p, s, step).Flips
	mle, _ := flips.MLE()
	return flips.LogLikelihood(mle) + p.Scale.LogFactor(flips)
}

// likelihoodInk is orange, unless the colours stand for series.
func likelihoodInk(p *Plan, s chart.Series) Ink {
	if p.Several() || p.Theme.Patterned {
		return s.Ink
	}
	return Ink{Line: p.Theme.Likelihood, Width: theme.Bold}
}

// likelihoodPane draws each series' likelihood on the plan's scale.
func likelihoodPane(p *Plan) Pane {
	y, height := likelihoodAxis(p)
	pane := Pane{Y: y, Layers: chart.Upright(chart.Guides(p))}
	for k, s := range p.Series {
		tops := chart.EachStep(p, func(step int) float64 { return height(s, step) })
		top := func(m layout.Moment) float64 { return m.Mix(func(step int) float64 { return tops[step] }) }
		logCurve := chart.LogCurve{Path: likelihoodPath(p, s), Top: make([]float64, len(p.Steps))}
		curve := logCurve.Layer(chart.Likelihood, likelihoodInk(p, s), top)
		curve.Series = p.NameOf(s)
		curve.Label = maximumLabel(p, s, top, func(step int) string {
			return p.Words.Say("max L = {0}", p.Words.Power(maxLogLikelihood(p, s, step)/math.Ln10, chart.PowerDigits))
		})
		if p.Scale != Scaled && !y.Follows && p.Moves() && !p.Several() { // it is the axis's unit, and must never hide
			curve.Label.Place, curve.Label.Point = layout.Margin, func(int) (x, y float64) { return 1, 1 }
		}
		pane.Layers = slices.Concat(pane.Layers, atPoints(p, s, logCurve, top), withMaximum(p, k, curve, logCurve, top))
	}
	return pane
}

// atPoints marks a likelihood at the points of the prior, which are all of it that counts there.
func atPoints(p *Plan, s chart.Series, logCurve chart.LogCurve, top func(layout.Moment) float64) []Layer {
	points := s.Prior.Distribution().Atoms()
	if len(points) == 0 || len(p.Priors) > 1 {
		return nil
	}
	ink := Ink{Line: likelihoodInk(p, s).Line, Width: theme.Hair, Marker: pen.Square}
	stems := chart.Moving(chart.Likelihood, ink, func(style theme.Style, m layout.Moment) plot.Plotter {
		hump, _ := logCurve.Hump(m)
		atoms := slices.Clone(points)
		for i, atom := range atoms {
			atoms[i].Prob = top(m) * math.Exp(hump.At(atom.At))
		}
		return &layer.Stems{Atoms: atoms, LineStyle: style.Line, Glyph: style.Glyph}
	})
	stems.Series = p.NameOf(s)
	return []Layer{stems}
}

// logLikelihoodPane draws ln L itself for one curve, and else each from its maximum,
// for that falls so far as the flips mount that no one scale could show them all.
func logLikelihoodPane(p *Plan, x Axis, isAlone bool) Pane {
	pane := Pane{Y: Axis{Label: p.Say("log-likelihood ln L", "ln L")}}
	isRelative := len(p.Steps) > 1 || p.Several() || p.Peers != nil
	if isRelative {
		pane.Y.Label = p.Say("log-likelihood ln L − max ln L", "ln L − max ln L")
	}
	if isAlone && p.Scale != Scaled {
		pane.Y.Label.Full = joined(pane.Y.Label, Text{Full: likelihoodFormula(p)}).Full
	}
	var logCurves []chart.LogCurve
	for k, s := range p.Series {
		logCurve := chart.LogCurve{Path: likelihoodPath(p, s), Top: make([]float64, len(p.Steps))}
		if !isRelative {
			logCurve.Top[0] = maxLogLikelihood(p, s, 0)
		}
		top := func(layout.Moment) float64 { return logCurve.Top[0] }
		curve := logCurve.Layer(chart.Log, likelihoodInk(p, s), nil)
		curve.Label = maximumLabel(p, s, top, func(step int) string {
			return p.Words.Say("max ln L = {0}", p.Words.Fixed(maxLogLikelihood(p, s, step), 2))
		})
		curve.Series, curve.Label.Optional = p.NameOf(s), curve.Label.Optional || !isAlone
		logCurves = append(logCurves, logCurve)
		layers := withMaximum(p, k, curve, logCurve, top)
		if !isAlone { // the pane above states the MLE
			layers = append([]Layer{curve}, chart.Unnamed(layers[1:])...)
		}
		pane.Layers = append(pane.Layers, layers...)
	}
	pane.Y.Spans = chart.LogSpans(p, x, logCurves)
	guides := chart.Upright(chart.Guides(p))
	if !isAlone {
		guides = chart.Unnamed(guides) // the pane above names them
	}
	pane.Layers = append(guides, pane.Layers...)
	return pane
}

// maximumLabel gives a curve's maximum beside its top. Among several it names the
// curve, and gives the maximum only on the likelihood's own scale.
func maximumLabel(p *Plan, s chart.Series, top func(layout.Moment) float64, greatest func(step int) string) layout.Label {
	if p.Several() {
		return layout.Label{Bold: true, Text: func(step int) (name, value string) {
			if p.Scale == Scaled {
				return s.Label, ""
			}
			return s.Label, p.Number(greatest(step))
		}}
	}
	return layout.Label{
		Optional: true, Along: true, Kind: "the values of the maxima",
		Point: func(step int) (x, y float64) {
			if mle, ok := chart.UpdateAt(p, s, step).Flips.MLE(); ok {
				return mle, top(layout.AtStep(step))
			}
			return chart.Unit().Middle(), top(layout.AtStep(step)) // the likelihood is flat
		},
		Text: func(step int) (name, value string) { return "", p.Number(greatest(step)) },
	}
}

// withMaximum returns the k-th series' curve, and then its MLE at the top. Among
// several curves, whose tops may meet, the value stands by the curve's name.
func withMaximum(p *Plan, k int, curve Layer, logCurve chart.LogCurve, top func(layout.Moment) float64) []Layer {
	const roomForAll = true
	layers := []Layer{curve}
	for _, e := range chart.Estimates(p, roomForAll) {
		e.Color = likelihoodInk(p, p.Series[k]).Line
		peak := e.Peak(p, k, logCurve.Path, top)
		if stated := peak.Label.Text; p.Several() {
			peak.Label = layout.Label{}
			layers[0].Label.Text = func(step int) (string, string) {
				name, value := stated(step)
				_, greatest := curve.Label.Text(step)
				return p.Series[k].Label, chart.Joined("\n", p.Number(chart.Joined(" ", name, value)), greatest)
			}
		}
		layers = append(layers, peak)
	}
	return layers
}
