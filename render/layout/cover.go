package layout

import (
	"image"
	"image/color"
	"math"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// A cover is a coarse map of where there is ink, a bit for each square.
type cover struct {
	origin        vg.Point
	square        vg.Length
	columns, rows int
	words         int // in a row
	bits          []uint64
}

// newCover returns an empty map of a rectangle, of at most some hundred squares a side.
func newCover(bounds vg.Rectangle, square vg.Length) *cover {
	const mostSquares = 1024
	square = max(square, bounds.Size().X/mostSquares, bounds.Size().Y/mostSquares)
	c := &cover{origin: bounds.Min, square: square}
	c.columns, c.rows = int(bounds.Size().X/square)+1, int(bounds.Size().Y/square)+1
	c.words = c.columns/64 + 1
	c.bits = make([]uint64, c.words*c.rows)
	return c
}

func (c *cover) blank() *cover {
	other := *c
	other.bits = make([]uint64, len(c.bits))
	return &other
}

// union returns a new map of the same rectangle, with the ink of some others.
func (c *cover) union(others ...*cover) *cover {
	all := c.blank()
	for _, other := range others {
		for word, bits := range other.bits {
			all.bits[word] |= bits
		}
	}
	return all
}

func (c *cover) squareOf(at vg.Point) (column, row int) {
	place := func(v, origin vg.Length, squares int) int {
		return int(min(max((v-origin)/c.square, 0), vg.Length(squares-1)))
	}
	return place(at.X, c.origin.X, c.columns), place(at.Y, c.origin.Y, c.rows)
}

// visit calls do for each word that a box touches, with the box's bits in it, until do returns false.
func (c *cover) visit(box vg.Rectangle, do func(word *uint64, mask uint64) bool) bool {
	left, bottom := c.squareOf(box.Min)
	right, top := c.squareOf(box.Max)
	for word := left / 64; word <= right/64; word++ {
		mask := ^uint64(0) << max(left-64*word, 0) & (^uint64(0) >> max(64*word+63-right, 0))
		for row := bottom; row <= top; row++ {
			if !do(&c.bits[row*c.words+word], mask) {
				return false
			}
		}
	}
	return true
}

func (c *cover) isFree(box vg.Rectangle) bool {
	return c.visit(box, func(word *uint64, mask uint64) bool { return *word&mask == 0 })
}

func (c *cover) addBox(box vg.Rectangle) {
	c.visit(box, func(word *uint64, mask uint64) bool {
		*word |= mask
		return true
	})
}

func (c *cover) addLine(from, to vg.Point) {
	along := to.Sub(from)
	if along.X == 0 || along.Y == 0 {
		c.addBox(boxOf(from, to))
		return
	}
	squares := float64(max(along.X, -along.X, along.Y, -along.Y) / c.square)
	strides := int(min(squares, float64(c.columns+c.rows))) + 1
	for i := range strides + 1 {
		column, row := c.squareOf(from.Add(along.Scale(vg.Length(i) / vg.Length(strides))))
		c.bits[row*c.words+column/64] |= 1 << (column % 64)
	}
}

func boxOf(a, b vg.Point) vg.Rectangle {
	return vg.Rectangle{Min: vg.Point{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, Max: vg.Point{X: max(a.X, b.X), Y: max(a.Y, b.Y)}}
}

func grown(box vg.Rectangle, x, y vg.Length) vg.Rectangle {
	return vg.Rectangle{Min: box.Min.Sub(vg.Point{X: x, Y: y}), Max: box.Max.Add(vg.Point{X: x, Y: y})}
}

func overlap(a, b vg.Rectangle) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}

// nearest returns the point of a box that is nearest to another, and their distance.
func nearest(box vg.Rectangle, to vg.Point) (vg.Point, vg.Length) {
	at := vg.Point{X: min(max(to.X, box.Min.X), box.Max.X), Y: min(max(to.Y, box.Min.Y), box.Max.Y)}
	return at, distance(at, to)
}

func distance(a, b vg.Point) vg.Length {
	gap := a.Sub(b)
	return vg.Length(math.Sqrt(float64(gap.Dot(gap))))
}

// solidAlpha is the opacity, of 0xffff, from which a fill keeps labels off it.
const solidAlpha = 0x6000

// A tracer is a canvas that marks a cover with what any plotter strokes or fills solid.
type tracer struct {
	cover   *cover
	isSolid bool
	keep    bool // the strokes
	strokes [][2]vg.Point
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
	var at vg.Point
	for _, part := range path {
		if math.IsNaN(float64(part.Pos.X + part.Pos.Y + part.Radius)) {
			continue
		}
		switch reach := (vg.Point{X: part.Radius, Y: part.Radius}); part.Type {
		case vg.LineComp, vg.CurveComp:
			visit(at, part.Pos)
		case vg.ArcComp:
			visit(part.Pos.Sub(reach), part.Pos.Add(reach))
		case vg.CloseComp:
			continue
		}
		at = part.Pos
	}
}

func (t *tracer) Stroke(path vg.Path) {
	edges(path, func(from, to vg.Point) {
		t.cover.addLine(from, to)
		if t.keep {
			t.strokes = append(t.strokes, [2]vg.Point{from, to})
		}
	})
}

// Fill marks from each edge down to the shape's foot.
func (t *tracer) Fill(path vg.Path) {
	if !t.isSolid {
		return
	}
	foot := vg.Length(math.Inf(1))
	edges(path, func(from, to vg.Point) { foot = min(foot, from.Y, to.Y) })
	edges(path, func(from, to vg.Point) {
		box := boxOf(from, to)
		box.Min.Y = foot
		t.cover.addBox(box)
	})
}

func (t *tracer) FillString(face font.Face, at vg.Point, text string) {
	if face.Face != nil {
		t.cover.addBox(vg.Rectangle{Min: at, Max: at.Add(vg.Point{X: face.Width(text), Y: face.Font.Size})})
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
