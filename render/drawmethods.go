package render

import (
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/render/internal/chart"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/internal/marks"
	"github.com/betaplot/betaplot/render/layer"
)

const (
	methodShare = 0.9  // of the pile's height
	mostMarks   = 2000 // of a method on a sheet, so that a vector file stays small
)

// marksInPanel returns a panel's share of the most marks.
func (s *sampling) marksInPanel() int {
	if s.Layout == Grid {
		return mostMarks / len(s.Steps)
	}
	return mostMarks
}

// told returns a layer that is drawn only while the draws are explained one by one.
func (s *sampling) told(ink theme.Ink, drawing func(style theme.Style, step int) plot.Plotter) Layer {
	return chart.Moving(partMethod, ink, func(style theme.Style, m layout.Moment) plot.Plotter {
		if !s.isTold(m.Step) {
			return nil
		}
		return drawing(style, m.Step)
	})
}

// rejectionPane plots the heads of each draw against its μ. One row matches the data, and is kept.
func (s *sampling) rejectionPane() Pane {
	const bandStrength, leastBand, marginShare = 0.7, 0.02, 0.04
	flips, heads, shown := float64(s.data.Flips), float64(s.data.Heads), s.marksInPanel()
	margin := max(0.6, marginShare*flips)
	y := Axis{Spans: []Span{{Min: -margin, Max: flips + margin}}, Whole: true}
	y.Label = Text{Full: s.Words.Coin("heads in {0}", "{H} in {0}", s.Words.Flips(s.data.Flips)), Brief: s.Words.Coin("heads", "{H}")}
	if len(s.Draws) > shown {
		first := s.Words.Say("first {0} draws", s.Words.Count(shown))
		y.Label = Text{Full: y.Label.Full + " · " + first, Brief: first}
	}
	blue, reach := s.Series[0].Ink.Line, max(0.5, leastBand*flips)
	band := chart.Still(partMethod, theme.Ink{Line: blue, Fill: s.Theme.Tint(blue, bandStrength)}, func(style theme.Style) plot.Plotter {
		return &marks.Stripe{Span: Span{Min: heads - reach, Max: heads + reach}, Horizontal: true, Color: style.Fill}
	})
	band.IsBackground = true
	if !s.isGrid() { // where the key says which are kept
		band.Key = s.Say("kept", "")
		band.Label = layout.Label{Bold: true, Place: layout.Margin, Point: func(int) (float64, float64) { return math.Inf(1), heads }}
	}

	// Multiples of the golden ratio spread a row's dots evenly over its height. The first stand exactly.
	height := func(i int) float64 {
		const jitter = 0.5
		if i < toldDraws {
			return float64(s.Draws[i].Heads)
		}
		_, fraction := math.Modf(0.5 + float64(i)*math.Phi)
		return float64(s.Draws[i].Heads) + jitter*(fraction-0.5)
	}
	dots := func(ink theme.Ink, kept bool) Layer {
		return chart.Moving(partMethod, ink, func(style theme.Style, m layout.Moment) plot.Plotter {
			return chart.PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
				const fewDraws = 100
				const smallDot, middleDot, largeDot = 0.085, 0.12, 0.2 // em
				p, glyph := pen.New(c, plt), style.Glyph
				switch n := s.Steps[m.Step]; {
				case n <= fewDraws:
					glyph.Radius = p.Ems(largeDot)
				case n <= shown/2:
					glyph.Radius = p.Ems(middleDot)
				default:
					glyph.Radius = p.Ems(smallDot)
				}
				var unseen plotter.XYs
				for i, d := range s.Draws[:min(s.Steps[m.Step], shown)] {
					switch {
					case d.Kept != kept:
					case p.Xs.Contains(d.Mu) && p.Ys.Contains(height(i)):
						p.Mark(glyph, p.At(d.Mu, height(i)))
					default:
						unseen = append(unseen, plotter.XY{X: d.Mu, Y: height(i)})
					}
				}
				marks.PointOut(p, glyph.Color, unseen)
			})
		})
	}
	newest := s.told(theme.Ink{Line: s.Theme.Likelihood, Marker: pen.Dot, Width: theme.Hair}, func(style theme.Style, step int) plot.Plotter {
		mark := &layer.Mark{X: s.latest(step).Mu, Y: height(s.Steps[step] - 1), GlyphStyle: style.Glyph}
		if s.latest(step).Kept {
			mark.Stem = style.Line // down to the pile
		}
		return mark
	})
	thrown, kept := dots(theme.Ink{Line: s.Theme.Prior, Marker: pen.Dot}, false), dots(theme.Ink{Line: blue, Marker: pen.Dot}, true)
	return Pane{Y: y, Share: methodShare, Layers: []Layer{band, thrown, kept, newest}}
}

// placeAfter returns where the walk is after so many steps.
func (s *sampling) placeAfter(steps int) float64 {
	if steps == 0 {
		return s.Start
	}
	return s.Draws[steps-1].Mu
}

// walkPane traces Metropolis from its start at the top down toward the pile.
func (s *sampling) walkPane() Pane {
	const growth, above, below = 8, 0.1, 0.04 // the last two are shares of the steps in view
	spanTo := func(step int) Span {
		steps := float64(max(s.Steps[step], 1))
		return Span{Min: -(1 + below) * steps, Max: above * steps}
	}
	y := Axis{Label: s.Say("step", ""), Spans: chart.EachStep(s.Plan, spanTo), Whole: true, Downward: true}
	if s.Axes == Fixed {
		y.Spans = y.Spans[s.Last():]
	} else if s.Moves() && s.Axes == Auto {
		sizes := chart.EachStep(s.Plan, func(step int) float64 { return spanTo(step).Width() })
		y.Spans = chart.NewZooms(sizes, toldDraws, growth).Growing(y.Spans)
	}
	traces := map[Span]plotter.XYs{}
	for _, span := range y.Spans {
		if traces[span] == nil {
			traces[span] = s.trace(min(int(-span.Min), len(s.Draws)))
		}
	}
	blue := s.Series[0].Ink.Line
	walk := chart.Moving(partMethod, theme.Ink{Line: blue, Width: theme.Hair}, func(style theme.Style, m layout.Moment) plot.Plotter {
		return chart.PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
			p, steps, points := pen.New(c, plt), s.Steps[m.Step], traces[y.At(m.Step)]
			if past := slices.IndexFunc(points, func(at plotter.XY) bool { return -at.Y > float64(steps) }); past >= 0 {
				points = points[:past]
			}
			p.Line(style.Line, append(p.Places(points), p.At(s.placeAfter(steps), -float64(steps))))
		})
	})
	start := chart.Still(partMethod, theme.Ink{Line: blue, Marker: pen.Dot}, func(style theme.Style) plot.Plotter {
		return &layer.Mark{X: s.Start, GlyphStyle: style.Glyph}
	})
	start.Key, start.Label.Point = s.Say("start", ""), func(int) (float64, float64) { return s.Start, 0 }
	proposal := s.told(theme.Ink{Line: s.Theme.Likelihood, Width: theme.Thin, Marker: pen.Ring}, func(style theme.Style, step int) plot.Plotter {
		steps := s.Steps[step]
		return leap(style, plotter.XY{X: s.placeAfter(steps - 1), Y: float64(1 - steps)}, plotter.XY{X: s.latest(step).Proposed, Y: -float64(steps)}, s.isAccepted(step))
	})
	return Pane{Y: y, Share: methodShare, Layers: []Layer{walk, start, proposal}}
}

func (s *sampling) isAccepted(step int) bool { return s.latest(step).Mu == s.latest(step).Proposed }

// trace returns the walk's first steps or, if they are too many to tell apart, the extremes of each run of them.
func (s *sampling) trace(steps int) plotter.XYs {
	const marksPerRun = 2
	stride, points := 1+marksPerRun*steps/(s.marksInPanel()+1), plotter.XYs{{X: s.Start}}
	for first := 1; first <= steps; first += stride {
		low, high := first, first
		for n := first; n < min(first+stride, steps+1); n++ {
			if s.placeAfter(n) < s.placeAfter(low) {
				low = n
			} else if s.placeAfter(n) > s.placeAfter(high) {
				high = n
			}
		}
		for _, n := range slices.Compact([]int{min(low, high), max(low, high)}) {
			points = append(points, plotter.XY{X: s.placeAfter(n), Y: -float64(n)})
		}
	}
	return points
}

// leap draws a proposed step, dashed if it was refused.
func leap(style theme.Style, from, to plotter.XY, isAccepted bool) plot.Plotter {
	return chart.PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
		p, line := pen.New(c, plt), style.Line
		if !isAccepted {
			line.Dashes = theme.Ink{Dashes: theme.Dashed()}.At(p.Em).Line.Dashes
		}
		p.Line(line, p.Places(plotter.XYs{from, to}))
		(&layer.Mark{X: to.X, Y: to.Y, GlyphStyle: style.Glyph}).Plot(c, plt)
	})
}

// proposalLayers draws the latest proposal on the curve, where one sees whether it leads uphill.
func (s *sampling) proposalLayers() []Layer {
	onCurve := func(mu float64) plotter.XY { return plotter.XY{X: mu, Y: chart.DensityAt(s.exact, mu)} }
	before := func(step int) plotter.XY { return onCurve(s.placeAfter(s.Steps[step] - 1)) }
	return []Layer{
		s.told(theme.Ink{Line: s.Theme.Likelihood, Width: theme.Thin, Marker: pen.Ring}, func(style theme.Style, step int) plot.Plotter {
			return leap(style, before(step), onCurve(s.latest(step).Proposed), s.isAccepted(step))
		}),
		s.told(theme.Ink{Line: s.Series[0].Ink.Line, Marker: pen.Dot}, func(style theme.Style, step int) plot.Plotter {
			return &layer.Mark{X: before(step).X, Y: before(step).Y, GlyphStyle: style.Glyph}
		}),
	}
}
