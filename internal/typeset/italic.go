package typeset

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/betaplot/betaplot/internal/formula"
)

// Unicode's mathematical italic letters, by which plain text can hold a variable.
const (
	italicA     = '𝐴'
	italicSmall = '𝑎'
	italicZ     = '𝑧'
	italicH     = 'ℎ' // it was encoded earlier, as Planck's constant
	italicAlpha = '𝛼'
	italicOmega = '𝜔'
)

// Italic returns a Latin letter or a small Greek one as a variable, which is set
// in italics. Any other character stays as it is.
func Italic(letter rune) rune {
	switch {
	case letter == 'h':
		return italicH
	case 'A' <= letter && letter <= 'Z':
		return italicA + letter - 'A'
	case 'a' <= letter && letter <= 'z':
		return italicSmall + letter - 'a'
	case 'α' <= letter && letter <= 'ω':
		return italicAlpha + letter - 'α'
	}
	return letter
}

// Upright returns the plain letter of a variable, and whether char is one.
func Upright(char rune) (letter rune, isVariable bool) {
	switch {
	case char == italicH:
		return 'h', true
	case italicA <= char && char < italicSmall:
		return 'A' + char - italicA, true
	case italicSmall <= char && char <= italicZ:
		return 'a' + char - italicSmall, true
	case italicAlpha <= char && char <= italicOmega:
		return 'α' + char - italicAlpha, true
	}
	return char, false
}

// Plain returns text with plain letters for its variables and formulas, for metadata and speech.
func Plain(text string) string {
	return strings.Map(func(char rune) rune {
		letter, _ := Upright(char)
		return letter
	}, norm.NFC.String(formula.Plain(text)))
}
