package theme

import (
	"image/color"
	"math"
)

// The least contrast with the background, from WCAG 2.
const (
	LineContrast = 3.0
	TextContrast = 4.5
)

// Contrast returns WCAG's ratio of two opaque colours, from 1 to 21.
func Contrast(a, b color.NRGBA) float64 {
	const flare = 0.05
	first, second := luminance(a)+flare, luminance(b)+flare
	return max(first, second) / min(first, second)
}

func luminance(c color.NRGBA) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// Mix returns the opaque colour a share of the way from one to another.
func Mix(from, to color.NRGBA, share float64) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(math.Round(float64(a)*(1-share) + float64(b)*share)) }
	return color.NRGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: 255}
}

// firstWith returns the first colour on the way from one to another that has a contrast with a ground.
func firstWith(contrast float64, ground, from, to color.NRGBA) color.NRGBA {
	const stages = 32
	for stage := range stages {
		if c := Mix(from, to, float64(stage)/stages); Contrast(c, ground) >= contrast {
			return c
		}
	}
	return to
}

// Legible returns the colour in which to name a line: its own, moved toward the
// text's until it can be read, also on a shaded area.
func (t Theme) Legible(line color.NRGBA) color.NRGBA {
	if t.Posterior.A == 0 {
		t = t.Completed()
	}
	return firstWith(TextContrast, Mix(t.Background, t.Posterior, t.Wash), line, t.Text)
}

// IsDark reports whether the background needs light inks.
func (t Theme) IsDark() bool {
	light := Light()
	return t.Background.A > 0 && Contrast(t.Background, light.Background) > Contrast(t.Background, light.Text)
}

// Visible returns a line's colour, moved toward the text's until it stands out from the background.
func (t Theme) Visible(line color.NRGBA) color.NRGBA {
	return firstWith(LineContrast, t.Background, line, t.Text)
}

// Pale returns the palest form of a colour that is still strong enough for a line.
func (t Theme) Pale(line color.NRGBA) color.NRGBA {
	return firstWith(LineContrast, t.Background, t.Background, line)
}
