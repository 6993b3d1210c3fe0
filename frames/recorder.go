package frames

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/graphics"
)

// A recorder is a vg.Canvas that makes a display list. It keeps nothing that the caller can change.
type recorder struct {
	displayList
	earlierImages map[graphics.ImageID]*image.NRGBA
	err           error
}

// newRecorder expects a drawing much like the one before.
func newRecorder(before displayList) *recorder {
	r := &recorder{earlierImages: before.images}
	r.images = map[graphics.ImageID]*image.NRGBA{}
	r.actions, r.numbers = make([]action, 0, len(before.actions)), make([]float64, 0, len(before.numbers))
	return r
}

func (r *recorder) add(a action, numbers ...float64) {
	r.actions, r.numbers = append(r.actions, a), append(r.numbers, numbers...)
}

func (r *recorder) addCall(f func(vg.Canvas)) {
	r.add(call)
	r.calls = append(r.calls, f)
}

// addPath leaves out the points that are not finite, which plotter.Function
// passes on from a pole. With gaps, they break the line.
func (r *recorder) addPath(path vg.Path, gaps bool) {
	broken := true
	for _, part := range path {
		x, y := float64(part.Pos.X), float64(part.Pos.Y)
		switch control := part.Control; {
		case !isFinite(part.Pos):
			broken = broken || gaps
			continue
		case part.Type == vg.CloseComp:
			r.add(closePath)
		case part.Type == vg.ArcComp:
			r.add(arc, x, y, float64(part.Radius), part.Start, part.Angle)
		case part.Type == vg.MoveComp || broken:
			r.add(moveTo, x, y)
		case len(control) == 1:
			r.add(quadTo, float64(control[0].X), float64(control[0].Y), x, y)
		case len(control) == 2:
			first, second := control[0], control[1]
			r.add(cubeTo, float64(first.X), float64(first.Y), float64(second.X), float64(second.Y), x, y)
		default:
			r.add(lineTo, x, y)
		}
		broken = false
	}
}

func isFinite(p vg.Point) bool {
	return math.Abs(float64(p.X))+math.Abs(float64(p.Y)) <= math.MaxFloat64
}

func (r *recorder) Fill(path vg.Path) {
	r.addPath(path, false)
	r.add(fill)
}

func (r *recorder) Stroke(path vg.Path) {
	r.addPath(path, true)
	r.add(stroke)
}

func (r *recorder) SetColor(ink color.Color) {
	r.add(setColor)
	r.inks = append(r.inks, graphics.InkOf(ink))
}

func (r *recorder) SetLineWidth(width vg.Length) { r.add(setWidth, float64(width)) }

func (r *recorder) SetLineDash(pattern []vg.Length, offset vg.Length) {
	if len(pattern) == 0 {
		r.add(setSolid)
		return
	}
	pattern = slices.Clone(pattern)
	r.addCall(func(c vg.Canvas) { c.SetLineDash(pattern, offset) })
}

func (r *recorder) Rotate(angle float64)  { r.addCall(func(c vg.Canvas) { c.Rotate(angle) }) }
func (r *recorder) Translate(by vg.Point) { r.addCall(func(c vg.Canvas) { c.Translate(by) }) }
func (r *recorder) Scale(x, y float64)    { r.addCall(func(c vg.Canvas) { c.Scale(x, y) }) }
func (r *recorder) Push()                 { r.addCall(vg.Canvas.Push) }
func (r *recorder) Pop()                  { r.addCall(vg.Canvas.Pop) }

func (r *recorder) FillString(face font.Face, at vg.Point, text string) {
	if isFinite(at) {
		r.addCall(func(c vg.Canvas) { c.FillString(face, at, text) })
	}
}

// DrawImage keeps one copy of an image that is drawn again, in this frame or the next.
func (r *recorder) DrawImage(area vg.Rectangle, img image.Image) {
	pixels, err := graphics.Pixels(img)
	if err != nil {
		r.err = err
		return
	}
	id := graphics.IDOf(pixels)
	kept := cmp.Or(r.images[id], r.earlierImages[id], pixels)
	r.images[id] = kept
	r.addCall(func(c vg.Canvas) { c.DrawImage(area, kept) })
}
