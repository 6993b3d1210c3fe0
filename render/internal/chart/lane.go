package chart

import (
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/internal/layout"
	"github.com/betaplot/betaplot/render/internal/marks"
	"github.com/betaplot/betaplot/render/layer"
)

// Distances between the rows of a lane, in em.
const (
	roomyPitch   = 1.3
	closePitch   = 1.16 // the least that has room for text
	crowdedPitch = 0.6
)

// The kinds of number in a lane.
const (
	intervalNumbers = "the intervals' numbers"
	innerEnds       = "the inner ends of the interval"
)

// A Lane is the rows under a baseline, with a key to what has no label in them.
type Lane struct {
	layout.Lane
	Key     layout.Text
	LeftOut []string

	plan     *Plan
	isNested bool // all levels share a row
	hasText  bool // there is room for labels
}

// NewLane returns an interval as a bar with the values of its ends, then the marks,
// then a spread. Several series have a row each. The interval and the spread may be nil.
func NewLane(p *Plan, marks []Estimate, interval, spread *Bars) Lane {
	const mostLabelledRows, mostOfPanel = 4, 0.5
	l := Lane{Lane: layout.Lane{Ink: p.Series[0].Ink, Pitch: closePitch}, Key: LaneKey(p, marks, interval), plan: p}
	if p.Room.Height == layout.Ample || slices.ContainsFunc(marks, func(e Estimate) bool { return formula.HasAccent(e.Name) }) {
		l.Pitch = roomyPitch
	}
	// The narrowest is nearest the curve.
	bars := interval.All()
	slices.Reverse(bars)
	l.hasText = !p.Several() || len(p.Series) <= mostLabelledRows && !p.IsTight() || p.Asked(Numbers)
	if rows := len(p.Series) * len(bars); p.Several() && len(interval.Levels()) > 1 && !p.Questions.BothIntervals &&
		float64(rows)*l.Pitch > mostOfPanel*p.Room.PanelHeight {
		// A row for each level would take the curves' room, so the narrower lie on the widest.
		l.isNested, bars = true, []*Bars{interval}
		l.LeftOut = append(l.LeftOut, "the ends of the narrower intervals")
	}
	if p.Several() {
		l.addSeriesRows(marks, slices.Concat(bars, spread.All()))
	} else {
		l.addOwnRows(marks, bars, spread)
	}
	switch {
	case len(bars) > 1:
		l.nameRows(slices.Concat(bars, spread.All()))
	case interval != nil && p.Layout != Grid:
		l.addTitle(interval)
	}
	return l
}

// Under puts the lane under one of a scene's panes.
func (l Lane) Under(scene *layout.Scene, pane int) {
	scene.Panes[pane].Lane, scene.Key = l.Lane, Always(l.Key)
	if l.plan.Shows(Numbers) {
		scene.LeftOut = append(scene.LeftOut, l.LeftOut...)
	}
}

// addOwnRows gives each bar and mark of one series a row. The mean sits on the
// last of the first bars, and its label is in the row beneath.
func (l *Lane) addOwnRows(marks []Estimate, bars []*Bars, spread *Bars) {
	p := l.plan
	if bars == nil {
		bars, spread = spread.All(), nil
	}
	for n, b := range bars {
		l.addBar(b, 0)
		if n == len(bars)-1 && len(marks) > 0 && marks[0].Marker == pen.Dot {
			l.addDot(marks[0], b)
			marks = marks[1:]
		} else if b.Value == nil && p.Layout == Grid {
			l.addNumbersRow(nil, b)
		}
	}
	for _, e := range marks {
		l.addMark(e, 0, l.Rows).Label = l.rowLabel(e, 0, layout.Near)
		l.Rows++
	}
	for _, b := range spread.All() {
		l.addBar(b, 0)
	}
}

// addDot sets the mean on the bar in the last row, and its label beneath.
func (l *Lane) addDot(mean Estimate, b *Bars) {
	p, dot := l.plan, l.addMark(mean, 0, l.Rows-1)
	dot.Label = l.rowLabel(mean, 0, layout.Over)
	switch {
	case b.Value == nil && p.Layout == Grid:
		dot.Label = spokenOnly(dot.Label)
		l.addNumbersRow(&mean, b)
	case b.Value != nil && p.IsTight() && !p.Asked(mean.Part): // the spread's label has it
		dot.Label = spokenOnly(dot.Label)
	default:
		l.Rows++
	}
}

// addNumbersRow states a bar of a grid under it, after the mean if that is not
// nil, for a panel seldom has room on both sides.
func (l *Lane) addNumbersRow(mean *Estimate, b *Bars) {
	const leastPanelHeight = 11.5 // em
	p, y := l.plan, -float64(l.Rows)
	if p.Room.PanelHeight < leastPanelHeight && !p.Asked(Numbers) || !p.Shows(Numbers) {
		l.LeftOut = append(l.LeftOut, intervalNumbers)
		return
	}
	l.Rows++
	var name string
	if mean != nil && !p.Room.Narrow {
		name = mean.Name
	}
	l.add(0, Caption(b.Part, p.Series[0].Ink, layout.Label{
		Place: layout.Over, Optional: true, Kind: intervalNumbers, Spoken: unspoken,
		Point: func(step int) (float64, float64) {
			if mean != nil {
				return mean.Values[0][step], y
			}
			return b.Span(0, step).Middle(), y
		},
		Text: func(step int) (string, string) {
			if math.IsNaN(b.Span(0, step).Min) {
				return "", ""
			}
			if mean != nil {
				return name, mean.Text(mean.Values[0][step], step) + "  " + b.Stated(p, 0, step)
			}
			return "", b.Stated(p, 0, step)
		},
	}))
}

func unspoken(int) string { return "" }

// spokenOnly returns a label that is left out of the picture, but not of its description.
func spokenOnly(label layout.Label) layout.Label {
	return layout.Label{Spoken: func(step int) string {
		name, value := label.Text(step)
		return Joined(" ", name, value)
	}}
}

// rowLabel returns the label of the k-th series' estimate, for the next row.
func (l *Lane) rowLabel(e Estimate, k int, place layout.Place) layout.Label {
	y := -float64(l.Rows)
	label := e.Label(l.plan, k, func(int) float64 { return y })
	label.Place, label.Glide = place, func(m layout.Moment) (float64, float64) { return e.At(k, m), y }
	return label
}

// addSeriesRows gives each series a row for each bar, with its marks on the first.
func (l *Lane) addSeriesRows(marks []Estimate, bars []*Bars) {
	if len(bars)+len(marks) == 0 {
		return
	}
	p := l.plan
	l.Ink = theme.Ink{Line: p.Theme.Muted}
	if !l.hasText {
		l.Pitch, l.LeftOut = crowdedPitch, append(l.LeftOut, intervalNumbers)
	}
	isLabelled := len(marks) == 1 && len(bars) == 0 && l.hasText
	for k := range p.Series {
		row := l.Rows
		for _, b := range bars {
			l.addBar(b, k)
		}
		for _, e := range slices.Backward(marks) {
			mark := l.addMark(e, k, row)
			if mark.Label = l.rowLabel(e, k, layout.Near); !isLabelled {
				mark.Label = spokenOnly(mark.Label)
			}
		}
		l.Rows = max(l.Rows, row+1)
	}
	for _, e := range marks {
		isStated := e.Marker == pen.Dot && (CurvesStateDots(p) || len(bars) > 0 && bars[0].StatesMean)
		if !isLabelled && !isStated {
			l.LeftOut = append(l.LeftOut, ValueOf(e.Part))
		}
	}
	if isDotOnBar := len(marks) == 1 && len(bars) > 0 && marks[0].Marker == pen.Dot; isDotOnBar || isLabelled {
		return
	}
	for _, e := range marks {
		ink := theme.Ink{Line: p.Theme.Muted, Marker: e.Marker}
		l.Layers = append(l.Layers, Key(e.Part, ink, layout.Text{Full: e.Name}))
	}
}

// add adds a layer of the k-th series, and returns it until the next is added.
func (l *Lane) add(k int, added layout.Layer) *layout.Layer {
	added.Series = l.plan.NameOf(l.plan.Series[k])
	l.Layers = append(l.Layers, added)
	return &l.Layers[len(l.Layers)-1]
}

func (l *Lane) addMark(e Estimate, k, row int) *layout.Layer {
	return l.add(k, Moving(e.Part, e.Ink(l.plan, k), func(style theme.Style, m layout.Moment) plot.Plotter {
		return &layer.Mark{X: e.At(k, m), Y: -float64(row), GlyphStyle: style.Glyph}
	}))
}

// addBar adds a row with the k-th series' bar and its labels.
func (l *Lane) addBar(b *Bars, k int) {
	p, y := l.plan, -float64(l.Rows)
	l.Rows++
	ink := theme.Ink{Line: p.Series[k].Ink.Line, Width: theme.Bold}
	if b.Value != nil {
		ink.Width = theme.Thin
	}
	if p.Several() {
		ink.Dashes = p.Series[k].Ink.Dashes // in print, they say whose bar it is
	}
	low := func(step int) float64 { return b.Span(k, step).Min }
	high := func(step int) float64 { return b.Span(k, step).Max }
	bar := l.add(k, Moving(b.Part, ink, func(style theme.Style, m layout.Moment) plot.Plotter {
		if l.isNested && b.Value == nil {
			style.Line.Width *= theme.Medium / theme.Bold // so that the dot shows on the thickest
			return b.Nested(k, m, marks.Bar{At: y, LineStyle: style.Line})
		}
		return b.Plotter(k, m, marks.Bar{At: y, LineStyle: style.Line})
	}))
	const longestName = 8
	var name string
	if p.Several() && p.Theme.Patterned && formula.Length(p.Series[k].Label) <= longestName {
		name = p.Series[k].Label
	}
	if b.Value != nil {
		what := b.Name.Form(p.Room.Narrow)
		if what == "" && name != "" && p.Shows(Numbers) {
			what = name + ":"
		}
		bar.Label = layout.Label{
			Kind: "the value of " + b.Part, From: func(m layout.Moment) float64 { return b.At(k, m)[0].Low },
			Glide: func(m layout.Moment) (float64, float64) { return b.At(k, m)[0].High, y },
			Point: func(step int) (float64, float64) { return high(step), y },
			Text:  func(step int) (string, string) { return what, p.Number(b.Value(k, step)) },
		}
		if !l.hasText {
			bar.Label = spokenOnly(bar.Label)
		}
		return
	}
	bar.Label.Spoken = func(step int) string {
		if math.IsNaN(low(step)) {
			return ""
		}
		return b.Name.Full + " " + b.Stated(p, k, step)
	}
	l.addTruth(b, k, y)
	if p.Layout == Grid || !l.hasText {
		return
	}
	l.BarRows = l.Rows
	addEnd := func(place layout.Place, kind, name string, value func(step int) float64) *layout.Layer {
		return l.add(k, Caption(b.Part, ink, layout.Label{
			Place: place, Optional: true, Kind: kind, Spoken: unspoken,
			Point: func(step int) (float64, float64) { return value(step), y },
			Text: func(step int) (string, string) {
				if math.IsNaN(value(step)) {
					return "", ""
				}
				return "", Joined("  ", p.Number(b.Text(value(step), step)), name)
			},
		}))
	}
	gapLow := func(step int) float64 { return firstGap(b.Of(k, step)).Low }
	gapHigh := func(step int) float64 { return firstGap(b.Of(k, step)).High }
	addEnd(layout.After, innerEnds, "", gapLow).Label.Limit = gapHigh
	addEnd(layout.Before, innerEnds, "", gapHigh).Label.Limit = gapLow
	addEnd(layout.Before, intervalNumbers, "", low)
	addEnd(layout.After, intervalNumbers, name, high)
}

// addTruth has the true value's rule cross a bar's row, so that one sees whether it is
// covered. It stops short where the value of an end may stand.
func (l *Lane) addTruth(b *Bars, k int, y float64) {
	const endRoom, reach, toBaseline = 9, 0.5, 1.1 // em
	above := reach
	if y == 0 {
		above = toBaseline
	}
	truth := l.plan.Series[k].Truth
	if truth == nil || !b.IsOfMu || !l.plan.Shows(Truth) {
		return
	}
	ink := TruthInk(l.plan)
	if SharedTruth(l.plan) == nil {
		ink.Line = l.plan.Series[k].Ink.Line
	}
	l.add(k, Moving(Truth, ink, func(style theme.Style, m layout.Moment) plot.Plotter {
		return PlotFunc(func(c draw.Canvas, plt *plot.Plot) {
			p, pieces := pen.New(c, plt), b.At(k, m)
			at := p.At(*truth, y)
			isNear := func(piece posterior.Interval) bool {
				return p.XAt(piece.Low)-p.Ems(endRoom) < at.X && at.X < p.XAt(piece.High)+p.Ems(endRoom)
			}
			isCovered := slices.ContainsFunc(pieces, func(piece posterior.Interval) bool { return piece.Contains(*truth) })
			if p.Xs.Contains(*truth) && (isCovered || !slices.ContainsFunc(pieces, isNear)) {
				p.Upright(style.Line, at.X, at.Y-p.Ems(reach), at.Y+p.Ems(above))
			}
		})
	})).Of = Interval
}

// firstGap returns what lies between the first two pieces, or NaN.
func firstGap(pieces []posterior.Interval) posterior.Interval {
	if len(pieces) < 2 {
		return posterior.Interval{Low: math.NaN(), High: math.NaN()}
	}
	return posterior.Interval{Low: pieces[0].High, High: pieces[1].Low}
}

// addTitle names the bar in the margin.
func (l *Lane) addTitle(b *Bars) {
	if l.plan.IsTight() || l.plan.Room.Narrow || !l.hasText {
		l.Title = []string{b.Tag}
		return
	}
	l.Title = b.Title
	l.Pitch = max(l.Pitch, closePitch*float64(len(b.Title))/float64(l.Rows))
}

// nameRows names each of several bars in the margin.
func (l *Lane) nameRows(bars []*Bars) {
	l.Pitch = max(l.Pitch, closePitch)
	hasNumbersRows := l.plan.Layout == Grid && !l.plan.Several() && l.LeftOut == nil
	for range l.plan.Series {
		for _, b := range bars {
			l.RowNames = append(l.RowNames, b.Tag)
			if hasNumbersRows {
				l.RowNames = append(l.RowNames, "")
			}
		}
	}
}

// LaneKey says what a lane's bars and dots are, where they have no title or label.
func LaneKey(p *Plan, marks []Estimate, b *Bars) layout.Text {
	if b == nil {
		return layout.Text{}
	}
	name := b.Name
	if len(b.Others) > 0 {
		var tags []string
		for _, each := range slices.Backward(b.All()) { // as their rows go down
			tags = append(tags, each.Tag)
		}
		name = p.Say("{0} credible interval", "{0} interval", strings.Join(tags, " · "))
	}
	if len(marks) > 0 && marks[0].Marker == pen.Dot {
		return layout.Text{
			Full:  p.Words.Say("bar: {0}; dot: {1}", name.Full, marks[0].Name),
			Brief: p.Words.Say("{0} and {1}", name.Shortest(), marks[0].Name),
		}
	}
	return layout.Text{Full: p.Words.Say("bar: {0}", name.Full), Brief: name.Shortest()}
}
