package typeset

import (
	"strings"
	"unicode"

	xfont "golang.org/x/image/font"
	"golang.org/x/text/unicode/norm"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/formula"
)

// A line's box, in em. It is the same in every font, so that a fallback
// glyph moves nothing, and digits are centred in it.
const (
	ascent     = 0.95
	descent    = 0.25
	LineHeight = ascent + descent
)

// Native is a canvas that sets text in a font of its own, whose widths only it
// knows. It is given whole lines and aligns them itself.
type Native interface {
	// FillLine draws line with its baseline through at, which is the line's
	// left end, centre or right end.
	FillLine(f font.Font, at vg.Point, align text.XAlignment, line string)
}

// Cache implements text.Handler. Fonts are chosen by character, so it is empty.
func (f *Fonts) Cache() *font.Cache { return font.NewCache(nil) }

// Extents implements text.Handler.
func (f *Fonts) Extents(fnt font.Font) font.Extents {
	return font.Extents{Ascent: ascent * fnt.Size, Descent: descent * fnt.Size, Height: LineHeight * fnt.Size}
}

// Lines implements text.Handler.
func (f *Fonts) Lines(txt string) []string { return strings.Split(txt, "\n") }

// Box implements text.Handler.
func (f *Fonts) Box(line string, fnt font.Font) (width, height, depth vg.Length) {
	width = f.set(printable(line), isBold(fnt), func(mark) {}) * fnt.Size
	return width, ascent * fnt.Size, descent * fnt.Size
}

// set puts each glyph of a printable line in its place, and returns the width in em.
func (f *Fonts) set(line string, bold bool, put func(mark)) (width vg.Length) {
	for line != "" {
		words, sealed, rest := formula.Cut(line)
		for _, char := range words {
			char, script := unscript(char)
			g := f.glyph(char, bold)
			put(mark{glyph: g, x: width, script: script})
			width += vg.Length(g.advance) * script.scale
		}
		if line = rest; sealed != "" {
			b := f.formula(sealed, bold)
			for _, m := range b.marks {
				m.x += width
				put(m)
			}
			width += b.width
		}
	}
	return width
}

// Draw implements text.Handler.
func (f *Fonts) Draw(c vg.Canvas, txt string, style text.Style, at vg.Point) {
	c = Unwrap(c)
	c.SetColor(style.Color)
	if style.Rotation != 0 {
		c.Push()
		defer c.Pop()
		c.Translate(at)
		c.Rotate(style.Rotation)
		at = vg.Point{}
	}
	size := style.Font.Size
	height := vg.Length(strings.Count(txt, "\n")+1) * LineHeight * size
	at.Y += height*vg.Length(1+style.YAlign) - ascent*size
	for line := range strings.SplitSeq(txt, "\n") {
		if native, ok := c.(Native); ok {
			native.FillLine(style.Font, at, style.XAlign, printable(line))
		} else {
			f.drawLine(c, printable(line), style, at)
		}
		at.Y -= LineHeight * size
	}
}

// drawLine hands the canvas one string for each run of the same font and size.
func (f *Fonts) drawLine(c vg.Canvas, line string, style text.Style, at vg.Point) {
	if style.XAlign != text.XLeft {
		width, _, _ := f.Box(line, style.Font)
		at.X += vg.Length(style.XAlign) * width
	}
	var (
		run   = make([]rune, 0, 32)
		first mark
		end   vg.Length
	)
	flush := func() {
		if size := style.Font.Size; len(run) > 0 {
			sized := font.Face{Font: font.From(style.Font, size*first.scale), Face: first.face}
			c.FillString(sized, vg.Point{X: at.X + first.x*size, Y: at.Y + first.rise*size}, string(run))
		}
	}
	f.set(line, isBold(style.Font), func(m mark) {
		const rounding = 1e-9
		if m.face != first.face || m.script != first.script || max(m.x-end, end-m.x) > rounding {
			flush()
			run, first = run[:0], m
		}
		run, end = append(run, m.char), m.x+vg.Length(m.advance)*m.scale
	})
	flush()
}

// Unwrap returns the canvas underneath any draw.Canvas.
func Unwrap(c vg.Canvas) vg.Canvas {
	switch wrapper := c.(type) {
	case *draw.Canvas:
		return Unwrap(wrapper.Canvas)
	case draw.Canvas:
		return Unwrap(wrapper.Canvas)
	}
	return c
}

func isBold(f font.Font) bool { return f.Weight >= xfont.WeightSemiBold }

// printable composes accents, turns tabs and other controls into spaces, and
// drops the characters that have no width. It seals typed mathematics.
func printable(line string) string {
	isTyped := false
	line = strings.Map(func(char rune) rune {
		switch {
		case unicode.IsControl(char):
			return ' '
		case char <= unicode.MaxASCII:
		case unicode.In(char, unicode.Cf, unicode.Variation_Selector):
			return -1
		case formula.IsTypedSign(char):
			isTyped = true
		}
		return char
	}, norm.NFC.String(line))
	if isTyped {
		return formula.MarkTyped(line)
	}
	return line
}

// A script is the size and the baseline of a character, relative to its line.
type script struct {
	scale, rise vg.Length
}

// unscript turns a superscript or subscript digit into a plain one that is
// smaller and shifted. Few fonts have all ten, and a mixture looks ragged.
func unscript(char rune) (rune, script) {
	if char > unicode.MaxASCII {
		if strings.ContainsRune("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", char) {
			return compatible(char), script{scriptScale, raised}
		}
		if '₀' <= char && char <= '₉' {
			return compatible(char), script{scriptScale, lowered}
		}
	}
	return char, script{scale: 1}
}

func compatible(char rune) rune { return []rune(norm.NFKC.String(string(char)))[0] }
