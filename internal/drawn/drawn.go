// Package drawn tells a canvas what the strokes and texts that follow stand for,
// so that a picture can be checked against its facts.
package drawn

import (
	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/pen"
)

// A Mark is one layer of one panel.
type Mark struct {
	Panel, Area, Layer int // indexes; an area is a pane or a lane
	Part, Series       string
	Bounds             vg.Rectangle // of the area
	Xs, Ys             pen.Span     // the values in view

	Of           string // the part that it belongs to, which may be its own
	IsBackground bool   // other marks' names may stand on its fill
	InLane       bool
	InLegend     bool // it is only the layer's key, and has no area
}

// A Label names a mark, and may state a value of it.
type Label struct {
	Mark
	Name, Value string
	HasPoint    bool    // it stands by one place, and not by a whole curve
	X, Y        float64 // that place, in the area's values
}

// A Listener is a canvas that wants to know. What it gets between Begin and End belongs to the mark or label.
type Listener interface {
	BeginMark(Mark)
	BeginLabel(Label)
	End()
}
