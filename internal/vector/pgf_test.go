package vector_test

import (
	"image/color"
	"io"
	"math"
	"strings"
	"testing"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/typeset"
	"github.com/betaplot/betaplot/internal/vector"
)

func TestPGFAddsNoSpaceAndNoMarkup(t *testing.T) {
	d := document(t, still)
	d.Title, d.Description = "a\n\\stop", "b\r\\stop"
	out := string(written(t, vector.PGF, d))
	for line := range strings.FieldsFuncSeq(out, func(char rune) bool { return char == '\n' || char == '\r' }) {
		if !strings.HasPrefix(line, "%") && (!strings.HasSuffix(line, "%") || strings.Contains(line, `\stop`)) {
			t.Errorf("TeX would act on %q", line)
		}
	}
	if open, closed := strings.Count(out, "{"), strings.Count(out, "}"); open != closed {
		t.Errorf("%d groups opened and %d closed", open, closed)
	}
}

func TestPGFCommands(t *testing.T) {
	out := string(written(t, vector.PGF, document(t, func(c vg.Canvas, fonts *typeset.Fonts) {
		c.SetColor(color.NRGBA{R: 255, A: 51})
		c.SetLineDash([]vg.Length{3}, 0)
		c.Stroke(line(0, 0, 10, 0.5))
		turned := style(20, xfont.WeightBold)
		turned.Rotation, turned.XAlign = math.Pi/2, text.XRight
		fonts.Draw(c, "μ 95% 後", turned, vg.Point{X: 50, Y: 60})
	})))
	for _, want := range []string{
		`\pgfqpoint{300bp}{200bp}}%` + "\n" + `\pgfusepath{use as bounding box}`,
		`{rgb}{1,0,0}\pgfsetcolor{betaplot}\pgfsetfillopacity{.2}\pgfsetstrokeopacity{.2}`,
		`\pgfsetdash{{3bp}{3bp}}{0bp}`,
		`\pgfpathqlineto{10bp}{.5bp}`,
		`{rgb}{0,0,0}\pgfsetcolor{betaplot}\pgfsetfillopacity{1}`,
		// 20 bp is 2.0075 times TeX's 10 pt.
		`\pgftransformcm{0}{2.0075}{-2.0075}{0}{\pgfqpoint{45bp}{60bp}}\pgftext[base,right]`,
		`\bfseries\boldmath{}\ensuremath{\mu} 95\% 後}`,
	} {
		if !strings.Contains(out, want) {
			t.Errorf("no %s in\n%s", want, out)
		}
	}
}

func TestPGFRefusesWhatTeXCannotMeasure(t *testing.T) {
	d := document(t, func(c vg.Canvas, _ *typeset.Fonts) { c.Stroke(line(0, 0, 0, -17000)) })
	if err := vector.PGF(io.Discard, d); err == nil {
		t.Error("no error")
	}
}

func TestEscapeTeX(t *testing.T) {
	for plain, want := range map[string]string{
		markup:            `95\% \textless{}b\textgreater{} \& \$x\_1\$ \textbackslash{}input`,
		`|~^#{}`:          `\textbar{}\textasciitilde{}\textasciicircum{}\#\{\}`,
		`"a`:              `\UseTextSymbol{T1}{\textquotedbl}a`,
		"a---b,,":         `a-\kern0pt{}-\kern0pt{}-b,\kern0pt{},`,
		"?``":             `?\textasciigrave{}\textasciigrave{}`,
		"[0, 1] [a]":      `{[}0, 1] [a]`,
		"* *":             `{*} *`,
		" a\n\nb":         `\ a \ b`,
		"1.4×10⁻¹⁶":       `1.4\ensuremath{\times}10\textsuperscript{\ensuremath{-}16}`,
		"BF₁₀²x":          `BF\textsubscript{10}\textsuperscript{2}x`,
		"μ\u0302 ά é":     `\ensuremath{\hat{\mu}} \ensuremath{\acute{\alpha}} é`,
		"≠":               `\ensuremath{\neq}`,
		"1\u202f0\u00a0%": `1\,0~\%`,
		"Орёл й 後驗":       "Орёл й 後驗",
	} {
		if got := vector.EscapeTeX(plain); got != want {
			t.Errorf("%q gives %s, want %s", plain, got, want)
		}
	}
}

func TestEscapeTeXNeedsNoPackageForGreekAndSigns(t *testing.T) {
	const chars = "αβγδεζηθικλμνξοπρςστυφχψωΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩάέήίόύώϊΐΆϑϕϵ" +
		"⁰¹²³⁴⁵⁶⁷⁸⁹⁻₀₁₂₃₄₅₆₇₈₉−×·±≈≠≤≥∞∝∼↑↓→…–—“”«»µ\u00a0\u2009\u202f"
	for _, char := range chars {
		got := vector.EscapeTeX(string(char))
		if got == "" || strings.ContainsFunc(got, func(c rune) bool { return c > '~' }) {
			t.Errorf("%c gives %q", char, got)
		}
	}
}
