package typeset

import (
	"sync"
	"unicode"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/vg"
)

// Advance returns how far char moves the pen, in em. There is no kerning, so
// digits keep their places as they change.
func Advance(face *sfnt.Font, char rune) float64 {
	// A font that fails here was passed over when the text was given its fonts.
	index, _ := face.GlyphIndex(nil, char)
	advance, _ := face.GlyphAdvance(nil, index, fixed.Int26_6(face.UnitsPerEm()), xfont.HintingNone)
	return float64(advance) / float64(face.UnitsPerEm())
}

var glyphBuffers = sync.Pool{New: func() any { return new(sfnt.Buffer) }}

// Outline returns the shape of char at a size of 1, with its origin on the
// baseline and y up. Fill it by the non-zero rule.
func Outline(face *sfnt.Font, char rune) vg.Path {
	buffer := glyphBuffers.Get().(*sfnt.Buffer)
	defer glyphBuffers.Put(buffer)
	index, _ := face.GlyphIndex(buffer, char)
	segments, _ := face.LoadGlyph(buffer, index, fixed.Int26_6(face.UnitsPerEm()), nil)
	em := vg.Length(face.UnitsPerEm())
	const usualContours = 3
	path := make(vg.Path, 0, len(segments)+usualContours)
	for i, s := range segments {
		at := func(arg int) vg.Point {
			return vg.Point{X: vg.Length(s.Args[arg].X) / em, Y: -vg.Length(s.Args[arg].Y) / em}
		}
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			path.Move(at(0))
		case sfnt.SegmentOpLineTo:
			path.Line(at(0))
		case sfnt.SegmentOpQuadTo:
			path.QuadTo(at(0), at(1))
		case sfnt.SegmentOpCubeTo:
			path.CubeTo(at(0), at(1), at(2))
		}
		if i+1 == len(segments) || segments[i+1].Op == sfnt.SegmentOpMoveTo {
			path.Close()
		}
	}
	return path
}

// draws reports whether the font has a shape for char. Bitmap fonts, such as
// those of colour emoji, list characters that they have no outline for.
func draws(face *sfnt.Font, char rune) bool {
	index, err := face.GlyphIndex(nil, char)
	return err == nil && index != 0 && (unicode.IsSpace(char) || len(Outline(face, char)) > 0)
}
