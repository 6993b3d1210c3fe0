// Package layout places scenes on a sheet: headline, panels, axes and labels. It
// knows nothing of what they show.
//
// A [Scene] holds axes and layers of gonum plotters for every step of a sequence.
// [Arrange] settles every place over all steps at once, so nothing jitters, and
// returns a [Sheet] that draws any step on any vg.Canvas.
package layout

import (
	"gonum.org/v1/plot"

	"github.com/betaplot/betaplot/internal/paper"
	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/theme"
	"github.com/betaplot/betaplot/internal/when"
)

// Size is a sheet's extent.
type Size = paper.Size

// Span is a range of an axis.
type Span = pen.Span

// Scene is one figure through a sequence of steps. A step is an index from 0.
type Scene struct {
	// Title names the figure in a file's metadata and above a grid. It is also
	// the headline if there is no other.
	Title    string
	Headline func(step int) Text
	Remark   func(step int) Text // a line under the headline
	// Finding, if not nil, says in a line of its own what the marks' numbers mean. In a glide it is away, as they are.
	Finding func(step int) Text
	Strip   *Strip
	// Key, if not nil, explains marks that have no room for labels in a grid. It is the grid's remark.
	Key func(step int) Text

	// Pause, if not nil, returns the seconds that an animation waits at a step before its marks glide.
	Pause func(step int) float64

	// LeftOut names the numbers that there is no room for, in English.
	LeftOut []string

	X     Axis
	Panes []Pane // from top to bottom, over the x axis
	Table *Table // nil for none
}

// xOf returns the x axis of the n-th pane.
func (s *Scene) xOf(n int) Axis {
	for _, pane := range s.Panes[n:] {
		if pane.X != nil {
			return *pane.X
		}
	}
	return s.X
}

// Strip is a band under the headline that a plotter fills from the left.
type Strip struct {
	Layers []Layer // each has a row
	Height float64 // of a row, in em
	// Used returns how many em are taken at a step, so that the remark can follow.
	// It is infinite where the whole width is.
	Used func(step int) float64
}

// Pane is a data area.
type Pane struct {
	Y Axis
	// X, if not nil, is an axis that stays, under this pane, for it and for those above. Such a pane has no lane.
	X      *Axis
	Layers []Layer // from back to front
	Lane   Lane
	Share  float64 // its height beside the other panes; 0 means 1
	// OfPoints says that it has stems on a scale of probability, whatever its axis is called.
	OfPoints bool
	// Front, if not nil, returns the x that the marks have reached. Labels in the margin stand after it.
	Front func(step int) float64
}

// Lane is rows under a pane's baseline, at y = 0, −1, −2 and so on.
type Lane struct {
	Rows     int
	BarRows  int      // how many of the first have a label that may reach toward the title
	Pitch    float64  // from row to row, in em
	Title    []string // in the margin, a line a row, the first bold
	RowNames []string // in place of a title, a name for each row
	Ink      theme.Ink
	Layers   []Layer
}

// Layer is one ink's share of a scene.
type Layer struct {
	Part         string // the name that shows and hides it; "" is always shown
	Series       string // the name of the series that it belongs to, if there are several
	Of           string // the part that it belongs to, if that is another: an interval's shade is the posterior's
	Ink          theme.Ink
	Still        bool // the same at every step
	IsBackground bool // other marks' names may stand on its fill
	// At returns what to draw at a step, or nil, and may be called concurrently.
	At func(step int) plot.Plotter
	// Glide, if not nil, returns what to draw a share of the way from the step before.
	Glide func(step int, share float64) plot.Plotter

	// Key names the layer. The name is set beside what the layer strokes, or in a
	// legend if there is no room.
	Key   Text
	Label Label

	isAbsent func(step int) bool // nil if it never is
}

// Label says more about how a layer is named. The zero value sets its Key beside it.
type Label struct {
	// Text, if not nil, returns the name and the value at a step, in place of the
	// Key. The value may have several lines, of which an empty first one sets it under the name.
	// With neither there is no label.
	Text func(step int) (name, value string)
	// Point, if not nil, returns the place that is named, in the pane's values.
	// A place out of view is taken to the edge.
	Point func(step int) (x, y float64)
	// Glide, if not nil, returns the Point on the way from the step before, which is otherwise a straight one.
	Glide func(m Moment) (x, y float64)
	// Spoken, if not nil, stands for the text in a description.
	Spoken func(step int) string

	// From, if not nil, returns where a bar starts that ends at the Point.
	From func(m Moment) float64
	// Limit, if not nil, returns an x in a lane that the label must not pass, since a bar starts there.
	Limit func(step int) float64

	Aside    float64 // how far right of its Point the mark is drawn, in em
	Place    Place
	Bold     bool // for the name
	Close    bool // it has no line to its mark, for that could pass for a stem
	Along    bool // failing its point, it may stand by any of its strokes
	Firm     bool // in the margin it keeps its height, and others make way
	InLegend bool // it needs a swatch beside it
	Optional bool // where there is no room it is left out, not put in the legend
	// Kind says in English what it states, such as "the interval's ends". The labels
	// of a kind are shown for all series and panels or, with a notice, for none.
	Kind string
}

// Place is where a label goes. In a lane, every label is at its point's height.
type Place int

// The places.
const (
	Near   Place = iota // wherever there is room, and above if it can be
	Over                // the same, but best centred on its point
	Before              // to the left of its point
	After               // to the right of its point
	Corner              // inside the pane, from its point at a corner
	Margin              // in a column, right of the pane or of its Front
)

// Text is a label, with a shorter one for small figures if there is one.
type Text struct {
	Full, Brief string
}

// Shortest returns the brief text or, if there is none, the full one.
func (t Text) Shortest() string { return t.Form(true) }

// Form returns the full text, or the brief one if that is wanted and exists.
func (t Text) Form(brief bool) string {
	if brief && t.Brief != "" {
		return t.Brief
	}
	return t.Full
}

// Axis is a scale and its label.
type Axis struct {
	Label    Text
	Spans    []Span      // one for all steps, or one for each
	Domain   Span        // the values that there can be; zero for any
	Times    *when.Scale // if not nil, a coordinate is a place on it
	Whole    bool        // only whole numbers have ticks
	Percent  bool        // ticks are labelled in percent
	Log      bool        // a coordinate is the base-10 logarithm of the value labelled
	Signed   bool        // ticks above 0 have a plus
	Follows  bool        // its span is its step's in every stage, so it needs no zoom
	Points   bool        // with Percent, ticks are percentage points, and have no %
	Downward bool        // the values grow downward: a coordinate is the negative of the value labelled
	MayRise  bool        // its top may be raised, to make room for labels
}

// At returns the span at a step.
func (a Axis) At(step int) Span {
	if len(a.Spans) == 0 {
		return Span{Max: 1}
	}
	return a.Spans[min(max(step, 0), len(a.Spans)-1)]
}

// Moves reports whether the steps have spans of their own.
func (a Axis) Moves() bool { return len(a.Spans) > 1 }
