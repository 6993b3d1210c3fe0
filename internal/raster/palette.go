package raster

import (
	"image/color"
	"math"
	"slices"
)

// Fineness is the widest step, in levels of 255, between neighbouring shades
// on the edge of a line.
type Fineness float32

// The two finenesses.
const (
	// Compact is for GIF, where each further shade costs bytes in every frame.
	Compact Fineness = 40
	// Fine cannot be told from true colour.
	Fine Fineness = 8
)

// maxColors leaves an index for the GIF's "unchanged" pixel.
const maxColors = 255

// A shade is premultiplied red, green, blue and alpha, from 0 to 255.
type shade [4]float32

func shadeOf(c color.Color) shade {
	r, g, b, a := c.RGBA()
	return shade{float32(r) / 257, float32(g) / 257, float32(b) / 257, float32(a) / 257}
}

// over returns the ink laid on the ground at a coverage from 0 to 1.
func (ink shade) over(ground shade, coverage float32) shade {
	through := 1 - coverage*ink[3]/255
	for i := range ground {
		ground[i] = ink[i]*coverage + ground[i]*through
	}
	return ground
}

// distance2 is the mean squared difference of the colour channels, plus alpha's.
func (ink shade) distance2(other shade) float32 {
	r, g, b, a := ink[0]-other[0], ink[1]-other[1], ink[2]-other[2], ink[3]-other[3]
	return (r*r+g*g+b*b)/3 + a*a
}

func (ink shade) color() color.NRGBA {
	if ink[3] == 0 {
		return color.NRGBA{}
	}
	level := func(i int) uint8 { return uint8(min(255, ink[i]*255/ink[3]+0.5)) }
	return color.NRGBA{R: level(0), G: level(1), B: level(2), A: uint8(ink[3] + 0.5)}
}

func nearest(shades []shade, want shade) (index int, distance2 float32) {
	distance2 = math.MaxFloat32
	for i, s := range shades {
		if d := s.distance2(want); d < distance2 {
			index, distance2 = i, d
		}
	}
	return index, distance2
}

// Palette returns at most 255 colours for drawing the inks on the background,
// which comes first. It holds the inks, the tints where translucent ones
// overlap, and the shades between them that smooth an edge.
func Palette(background color.NRGBA, inks []color.NRGBA, fineness Fineness) color.Palette {
	return paletteOf(smoothShades(background, inks, fineness))
}

func smoothShades(background color.NRGBA, inks []color.NRGBA, fineness Fineness) []shade {
	// Exact colours are merged only when there are too many to smooth their edges.
	const coarser = 1.25
	for step, merge := float32(fineness), float32(0.5); ; step, merge = step*coarser, merge*coarser {
		if shades := mix(shadeOf(background), inks, step, merge); len(shades) <= maxColors {
			return shades
		}
	}
}

// spread fills the palette with wanted colours, always taking the one that it
// matches worst. This is Gonzalez's farthest-point clustering.
func spread(shades, wanted []shade) []shade {
	misses := make([]float32, len(wanted))
	for i, want := range wanted {
		_, misses[i] = nearest(shades, want)
	}
	for len(shades) < maxColors && len(wanted) > 0 {
		worst := slices.Index(misses, slices.Max(misses))
		if misses[worst] == 0 {
			break
		}
		shades = append(shades, wanted[worst])
		for i, want := range wanted {
			misses[i] = min(misses[i], want.distance2(wanted[worst]))
		}
	}
	return shades
}

func paletteOf(shades []shade) color.Palette {
	palette := make(color.Palette, len(shades))
	for i, s := range shades {
		palette[i] = s.color()
	}
	return palette
}

// mix returns the shades for drawing with the inks, or more than maxColors if
// they do not fit. Colours within merge of each other become one, and the shades
// of an edge are step apart. A wash is a translucent ink, and its tint is how it
// looks on the background.
func mix(background shade, inks []color.NRGBA, step, merge float32) []shade {
	shades := []shade{background}
	add := func(s shade, within float32) bool {
		_, d := nearest(shades, s)
		isNew := d > within*within && len(shades) <= maxColors
		if isNew {
			shades = append(shades, s)
		}
		return isNew
	}
	ramp := func(ink, ground shade, step float32) {
		levels := math.Ceil(math.Sqrt(float64(ink.over(ground, 1).distance2(ground))) / float64(step))
		for level := 1.0; level < levels; level++ {
			add(ink.over(ground, float32(level/levels)), step/4)
		}
	}
	var lines, washes, tints []shade
	for _, ink := range inks {
		s := shadeOf(ink)
		isNew := add(s.over(background, 1), merge)
		switch {
		case !isNew:
		case ink.A == 255:
			lines = append(lines, s)
		default:
			washes, tints = append(washes, s), append(tints, s.over(background, 1))
		}
	}
	// Washes overlap each other and the lines.
	stacks := []shade{background}
	for _, wash := range washes {
		for _, under := range slices.Clone(stacks) {
			stack := wash.over(under, 1)
			isNew := add(stack, merge)
			if isNew || under == background {
				stacks = append(stacks, stack)
			}
		}
		for _, line := range lines {
			add(wash.over(line, 1), step/8)
		}
	}
	// Edges lie on the background and, with fewer shades, on the tints.
	for _, ink := range slices.Concat(lines, washes) {
		ramp(ink, background, step)
	}
	for _, tint := range tints {
		for _, line := range lines {
			ramp(line, tint, 2*step)
		}
	}
	return shades
}
