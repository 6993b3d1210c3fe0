// Package theme holds the colours of figures, and the inks that are made from them.
package theme

import (
	"cmp"
	"image/color"
	"slices"
)

// Theme is a figure's colours. A field left zero takes its value from [Light] or,
// on a dark background, from [Dark].
type Theme struct {
	Background  color.NRGBA
	Text, Muted color.NRGBA
	Axis, Grid  color.NRGBA
	Series      []color.NRGBA          // of several series, in turn
	Named       map[string]color.NRGBA // of the groups and priors that keep a colour by name

	// The colours that have one meaning where there is one series. Left zero,
	// they are the first two series', the axis's and the text's.
	Posterior, Likelihood, Prior, Truth color.NRGBA

	Wash float64 // the opacity of a shaded area
	// Patterned tells lines apart by their dashes, for want of colour.
	Patterned bool
}

// Light returns dark inks on white. The series start with Okabe and Ito's
// colour-blind-safe set, darkened where that is too pale for a line.
func Light() Theme {
	return Theme{
		Background: rgb(0xffffff), Text: rgb(0x1f2430), Muted: rgb(0x5d6574), Axis: rgb(0x868d99), Grid: rgb(0xe9ebef),
		Series: rgbs(0x0072b2, 0xd55e00, 0x009468, 0xb8579a, 0x9c7a00, 0x2f9bd0, 0x332288, 0x7a4a22),
		Wash:   0.18,
	}
}

// Dark returns light inks on near-black.
func Dark() Theme {
	return Theme{
		Background: rgb(0x0d1117), Text: rgb(0xe6edf3), Muted: rgb(0x9da7b3), Axis: rgb(0x707a87), Grid: rgb(0x232a34),
		Series: rgbs(0x56b4e9, 0xff8c42, 0x2fd0a2, 0xe59cc4, 0xf0e442, 0x8d93ff, 0xd7f0ff, 0xb09460),
		Wash:   0.24,
	}
}

// Print returns black and greys, with a dash pattern for each series.
func Print() Theme {
	return Theme{
		Background: rgb(0xffffff), Text: rgb(0x000000), Muted: rgb(0x444444), Axis: rgb(0x777777), Grid: rgb(0xe6e6e6),
		Series: rgbs(0x000000, 0x555555, 0x000000, 0x707070, 0x000000, 0x555555, 0x000000, 0x808080),
		Wash:   0.13, Patterned: true,
	}
}

// Completed returns the theme with every zero field filled in, and eight series or more.
func (t Theme) Completed() Theme {
	usual := Light()
	if t.IsDark() {
		usual = Dark()
	}
	t.Background, t.Text = cmp.Or(t.Background, usual.Background), cmp.Or(t.Text, usual.Text)
	t.Muted, t.Axis, t.Grid = cmp.Or(t.Muted, usual.Muted), cmp.Or(t.Axis, usual.Axis), cmp.Or(t.Grid, usual.Grid)
	t.Series = slices.Concat(t.Series, usual.Series[min(len(t.Series), len(usual.Series)):])
	for k := range usual.Series {
		t.Series[k] = cmp.Or(t.Series[k], usual.Series[k])
	}
	t.Posterior, t.Likelihood = cmp.Or(t.Posterior, t.Series[0]), cmp.Or(t.Likelihood, t.Series[1])
	t.Prior, t.Truth = cmp.Or(t.Prior, t.Axis), cmp.Or(t.Truth, t.Text)
	if !(t.Wash > 0 && t.Wash <= 1) {
		t.Wash = usual.Wash
	}
	return t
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
