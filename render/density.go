package render

import (
	"math"
	"slices"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

// A density is one Beta curve through the steps.
type density struct {
	part  string
	key   Text
	ink   Ink
	betas []posterior.Beta // the zero Beta where there is nothing to draw
	// shared means that its colour belongs to no one series.
	shared bool
}

// densityScene returns the curves of a plan over μ, without a title.
func (p *Plan) densityScene() Scene {
	densities, estimators, intervals := p.densities(), p.estimators(), p.credibles()
	x := p.densityX(densities)
	pane := Pane{Y: p.densityY(x, densities), Layers: p.guides(alongX)}

	// What stands still comes first, to be drawn once.
	var front []Layer
	for _, d := range slices.Backward(densities) {
		if layers := p.densityLayers(d); layers[0].Still && d.part == "prior" {
			pane.Layers = append(pane.Layers, layers...)
		} else {
			front = append(front, layers...)
		}
	}
	p.addMarked(&pane, front, estimators, intervals)
	p.addFlips(&pane)

	if intervals != nil {
		// Beside an interval one estimate is enough, and short lines make a small GIF.
		estimators = p.chief(estimators)
	}
	readout := p.beliefReadout(estimators, intervals)
	readout.over = new(p.Series[0].Belief(p.last()).Mean())
	return Scene{X: p.muAxis(x), Panes: []Pane{pane}, Readout: readout}
}

// densities returns the curves shown, front to back. One that would lie under
// another at every step only adds its name to that one's.
func (p *Plan) densities() []density {
	var all []density
	add := func(d density, k int, at func(s sample.Series, i int) posterior.Beta) {
		d.betas = eachStep(p, func(i int) posterior.Beta { return at(p.Series[k], i) })
		if !p.shows(d.part) || !slices.ContainsFunc(d.betas, func(b posterior.Beta) bool { return b.A > 0 }) {
			return
		}
		over := slices.IndexFunc(all, func(other density) bool {
			return other.part != d.part && slices.EqualFunc(d.betas, other.betas, coincide)
		})
		sign := " = "
		if over >= 0 && d.betas[p.last()] != all[over].betas[p.last()] {
			sign = " ≈ "
		}
		switch {
		case over < 0:
			all = append(all, d)
		case !p.several() || all[over].part != "posterior":
			all[over].key = all[over].key.join(sign, d.key)
		case d.part == "likelihood" && len(p.Priors) > 1:
			all = append(all, density{part: d.part, ink: all[over].ink, shared: true,
				key: p.say("likelihood", "").join(sign, p.say("posterior of {0}", "{0}", all[over].key.Full))})
		case p.Steps[p.last()] > 0: // with no flips, the title says that all are priors
			all = append(all, density{part: d.part, ink: Ink{Line: p.Theme.Muted, Width: bold}, shared: true,
				key: p.say("posterior", "").join(sign, d.key)})
		}
	}
	for k := range p.Series {
		add(density{part: "posterior", key: p.seriesKey(k, p.say("posterior", "")), ink: p.Theme.series(k), shared: true}, k, sample.Series.Belief)
	}
	for _, k := range p.groups() {
		add(p.likelihoodDensity(k), k, func(s sample.Series, i int) posterior.Beta {
			if _, flips := p.link(s, i); flips.Flips > 0 {
				return flips.Likelihood()
			}
			return posterior.Beta{}
		})
	}
	for k := range p.Series {
		ink := Ink{Line: p.Theme.series(k).Line, Width: thin, Dashes: dashed()}
		add(density{part: "previous", key: p.say("previous posterior", "previous"), ink: ink}, k, func(s sample.Series, i int) posterior.Beta {
			if p.Steps[i] == 0 {
				return posterior.Beta{}
			}
			return s.Prior.Update(s.Before(i))
		})
	}
	carriers := p.priors()
	if p.Chain {
		carriers = p.carriers(estimator{})
	}
	for _, k := range carriers {
		d := density{part: "prior", key: p.say("prior", ""), ink: p.priorInk(k, len(carriers)), shared: len(carriers) == 1}
		add(d, k, func(s sample.Series, i int) posterior.Beta {
			prior, _ := p.link(s, i)
			return prior
		})
	}
	return all
}

// coincide reports whether a curve, if there is one, would lie under another.
func coincide(d, over posterior.Beta) bool {
	bell := min(d.A, d.B, over.A, over.B) > 100
	return d == over || d.A == 0 || bell && math.Abs(d.Mean()-over.Mean())+2*math.Abs(d.SD()-over.SD()) < d.SD()/50
}

// priorInk returns the ink of the k-th series' prior, one of so many. Each of
// several takes after its series: in colour or, in print, in its dashes.
func (p *Plan) priorInk(k, priors int) Ink {
	ink := Ink{Line: p.Theme.Axis, Width: 1.4 * thin, Dashes: dotted()}
	switch series := p.Theme.series(k); {
	case priors == 1:
	case p.Theme.Patterned:
		ink.Width, ink.Dashes = hair, series.Dashes
	default:
		ink.Line = p.Theme.fade(series.Line, 0.7)
	}
	return ink
}

func (p *Plan) likelihoodDensity(k int) density {
	d := density{part: "likelihood", key: p.say("likelihood, scaled to unit area", "likelihood"), ink: p.Theme.series(1), shared: len(p.groups()) == 1}
	if p.several() {
		d.ink = Ink{Line: p.Theme.Muted, Width: thin, Dashes: chained()}
	}
	if !d.shared {
		d.ink.Line = p.Theme.series(k).Line
	}
	return d
}

func (p *Plan) densityLayers(d density) []Layer {
	if d.betas == nil {
		return []Layer{{Part: d.part, Key: d.key, Ink: d.ink}}
	}
	layer := moving(d.part, d.key, d.ink, func(pen *pen, i int) {
		if d.betas[i].A > 0 {
			pen.density(d.betas[i])
		}
	})
	layer.Still = !slices.ContainsFunc(d.betas, func(b posterior.Beta) bool { return b != d.betas[0] })
	layers := []Layer{layer}
	if !d.shared {
		layers = p.explained(layer)
	}
	if slices.ContainsFunc(d.betas, func(b posterior.Beta) bool { return b.A > 0 && min(b.A, b.B) < 1 }) {
		layers = append(layers, p.infinityKey())
	}
	return layers
}

func (p *Plan) infinityKey() Layer {
	return Layer{Key: p.say("rises to ∞", "∞"), Ink: Ink{Line: p.Theme.Muted, Marker: arrowhead}}
}

// densityX frames the posteriors, and the other curves if they have a peak nearby.
func (p *Plan) densityX(densities []density) []Span {
	zoomBelow := 0.15
	if p.several() {
		zoomBelow = 0.6 // they must be told apart
	}
	var finals []Span
	for _, s := range p.Series {
		finals = append(finals, bulkOf(s.Belief(p.last())))
	}
	return p.xSpans(unit(), eachStep(p, func(i int) Span {
		window := nowhere()
		for _, s := range p.Series {
			window = window.union(bulkOf(s.Belief(i)))
		}
		for _, d := range densities {
			if d.betas != nil && max(d.betas[i].A, d.betas[i].B) > 1 && (d.part != "prior" || p.Axes != Follow || p.Chain) {
				window = takeIn(window, bulkOf(d.betas[i]))
			}
		}
		return p.landmarks(window)
	}), zoomBelow, finals...)
}

func (p *Plan) densityY(x []Span, densities []density) Axis {
	return Axis{Label: p.say("density", ""), Spans: p.heights(x, eachStep(p, func(i int) float64 {
		var peak float64
		for _, d := range densities {
			if d.betas != nil && d.betas[i].A > 0 {
				peak = max(peak, headroom(d.betas[i], Axis{Spans: x}.at(i)))
			}
		}
		return peak
	}))}
}
