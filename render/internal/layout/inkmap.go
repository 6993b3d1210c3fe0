package layout

import (
	"gonum.org/v1/plot/vg"
)

// An inkMap says roughly where there is ink, a bit for each square.
type inkMap struct {
	origin        vg.Point
	square        vg.Length
	columns, rows int
	words         int // in a row
	bits          []uint64
}

// newInkMap returns an empty map of a rectangle, of at most about a thousand squares a side.
func newInkMap(bounds vg.Rectangle, square vg.Length) *inkMap {
	const mostSquares = 1024
	square = max(square, bounds.Size().X/mostSquares, bounds.Size().Y/mostSquares)
	c := &inkMap{origin: bounds.Min, square: square}
	c.columns, c.rows = int(bounds.Size().X/square)+1, int(bounds.Size().Y/square)+1
	c.words = c.columns/64 + 1
	c.bits = make([]uint64, c.words*c.rows)
	return c
}

func (c *inkMap) blank() *inkMap {
	other := *c
	other.bits = make([]uint64, len(c.bits))
	return &other
}

// add takes in the ink of another map of the same rectangle.
func (c *inkMap) add(other *inkMap) {
	for word, bits := range other.bits {
		c.bits[word] |= bits
	}
}

// without returns a copy that lacks another map's ink.
func (c *inkMap) without(other *inkMap) *inkMap {
	rest := c.blank()
	for word, bits := range c.bits {
		rest.bits[word] = bits &^ other.bits[word]
	}
	return rest
}

func (c *inkMap) squareOf(at vg.Point) (column, row int) {
	place := func(v, origin vg.Length, squares int) int {
		return int(min(max((v-origin)/c.square, 0), vg.Length(squares-1)))
	}
	return place(at.X, c.origin.X, c.columns), place(at.Y, c.origin.Y, c.rows)
}

// visit calls do for each word that a box touches, with the box's bits in it, until do returns false.
func (c *inkMap) visit(box vg.Rectangle, do func(word *uint64, mask uint64) bool) bool {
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

func (c *inkMap) isFree(box vg.Rectangle) bool {
	return c.visit(box, func(word *uint64, mask uint64) bool { return *word&mask == 0 })
}

func (c *inkMap) addBox(box vg.Rectangle) {
	c.visit(box, func(word *uint64, mask uint64) bool {
		*word |= mask
		return true
	})
}

func (c *inkMap) addLine(from, to vg.Point) {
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
