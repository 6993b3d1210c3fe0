package chart

import (
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/internal/marks"
)

// Bars is an interval of every series at every step.
type Bars struct {
	Part  Part
	Name  layout.Text
	Title []string // the name in lines, for the margin
	Tag   string   // tells it from the others, such as "50%" or "95% HDI"
	// Between, if not nil, returns it in a glide, true of the curve that is then drawn. Otherwise its ends move evenly.
	Between func(k int, m layout.Moment) []posterior.Interval
	// Text words the value of an end. If Value is not nil, that and the name label the bar instead.
	Text       func(end float64, step int) string
	Value      func(k, step int) string
	StatesMean bool // its Value does

	Others      []*Bars // of narrower levels, or of the other kind
	IsOtherKind bool
	IsOfMu      bool // so that the true μ can be set against it

	spans  [][]posterior.Interval          // by series and then by step
	pieces map[[2]int][]posterior.Interval // by both, where a span has gaps
}

// All returns the bars with their others, or none for nil.
func (b *Bars) All() []*Bars {
	if b == nil {
		return nil
	}
	return append([]*Bars{b}, b.Others...)
}

// Levels returns those of the bars that are of the first kind, from the widest.
func (b *Bars) Levels() []*Bars {
	return slices.DeleteFunc(b.All(), func(each *Bars) bool { return each.IsOtherKind })
}

// Add adds the next series, from its one interval at each step.
func (b *Bars) Add(p *Plan, at func(step int) posterior.Interval) {
	b.spans = append(b.spans, EachStepAtOnce(p, at))
}

// addPieces adds the next series, from its ascending pieces at each step.
func (b *Bars) addPieces(p *Plan, at func(step int) []posterior.Interval) {
	all := EachStepAtOnce(p, at)
	b.spans = append(b.spans, EachStep(p, func(step int) posterior.Interval {
		pieces := all[step]
		if len(pieces) > 1 {
			b.pieces[[2]int{len(b.spans), step}] = pieces
		}
		return posterior.Interval{Low: pieces[0].Low, High: pieces[len(pieces)-1].High}
	}))
}

// Of returns the k-th series' pieces at a step, ascending.
func (b *Bars) Of(k, step int) []posterior.Interval {
	if pieces, ok := b.pieces[[2]int{k, step}]; ok {
		return pieces
	}
	return b.spans[k][step : step+1 : step+1]
}

// At returns the k-th series' pieces at a moment.
func (b *Bars) At(k int, m layout.Moment) []posterior.Interval {
	if m.IsGlide() && b.Between != nil {
		return b.Between(k, m)
	}
	pieces := b.Of(k, m.Step)
	if !m.IsGlide() || len(b.Of(k, m.Step-1)) != len(pieces) {
		return pieces
	}
	mixed := make([]posterior.Interval, len(pieces))
	for n := range mixed {
		mixed[n].Low = m.Mix(func(step int) float64 { return b.Of(k, step)[n].Low })
		mixed[n].High = m.Mix(func(step int) float64 { return b.Of(k, step)[n].High })
	}
	return mixed
}

// Plotter returns the k-th series' pieces at a moment, each drawn like a model. One without width is a dot.
func (b *Bars) Plotter(k int, m layout.Moment, model marks.Bar) plot.Plotter {
	var plotters []plot.Plotter
	for _, piece := range b.At(k, m) {
		bar := model
		bar.Interval = piece
		plotters = append(plotters, &bar)
	}
	return Together(plotters...)
}

// Nested draws the k-th series' intervals of one kind on one line, the narrower the thicker.
func (b *Bars) Nested(k int, m layout.Moment, model marks.Bar) plot.Plotter {
	levels := b.Levels()
	var plotters []plot.Plotter
	for n, level := range levels {
		bar := model
		if len(levels) > 1 {
			const thinnest, thickest = 0.4, 1.8 // of the usual width
			bar.Width *= vg.Length(thinnest + (thickest-thinnest)*float64(n)/float64(len(levels)-1))
		}
		if n > 0 {
			bar.Ends = draw.GlyphStyle{}
		}
		plotters = append(plotters, level.Plotter(k, m, bar))
	}
	return Together(plotters...)
}

// Span returns from where to where the k-th series' pieces reach at a step.
func (b *Bars) Span(k, step int) layout.Span {
	return layout.Span{Min: b.spans[k][step].Low, Max: b.spans[k][step].High}
}

// Contains reports whether one of the k-th series' pieces holds a value.
func (b *Bars) Contains(k, step int, value float64) bool {
	return slices.ContainsFunc(b.Of(k, step), func(piece posterior.Interval) bool { return piece.Contains(value) })
}

// Stated returns "[0.389, 0.736]".
func (b *Bars) Stated(p *Plan, k, step int) string {
	var pieces []string
	for _, piece := range b.Of(k, step) {
		pieces = append(pieces, "["+p.Words.Pair(b.Text(piece.Low, step), b.Text(piece.High, step))+"]")
	}
	return strings.Join(pieces, " ")
}
