package graphics

import (
	xfont "golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
)

// Kerning returns what to add to the space between two characters, in em.
// Before the first character, previous is 0.
//
// gonum's text handlers kern, and name the typeface. Package typeset does neither.
func Kerning(face font.Face, previous, char rune) float64 {
	if face.Font.Typeface == "" || previous == 0 {
		return 0
	}
	// A pair that the font lacks has no kerning.
	left, _ := face.Face.GlyphIndex(nil, previous)
	right, _ := face.Face.GlyphIndex(nil, char)
	em := face.Face.UnitsPerEm()
	kern, _ := face.Face.Kern(nil, left, right, fixed.Int26_6(em), xfont.HintingNone)
	return float64(kern) / float64(em)
}
