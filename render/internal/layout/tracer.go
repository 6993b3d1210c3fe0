package layout

import (
	"image"
	"image/color"
	"math"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// solidAlpha is the opacity, of 0xffff, from which a fill keeps even its own label off it.
const solidAlpha = 0x6000

// A tracer is a canvas that maps what any plotter draws.
type tracer struct {
	ink, washes *inkMap // what is stroked or filled solid, and what is filled pale
	isSolid     bool
	strokes     [][2]vg.Point
	solids      [][2]vg.Point // the edges of what is filled solid before any stroke, such as an arrow
}

func (t *tracer) SetColor(ink color.Color) {
	t.isSolid = true
	if ink != nil {
		_, _, _, alpha := ink.RGBA()
		t.isSolid = alpha >= solidAlpha
	}
}

// edges visits a path as straight lines, and an arc as the diagonal of its circle's box.
func edges(path vg.Path, visit func(from, to vg.Point)) {
	var at, start vg.Point
	for _, part := range path {
		if math.IsNaN(float64(part.Pos.X + part.Pos.Y + part.Radius)) {
			continue
		}
		switch reach := (vg.Point{X: part.Radius, Y: part.Radius}); part.Type {
		case vg.LineComp, vg.CurveComp:
			visit(at, part.Pos)
		case vg.ArcComp:
			visit(part.Pos.Sub(reach), part.Pos.Add(reach))
		case vg.MoveComp:
			start = part.Pos
		case vg.CloseComp:
			visit(at, start)
			continue
		}
		at = part.Pos
	}
}

func (t *tracer) Stroke(path vg.Path) {
	edges(path, func(from, to vg.Point) {
		t.ink.addLine(from, to)
		t.strokes = append(t.strokes, [2]vg.Point{from, to})
	})
}

// Fill marks from each edge down to the shape's foot.
func (t *tracer) Fill(path vg.Path) {
	filled := t.washes
	if t.isSolid {
		filled = t.ink
	}
	foot := vg.Length(math.Inf(1))
	edges(path, func(from, to vg.Point) { foot = min(foot, from.Y, to.Y) })
	edges(path, func(from, to vg.Point) {
		box := boxOf(from, to)
		box.Min.Y = foot
		filled.addBox(box)
		if t.isSolid && len(t.strokes) == 0 {
			t.solids = append(t.solids, [2]vg.Point{from, to})
		}
	})
}

func (t *tracer) FillString(face font.Face, at vg.Point, text string) {
	if face.Face != nil {
		t.ink.addBox(vg.Rectangle{Min: at, Max: at.Add(vg.Point{X: face.Width(text), Y: face.Font.Size})})
	}
}

// The rest of vg.Canvas makes no difference to a coarse map.
func (*tracer) SetLineWidth(vg.Length)              {}
func (*tracer) SetLineDash([]vg.Length, vg.Length)  {}
func (*tracer) Rotate(float64)                      {}
func (*tracer) Translate(vg.Point)                  {}
func (*tracer) Scale(_, _ float64)                  {}
func (*tracer) Push()                               {}
func (*tracer) Pop()                                {}
func (*tracer) DrawImage(vg.Rectangle, image.Image) {}
