package typeset

import (
	"math"
	"strings"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/formula"
)

// Measures of mathematics, in em of the letter that carries the script or the accent.
const (
	scriptScale      = 0.72
	raised, lowered  = 0.36, -0.16
	loweredUnder     = -0.26 // a subscript under a superscript
	afterScript      = 0.04
	underAccent      = 0.06
	barScale         = 0.8 // a font's macron is wider than most letters
	smallestScript   = 0.5 // of the line's size
	italicCorrection = 0.02
)

// A box is a formula or a part of one, set from the origin. Lengths are in em of the line.
type box struct {
	marks []mark
	width vg.Length
}

// A mark is a glyph in its place.
type mark struct {
	glyph
	x vg.Length
	script
}

// put adds another box with its origin at a point.
func (b *box) put(other box, x, y vg.Length) {
	for _, m := range other.marks {
		m.x, m.rise = m.x+x, m.rise+y
		b.marks = append(b.marks, m)
	}
	b.width = max(b.width, x+other.width)
}

// ink returns the bounds of what is drawn. With unslanted, italics count as if they stood upright.
func (b box) ink(unslanted bool) (bounds vg.Rectangle) {
	isFirst := true
	for _, m := range b.marks {
		for _, part := range Outline(m.face, m.char) {
			if part.Type == vg.CloseComp {
				continue
			}
			at := part.Pos.Scale(m.scale).Add(vg.Point{X: m.x, Y: m.rise})
			if unslanted {
				at.X -= m.slant() * at.Y
			}
			if isFirst {
				bounds, isFirst = vg.Rectangle{Min: at, Max: at}, false
			}
			bounds.Min = vg.Point{X: min(bounds.Min.X, at.X), Y: min(bounds.Min.Y, at.Y)}
			bounds.Max = vg.Point{X: max(bounds.Max.X, at.X), Y: max(bounds.Max.Y, at.Y)}
		}
	}
	return bounds
}

func (g glyph) slant() vg.Length {
	if post := g.face.PostTable(); post != nil {
		return vg.Length(math.Tan(-post.ItalicAngle * math.Pi / 180))
	}
	return 0
}

type formulaKey struct {
	sealed string
	bold   bool
}

// formula sets a sealed formula, once.
func (f *Fonts) formula(sealed string, bold bool) box {
	f = f.orBuiltIn()
	key := formulaKey{sealed: sealed, bold: bold}
	known, ok := f.formulas.Load(key)
	if !ok {
		known = setter{fonts: f, bold: bold, scale: 1}.list(formula.Atoms(sealed))
		f.formulas.Store(key, known)
	}
	return known.(box)
}

// A setter sets atoms at one size.
type setter struct {
	fonts *Fonts
	bold  bool // for \text alone, since the italics have no bold
	scale vg.Length
}

func (s setter) list(atoms []formula.Atom) (b box) {
	for i, a := range atoms {
		if i > 0 && s.scale == 1 {
			b.width += vg.Length(formula.Space(atoms[i-1], a))
		}
		b.put(s.atom(a), b.width, 0)
	}
	return b
}

func (s setter) text(text string, kind formula.Kind) (b box) {
	// Few fonts have the sign for \mid, and the bar is the same.
	for _, char := range formula.Source(printable(strings.ReplaceAll(text, "∣", "|"))) {
		if kind == formula.Variable {
			char = Italic(char)
		}
		g := s.fonts.glyph(char, s.bold && kind == formula.Words)
		b.marks = append(b.marks, mark{glyph: g, x: b.width, script: script{scale: s.scale}})
		b.width += vg.Length(g.advance) * s.scale
	}
	return b
}

func (s setter) atom(a formula.Atom) box {
	b := s.text(a.Text, a.Kind)
	b.put(s.list(a.Group), 0, 0)
	if a.Accent != 0 {
		s.accent(&b, a.Accent)
	}
	// A subscript tucks under an italic letter; all else clears its overhang.
	foot, ink := b.width, b.ink(false)
	edge := max(b.width, ink.Max.X+italicCorrection*s.scale)
	if a.Sub == nil && a.Sup == nil {
		if a.Kind == formula.Variable && s.scale == 1 {
			b.width = edge
		}
		return b
	}
	small, down := s, vg.Length(lowered)
	small.scale = max(smallestScript, s.scale*scriptScale)
	if a.Sup != nil {
		down = loweredUnder
	}
	b.put(small.list(a.Sub), foot, down*s.scale)
	for len(a.Sup) > 0 && a.Sup[0].Text == "′" { // a font's prime is small and raised already
		prime := s.text("′", formula.Ordinary)
		b.put(prime, edge, 0)
		edge, a.Sup = edge+prime.width, a.Sup[1:]
	}
	b.put(small.list(a.Sup), edge, raised*s.scale)
	b.width += afterScript * s.scale
	return b
}

// accent centres one over the box, on the slanted axis of an italic letter. It takes
// the spacing form, as TeX does, which readers of PDF join to the letter in a search.
func (s setter) accent(b *box, accent rune) {
	spacing := map[rune]string{formula.Hat: "ˆ", formula.Tilde: "˜", formula.Bar: "¯"}
	if accent == formula.Bar {
		s.scale *= barScale
	}
	sign := s.text(spacing[accent], formula.Ordinary)
	letter, own := b.ink(true), sign.ink(true)
	y := letter.Max.Y + underAccent*s.scale
	x := (letter.Min.X + letter.Max.X - own.Min.X - own.Max.X) / 2
	if len(b.marks) > 0 {
		x += b.marks[0].slant() * y
	}
	width := b.width
	b.put(sign, x, y-own.Min.Y)
	b.width = width
}
