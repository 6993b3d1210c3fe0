package render

import (
	"math"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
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
		Uses:  UsesData,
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
		scene.Panes = append(scene.Panes, relativePane(p))
	}
	if p.Shows(chart.Log) {
		scene.Panes = append(scene.Panes, logLikelihoodPane(p, x, len(scene.Panes) == 0))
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
	return chart.BeliefPath(p, s, func(step int) posterior.Belief { return s.States[step].Likelihood() })
}

func maxLogLikelihood(c posterior.Counts) float64 {
	mle, _ := c.MLE()
	return c.LogLikelihood(mle)
}

// likelihoodInk is orange, unless the colours stand for series.
func likelihoodInk(p *Plan, s chart.Series) Ink {
	if p.Several() || p.Theme.Patterned {
		return s.Ink
	}
	return Ink{Line: p.Theme.Likelihood, Width: theme.Bold}
}

// relativePane draws each likelihood as a share of its maximum.
func relativePane(p *Plan) Pane {
	const top = 1.1
	y := Axis{Label: p.Say("likelihood L / max L", "L / max L"), Spans: []Span{{Max: top}}}
	pane := Pane{Y: y, Layers: chart.Upright(chart.Guides(p))}
	for k, s := range p.Series {
		logCurve := chart.LogCurve{Path: likelihoodPath(p, s), Top: make([]float64, len(p.Steps))}
		curve := logCurve.Layer(chart.Likelihood, likelihoodInk(p, s), math.Exp)
		curve.Series = p.NameOf(s)
		curve.Label = maximumLabel(p, s, 1, func(c posterior.Counts) string {
			return p.Words.Say("max L = {0}", p.Words.Power(maxLogLikelihood(c)/math.Ln10, chart.PowerDigits))
		})
		pane.Layers = append(pane.Layers, withMaximum(p, k, curve, logCurve, 1)...)
	}
	return pane
}

// logLikelihoodPane draws ln L itself for one curve, and else each from its maximum,
// for that falls so far as the flips mount that no one scale could show them all.
func logLikelihoodPane(p *Plan, x Axis, isAlone bool) Pane {
	pane := Pane{Y: Axis{Label: p.Say("log-likelihood ln L", "ln L")}}
	isRelative := len(p.Steps) > 1 || p.Several() || p.Peers != nil
	if isRelative {
		pane.Y.Label = p.Say("log-likelihood ln L − max ln L", "ln L − max ln L")
	}
	var logCurves []chart.LogCurve
	for k, s := range p.Series {
		logCurve := chart.LogCurve{Path: likelihoodPath(p, s), Top: make([]float64, len(p.Steps))}
		if !isRelative {
			logCurve.Top[0] = maxLogLikelihood(s.States[0].Counts)
		}
		curve := logCurve.Layer(chart.Log, likelihoodInk(p, s), func(log float64) float64 { return log })
		curve.Label = maximumLabel(p, s, logCurve.Top[0], func(c posterior.Counts) string {
			return p.Words.Say("max ln L = {0}", p.Words.Fixed(maxLogLikelihood(c), 2))
		})
		curve.Series, curve.Label.Optional = p.NameOf(s), curve.Label.Optional || !isAlone
		logCurves = append(logCurves, logCurve)
		layers := withMaximum(p, k, curve, logCurve, logCurve.Top[0])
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

// maximumLabel names a curve among several, and else gives its maximum beside its top.
func maximumLabel(p *Plan, s chart.Series, top float64, greatest func(posterior.Counts) string) layout.Label {
	if p.Several() {
		return layout.Label{Bold: true, Text: func(int) (name, value string) { return s.Label, "" }}
	}
	return layout.Label{
		Optional: true, Kind: "the values of the maxima",
		Point: func(step int) (x, y float64) {
			if mle, ok := s.States[step].MLE(); ok {
				return mle, top
			}
			return chart.Unit().Middle(), top // the likelihood is flat
		},
		Text: func(step int) (name, value string) { return "", p.Number(greatest(s.States[step].Counts)) },
	}
}

// withMaximum returns the k-th series' curve, and then its MLE at the top. Among
// several curves, whose tops may meet, the value stands by the curve's name.
func withMaximum(p *Plan, k int, curve Layer, logCurve chart.LogCurve, height float64) []Layer {
	const roomForAll = true
	layers := []Layer{curve}
	for _, e := range chart.Estimates(p, roomForAll) {
		e.Color = likelihoodInk(p, p.Series[k]).Line
		peak := e.Peak(p, k, logCurve.Path, func(posterior.Distribution, float64) float64 { return height })
		if stated := peak.Label.Text; p.Several() {
			peak.Label = layout.Label{}
			layers[0].Label.Text = func(step int) (string, string) {
				name, value := stated(step)
				return p.Series[k].Label, p.Number(chart.Joined(" ", name, value))
			}
		}
		layers = append(layers, peak)
	}
	return layers
}
