package render

import (
	"math"

	"gonum.org/v1/plot"
)

// Scene is a figure planned for a history. A step is an index into the
// history's steps.
type Scene struct {
	Title   string
	X       Axis
	Panes   []Pane // from top to bottom, over the one x axis
	Readout Readout

	heading Text    // of its panel, if it is one of a scene's curves
	curves  []Scene // the panels of a Grid of one step and one series
}

// Pane is a data area.
type Pane struct {
	Y            Axis
	Layers       []Layer // from back to front
	Above, Below float64 // room for layers to draw outside the area, in em
}

// Layer is one ink's share of a scene.
type Layer struct {
	Part  string // the name that shows and hides it; "" is always shown
	Key   Text   // its label in the legend, if any
	Ink   Ink    // palettes are made from inks, so the plotter keeps to this one
	Still bool   // the same at every step
	// At returns what to draw at a step, and may be called concurrently. It is
	// nil for a layer that only explains others in the legend.
	At func(step int) plot.Plotter

	inView func(x, y Span) bool // of a fixed mark that the axes may leave out
}

// Text is a label, with a shorter one for small figures if there is one.
type Text struct {
	Full, Brief string
}

func (t Text) form(brief bool) string {
	if brief && t.Brief != "" {
		return t.Brief
	}
	return t.Full
}

func (t Text) join(sign string, other Text) Text {
	return Text{Full: t.Full + sign + other.Full, Brief: t.form(true) + sign + other.form(true)}
}

// Axis is a scale and its label.
type Axis struct {
	Label Text
	Spans []Span   // one for all steps, or one for each
	Whole bool     // only whole numbers have ticks
	Log   bool     // a coordinate is the base-10 logarithm of the value labelled
	Names []string // label the rows at 0, −1, −2 and so on, in place of numbers

	ofMu       bool
	needsNames bool // the sheet grows by default until every name fits
}

func (a Axis) at(step int) Span { return a.Spans[min(step, len(a.Spans)-1)] }

func (a Axis) moves() bool { return len(a.Spans) > 1 }

// Span is a range of an axis.
type Span struct {
	Min, Max float64
}

// nowhere is the span that adds nothing to a union.
func nowhere() Span { return Span{math.Inf(1), math.Inf(-1)} }

func (s Span) width() float64 { return s.Max - s.Min }

func (s Span) contains(v float64) bool { return s.Min <= v && v <= s.Max }

func (s Span) union(t Span) Span { return Span{min(s.Min, t.Min), max(s.Max, t.Max)} }

func (s Span) within(t Span) Span { return Span{max(s.Min, t.Min), min(s.Max, t.Max)} }

// padded returns the span with a share of its width added at each end.
func (s Span) padded(share float64) Span {
	return Span{s.Min - share*s.width(), s.Max + share*s.width()}
}

// Readout is the numbers printed with a scene. One row runs as text. Several
// make a table, with the fields that they share in a line above it.
type Readout struct {
	Rows []Row

	beside bool     // the table stands beside the rows of the pane
	over   *float64 // the x coordinate to centre the numbers on
}

// Row is the numbers of one series. All rows have the same fields.
type Row struct {
	Label  string
	Ink    Ink
	Fields []Field
}

// Field is one changing number. It keeps a slot as wide as its widest value.
type Field struct {
	Name   Text
	Values []string // one for each step

	equation bool // it runs as "name = value"
	rank     rank
	newLine  bool
}

func (f Field) label(brief bool) string {
	if f.equation {
		return f.Name.form(brief) + " ="
	}
	return f.Name.form(brief)
}

// A rank says when a field gives way.
type rank int

const (
	major   rank = iota
	minor        // to a lack of room
	counted      // to a panel's heading, which says the same
)
