package raster

import (
	"cmp"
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

func (m inkMap) clone() inkMap { return inkMap{background: m.background, inks: maps.Clone(m.inks)} }

func (m inkMap) equal(other inkMap) bool {
	return m.background == other.background && maps.Equal(m.inks, other.inks)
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

// palette returns the colours for the declared inks and the drawn ones. If
// they are too many for all to be smoothed, as in a heat map, it reports that it is tight.
func (m inkMap) palette(declared []color.NRGBA, fineness Fineness) (palette color.Palette, tight bool) {
	inks := slices.SortedFunc(maps.Keys(m.inks), func(a, b color.NRGBA) int {
		return cmp.Or(cmp.Compare(m.inks[b], m.inks[a]), cmp.Compare(packed(a), packed(b)))
	})
	smoothed := slices.Clone(declared)
	tight = len(inks) > mostSmoothed
	if tight {
		fineness = Compact
	}
	wanted := make([]shade, len(inks))
	for i, ink := range inks {
		wanted[i] = shadeOf(ink).over(shadeOf(m.background), 1)
		if tight && (i >= smoothedWhenTight || m.inks[ink] < stroked) {
			continue
		}
		// Translucent marks that pile up tend to the opaque colour.
		smoothed = append(smoothed, ink, color.NRGBA{R: ink.R, G: ink.G, B: ink.B, A: 255})
	}
	return paletteOf(spread(smoothShades(m.background, smoothed, fineness), wanted)), tight
}

func packed(c color.NRGBA) uint32 {
	return uint32(c.R)<<24 | uint32(c.G)<<16 | uint32(c.B)<<8 | uint32(c.A)
}
