package chart

import (
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pace"
	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/layer"
)

// isWorkedThrough reports whether a step is one of the first flips of one series, on which Bayes' rule is drawn at work.
func isWorkedThrough(p *Plan, step int) bool {
	return 0 < step && step <= pace.FirstSteps && p.Steps[step] == step && !p.Several() && !p.IsTight() && p.Shows(Posterior)
}

// A workedRule draws what one flip does: the curve is multiplied by the flip's
// chance at each μ, and the product is then divided by its area.
type workedRule struct {
	*Plan
	stages []layout.Stage
	shows  []showing
}

// A flip is one use of the rule.
type flip struct {
	before, after posterior.Belief
	isHeads       bool
	chance        float64 // that the belief before gave to it
}

func (r workedRule) flipOf(stage int) flip {
	s, step := r.Series[0], r.stages[stage].Step
	f := flip{before: s.Earlier(step), after: s.Belief(step), isHeads: s.New(step).Heads == 1}
	f.chance = f.chanceAt(f.before.Mean())
	return f
}

func (f flip) chanceAt(mu float64) float64 {
	if f.isHeads {
		return mu
	}
	return 1 - mu
}

// pressed returns the belief a share of the way down to the product.
func (f flip) pressed(share float64) posterior.Distribution {
	return f.times(func(mu float64) float64 { return 1 - share + share*f.chanceAt(mu) })
}

// stretched returns the product a share of the way up to the posterior.
func (f flip) stretched(share float64) posterior.Distribution {
	return f.times(func(mu float64) float64 { return f.chanceAt(mu) * (1 - share + share/f.chance) })
}

func (f flip) times(factor func(mu float64) float64) posterior.Distribution {
	knots := slices.Compact(slices.Sorted(slices.Values(slices.Concat(f.before.Knots(), f.after.Knots()))))
	return multiplied{Distribution: f.before, factor: factor, knots: knots}
}

// multiplied is a distribution whose heights are multiplied by a function of μ.
type multiplied struct {
	posterior.Distribution
	factor func(mu float64) float64
	knots  []float64
}

func (d multiplied) Knots() []float64 { return d.knots }

func (d multiplied) LogDensity() func(mu float64) float64 {
	const inside = 1e-12 // where 0 × ∞ at an end shows its limit
	logDensity := d.Distribution.LogDensity()
	return func(mu float64) float64 {
		if d.factor(mu) == 0 {
			mu = min(max(mu, inside), 1-inside)
		}
		return logDensity(mu) + math.Log(d.factor(mu))
	}
}

func (d multiplied) Atoms() []posterior.Atom {
	atoms := slices.Clone(d.Distribution.Atoms())
	for i, atom := range atoms {
		atoms[i].Prob *= d.factor(atom.At)
	}
	return atoms
}

func (r workedRule) factorOf(f flip) string {
	if f.isHeads {
		return r.Words.Say("μ")
	}
	return r.Words.Say("1 − μ")
}

func (r workedRule) remark(stage int) layout.Text {
	f := r.flipOf(stage)
	side := r.Words.Side(f.isHeads, 1)
	switch r.shows[stage] {
	case theChance:
		return r.Say("{0}: the chance of that was {1}", "{0}: its chance was {1}", side, r.factorOf(f))
	case theProduct:
		const full = "multiply by {0}: the {2} that remains is the chance we gave to {1}"
		return r.Say(full, "multiply by {0}", r.factorOf(f), side, r.totalName())
	}
	return r.Say("then divide by that {0}, so that it is 1 again", "make the {0} 1 again", r.totalName())
}

// totalName names what the probabilities add up to.
func (r workedRule) totalName() string {
	if r.Series[0].Path.HasPoints() {
		return r.Words.Say("sum")
	}
	return r.Words.Say("area")
}

// addTo draws the rule in the scene's panes of stems and of densities, which come first.
func (r workedRule) addTo(scene *layout.Scene) {
	path, pane := r.Series[0].Path, 0
	for _, ofPoints := range []bool{true, false} {
		if ofPoints && !path.HasPoints() || !ofPoints && !path.HasDensity() {
			continue
		}
		in := ruleInPane{workedRule: r, ofPoints: ofPoints, x: scene.X, y: scene.Panes[pane].Y}
		layers := []layout.Layer{in.before(), in.product(), in.arrows(), in.working(), in.chanceLine()}
		if ofPoints && path.HasDensity() {
			layers = Unnamed(layers[:len(layers)-1]) // the pane below names them, and has the line
		}
		scene.Panes[pane].Layers = slices.Concat(scene.Panes[pane].Layers, layers)
		pane++
	}
}

type ruleInPane struct {
	workedRule
	ofPoints bool
	x, y     layout.Axis
}

// layerOf returns a layer of the rule. Its drawing and its text are asked only for stages that show one of some things.
func (r ruleInPane) layerOf(
	part Part, ink theme.Ink, shown []showing,
	drawing func(style theme.Style, f flip, m layout.Moment) plot.Plotter,
	text func(f flip, stage int) (name, value string),
) layout.Layer {
	l := Moving(part, ink, func(style theme.Style, m layout.Moment) plot.Plotter {
		if !slices.Contains(shown, r.shows[m.Step]) {
			return nil
		}
		return drawing(style, r.flipOf(m.Step), m)
	})
	l.Label = layout.Label{Optional: true, Text: func(stage int) (name, value string) {
		if !slices.Contains(shown, r.shows[stage]) {
			return "", ""
		}
		return text(r.flipOf(stage), stage)
	}}
	return l
}

func (r ruleInPane) plotter(d posterior.Distribution, style theme.Style) plot.Plotter {
	if r.ofPoints {
		return &layer.Stems{Atoms: d.Atoms(), LineStyle: style.Line, Glyph: style.Glyph, FillColor: style.Fill}
	}
	return &layer.Density{Distribution: d, LineStyle: style.Line, FillColor: style.Fill, NoStems: true}
}

func (r ruleInPane) heightOf(d posterior.Distribution, mu float64) float64 {
	if !r.ofPoints {
		return DensityAt(d, mu)
	}
	atoms := d.Atoms()
	return atoms[slices.IndexFunc(atoms, func(a posterior.Atom) bool { return a.At == mu })].Prob
}

// placeOf returns the value of μ, among those of the pane, that has a share of a belief below it.
func (r ruleInPane) placeOf(b posterior.Belief, share float64) float64 {
	const edge = 0.06 // of the view, so that a pole does not draw it to an end
	mu := r.x.At(0).Within(Unit()).Padded(-edge).Clamp(posterior.QuantileOf(b, share))
	if !r.ofPoints {
		return mu
	}
	return slices.MinFunc(b.Atoms(), func(a, b posterior.Atom) int {
		return int(math.Copysign(1, math.Abs(a.At-mu)-math.Abs(b.At-mu)))
	}).At
}

// working is the curve as it is pressed down and stretched.
func (r ruleInPane) working() layout.Layer {
	ink := r.Series[0].Ink
	ink.Fill, ink.Marker = r.Theme.Tint(ink.Line, 1), pen.Dot
	l := r.layerOf(Posterior, ink, []showing{theChance, theProduct, theRescaling},
		func(style theme.Style, f flip, m layout.Moment) plot.Plotter {
			switch r.shows[m.Step] {
			case theChance:
				return r.plotter(f.before, style)
			case theProduct:
				return r.plotter(f.pressed(m.Share), style)
			}
			return r.plotter(f.stretched(m.Share), style)
		},
		func(f flip, stage int) (name, value string) {
			if r.Series[0].Path.HasPoints() && !r.ofPoints {
				value = "\n" + r.Words.Say("with the stems")
			}
			switch r.shows[stage] {
			case theChance:
				return r.totalName() + " " + r.Words.Given(1), "\n" + beforeName(r.Plan, r.stages[stage].Step) + value
			case theProduct:
				return Joined(" ", r.totalName(), r.Number(r.Words.Probability(f.chance))), value
			}
			return "", "" // it would stand under the product too
		})
	l.Label.Bold, l.Label.Place = true, layout.Over
	l.Label.Point = func(stage int) (x, y float64) {
		const heightShare = 0.4
		if r.shows[stage] != theChance && r.shows[stage] != theProduct {
			return math.NaN(), math.NaN()
		}
		f := r.flipOf(stage)
		x, d := r.placeOf(f.after, 0.5), f.pressed(1)
		if r.shows[stage] == theChance {
			x, d = r.placeOf(f.before, 0.5), f.before
		}
		if r.ofPoints {
			return x, r.heightOf(d, x)
		}
		return x, heightShare * r.heightOf(d, x)
	}
	return l
}

// before is what the working curve has left, unless the prior's curve is there.
func (r ruleInPane) before() layout.Layer {
	ink := theme.Ink{Line: r.Theme.Pale(r.Series[0].Ink.Line), Width: theme.Thin, Marker: pen.Ring}
	isDrawn := func(m layout.Moment) bool {
		stage := r.stages[m.Step]
		isInScene := stage.Seconds == 0 && !m.IsGlide() && r.Shows(Previous)
		return !isInScene && (stage.Step > 1 || r.Chain || !r.Shows(Prior))
	}
	return r.layerOf(Previous, ink, []showing{theProduct, theRescaling},
		func(style theme.Style, f flip, m layout.Moment) plot.Plotter {
			if !isDrawn(m) {
				return nil
			}
			return r.plotter(f.before, style)
		},
		func(_ flip, stage int) (name, value string) {
			if !isDrawn(layout.AtStep(stage)) {
				return "", ""
			}
			return beforeName(r.Plan, r.stages[stage].Step), ""
		})
}

// chanceLine runs from 0 to 1 on the pane's axis or, if that would hide it, on the pane's height.
func (r ruleInPane) chanceLine() layout.Layer {
	const mostTop, shareOfPane = 8, 0.9
	unit := func(stage int) float64 {
		if top := r.y.At(stage).Max; top < 1 || top > mostTop {
			return shareOfPane * top
		}
		return 1
	}
	ink := theme.Ink{Line: r.Theme.Likelihood, Width: theme.Medium, Dashes: r.Theme.Line(1).Dashes}
	l := r.layerOf(Likelihood, ink, []showing{theChance, theProduct},
		func(style theme.Style, f flip, m layout.Moment) plot.Plotter {
			return PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
				p := pen.New(c, plt)
				at := func(mu float64) vg.Point { return p.At(mu, unit(m.Step)*f.chanceAt(mu)) }
				if r.shows[m.Step] == theProduct || !m.IsGlide() { // once the coin has landed
					p.Line(style.Line, []vg.Point{at(p.Xs.Clamp(0)), at(p.Xs.Clamp(1))})
				}
			})
		},
		func(f flip, stage int) (name, value string) {
			name = r.Say("chance of {0}: {1}", "{1}", r.Words.Side(f.isHeads, 1), r.factorOf(f)).Form(r.Room.Narrow)
			if unit(stage) != 1 {
				value = "\n" + r.Words.Say("on a scale of its own")
			}
			return name, value
		})
	return l
}

// product is dotted while it is stretched, and stays so under the posterior.
func (r ruleInPane) product() layout.Layer {
	ink := theme.Ink{Line: r.Series[0].Ink.Line, Width: theme.Thin, Dashes: theme.Dotted(), Marker: pen.Ring}
	l := r.layerOf(Product, ink, []showing{theRescaling},
		func(style theme.Style, f flip, _ layout.Moment) plot.Plotter { return r.plotter(f.pressed(1), style) },
		func(flip, int) (name, value string) { return r.Words.Say("product"), "" })
	l.Of = Posterior
	return l
}

// arrows show the way down to the product at three places, and the way up from it at one.
func (r ruleInPane) arrows() layout.Layer {
	ink := theme.Ink{Line: r.Series[0].Ink.Line, Width: theme.Hair}
	l := r.layerOf(Posterior, ink, []showing{theProduct, theRescaling},
		func(style theme.Style, f flip, m layout.Moment) plot.Plotter {
			from, to, places := f.pressed(1), f.stretched(m.Share), []float64{r.placeOf(f.after, 0.5)}
			if r.shows[m.Step] == theProduct {
				from, to, style.Line.Color = f.before, f.pressed(m.Share), r.Theme.Likelihood
				places = []float64{r.placeOf(f.before, 0.3), r.placeOf(f.before, 0.5), r.placeOf(f.before, 0.7)}
			}
			return PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
				for _, mu := range slices.Compact(places) {
					r.arrow(pen.New(c, plt), style.Line, mu, r.heightOf(from, mu), r.heightOf(to, mu))
				}
			})
		},
		func(f flip, stage int) (name, value string) {
			if r.shows[stage] == theProduct {
				return "", ""
			}
			return "", r.Number("÷ " + r.Words.Probability(f.chance))
		})
	l.Label.Point = func(stage int) (x, y float64) {
		if r.shows[stage] != theRescaling {
			return math.NaN(), math.NaN()
		}
		f := r.flipOf(stage)
		x = r.placeOf(f.after, 0.5)
		return x, r.heightOf(f.stretched(0.6), x)
	}
	return l
}

// arrow draws an upright arrow between two heights, beside a stem if there is one, unless it is too short.
func (r ruleInPane) arrow(p *pen.Pen, style draw.LineStyle, mu, from, to float64) {
	const gap, head, shortest, besideStem = 0.25, 0.28, 1.1, 0.6 // em
	start, end := p.At(mu, p.Ys.Clamp(from)), p.At(mu, p.Ys.Clamp(to))
	way := vg.Length(math.Copysign(1, float64(end.Y-start.Y)))
	if !p.Xs.Contains(mu) || way*(end.Y-start.Y) < p.Ems(shortest) {
		return
	}
	if r.ofPoints {
		start.X += p.Ems(besideStem)
	}
	tip := end.Y - way*p.Ems(gap)
	x := p.Upright(style, start.X, start.Y+way*p.Ems(gap), tip)
	back := tip - way*p.Ems(2*head)
	p.Line(style, []vg.Point{{X: x - p.Ems(head), Y: back}, {X: x, Y: tip}, {X: x + p.Ems(head), Y: back}})
}
