package raster

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"
)

// A purpose is what an ink is used for. The higher, the more its edges need smoothing.
type purpose uint8

const (
	pictured purpose = iota + 1
	filled
	stroked
	written
)

// An inkMap is the colours of a drawing, and what each is used for.
type inkMap struct {
	background color.NRGBA
	inks       map[color.NRGBA]purpose

	cells    int             // filled rectangles, and the pixels of images
	cellArea image.Rectangle // their bounds
	crossed  bool            // a line or text was drawn over so many cells that they may be a heat map
}

func (m *inkMap) note(ink color.NRGBA, use purpose) {
	if m.inks == nil {
		m.inks = map[color.NRGBA]purpose{}
	}
	if m.inks[ink] < use {
		m.inks[ink] = use
	}
}

// cover notes that the ink has filled the whole canvas.
func (m *inkMap) cover(ink color.NRGBA) {
	if ink.A == 255 {
		m.background = ink
	}
}

// A heat map has at least so many cells and colours. A bar chart seldom has both.
const heatMapCells, heatMapColors = 64, 3

func (m *inkMap) noteCells(area image.Rectangle, count int) {
	m.cells, m.cellArea = m.cells+count, m.cellArea.Union(area)
}

func (m *inkMap) noteText(at image.Point) {
	m.crossed = m.crossed || m.cells >= heatMapCells && at.In(m.cellArea)
}

func (m *inkMap) noteLine(spans []span) {
	if m.cells >= heatMapCells && !m.crossed {
		m.crossed = slices.ContainsFunc(spans, func(s span) bool {
			return image.Rect(int(s.from), int(s.y), int(s.to), int(s.y)+1).Overlaps(m.cellArea)
		})
	}
}

// needsTrueColor reports whether the drawing has blends that a palette made
// from its inks would lack. Translucent marks may pile up to any depth, and the
// edge of a line on a heat map has other shades in every cell.
func (m inkMap) needsTrueColor() bool {
	areaColors := 0
	for ink, use := range m.inks {
		if ink.A < 255 {
			return true
		}
		if use < stroked {
			areaColors++
		}
	}
	return m.crossed && areaColors >= heatMapColors
}

func (m inkMap) clone() inkMap {
	m.inks = maps.Clone(m.inks)
	return m
}

// drawsLike reports whether one canvas suits both drawings.
func (m inkMap) drawsLike(other inkMap) bool {
	trueColor := m.needsTrueColor()
	if m.background != other.background || trueColor != other.needsTrueColor() {
		return false
	}
	return trueColor && m.isTight() == other.isTight() || maps.Equal(m.inks, other.inks)
}

// without returns the map less the background and the inks given.
func (m inkMap) without(inks []color.NRGBA) inkMap {
	m = m.clone()
	delete(m.inks, m.background)
	for _, ink := range inks {
		delete(m.inks, ink)
	}
	return m
}

// A palette has room to smooth the edges of only so many inks.
const (
	mostSmoothed      = 24
	smoothedWhenTight = 6 // the rest of the room goes to the colours themselves
)

// isTight reports whether the inks are too many for all to be smoothed, as in a heat map.
func (m inkMap) isTight() bool { return len(m.inks) > mostSmoothed }

// palette returns the colours for the declared inks and the drawn ones, which are opaque.
func (m inkMap) palette(declared []color.NRGBA, fineness Fineness) color.Palette {
	inks := slices.SortedFunc(maps.Keys(m.inks), func(a, b color.NRGBA) int {
		return cmp.Or(cmp.Compare(m.inks[b], m.inks[a]), cmp.Compare(packed(a), packed(b)))
	})
	smoothed := slices.Clone(declared)
	tight := m.isTight()
	if tight {
		fineness = Compact
	}
	wanted := make([]shade, len(inks))
	for i, ink := range inks {
		wanted[i] = shadeOf(ink)
		if !tight || i < smoothedWhenTight && m.inks[ink] >= stroked {
			smoothed = append(smoothed, ink)
		}
	}
	return paletteOf(spread(smoothShades(m.background, smoothed, fineness), wanted))
}

func packed(c color.NRGBA) uint32 {
	return uint32(c.R)<<24 | uint32(c.G)<<16 | uint32(c.B)<<8 | uint32(c.A)
}
