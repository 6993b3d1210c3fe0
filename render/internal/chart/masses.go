package chart

import (
	"image/color"
	"math"

	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/layer"
)

// A Forecast is one set of bars through the steps: the distribution of a number of heads.
type Forecast struct {
	Part   Part
	Series string // as [Plan.NameOf] gives it
	Ink    theme.Ink
	At     []layer.Masses // with a nil Count where there is none
	// Between returns the distribution on the way to a step that has one, with its parameters part of the way there.
	Between func(layout.Moment) posterior.Count
	Text    func(step int) (name, value string)
}

// HeadsDomain returns an axis with room for bars from 0 to so many heads.
func HeadsDomain(flips int) layout.Span {
	const margin = 0.6
	return layout.Span{Min: -margin, Max: float64(flips) + margin}
}

// NextAxis returns the axis of the heads in so many more flips.
func NextAxis(p *Plan, flips int, f Framing) layout.Axis {
	label := layout.Text{
		Full:  p.Words.Coin("heads in the next {0}", "{H} in the next {0}", p.Words.Flips(flips)),
		Brief: p.Words.Coin("heads of the next {0}", "{H} of the next {0}", p.Words.Count(flips)),
	}
	return layout.Axis{Label: label, Spans: XSpans(p, f), Whole: true}
}

// Window returns the counts that matter at a step, at least a dozen if there are so many.
func (f Forecast) Window(step int) layout.Span {
	const leastSpread = 1.5
	m := f.At[step]
	if m.Count == nil {
		return pen.Nowhere()
	}
	return Window(m.Count.Mean(), math.Hypot(math.Sqrt(m.Count.Variance()), leastSpread), HeadsDomain(m.Most))
}

// BarInk returns the ink of the n-th set of bars, in a colour. Print tells sets apart by their depth.
func BarInk(p *Plan, n int, line color.NRGBA) theme.Ink {
	const strength = 2.4
	if p.Theme.Patterned {
		depths := []float64{3.6, 0.05, 1.7, 6, 0.8, 2.7, 7.6, 4.7}
		return theme.Ink{Line: p.Theme.Text, Width: theme.Hair, Fill: p.Theme.Tint(p.Theme.Text, depths[n%len(depths)])}
	}
	return theme.Ink{Line: line, Width: theme.Thin, Fill: p.Theme.Tint(line, strength)}
}

// BarLayers returns sets of bars side by side, each labelled by its highest. If some
// counts are marked, those are strong and the others pale.
func BarLayers(p *Plan, forecasts []Forecast) (layers []layout.Layer) {
	const unmarkedStrength, markedOpacity = 0.14, 170
	for slot, f := range forecasts {
		unmarked := theme.Mix(p.Theme.Background, f.Ink.Line, unmarkedStrength)
		text := f.Text
		if p.Questions.Mark != nil {
			if p.Theme.Patterned && len(forecasts) > 1 { // the depths of grey darken, and stay apart
				const lightest = 85
				f.Ink.Fill.A = lightest + f.Ink.Fill.A/3*2
			} else {
				f.Ink.Fill.A = max(f.Ink.Fill.A, markedOpacity)
			}
			layers = append(layers, layout.Layer{Ink: theme.Ink{Fill: unmarked}}) // for the palette
			marked := markedLabel(p, f)
			if len(forecasts) == 1 && !f.hemsIn(*p.Questions.Mark) {
				layers = append(layers, Caption(f.Part, f.Ink, marked))
			} else { // by itself, it would not say whose it is, or have no room
				text = func(step int) (name, value string) {
					name, value = f.Text(step)
					if event, chance := marked.Text(step); chance != "" {
						value += "\n" + event + " " + chance
					}
					return name, value
				}
			}
		}
		l := Moving(f.Part, f.Ink, func(style theme.Style, m layout.Moment) plot.Plotter {
			bars := f.At[m.Step]
			if m.IsGlide() && bars.Count != nil {
				bars.Count = f.Between(m)
			}
			bars.Slot, bars.Slots, bars.Outlined = slot, len(forecasts), p.Theme.Patterned
			bars.LineStyle, bars.FillColor = style.Line, style.Fill
			bars.Marked = p.Questions.Mark
			if bars.Marked != nil {
				bars.FillColor, bars.MarkColor = unmarked, style.Fill
			}
			return &bars
		})
		l.Series, l.Label = f.Series, layout.Label{Bold: true, Text: text}
		if p.Theme.Patterned && len(forecasts) > 1 {
			l.Label.InLegend = true // only a swatch can show a depth of grey
		}
		layers = append(layers, l)
	}
	return layers
}

// hemsIn reports whether some counts end up between taller bars and the near end of the axis.
func (f Forecast) hemsIn(mark posterior.CountRange) bool {
	const nearEnd, fewBars = 4, 6 // a quarter of the axis
	bars := f.At[len(f.At)-1]
	if bars.Count == nil {
		return false
	}
	mode, reach := bars.Mode(), min(bars.Most/nearEnd, fewBars)
	return mark.High < mode && mode <= reach || mark.Low > mode && bars.Most-mode <= reach
}

// markedLabel sets the probability of the marked counts by the highest of their bars.
func markedLabel(p *Plan, f Forecast) layout.Label {
	mark, name := *p.Questions.Mark, MarkName(p)
	return layout.Label{
		Bold: true,
		Point: func(step int) (x, y float64) {
			bars := f.At[step]
			if bars.Count == nil {
				return math.NaN(), math.NaN()
			}
			heads := min(max(bars.Mode(), mark.Low), mark.High, bars.Most)
			return float64(heads), bars.Count.Prob(heads)
		},
		Text: func(step int) (string, string) {
			bars := f.At[step]
			if bars.Count == nil {
				return "", ""
			}
			chance := posterior.ProbOfCounts(bars.Count, bars.Most, mark)
			if bars.Count.Variance() == 0 { // a certainty, and no rounding
				return name, p.Number("= " + p.Words.Share(chance, 0))
			}
			return name, p.Number(p.Words.IsProbability(chance))
		},
	}
}

// MarkName names the probability of the marked counts: "P(3 or more)".
func MarkName(p *Plan) string {
	mark, count := *p.Questions.Mark, p.Words.Count
	name := p.Words.Say("P({0} to {1})", count(mark.Low), count(mark.High))
	switch {
	case mark.Low == mark.High:
		name = p.Words.Say("P(exactly {0})", count(mark.Low))
	case mark.High >= sample.MaxFlips:
		name = p.Words.Say("P({0} or more)", count(mark.Low))
	case mark.Low == 0:
		name = p.Words.Say("P({0} or fewer)", count(mark.High))
	}
	return name
}
