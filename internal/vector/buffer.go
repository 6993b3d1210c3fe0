package vector

import (
	"encoding/hex"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// A buffer collects output. It spells numbers itself, since no format here
// takes exponents and strconv is slow at a fixed number of decimals.
type buffer []byte

var powersOfTen = [...]int64{1, 10, 100, 1e3, 1e4, 1e5, 1e6}

func (b *buffer) Write(p []byte) (int, error) {
	*b = append(*b, p...)
	return len(p), nil
}

func (b *buffer) add(s string) *buffer {
	*b = append(*b, s...)
	return b
}

func (b *buffer) whole(n int) *buffer { return b.fixed(int64(n), 0) }

// fixed adds n/10^decimals, without needless zeros.
func (b *buffer) fixed(n int64, decimals int) *buffer {
	if n < 0 {
		*b, n = append(*b, '-'), -n
	}
	unit := powersOfTen[decimals]
	whole, fraction := n/unit, n%unit
	if whole > 0 || fraction == 0 {
		*b = strconv.AppendInt(*b, whole, 10)
	}
	if fraction > 0 {
		b.add(".")
	}
	for ; fraction > 0; fraction %= unit {
		fraction *= 10
		*b = append(*b, '0'+byte(fraction/unit))
	}
	return b
}

// numbers adds values rounded to so many decimals, with separator between them.
func (b *buffer) numbers(decimals int, separator string, values ...float64) *buffer {
	for i, value := range values {
		if i > 0 {
			b.add(separator)
		}
		b.fixed(int64(math.Round(value*float64(powersOfTen[decimals]))), decimals)
	}
	return b
}

// fractions adds colour channels on a scale from 0 to 1.
func (b *buffer) fractions(separator string, channels ...uint8) *buffer {
	for i, channel := range channels {
		if i > 0 {
			b.add(separator)
		}
		b.numbers(4, "", float64(channel)/255)
	}
	return b
}

func (b *buffer) hex(bytes ...byte) *buffer {
	*b = hex.AppendEncode(*b, bytes)
	return b
}

// A pathSyntax is what a format writes around and between the coordinates of
// each kind of segment.
type pathSyntax struct {
	before, after [verbs]string
	between       string
}

func (b *buffer) path(shape []segment, syntax *pathSyntax) *buffer {
	for _, s := range shape {
		b.add(syntax.before[s.verb])
		for i, p := range s.points() {
			if i > 0 {
				b.add(syntax.between)
			}
			b.fixed(int64(p.X), pointDecimals).add(syntax.between).fixed(int64(p.Y), pointDecimals)
		}
		b.add(syntax.after[s.verb])
	}
	return b
}

// oneLine turns line breaks and other controls into spaces, and bytes that
// are not UTF-8 into U+FFFD.
func oneLine(s string) string {
	return strings.Map(func(char rune) rune {
		if unicode.IsControl(char) || char == '\u2028' || char == '\u2029' {
			return ' '
		}
		return char
	}, s)
}
