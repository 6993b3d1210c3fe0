package style

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"image/color"
	"maps"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/suggest"
	"github.com/betaplot/betaplot/internal/theme"
)

// Colors are those that differ from the theme's. Their Series is the file's
// palette, and their Named is its [colors.series].
type Colors = theme.Theme

// Themes returns the names of the built-in themes.
func Themes() []string { return []string{"light", "dark", "print"} }

func themeNamed(name string) (theme.Theme, error) {
	switch name {
	case "", "light":
		return theme.Light(), nil
	case "dark":
		return theme.Dark(), nil
	case "print":
		return theme.Print(), nil
	}
	return theme.Theme{}, fmt.Errorf("there is no theme %.30q; %s", name, suggest.Among(name, Themes()))
}

// A role is a key of [colors] that holds one colour.
type role struct {
	key, about string
	color      *color.NRGBA
	isPage     bool // it suits only a light page or only a dark one
}

func rolesOf(c *Colors) []role {
	return []role{
		{key: "posterior", about: "the posterior, where there is one series", color: &c.Posterior},
		{key: "likelihood", about: "the likelihood and the MLE", color: &c.Likelihood},
		{key: "prior", about: "the prior", color: &c.Prior},
		{key: "truth", about: "the true value", color: &c.Truth},
		{key: "background", about: "a dark one brings the dark theme's inks", color: &c.Background, isPage: true},
		{key: "text", about: "titles and labels", color: &c.Text, isPage: true},
		{key: "muted", about: "lesser text", color: &c.Muted, isPage: true},
		{key: "axis", about: "axes and ticks", color: &c.Axis, isPage: true},
		{key: "grid", about: "grid lines", color: &c.Grid, isPage: true},
	}
}

// inks returns the style's theme with its own colours.
func (s Style) inks() (theme.Theme, error) {
	base, err := themeNamed(s.Theme)
	inks := s.Colors
	inks.Patterned = base.Patterned
	if inks.Background.A > 0 && inks.IsDark() != base.IsDark() {
		return inks.Completed(), err
	}
	usual := rolesOf(&base)
	for i, own := range rolesOf(&inks) {
		*own.color = cmp.Or(*own.color, *usual[i].color)
	}
	inks.Series = slices.Concat(inks.Series, base.Series[min(len(inks.Series), len(base.Series)):])
	inks.Wash = cmp.Or(inks.Wash, base.Wash)
	return inks.Completed(), err
}

// WithTheme returns the style in another of the [Themes], and still legible.
// Print takes none of its colours. From a light page to a dark one or back, the
// page's colours go, and the others are lightened or darkened until they show.
func (s Style) WithTheme(name string) Style {
	before, _ := s.inks() // a wrong name is reported when the result is used
	after, _ := themeNamed(name)
	switch {
	case after.Patterned && !before.Patterned:
		s.Colors = Colors{}
	case after.IsDark() != before.IsDark():
		s.Colors = carriedTo(after, s.Colors)
	}
	s.Theme = name
	return s
}

func carriedTo(page theme.Theme, c Colors) Colors {
	for _, r := range rolesOf(&c) {
		if r.isPage {
			*r.color = color.NRGBA{}
		} else if r.color.A > 0 {
			*r.color = page.Visible(*r.color)
		}
	}
	c.Series, c.Named = slices.Clone(c.Series), maps.Clone(c.Named)
	for i, line := range c.Series {
		c.Series[i] = page.Visible(line)
	}
	for name, line := range c.Named {
		c.Named[name] = page.Visible(line)
	}
	return c
}

// parseColor reads #8c1515, or #555 for #555555.
func parseColor(text string) (color.NRGBA, error) {
	digits, hasSign := strings.CutPrefix(text, "#")
	if len(digits) == len("rgb") {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := hex.DecodeString(digits)
	if !hasSign || err != nil || len(rgb) != len("rgb") {
		return color.NRGBA{}, fmt.Errorf(`%.30q is not a colour; write it as "#8c1515" or "#555"`, text)
	}
	return color.NRGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 255}, nil
}

func formatColor(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
