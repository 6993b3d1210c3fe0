package theme

import (
	"image/color"
	"math"
	"testing"
)

func TestEveryThemeHasContrast(t *testing.T) {
	custom := Theme{Background: rgb(0x202030)}.Completed()
	for name, theme := range map[string]Theme{"light": Light(), "dark": Dark(), "print": Print(), "completed": custom} {
		check := func(what string, ink, ground color.NRGBA, least float64) {
			if got := Contrast(ink, ground); got < least {
				t.Errorf("%s: %s %v has a contrast of %.2f", name, what, ink, got)
			}
		}
		check("the text", theme.Text, theme.Background, TextContrast)
		check("muted text", theme.Muted, theme.Background, TextContrast)
		for _, line := range append(theme.Series, theme.Axis) {
			check("the line", line, theme.Background, LineContrast)
			check("the pale line", theme.Pale(line), theme.Background, LineContrast)
			shade := Mix(theme.Background, theme.Series[0], theme.Wash)
			check("the label", theme.Legible(line), theme.Background, TextContrast)
			check("on a shade, the label", theme.Legible(line), shade, TextContrast)
		}
	}
}

func TestContrastMeetsPublishedValues(t *testing.T) {
	// WCAG 2: black on white is 21, and #767676 is the palest grey to pass 4.5.
	white := rgb(0xffffff)
	if got := Contrast(rgb(0), white); math.Abs(got-21) > 1e-9 {
		t.Error(got)
	}
	if Contrast(rgb(0x767676), white) < 4.5 || Contrast(rgb(0x777777), white) >= 4.5 {
		t.Error("the limit is not at #767676")
	}
}

func TestCompletedKeepsWhatIsSet(t *testing.T) {
	red := rgb(0xaa0000)
	got := Theme{Series: []color.NRGBA{red}}.Completed()
	if got.Series[0] != red || got.Series[1] != Light().Series[1] || got.Text != Light().Text {
		t.Errorf("got %+v", got)
	}
}
