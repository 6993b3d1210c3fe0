package frames

import (
	"image"
	"image/color"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/graphics"
)

// A displayList is a drawing that can be played on any canvas, and on several at once.
//
// gonum's vg/recorder cannot be played concurrently, shares images with the
// caller, and takes several times the memory.
type displayList struct {
	actions []action
	numbers []float64 // the arguments of all actions, in order
	inks    []color.NRGBA
	calls   []func(vg.Canvas)                 // the actions that are too rare to need packing
	images  map[graphics.ImageID]*image.NRGBA // those that the calls draw
}

type action uint8

const (
	moveTo action = iota
	lineTo
	arc
	quadTo
	cubeTo
	closePath
	fill
	stroke
	setColor
	setWidth
	setSolid
	call
)

func (t displayList) replay(c vg.Canvas) {
	number := func() float64 { return shift(&t.numbers) }
	point := func() vg.Point { return vg.Point{X: vg.Length(number()), Y: vg.Length(number())} }
	var path vg.Path
	for _, a := range t.actions {
		switch a {
		case moveTo:
			path.Move(point())
		case lineTo:
			path.Line(point())
		case arc:
			path.Arc(point(), vg.Length(number()), number(), number())
		case quadTo:
			path.QuadTo(point(), point())
		case cubeTo:
			path.CubeTo(point(), point(), point())
		case closePath:
			path.Close()
		case fill:
			c.Fill(path)
			path = path[:0]
		case stroke:
			c.Stroke(path)
			path = path[:0]
		case setColor:
			c.SetColor(shift(&t.inks))
		case setWidth:
			c.SetLineWidth(vg.Length(number()))
		case setSolid:
			c.SetLineDash(nil, 0)
		case call:
			shift(&t.calls)(c)
		}
	}
}

// shift takes the first item off a list.
func shift[T float64 | color.NRGBA | func(vg.Canvas)](list *[]T) T {
	first := (*list)[0]
	*list = (*list)[1:]
	return first
}
