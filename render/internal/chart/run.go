package chart

import (
	"math"
	"slices"

	"github.com/betaplot/betaplot/internal/when"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// The ratios by which an axis of a run grows.
const linearGrowth, logGrowth = 5, 2

// FlipsAxis returns the axis along which the flips mount, and the zooms by which it
// grows in an animation. It is of their times if they have any, and otherwise of their number.
func FlipsAxis(p *Plan) (layout.Axis, Zooms) {
	axis, upTo := timeAxis(p)
	if axis.Times == nil {
		axis, upTo = countAxis(p)
	}
	growth := float64(linearGrowth)
	if axis.Log {
		growth = logGrowth
	}
	zooms := noZooms(len(p.Steps))
	if p.Moves() && p.Axes != Fixed && p.XLim == nil {
		zooms = NewZooms(EachStep(p, func(step int) float64 { return upTo(step).Width() }), layout.SlowSteps, growth)
	}
	if p.Layout == Grid && p.Axes == Follow {
		zooms.starts = EachStep(p, func(step int) int { return step })
	}
	axis.Spans = zooms.Spans(func(_, last int) layout.Span { return upTo(last) })
	return axis, zooms
}

// countAxis returns an axis of the number of flips, logarithmic for a long run, and the span that a step needs.
func countAxis(p *Plan) (axis layout.Axis, upTo func(step int) layout.Span) {
	const logFromRatio = 100 // of the last step to the first batch
	last := p.Steps[p.Last()]
	axis = layout.Axis{Label: layout.Text{Full: p.Words.FlipsAxis(), Brief: p.Words.Say("N")}, Whole: true}
	if slices.ContainsFunc(p.Tracks, func(t sample.Track) bool { return t.States[p.Last()].Flips != last }) {
		axis.Label.Full += p.Words.Say(" in the largest group")
	}
	first := last // the end of the earliest batch
	for _, t := range p.Tracks {
		if len(t.Trace) > 1 {
			first = min(first, t.Trace[1].Step)
		}
	}
	limitsAllowLog := p.XLim == nil || p.XLim.Min > 0 && p.XLim.Max > sample.LongRun
	axis.Log = last > sample.LongRun && last >= logFromRatio*first && limitsAllowLog
	if !axis.Log {
		return axis, func(step int) layout.Span { return layout.Span{Max: float64(max(p.Steps[step], 1))} }
	}
	axis.Label.Full += p.Words.Say(" (log scale)")
	return axis, func(step int) layout.Span {
		low := math.Floor(math.Log10(float64(max(first, 1))))
		return layout.Span{Min: low, Max: math.Log10(float64(max(p.Steps[step], 10*first)))}
	}
}

// timeAxis is like countAxis. Its axis is zero unless the times have a scale, and if limits, which count flips, are set.
func timeAxis(p *Plan) (axis layout.Axis, upTo func(step int) layout.Span) {
	const margin = 0.03 // of the span, so that no mark is cut at an end
	if p.Times == nil || p.XLim != nil {
		return axis, nil
	}
	var names []string
	for _, point := range p.Tracks[0].Trace {
		names = append(names, point.Time)
	}
	scale := when.NewScale(append(names, p.Times...))
	if scale == nil {
		return axis, nil
	}
	axis = layout.Axis{Label: p.Say("time", ""), Times: scale, Whole: scale.IsWhole}
	if scale.Kind == when.Date && scale.IsWhole {
		axis.Label = p.Say("date", "")
	}
	return axis, func(step int) layout.Span {
		last := max(scale.Place(p.Times[step]), scale.Second)
		return layout.Span{Min: scale.First, Max: last}.Padded(margin)
	}
}
