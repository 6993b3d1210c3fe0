package layout

import (
	"gonum.org/v1/plot/vg"
)

// An inkMap says roughly where there is ink, a bit for each square.
type inkMap struct {
	origin        vg.Point
	square        vg.Length
	columns, rows int
	words         int      // in a row
	bits          []uint64 // nil until there is ink
}

// newInkMap returns an empty map of a rectangle, of at most about a thousand squares a side.
func newInkMap(bounds vg.Rectangle, square vg.Length) *inkMap {
	const mostSquares = 1024
	square = max(square, bounds.Size().X/mostSquares, bounds.Size().Y/mostSquares)
	c := &inkMap{origin: bounds.Min, square: square}
	c.columns, c.rows = int(bounds.Size().X/square)+1, int(bounds.Size().Y/square)+1
	c.words = c.columns/64 + 1
	return c
}

func (c *inkMap) blank() *inkMap {
	other := *c
	other.bits = nil
	return &other
}

func (c *inkMap) makeRoom() {
	if c.bits == nil {
		c.bits = make([]uint64, c.words*c.rows)
	}
}

// add takes in the ink of another map of the same rectangle.
func (c *inkMap) add(other *inkMap) {
	c.makeRoom()
	for word, bits := range other.bits {
		c.bits[word] |= bits
	}
}

// without returns a copy that lacks another map's ink.
func (c *inkMap) without(other *inkMap) *inkMap {
	rest := c.blank()
	rest.add(c)
	for word, bits := range other.bits {
		rest.bits[word] &^= bits
	}
	return rest
}

func (c *inkMap) squareOf(at vg.Point) (column, row int) {
	place := func(v, origin vg.Length, squares int) int {
		switch at := (v - origin) / c.square; { // quicker than min and max, which mind NaN
		case at >= vg.Length(squares):
			return squares - 1
		case at > 0:
			return int(at)
		}
		return 0
	}
	return place(at.X, c.origin.X, c.columns), place(at.Y, c.origin.Y, c.rows)
}

// maskOf returns the bits of a row's word that lie from one column to another.
func maskOf(word, left, right int) uint64 {
	return ^uint64(0) << max(left-64*word, 0) & (^uint64(0) >> max(64*word+63-right, 0))
}

func (c *inkMap) isFree(box vg.Rectangle) bool {
	if c.bits == nil {
		return true
	}
	left, bottom := c.squareOf(box.Min)
	right, top := c.squareOf(box.Max)
	for word := left / 64; word <= right/64; word++ {
		for row, mask := bottom, maskOf(word, left, right); row <= top; row++ {
			if c.bits[row*c.words+word]&mask != 0 {
				return false
			}
		}
	}
	return true
}

func (c *inkMap) addBox(box vg.Rectangle) {
	c.makeRoom()
	left, bottom := c.squareOf(box.Min)
	right, top := c.squareOf(box.Max)
	for word := left / 64; word <= right/64; word++ {
		for row, mask := bottom, maskOf(word, left, right); row <= top; row++ {
			c.bits[row*c.words+word] |= mask
		}
	}
}

func (c *inkMap) addLine(from, to vg.Point) {
	along := to.Sub(from)
	if along.X == 0 || along.Y == 0 {
		c.addBox(boxOf(from, to))
		return
	}
	c.makeRoom()
	squares := float64(max(along.X, -along.X, along.Y, -along.Y) / c.square)
	strides := int(min(squares, float64(c.columns+c.rows))) + 1
	for i := range strides + 1 {
		column, row := c.squareOf(from.Add(along.Scale(vg.Length(i) / vg.Length(strides))))
		c.bits[row*c.words+column/64] |= 1 << (column % 64)
	}
}
