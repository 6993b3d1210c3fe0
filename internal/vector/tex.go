package vector

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/internal/typeset"
)

// EscapeTeX turns plain text into one line of LaTeX text that prints as typed.
// ASCII, Greek, superscript and subscript digits and common mathematical signs
// need no package. Anything else stays UTF-8, for the document to set up.
// A formula is written from its parsed form.
func EscapeTeX(text string) string {
	var b buffer
	for text = formula.MarkTyped(norm.NFC.String(text)); text != ""; {
		words, sealed, rest := formula.Cut(text)
		b.texWords(words)
		if text = rest; sealed != "" {
			b.add(`\ensuremath{`).texAtoms(formula.Atoms(sealed), false).add("}")
		}
	}
	return string(b)
}

func (b *buffer) texWords(plain string) *buffer {
	chars := []rune(oneLine(plain))
	for i := 0; i < len(chars); {
		char, length := chars[i], 1
		switch {
		case strings.ContainsRune(superscripts, char):
			length = b.texScript(`\textsuperscript{`, superscripts, chars[i:])
		case strings.ContainsRune(subscripts, char):
			length = b.texScript(`\textsubscript{`, subscripts, chars[i:])
		case len(*b) == 0 && (char == '[' || char == '*'):
			// After the \\ that ends a table's row, these would be its argument.
			b.add("{").add(string(char)).add("}")
		case char == ' ' && (len(*b) == 0 || i > 0 && chars[i-1] == ' '):
			b.add(`\ `)
		case i > 0 && char == chars[i-1] && strings.ContainsRune("-',<>", char):
			// Doubled, these are ligatures for dashes and quotation marks.
			b.add(`\kern0pt{}`).texLetter(chars[i : i+1])
		default:
			length = b.texLetter(chars[i:])
		}
		i += length
	}
	return b
}

const (
	superscripts = formula.Superscripts
	subscripts   = formula.Subscripts
)

// texScript adds the leading chars that are in set as one group, and counts them.
func (b *buffer) texScript(open, set string, chars []rune) int {
	if end := slices.IndexFunc(chars, func(char rune) bool { return !strings.ContainsRune(set, char) }); end >= 0 {
		chars = chars[:end]
	}
	b.add(open).texWords(norm.NFKC.String(string(chars))).add("}")
	return len(chars)
}

// texLetter adds the first of chars, and returns how many it took: a symbol
// takes its accents with it, as in μ̂.
func (b *buffer) texLetter(chars []rune) int {
	if command := lookUp(texText, chars[0]); command != "" {
		b.add(command)
		return 1
	}
	length := 1
	for length < len(chars) && lookUp(texAccents, chars[length]) != "" {
		length++
	}
	letter := string(chars[:length])
	maths := lookUp(texMath, chars[0])
	if upright, isVariable := typeset.Upright(chars[0]); isVariable {
		maths = cmp.Or(lookUp(texMath, upright), string(upright))
	}
	accents := letter[utf8.RuneLen(chars[0]):]
	if parts := norm.NFD.String(letter); maths == "" {
		base, size := utf8.DecodeRuneInString(parts)
		maths, accents = lookUp(texMath, base), parts[size:]
	}
	if maths == "" {
		b.add(letter)
		return length
	}
	for _, accent := range accents {
		maths = lookUp(texAccents, accent) + "{" + maths + "}"
	}
	b.add(`\ensuremath{`).add(maths).add("}")
	return length
}

// lookUp returns the word that follows char in table, or "" if char is not a
// key. Entries are separated by spaces, so that the tables can be constants.
func lookUp(table string, char rune) string {
	_, rest, _ := strings.Cut(table, " "+string(char))
	word, _, _ := strings.Cut(rest, " ")
	return word
}

// The default encoding, OT1, has no straight double quote and no guillemets,
// so they are borrowed from T1. That also keeps " from babel, where it is active.
const texText = ` #\# $\$ %\% &\& _\_ {\{ }\} \\textbackslash{} ^\textasciicircum{} ~\textasciitilde{}` +
	` <\textless{} >\textgreater{} |\textbar{}` + " `\\textasciigrave{}" +
	` "\UseTextSymbol{T1}{\textquotedbl} «\UseTextSymbol{T1}{\guillemotleft} »\UseTextSymbol{T1}{\guillemotright}` +
	` “\textquotedblleft{} ”\textquotedblright{} ‘\textquoteleft{} ’\textquoteright{}` +
	` –\textendash{} —\textemdash{} …\dots{}` +
	" \u00a0~ \u2009\\, \u202f\\, \u200a\\, \u2007\\hphantom{0} \u2002\\enspace{} \u2003\\quad{}"

const texMath = ` α\alpha β\beta γ\gamma δ\delta ε\varepsilon ζ\zeta η\eta θ\theta ι\iota κ\kappa λ\lambda μ\mu` +
	` ν\nu ξ\xi οo π\pi ρ\rho ς\varsigma σ\sigma τ\tau υ\upsilon φ\varphi χ\chi ψ\psi ω\omega` +
	` ϵ\epsilon ϑ\vartheta ϕ\phi ϖ\varpi ϱ\varrho µ\mu` +
	` Α\mathrm{A} Β\mathrm{B} Γ\Gamma Δ\Delta Ε\mathrm{E} Ζ\mathrm{Z} Η\mathrm{H} Θ\Theta Ι\mathrm{I}` +
	` Κ\mathrm{K} Λ\Lambda Μ\mathrm{M} Ν\mathrm{N} Ξ\Xi Ο\mathrm{O} Π\Pi Ρ\mathrm{P} Σ\Sigma Τ\mathrm{T}` +
	` Υ\Upsilon Φ\Phi Χ\mathrm{X} Ψ\Psi Ω\Omega` +
	` −- ×\times ·\cdot ±\pm ≈\approx ≠\neq ≤\leq ≥\geq ∞\infty ∝\propto ∼\sim ≡\equiv ∈\in ≪\ll ≫\gg` +
	` ↑\uparrow ↓\downarrow →\rightarrow ←\leftarrow ↔\leftrightarrow √\surd ∑\sum ∫\int ℓ\ell ′{}^\prime` +
	` ∣\mid`

const texAccents = " \u0300\\grave \u0301\\acute \u0302\\hat \u0303\\tilde \u0304\\bar \u0308\\ddot"
