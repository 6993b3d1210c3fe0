package raster

import (
	"image"
	"math"
	"math/bits"
)

// coverages is the number of steps from an untouched pixel to a covered one.
const coverages = 32

// A span is a run of pixels in one row, all equally covered.
type span struct {
	y, from, to, coverage int32
}

// A scanner turns polygons into spans, by summing the signed area that each
// edge leaves to its right. Its cost follows the length of the edges.
//
// x/image/vector visits the whole bounding box of every path, and freetype's
// rasteriser is quadratic in the length of a level line, where it took a third
// of the time for a trace.
type scanner struct {
	size        image.Point
	cells       []cell
	latest      []int32 // for each row, 1 + the index of its latest cell
	top, bottom int     // the rows in use

	row     []share  // the sums for the row being swept
	touched []uint64 // a bit for each of them that is in use
	spans   []span
}

// A share is what edges add to a pixel, and to every pixel right of it.
type share struct {
	here, beyond float32
}

// A cell is one edge's passage through one pixel.
type cell struct {
	share
	x       int32
	earlier int32 // 1 + the index of the cell before it in its row
}

// resize needs an empty scanner.
func (s *scanner) resize(size image.Point) {
	s.size, s.top, s.bottom = size, size.Y, 0
	if len(s.latest) < size.Y || len(s.row) <= size.X {
		s.latest = make([]int32, size.Y)
		s.row = make([]share, size.X+1)
		s.touched = make([]uint64, size.X/64+1)
	}
}

func (s *scanner) addPolygon(corners []point) {
	from := corners[len(corners)-1]
	for _, to := range corners {
		if from.y < to.y {
			s.addEdge(from, to, 1)
		} else if from.y > to.y {
			s.addEdge(to, from, -1)
		}
		from = to
	}
}

// addEdge adds an edge from its upper end to its lower one, with its winding.
func (s *scanner) addEdge(upper, lower point, winding float64) {
	const level = 1e-9 // an edge that falls less has no area, and its slope could overflow
	if lower.y-upper.y < level {
		return
	}
	slope, width := (lower.x-upper.x)/(lower.y-upper.y), float64(s.size.X)
	y, end := max(upper.y, 0), min(lower.y, float64(s.size.Y))
	x := upper.x + (y-upper.y)*slope
	s.top, s.bottom = min(s.top, int(y)), max(s.bottom, int(math.Ceil(end)))
	for row := int(y); y < end; row++ {
		fall := float64(row+1) - y
		if y+fall > end {
			fall = end - y
		}
		left, right := x, x+fall*slope
		x, y = right, float64(row+1)
		if left > right {
			left, right = right, left
		}
		if left < 0 || right > width {
			left, right = min(max(left, 0), width), min(max(right, 0), width)
		}
		column, weight := int(left), fall*winding
		if right > float64(column+1) {
			for perPixel := weight / (right - left); right > float64(column+1); column++ {
				across := float64(column+1) - left
				s.addCell(column, row, perPixel*across, across/2)
				left, weight = float64(column+1), weight-perPixel*across
			}
		}
		s.addCell(column, row, weight, float64(column+1)-(left+right)/2)
	}
}

// addCell adds a piece of edge that leaves the given part of its pixel to its right.
func (s *scanner) addCell(x, y int, weight, part float64) {
	s.cells = append(s.cells, cell{
		share:   share{here: float32(weight * part), beyond: float32(weight)},
		x:       int32(x),
		earlier: s.latest[y],
	})
	s.latest[y] = int32(len(s.cells))
}

// sweep empties the scanner and returns its spans, which last until the next sweep.
func (s *scanner) sweep() []span {
	spans := s.spans[:0]
	add := func(y, from, to int, area float32) {
		if area < 0 {
			area = -area
		}
		if coverage := int32(area*coverages + 0.5); coverage > 0 && from < to {
			spans = append(spans, span{
				y: int32(y), from: int32(from), to: int32(to), coverage: min(coverage, coverages),
			})
		}
	}
	for y := s.top; y < s.bottom; y++ {
		// Sum the row's cells by pixel, and then visit those pixels from left to right.
		firstWord, lastWord := len(s.touched), -1
		for i := s.latest[y]; i > 0; {
			c := &s.cells[i-1]
			sum, word := &s.row[c.x], int(c.x>>6)
			sum.here += c.here
			sum.beyond += c.beyond
			i = c.earlier
			s.touched[word] |= 1 << (c.x & 63)
			firstWord, lastWord = min(firstWord, word), max(lastWord, word)
		}
		var inside float32
		for word, next := firstWord, 0; word <= lastWord; word++ {
			for set := s.touched[word]; set != 0; set &= set - 1 {
				x := word<<6 + bits.TrailingZeros64(set)
				add(y, next, x, inside)
				add(y, x, x+1, inside+s.row[x].here)
				inside += s.row[x].beyond
				s.row[x] = share{}
				next = x + 1
			}
			s.touched[word] = 0
		}
		s.latest[y] = 0
	}
	s.cells, s.spans = s.cells[:0], spans
	s.top, s.bottom = s.size.Y, 0
	return spans
}
