package chart

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"gonum.org/v1/plot"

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

// mostLabelledRows is the number of series whose rows have room for their values.
const mostLabelledRows = 4

// endRoom is the width of an end's value, in em.
const endRoom = 3.6

// Lane returns the rows under a baseline: an interval as a bar with the values of
// its ends, then the marks, then a spread. Several series have a row each.
// The interval and the spread may be nil.
func Lane(p *Plan, marks []Estimate, interval, spread *Bars) layout.Lane {
	lane := layout.Lane{Ink: p.Series[0].Ink, Pitch: closePitch}
	if p.Room.Height == layout.Ample {
		lane.Pitch = roomyPitch
	}
	// The narrowest is nearest the curve.
	bars := interval.All()
	slices.Reverse(bars)
	if p.Several() {
		addSeriesRows(p, &lane, marks, slices.Concat(bars, spread.All()))
	} else {
		addOwnRows(p, &lane, marks, bars, spread)
	}
	switch {
	case len(bars) > 1:
		nameRows(p, &lane, slices.Concat(bars, spread.All()))
	case interval != nil && p.Layout != Grid:
		addTitle(p, &lane, interval)
	}
	return lane
}

// addOwnRows gives each bar and mark of one series a row. The mean sits on the
// last of the first bars, and its label is in the row beneath.
func addOwnRows(p *Plan, lane *layout.Lane, marks []Estimate, bars []*Bars, spread *Bars) {
	if bars == nil {
		bars, spread = spread.All(), nil
	}
	addBars := func(bars []*Bars) {
		for _, b := range bars {
			lane.Layers = append(lane.Layers, barLayers(p, b, 0, lane.Rows)...)
			lane.Rows++
		}
	}
	addBars(bars)
	for n, e := range marks {
		mark, label := markLayer(p, e, 0, lane.Rows), rowLabel(p, e, 0, lane.Rows)
		if n == 0 && e.Marker == pen.Dot && len(bars) > 0 {
			mark = markLayer(p, e, 0, lane.Rows-1)
			if p.IsTight() && !p.Asked(e.Part) {
				label = spokenOnly(label)
				lane.Rows--
			}
		}
		mark.Label = label
		lane.Layers = append(lane.Layers, mark)
		lane.Rows++
	}
	addBars(spread.All())
}

// spokenOnly returns a label that is left out of the picture, but not of its description.
func spokenOnly(label layout.Label) layout.Label {
	return layout.Label{Spoken: func(step int) string {
		name, value := label.Text(step)
		return Joined(" ", name, value)
	}}
}

func rowLabel(p *Plan, e Estimate, k, row int) layout.Label {
	label := e.Label(p, k, func(int) float64 { return -float64(row) })
	label.Place = layout.InRow
	return label
}

// addSeriesRows gives each series a row for each bar, with its marks on the first.
func addSeriesRows(p *Plan, lane *layout.Lane, marks []Estimate, bars []*Bars) {
	if len(bars)+len(marks) == 0 {
		return
	}
	lane.Ink = theme.Ink{Line: p.Theme.Muted}
	if len(p.Series) > mostLabelledRows || p.IsTight() {
		lane.Pitch = crowdedPitch
	}
	for k := range p.Series {
		for n, b := range bars {
			lane.Layers = append(lane.Layers, barLayers(p, b, k, lane.Rows+n)...)
		}
		for n, e := range slices.Backward(marks) {
			mark := markLayer(p, e, k, lane.Rows)
			if n == 0 && len(bars) == 0 {
				mark.Label = rowLabel(p, e, k, lane.Rows)
				mark.Label.Optional = true
			}
			lane.Layers = append(lane.Layers, mark)
		}
		lane.Rows += max(1, len(bars))
	}
	isDotOnBar := len(marks) == 1 && len(bars) > 0 && marks[0].Marker == pen.Dot
	isLabelled := len(marks) == 1 && len(bars) == 0 && lane.Pitch >= closePitch
	if isDotOnBar || isLabelled {
		return
	}
	for _, e := range marks {
		ink := theme.Ink{Line: p.Theme.Muted, Marker: e.Marker}
		lane.Layers = append(lane.Layers, Key(e.Part, ink, layout.Text{Full: e.Name}))
	}
}

func markLayer(p *Plan, e Estimate, k, row int) layout.Layer {
	return Moving(e.Part, e.Ink(p, k), func(style theme.Style, m layout.Moment) plot.Plotter {
		return &layer.Mark{X: e.At(k, m), Y: -float64(row), GlyphStyle: style.Glyph}
	})
}

// barLayers returns the k-th series' bar in a row, and its labels.
func barLayers(p *Plan, b *Bars, k, row int) []layout.Layer {
	s, y := p.Series[k], -float64(row)
	ink := theme.Ink{Line: s.Ink.Line, Width: theme.Bold}
	if b.Value != nil {
		ink.Width = theme.Thin
	}
	if p.Several() {
		ink.Dashes = s.Ink.Dashes // in print, they say whose bar it is
	}
	bar := Moving(b.Part, ink, func(style theme.Style, m layout.Moment) plot.Plotter {
		return b.Plotter(k, m, marks.Bar{At: y, LineStyle: style.Line})
	})
	if b.Value != nil {
		bar.Label = layout.Label{
			Place: layout.InRow, Optional: p.Several(),
			Point: func(step int) (float64, float64) { return b.Span(k, step).Max, y },
			Text:  func(step int) (string, string) { return b.Name.Form(p.Room.Narrow), p.Number(b.Value(k, step)) },
		}
		return []layout.Layer{bar}
	}
	bar.Label.Spoken = func(step int) string { return b.Name.Full + " " + b.Stated(p, k, step) }
	if p.Layout == Grid { // a panel seldom has room on both sides
		bar.Label.Place, bar.Label.Optional = layout.InRow, true
		bar.Label.Point = func(step int) (float64, float64) { return b.Span(k, step).Middle(), y }
		bar.Label.Text = func(step int) (string, string) { return "", p.Number(b.Stated(p, k, step)) }
		return []layout.Layer{bar}
	}
	end := func(place layout.Place, set, name string, value func(step int) float64) layout.Layer {
		return Caption(b.Part, ink, layout.Label{
			Place: place, Optional: true, Set: fmt.Sprint(set, row), Spoken: func(int) string { return "" },
			Point: func(step int) (float64, float64) { return value(step), y },
			Text: func(step int) (string, string) {
				if math.IsNaN(value(step)) {
					return "", ""
				}
				return "", Joined("  ", p.Number(b.Text(value(step), step)), name)
			},
		})
	}
	const longestName = 8
	var name string
	if p.Several() && p.Theme.Patterned && utf8.RuneCountInString(s.Label) <= longestName {
		name = s.Label
	}
	// Labels choose from the last layer on, so the outer ends come last.
	return []layout.Layer{
		bar,
		end(layout.After, "gap", "", func(step int) float64 { return firstGap(b.Of[k][step]).Low }),
		end(layout.Before, "gap", "", func(step int) float64 { return firstGap(b.Of[k][step]).High }),
		end(layout.Before, "ends", "", func(step int) float64 { return b.Span(k, step).Min }),
		end(layout.After, "ends", name, func(step int) float64 { return b.Span(k, step).Max }),
	}
}

// firstGap returns what lies between the first two pieces, or NaN.
func firstGap(pieces []posterior.Interval) posterior.Interval {
	if len(pieces) < 2 {
		return posterior.Interval{Low: math.NaN(), High: math.NaN()}
	}
	return posterior.Interval{Low: pieces[0].High, High: pieces[1].Low}
}

// addTitle names the bar in the margin, with room for the value of an end that is at the edge.
func addTitle(p *Plan, lane *layout.Lane, b *Bars) {
	if p.IsTight() || p.Room.Narrow {
		lane.Title = b.Title[:1]
		return
	}
	lane.Title = b.Title
	lane.Pitch = max(lane.Pitch, closePitch*float64(len(b.Title))/float64(lane.Rows))
	if p.Shows(Numbers) {
		lane.Indent = endRoom
	}
}

// nameRows names each of several bars in the margin.
func nameRows(p *Plan, lane *layout.Lane, bars []*Bars) {
	lane.Pitch = max(lane.Pitch, closePitch)
	for range p.Series {
		for _, b := range bars {
			lane.RowNames = append(lane.RowNames, b.Tag)
		}
	}
	if !p.IsTight() && !p.Room.Narrow && p.Shows(Numbers) {
		lane.Indent = endRoom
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
		for _, each := range b.All() {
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
