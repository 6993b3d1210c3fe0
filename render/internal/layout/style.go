package layout

import (
	"image/color"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/internal/typeset"
)

// A textStyle can measure, wrap and shorten.
type textStyle struct {
	draw.TextStyle
}

// newTextStyle returns the style of running text, set from its top left corner.
func newTextStyle(fonts *typeset.Fonts, size vg.Length, ink color.NRGBA) textStyle {
	return textStyle{
		TextStyle: draw.TextStyle{Color: ink, Font: font.Font{Size: size}, YAlign: draw.YTop, Handler: fonts},
	}
}

func (f textStyle) sized(size vg.Length) textStyle {
	f.Font.Size = size
	return f
}

func (f textStyle) colored(ink color.NRGBA) textStyle {
	f.Color = ink
	return f
}

// widest returns the width of the widest text. It passes over those as long as
// the one before, for they differ only in their digits, which are all as wide.
func (f textStyle) widest(texts []string) (width vg.Length) {
	for i, text := range texts {
		if i == 0 || len(text) != len(texts[i-1]) {
			width = max(width, f.Width(text))
		}
	}
	return width
}

func (f textStyle) bold() textStyle {
	f.Font.Weight = xfont.WeightBold
	return f
}

func (f textStyle) aligned(x draw.XAlignment, y draw.YAlignment) textStyle {
	f.XAlign, f.YAlign = x, y
	return f
}

func (f textStyle) height(text string) vg.Length {
	if text == "" {
		return 0
	}
	return vg.Length(strings.Count(text, "\n")+1) * typeset.LineHeight * f.Font.Size
}

// wrap breaks text into lines no wider than width: at spaces, between Han
// characters, or if it must inside a word, but never inside a formula.
func (f textStyle) wrap(text string, width vg.Length) string {
	var lines []string
	if f.Width(text) <= width {
		return text
	}
	for paragraph := range strings.SplitSeq(text, "\n") {
		rest := formula.Units(paragraph)
		for {
			end := f.fitting(rest, width)
			if end == len(rest) {
				break
			}
			for at := end; at > 0; at-- {
				if char, _ := utf8.DecodeRuneInString(rest[at]); char == ' ' || unicode.Is(unicode.Han, char) {
					end = at
					break
				}
			}
			lines, rest = append(lines, strings.Join(rest[:end], "")), rest[end:]
			for len(rest) > 0 && rest[0] == " " {
				rest = rest[1:]
			}
		}
		lines = append(lines, strings.Join(rest, ""))
	}
	return strings.Join(lines, "\n")
}

// fitted returns a label's full form if that fits in width, and else the brief
// one, wrapped if it must be.
func (f textStyle) fitted(label Text, width vg.Length) string {
	return f.wrap(label.Form(f.Width(label.Full) > width), width)
}

// fitting returns how many characters or formulas go into width, and at least one.
func (f textStyle) fitting(text []string, width vg.Length) int {
	for n, char := range text {
		const rounding = 1e-9
		width -= f.Width(char)
		if width < -rounding && n > 0 {
			return n
		}
	}
	return len(text)
}

// shorten puts a name on one line, and cuts its middle if it is wider than width, but never inside a number.
func (f textStyle) shorten(name string, width vg.Length) string {
	name = strings.Join(strings.Fields(name), " ")
	if f.Width(name) <= width {
		return name
	}
	chars := formula.Units(name)
	splitsNumber := func(at int) bool {
		return cutNumber.MatchString(strings.Join(chars[max(at-2, 0):at], "") + "…" + strings.Join(chars[at:min(at+2, len(chars))], ""))
	}
	head := min(len(chars)/2, f.fitting(chars, width))
	for tail := head; ; {
		short := strings.Join(chars[:head], "") + "…" + strings.Join(chars[len(chars)-tail:], "")
		switch {
		case splitsNumber(head):
			head--
		case splitsNumber(len(chars) - tail):
			tail--
		case head+tail == 0 || f.Width(short) <= width:
			return short
		case tail >= head:
			tail--
		default:
			head--
		}
	}
}

var cutNumber = regexp.MustCompile(`\d[., ]?…\d|\d…[., ]\d`)
