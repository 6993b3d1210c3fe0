package kit

import (
	"fmt"
	"slices"

	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/layer"
	"github.com/betaplot/betaplot/render/layout"
	"github.com/betaplot/betaplot/render/pen"
	"github.com/betaplot/betaplot/render/theme"
)

// Distances between the rows of a lane, in em.
const (
	roomyPitch   = 1.3
	closePitch   = 1.16 // the least that has room for text
	crowdedPitch = 0.6
)

// mostLabelledRows is the number of series whose rows have room for their values.
const mostLabelledRows = 4

// Lane returns the rows under a baseline: the bars with the values of their ends,
// and the marks. Several series have a row each. Bars that are nil are left out.
func Lane(p *Plan, marks []Estimate, bars ...*Bars) layout.Lane {
	bars = slices.DeleteFunc(slices.Clone(bars), func(b *Bars) bool { return b == nil })
	lane := layout.Lane{Ink: p.Series[0].Ink, Pitch: closePitch}
	if p.Room.Height == layout.Ample {
		lane.Pitch = roomyPitch
	}
	if p.Several() {
		addSeriesRows(p, &lane, marks, bars)
	} else {
		addOwnRows(p, &lane, marks, bars)
	}
	if len(bars) > 0 && bars[0].Title != nil && p.Layout != Grid {
		addTitle(p, &lane, bars[0])
	}
	return lane
}

// addOwnRows gives each bar and mark of one series a row. The mean sits on the
// first bar, and its label is in the row beneath.
func addOwnRows(p *Plan, lane *layout.Lane, marks []Estimate, bars []*Bars) {
	for n, e := range marks {
		if n == 0 && len(bars) > 0 {
			lane.Layers = append(lane.Layers, barLayers(p, bars[0], 0, 0)...)
			lane.Rows, bars = 1, bars[1:]
			if e.Marker == pen.Dot {
				lane.Layers = append(lane.Layers, markLayer(p, e, 0, 0))
				caption := Caption(e.Part, e.Ink(p, 0), rowLabel(p, e, 0, lane.Rows))
				if p.IsTight() && !p.Asked(e.Part) {
					caption.Label = spokenOnly(caption.Label)
				} else {
					lane.Rows++
				}
				lane.Layers = append(lane.Layers, caption)
				continue
			}
		}
		mark := markLayer(p, e, 0, lane.Rows)
		mark.Label = rowLabel(p, e, 0, lane.Rows)
		lane.Layers = append(lane.Layers, mark)
		lane.Rows++
	}
	for _, b := range bars {
		lane.Layers = append(lane.Layers, barLayers(p, b, 0, lane.Rows)...)
		lane.Rows++
	}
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
	for _, e := range marks {
		if len(marks) > 1 || e.Marker != pen.Dot && len(bars) > 0 || len(bars) == 0 && lane.Pitch < closePitch {
			lane.Layers = append(lane.Layers, Key(e.Part, theme.Ink{Line: p.Theme.Muted, Marker: e.Marker}, layout.Text{Full: e.Name}))
		}
	}
}

func markLayer(p *Plan, e Estimate, k, row int) layout.Layer {
	return Layer(e.Part, e.Ink(p, k), func(style theme.Style, m Moment) plot.Plotter {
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
	bar := Layer(b.Part, ink, func(style theme.Style, m Moment) plot.Plotter {
		return &layer.Bar{Interval: b.At(k, m), At: y, LineStyle: style.Line}
	})
	if b.Value != nil {
		bar.Label = layout.Label{
			Place: layout.InRow, Optional: p.Several(),
			Point: func(step int) (float64, float64) { return b.Of[k][step].High, y },
			Text:  func(step int) (string, string) { return b.Name.Form(p.Room.Narrow), p.Number(b.Value(k, step)) },
		}
		return []layout.Layer{bar}
	}
	bar.Label.Spoken = func(step int) string { return b.Name.Full + " " + b.Stated(p, k, step) }
	end := func(place layout.Place, of func(posterior.Interval) float64, name string) layout.Layer {
		return Caption(b.Part, ink, layout.Label{
			Place: place, Optional: true, Set: fmt.Sprint("ends of row ", row), Spoken: func(int) string { return "" },
			Point: func(step int) (float64, float64) { return of(b.Of[k][step]), y },
			Text: func(step int) (string, string) {
				return "", Joined("  ", p.Number(b.Text(of(b.Of[k][step]), step)), name)
			},
		})
	}
	var name string
	if p.Several() && p.Theme.Patterned {
		name = s.Label // no colour says whose it is
	}
	return []layout.Layer{
		bar,
		end(layout.Before, func(in posterior.Interval) float64 { return in.Low }, ""),
		end(layout.After, func(in posterior.Interval) float64 { return in.High }, name),
	}
}

// addTitle names the bars in the margin, with room for the value of an end that is at the edge.
func addTitle(p *Plan, lane *layout.Lane, b *Bars) {
	const endRoom = 3.4 // em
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

// LaneKey says what a lane's bars and dots are, where they have no title or label.
func LaneKey(p *Plan, marks []Estimate, b *Bars) layout.Text {
	if b == nil {
		return layout.Text{}
	}
	if len(marks) > 0 && marks[0].Marker == pen.Dot {
		return layout.Text{
			Full:  p.Words.Say("bar: {0}; dot: {1}", b.Name.Full, marks[0].Name),
			Brief: p.Words.Say("{0} and {1}", b.Name.Form(true), marks[0].Name),
		}
	}
	return layout.Text{Full: p.Words.Say("bar: {0}", b.Name.Full), Brief: b.Name.Form(true)}
}
