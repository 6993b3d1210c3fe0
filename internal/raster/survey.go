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

// A survey is the colours of a drawing.
type survey struct {
	background color.NRGBA
	inks       map[color.NRGBA]purpose
}

func (s *survey) note(ink color.NRGBA, use purpose) {
	if s.inks == nil {
		s.inks = map[color.NRGBA]purpose{}
	}
	if s.inks[ink] < use {
		s.inks[ink] = use
	}
}

// cover notes that the ink has filled the whole canvas.
func (s *survey) cover(ink color.NRGBA) {
	if ink.A == 255 {
		s.background = ink
	}
}

func (s survey) clone() survey { return survey{background: s.background, inks: maps.Clone(s.inks)} }

func (s survey) equal(other survey) bool {
	return s.background == other.background && maps.Equal(s.inks, other.inks)
}

// without returns the survey less the background and the inks given.
func (s survey) without(inks []color.NRGBA) survey {
	s = s.clone()
	delete(s.inks, s.background)
	for _, ink := range inks {
		delete(s.inks, ink)
	}
	return s
}

// A palette has room to smooth the edges of only so many inks.
const (
	mostSmoothed      = 24
	smoothedWhenTight = 6 // the rest of the room goes to the colours themselves
)

// palette returns the colours for the declared inks and the surveyed ones. If
// they are too many for all to be smoothed, as in a heat map, it reports that it is tight.
func (s survey) palette(declared []color.NRGBA, fineness Fineness) (palette color.Palette, tight bool) {
	inks := slices.SortedFunc(maps.Keys(s.inks), func(a, b color.NRGBA) int {
		return cmp.Or(cmp.Compare(s.inks[b], s.inks[a]), cmp.Compare(packed(a), packed(b)))
	})
	smoothed := slices.Clone(declared)
	tight = len(inks) > mostSmoothed
	if tight {
		fineness = Compact
	}
	wanted := make([]shade, len(inks))
	for i, ink := range inks {
		wanted[i] = shadeOf(ink).over(shadeOf(s.background), 1)
		if tight && (i >= smoothedWhenTight || s.inks[ink] < stroked) {
			continue
		}
		// Translucent marks that pile up tend to the opaque colour.
		smoothed = append(smoothed, ink, color.NRGBA{R: ink.R, G: ink.G, B: ink.B, A: 255})
	}
	return paletteOf(spread(smoothShades(s.background, smoothed, fineness), wanted)), tight
}

func packed(c color.NRGBA) uint32 {
	return uint32(c.R)<<24 | uint32(c.G)<<16 | uint32(c.B)<<8 | uint32(c.A)
}
