// Package formula reads the mathematics in labels: a small subset of TeX between \( and \).
//
// A label is joined to numbers and to names from data long before it is set. So
// [Mark] seals each formula where the user's text comes in, and only what is
// sealed is mathematics afterwards. A sealed formula has no space, brace or letter
// in it, so it passes whole through whatever fills in and rewords phrases.
package formula

import (
	"cmp"
	"errors"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"
)

// A sealed formula is its source between two of the noncharacters that Unicode
// keeps for a program's own use, with each byte moved to a private-use character.
const (
	opening, closing = "\ufdd0", "\ufdd1"
	firstByte        = 0x10ff00
)

func seal(source string) string {
	chars := make([]rune, len(source))
	for i := range chars {
		chars[i] = firstByte + rune(source[i])
	}
	return opening + string(chars) + closing
}

func unseal(sealed string) string {
	var source []byte
	for _, char := range sealed {
		if char >= firstByte {
			source = append(source, byte(char-firstByte))
		}
	}
	return string(source)
}

// Disarm returns text from a data file in a form that cannot pass for a sealed formula.
func Disarm(text string) string { return strings.ReplaceAll(text, opening, "\ufffd") }

// delimited matches a formula, or a delimiter whose backslash is doubled to keep it as text.
var delimited = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)\\\\[()]|\\\(.*?\\\)`) })

// Mark seals the formulas in a user's text, which has passed [Check].
func Mark(text string) string {
	if !strings.Contains(text, `\(`) {
		return text
	}
	return delimited().ReplaceAllStringFunc(text, seal)
}

// Check returns the first fault in the mathematics of a user's text. Without a \( it has none.
func Check(text string) (err error) {
	if !strings.Contains(text, `\(`) {
		return nil
	}
	words := delimited().ReplaceAllStringFunc(text, func(source string) string {
		_, fault := parse(source)
		err = cmp.Or(err, fault)
		return " "
	})
	if strings.Contains(words, `\(`) {
		return errors.New(`\( has no \) after it; for the characters themselves write \\(`)
	}
	return cmp.Or(err, CheckClosing(text))
}

// CheckClosing refuses a \) that closes nothing, even in a text with no \(.
func CheckClosing(text string) error {
	if strings.Contains(Mark(text), `\)`) {
		return errors.New(`\) has no \( before it`)
	}
	return nil
}

// A word is letters with their accents and scripts. It is a variable if it has one letter.
var (
	word = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`[\p{Latin}\p{Greek}\p{Cyrillic}\pM𝐴-𝑧𝛼-𝜔ℎ` + Subscripts + Superscripts + `]+`)
	})
	variable = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^[A-Za-zΑ-ω𝐴-𝑧𝛼-𝜔ℎ][` + accents + `]?[` + Subscripts + Superscripts + `]*$`)
	})
)

// IsTypedSign reports whether char makes the lone letter before it mathematics, as in θ̂ and αₙ.
func IsTypedSign(char rune) bool {
	return Hat <= char && char <= Bar || 'ₐ' <= char && char <= 'ₜ' || 'ᵢ' <= char && char <= 'ᵥ' || char == 'ⱼ'
}

// MarkTyped seals the variables that are typed in Unicode.
func MarkTyped(text string) string {
	if !strings.ContainsFunc(text, IsTypedSign) {
		return text
	}
	return word().ReplaceAllStringFunc(text, func(letters string) string {
		if strings.ContainsFunc(letters, IsTypedSign) && variable().MatchString(letters) {
			return seal(letters)
		}
		return letters
	})
}

// HasAccent reports whether a text has a hat, a tilde or a bar, which may rise above its capitals.
func HasAccent(text string) bool {
	return strings.ContainsAny(Plain(text), string([]rune{Hat, Tilde, Bar}))
}

// Ends reports whether text ends in mathematics.
func Ends(text string) bool { return strings.HasSuffix(MarkTyped(text), closing) }

// Equals returns the value to write after a name. A number gets an equals sign after mathematics.
func Equals(name, value string) string {
	if strings.IndexAny(value, "0123456789+−") == 0 && Ends(name) {
		return "= " + value
	}
	return value
}

// Length counts the characters that a reader sees.
func Length(text string) int { return utf8.RuneCountInString(Plain(text)) }

// Cut parts text around its first sealed formula, which is empty if there is none.
func Cut(text string) (before, sealed, after string) {
	before, rest, _ := strings.Cut(text, opening)
	inner, after, found := strings.Cut(rest, closing)
	if !found {
		return text, "", ""
	}
	return before, opening + inner + closing, after
}

// Units splits text into characters and whole formulas, between which it may be cut.
func Units(text string) []string {
	units := make([]string, 0, utf8.RuneCountInString(text))
	for text = MarkTyped(text); text != ""; {
		before, sealed, after := Cut(text)
		units, text = append(units, strings.Split(before, "")...), after
		if source := unseal(sealed); strings.HasPrefix(source, `\`) {
			units = append(units, sealed)
		} else if source != "" {
			units = append(units, source) // a typed variable stays as it was
		}
	}
	return units
}

func replace(text string, with func(sealed string) string) string {
	before, sealed, after := Cut(text)
	if sealed == "" {
		return text
	}
	return before + with(sealed) + replace(after, with)
}

// Source returns marked text as the user wrote it.
func Source(text string) string { return replace(text, unseal) }

// Plain returns marked text with the nearest Unicode for its formulas.
func Plain(text string) string {
	return replace(text, func(sealed string) string { return spell(Atoms(sealed), " ") })
}

// spell puts a space around each relation and operator, and after a comma.
func spell(atoms []Atom, space string) string {
	var text strings.Builder
	for i, a := range atoms {
		if i > 0 && Space(atoms[i-1], a) > 0 {
			text.WriteString(space)
		}
		text.WriteString(a.Text + spell(a.Group, space))
		if a.Accent != 0 {
			text.WriteRune(a.Accent)
		}
		text.WriteString(spellScript(a.Sub, "_", Subscripts) + spellScript(a.Sup, "^", Superscripts))
	}
	return text.String()
}

// spellScript uses Unicode's small characters if it has them all, and else a sign, as in θ_MLE.
func spellScript(atoms []Atom, sign, small string) string {
	text, smaller := spell(atoms, ""), ""
	for _, char := range text {
		at := strings.IndexFunc(small, func(s rune) bool { return fullSize(s) == char })
		switch {
		case at >= 0:
			found, _ := utf8.DecodeRuneInString(small[at:])
			smaller += string(found)
		case strings.Trim(text, "′") == "":
			return text
		case strings.ContainsFunc(text, func(char rune) bool { return !isAlphanumeric(char) }):
			return sign + "(" + text + ")"
		default:
			return sign + text
		}
	}
	return smaller
}
