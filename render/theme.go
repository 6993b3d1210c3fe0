package render

import (
	"image/color"
	"math"
)

// Theme is a figure's colours.
type Theme struct {
	Background  color.NRGBA
	Text, Muted color.NRGBA
	Axis, Grid  color.NRGBA
	Series      []color.NRGBA // at least four
	Wash        float64       // the opacity of a shaded area
	// Patterned tells lines apart by their dashes, for want of colour.
	Patterned bool
}

// Light returns dark inks on white. The series are Okabe and Ito's
// colour-blind-safe set, with two darker ones for its yellow and black.
func Light() Theme {
	return Theme{
		Background: rgb(0xffffff), Text: rgb(0x1f2430), Muted: rgb(0x626a78), Axis: rgb(0x9299a5), Grid: rgb(0xe9ebef),
		Series: rgbs(0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x332288, 0x7a5c22), Wash: 0.2,
	}
}

// Dark returns light inks on near-black.
func Dark() Theme {
	return Theme{
		Background: rgb(0x0d1117), Text: rgb(0xe6edf3), Muted: rgb(0x9da7b3), Axis: rgb(0x636d7a), Grid: rgb(0x232a34),
		Series: rgbs(0x56b4e9, 0xff8c42, 0x2fd0a2, 0xe59cc4, 0xf0e442, 0x7d84ff, 0xd7f0ff, 0xb09460), Wash: 0.26,
	}
}

// Print returns black and greys, with a dash pattern for each series.
func Print() Theme {
	return Theme{
		Background: rgb(0xffffff), Text: rgb(0x000000), Muted: rgb(0x444444), Axis: rgb(0x777777), Grid: rgb(0xe6e6e6),
		Series: rgbs(0x000000, 0x555555, 0x000000, 0x777777), Wash: 0.15, Patterned: true,
	}
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

func rgbs(hexes ...uint32) []color.NRGBA {
	colors := make([]color.NRGBA, len(hexes))
	for i, hex := range hexes {
		colors[i] = rgb(hex)
	}
	return colors
}

// Ink is how a layer is drawn, and so how the legend shows it. Lengths are in
// em, the size of the text.
type Ink struct {
	Line   color.NRGBA // of lines and markers
	Width  float64     // 0 for no line
	Dashes []float64
	Fill   color.NRGBA
	Marker Marker
}

// Widths of lines, in em.
const (
	bold = 0.17
	thin = 0.1
	hair = 0.06
)

// Dash patterns, in em.
func dashed() []float64  { return []float64{0.42, 0.28} }
func dotted() []float64  { return []float64{0.14, 0.21} }
func chained() []float64 { return []float64{0.7, 0.21, 0.14, 0.21} }

// series returns the line of the k-th series.
func (t Theme) series(k int) Ink {
	ink := Ink{Line: t.Series[k%len(t.Series)], Width: bold}
	if t.Patterned {
		patterns := [][]float64{
			nil, {0.8, 0.25}, {0.75, 0.2, 0.17, 0.2}, {0.2, 0.2}, {0.35, 0.2}, {0.55, 0.18, 0.14, 0.18, 0.14, 0.18}, {0.17, 0.5}, nil,
		}
		ink.Dashes = patterns[k%len(patterns)]
	}
	return ink
}

// wash returns a translucent fill.
func (t Theme) wash(c color.NRGBA, strength float64) Ink {
	c.A = uint8(math.Round(255 * min(1, t.Wash*strength)))
	return Ink{Fill: c}
}

// fade returns an opaque colour part of the way from the background to c.
func (t Theme) fade(c color.NRGBA, strength float64) color.NRGBA {
	mix := func(from, to uint8) uint8 {
		return uint8(math.Round(float64(from)*(1-strength) + float64(to)*strength))
	}
	return color.NRGBA{R: mix(t.Background.R, c.R), G: mix(t.Background.G, c.G), B: mix(t.Background.B, c.B), A: 255}
}
