package render

import (
	"math"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/chart"
)

// A gap is a difference from the control or a lift over it. These frame gaps and write them.

// greatestLift stands for infinity, which a lift is over a control at 0.
const greatestLift = 1e9

// probInfinite returns the probability that a lift is infinite.
func probInfinite(gap posterior.Distribution) float64 {
	if atoms := gap.Atoms(); len(atoms) > 0 && math.IsInf(atoms[len(atoms)-1].At, 1) {
		return atoms[len(atoms)-1].Prob
	}
	return 0
}

// finiteQuantile returns a quantile of the part of a gap that is finite, or 0 if there is none.
func finiteQuantile(gap posterior.Distribution, p float64) float64 {
	finite := 1 - probInfinite(gap)
	if !(finite > 0) {
		return 0
	}
	return min(posterior.QuantileOf(gap, p*finite), greatestLift)
}

// isInPoints reports whether gaps are written in percentage points.
func isInPoints(p *Plan) bool { return p.Words.InPercent && !p.Questions.Relative }

// largeLift is the least that is written with a power of ten.
const largeLift = 1e4

// signedGap returns a gap with its sign, to the decimals of a proportion. Points have no unit.
func signedGap(p *Plan, v float64, decimals int) string {
	const digits = 3
	text := p.Words.Share(v, decimals)
	switch {
	case math.IsInf(v, 0) || math.IsNaN(v):
		return p.Words.Fixed(v, 0)
	case v >= largeLift:
		text = p.Words.SmallShare(v, digits)
	case isInPoints(p):
		text = strings.TrimSuffix(text, "%")
	}
	if v > 0 && strings.ContainsAny(text, "123456789") {
		return "+" + text
	}
	return text
}

// withUnit returns a signed gap that can be read alone.
func withUnit(p *Plan, gap string) string {
	if isInPoints(p) {
		return p.Words.Say("{0} points", gap)
	}
	return gap
}

// givenGap returns a gap that was typed, to the decimals that it needs.
func givenGap(p *Plan, v float64) string {
	const rounding, digits = 1e-9, 4
	decimals, most := 0, digits+words.Decimals(math.Abs(v))-2
	for decimals < most && math.Abs(math.Remainder(v, math.Pow10(-decimals))) > rounding*math.Abs(v) {
		decimals++
	}
	return signedGap(p, v, decimals)
}

// writeAsGaps gives all estimates and ends of a step one format, with the decimals that the narrowest gap so far deserves.
func writeAsGaps(p *Plan, marks []chart.Estimate, credible *chart.Bars) {
	const oneSD, wholePercent = 0.1587, 2 // the tail beyond it, and decimals
	decimals := chart.EachStepAtOnce(p, func(step int) (most int) {
		for _, s := range p.Series {
			gap := s.Path.Step(step)
			spread := posterior.SD(gap)
			if p.Questions.Relative { // a lift's may be infinite
				spread = (finiteQuantile(gap, 1-oneSD) - finiteQuantile(gap, oneSD)) / 2
			}
			if len(gap.Atoms()) > 0 { // points can make it 1e-50, which no flips resolve
				spread = max(spread, s.States[step].Likelihood().SD())
			}
			if most = max(most, wholePercent); spread < 1 {
				most = max(most, words.Decimals(spread))
			}
		}
		return most
	})
	for step := 1; step < len(decimals); step++ {
		decimals[step] = max(decimals[step], decimals[step-1])
	}
	for i := range marks {
		marks[i].Text = func(v float64, step int) string { return withUnit(p, signedGap(p, v, decimals[step])) }
	}
	for _, b := range credible.All() {
		b.Text = func(v float64, step int) string {
			for k := range p.Series { // a power of ten could not be read with the other ends
				if v >= largeLift && !math.IsInf(v, 1) && b.Span(k, step).Min < largeLift {
					return "> " + p.Words.Share(largeLift, decimals[step])
				}
			}
			return signedGap(p, v, decimals[step])
		}
	}
}

// gapAxis frames the gaps by their quantiles, for a lift has a long tail, and takes in the guides.
func gapAxis(p *Plan, guides []chart.Guide) Axis {
	const (
		tail, padding = 0.005, 0.15
		longestTail   = 4    // of a lift, in distances from its lower end to its median
		mostGrowth    = 12   // to take in a guide, which is otherwise an arrow
		mostShrinking = 2    // of a lift's window, on an axis that stands still
		leastShare    = 0.25 // that the result keeps of an axis that also holds a prior or a range
	)
	f := chart.Framing{Domain: Span{Min: -1, Max: 1}, ZoomBelow: 1}
	label, reach := p.Say("difference in μ from {0}", "difference", controlOf(p).Name), f.Domain
	if p.Questions.Relative {
		label, reach.Max = p.Say("lift in μ over {0}", "lift", controlOf(p).Name), math.Inf(1)
	} else if isInPoints(p) {
		unit := p.Words.Say(", in percentage points")
		label = Text{Full: label.Full + unit, Brief: label.Brief + unit}
	}
	var marked []float64
	for _, g := range guides {
		marked = append(marked, g.Value)
	}
	f.Windows = chart.EachStepAtOnce(p, func(step int) Span {
		bulk := pen.Nowhere()
		for _, s := range p.Series {
			gap := s.Path.Step(step)
			in := Span{Min: min(finiteQuantile(gap, tail), greatestLift/2), Max: finiteQuantile(gap, 1-tail)}
			if p.Questions.Relative && len(gap.Knots()) > 0 {
				median := finiteQuantile(gap, 0.5)
				in.Max = min(in.Max, median+longestTail*(median-in.Min))
			}
			bulk = bulk.Union(in)
		}
		if bulk.Width() == 0 { // a single point
			bulk = bulk.Union(pen.Only(0))
		}
		window := bulk.Padded(padding)
		if r := p.Questions.Range; r != nil { // as on an axis of μ, a range that is far off must not squeeze the gaps
			for _, end := range []float64{r.Low, r.High} {
				if both := pen.Only(end).Union(bulk).Padded(padding / 4); leastShare*both.Width() < bulk.Width() {
					window = window.Union(both)
				}
			}
		}
		for _, v := range marked {
			if both := pen.Only(v).Union(bulk).Padded(padding / 4); both.Width() < mostGrowth*bulk.Width() {
				window = window.Union(both)
			}
		}
		return window.Within(reach)
	})
	framed := *p
	if p.Questions.Relative {
		if p.Moves() && p.Steps[0] == 0 {
			f.Windows[0] = f.Windows[1] // the prior is nearly all tail
		}
		isWide := func(w Span) bool { return w.Width() > mostShrinking*f.Windows[p.Last()].Width() }
		for step, w := range f.Windows {
			if p.Layout.IsStacked() && isWide(w) { // all steps share one axis, which is for the result
				f.Windows[step] = f.Windows[p.Last()]
			}
		}
		f.Domain = f.Domain.Union(pen.UnionOf(f.Windows))
		if p.Moves() && p.Axes == Auto && slices.ContainsFunc(f.Windows, isWide) {
			framed.Axes = Follow
		}
	} else if all := pen.UnionOf(f.Windows); p.Moves() && p.Axes == Auto && all != f.Domain &&
		f.Windows[p.Last()].Width() < leastShare*all.Width() {
		framed.Axes = Follow // the prior would set ends that mean nothing, and squeeze the result
	}
	return Axis{Label: label, Spans: chart.XSpans(&framed, f), Percent: p.Words.InPercent, Points: isInPoints(p), Signed: true}
}
