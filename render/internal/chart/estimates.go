package chart

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/layer"
)

// An Estimate is one number that sums up an update.
type Estimate struct {
	Part   Part
	Name   string
	Marker pen.Marker
	Color  color.NRGBA // when there is one series
	// Of returns NaN where there is no estimate.
	Of        func(Update) float64
	PriorFree bool // all priors of a group share it

	// Values holds it by series and then by step, and Text words one of them.
	Values [][]float64
	Text   func(value float64, step int) string

	between func(k int, m layout.Moment) float64 // nil if it moves evenly
}

func allEstimates(p *Plan) []Estimate {
	blue, orange, mle := p.Series[0].Ink.Line, p.Theme.Likelihood, p.Words.Say("MLE")
	if p.Chain {
		mle = p.Words.Say("new MLE")
	}
	return []Estimate{{
		Part: Mean, Name: p.Words.Say("mean"), Marker: pen.Dot, Color: blue,
		Of: func(u Update) float64 { return u.After.Mean() },
	}, {
		Part: Median, Name: p.Words.Say("median"), Marker: pen.Square, Color: blue,
		Of: func(u Update) float64 { return posterior.QuantileOf(u.After, 0.5) },
	}, {
		Part: MAP, Name: p.Words.Say("MAP"), Marker: pen.Diamond, Color: blue,
		Of: func(u Update) float64 { return words.OrNone(posterior.ModeOf(u.After)) },
	}, {
		Part: MLE, Name: mle, Marker: pen.Triangle, Color: orange, PriorFree: true,
		Of: func(u Update) float64 { return words.OrNone(u.Flips.MLE()) },
	}, {
		Part: PriorMean, Name: p.Words.Say("prior mean"), Marker: pen.Ring, Color: p.Theme.Prior,
		Of: func(u Update) float64 { return u.Prior.Mean() },
	}}
}

// Estimates returns those that are shown. Unless there is room for all, those
// but the mean wait to be asked for. Any that agree at every step and in every
// panel, as MAP and MLE do under a flat prior, become one whose name says so.
func Estimates(p *Plan, roomForAll bool) (shown []Estimate) {
	decimals := Decimals(p)
	for _, e := range allEstimates(p) {
		if !p.ShowsIf(e.Part, roomForAll || e.Part == Mean) {
			continue
		}
		e.Text = func(value float64, step int) string { return p.Words.Estimate(value, decimals[step]) }
		for _, s := range p.Series {
			e.Values = append(e.Values, EachStepAtOnce(p, func(step int) float64 { return e.Of(UpdateAt(p, s, step)) }))
		}
		e.between = onceBySeries(func(k int, m layout.Moment) float64 {
			u := UpdateAt(p, p.Series[k], m.Step)
			if e.Part == MLE && !p.Chain { // the new flips count in part, as they do in the curves
				counts := func(step int) posterior.Counts { return p.Series[k].States[step].Counts }
				return m.Mix(func(step int) float64 { return float64(counts(step).Heads) }) /
					m.Mix(func(step int) float64 { return float64(counts(step).Flips) })
			}
			u.After = p.Series[k].Path.At(m)
			return e.Of(u)
		})
		same := slices.IndexFunc(shown, func(other Estimate) bool { return !p.Reveals && agree(p, e, other) })
		switch {
		case !slices.ContainsFunc(slices.Concat(e.Values...), func(v float64) bool { return !math.IsNaN(v) }):
		case same < 0:
			shown = append(shown, e)
		default:
			shown[same].Name += " = " + e.Name
			if shown[same].Part == MAP && e.Part == MLE {
				shown[same].Color = e.Color
			}
		}
	}
	return shown
}

// agree reports whether two estimates are equal wherever they are drawn, in any panel.
func agree(p *Plan, e, other Estimate) bool {
	differ := func(u Update) bool { return cmp.Compare(e.Of(u), other.Of(u)) != 0 } // NaN equals NaN
	for _, panel := range p.Panels() {
		for _, s := range panel.Series {
			for step := range p.Steps {
				if differ(UpdateAt(p, s, step)) {
					return false
				}
			}
			for _, at := range s.Trace {
				if differ(updateBy(s, at.Counts)) {
					return false
				}
			}
		}
	}
	return true
}

// At returns the k-th series' estimate at a moment.
func (e Estimate) At(k int, m layout.Moment) float64 {
	if m.IsGlide() && e.between != nil {
		return e.between(k, m)
	}
	return m.Mix(func(step int) float64 { return e.Values[k][step] })
}

// Ink colours an estimate by its kind when there is one series, and by the k-th series when there are several.
func (e Estimate) Ink(p *Plan, k int) theme.Ink {
	ink := theme.Ink{Line: e.Color, Marker: e.Marker}
	if p.Several() {
		ink.Line = p.Series[k].Ink.Line
	}
	return ink
}

// Label returns the k-th series' name and value, to stand by a point at some height.
func (e Estimate) Label(p *Plan, k int, height func(step int) float64) layout.Label {
	return layout.Label{
		Kind:  ValueOf(e.Part),
		Point: func(step int) (x, y float64) { return e.Values[k][step], height(step) },
		Text: func(step int) (name, value string) {
			if math.IsNaN(e.Values[k][step]) {
				return "", ""
			}
			return e.Name, p.Number(e.Text(e.Values[k][step], step))
		},
	}
}

// Peak returns the k-th series' estimate as a stem up to the peak of a curve. That is
// as high as its density, unless a height is given.
func (e Estimate) Peak(p *Plan, k int, path Path, height func(layout.Moment) float64) layout.Layer {
	top := func(m layout.Moment) (x, y float64) {
		d := path.At(m)
		x, ok := posterior.ModeOf(d)
		if !ok {
			return math.NaN(), math.NaN()
		}
		if height != nil {
			return x, height(m)
		}
		return x, DensityAt(d, x)
	}
	ink := e.Ink(p, k)
	ink.Width = theme.Hair
	l := Moving(e.Part, ink, func(style theme.Style, m layout.Moment) plot.Plotter {
		x, y := top(m)
		return &layer.Mark{X: x, Y: y, GlyphStyle: style.Glyph, Stem: style.Line}
	})
	l.Series, l.Of = p.NameOf(p.Series[k]), Posterior
	if e.PriorFree {
		l.Of = Likelihood
	}
	l.Label = e.Label(p, k, func(step int) float64 {
		_, y := top(layout.AtStep(step))
		return y
	})
	l.Label.Glide = top
	return l
}

// DensityAt returns the height of a density.
func DensityAt(d posterior.Distribution, x float64) float64 { return math.Exp(d.LogDensity()(x)) }

// ValueOf names an estimate's number, for the notice that it is left out.
func ValueOf(part Part) string {
	if part == MAP || part == MLE {
		return "the value of the " + strings.ToUpper(part)
	}
	return "the value of " + part
}
