package formula

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// An Atom is a character, some words or a group, with its accent and scripts.
type Atom struct {
	Kind     Kind
	Text     string
	Group    []Atom
	Accent   rune // Hat, Tilde, Bar or 0
	Sub, Sup []Atom
}

func (a Atom) isBare() bool { return a.Accent == 0 && a.Sub == nil && a.Sup == nil }

// A Kind decides an atom's font and the space around it.
type Kind int

// The kinds of atom.
const (
	Ordinary Kind = iota // upright
	Variable             // italic
	Words                // of \text
	Roman                // the group of \mathrm
	Operator
	Relation
	Comma
)

// The accents, as combining characters.
const (
	Hat     = '\u0302'
	Tilde   = '\u0303'
	Bar     = '\u0304'
	accents = string(Hat) + string(Tilde) + string(Bar)
)

// Unicode's small characters.
const (
	Subscripts   = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"
	Superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁᵂ"
)

// commands lists those that stand for one character, each behind it.
const commands = `α\alpha β\beta γ\gamma δ\delta ε\varepsilon ϵ\epsilon ζ\zeta η\eta θ\theta ϑ\vartheta ι\iota ` +
	`κ\kappa λ\lambda μ\mu ν\nu ξ\xi π\pi ϖ\varpi ρ\rho ϱ\varrho σ\sigma ς\varsigma τ\tau υ\upsilon φ\varphi ϕ\phi ` +
	`χ\chi ψ\psi ω\omega Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Ξ\Xi Π\Pi Σ\Sigma Υ\Upsilon Φ\Phi Ψ\Psi Ω\Omega ` +
	`∣\mid ·\cdot ×\times ≤\le ≥\ge ∝\propto ≈\approx ∼\sim {\{ }\} %\% $\$ &\& #\# _\_ `

// maxDepth keeps scripts legible and near their line.
const maxDepth = 4

// Space returns the room between two atoms in em, as in TeX. Scripts have none.
func Space(left, right Atom) float64 {
	switch {
	case (left.Kind == Relation) != (right.Kind == Relation):
		return 5.0 / 18
	case left.Kind == Operator || right.Kind == Operator:
		return 4.0 / 18
	case left.Kind == Comma:
		return 3.0 / 18
	}
	return 0
}

// Atoms returns the parsed form of a sealed formula. One with a fault is words.
func Atoms(sealed string) []Atom {
	atoms, err := parse(unseal(sealed))
	if err != nil {
		return []Atom{{Kind: Words, Text: unseal(sealed)}}
	}
	return atoms
}

func parse(source string) ([]Atom, error) {
	if strings.HasPrefix(source, `\\`) {
		return []Atom{{Kind: Words, Text: source[1:]}}, nil
	}
	source = strings.TrimSuffix(strings.TrimPrefix(source, `\(`), `\)`)
	p := parser{rest: []rune(norm.NFC.String(source))}
	atoms := p.list()
	switch {
	case len(p.rest) > 0:
		p.fail(errors.New("a } has no { before it"))
	case len(atoms) == 0:
		p.fail(errors.New(`there is nothing between \( and \)`))
	}
	return atoms, p.err
}

type parser struct {
	rest    []rune
	depth   int
	upright bool // within \mathrm
	err     error
}

func (p *parser) fail(err error) { p.rest, p.err = nil, cmp.Or(p.err, err) }

func (p *parser) take() (char rune) {
	char, p.rest = p.rest[0], p.rest[1:]
	return char
}

// more passes over spaces, and reports whether the group goes on.
func (p *parser) more() bool {
	for len(p.rest) > 0 && unicode.IsSpace(p.rest[0]) {
		p.take()
	}
	return len(p.rest) > 0 && p.rest[0] != '}'
}

func (p *parser) list() (atoms []Atom) {
	for p.more() {
		var a Atom
		if !strings.ContainsRune("_^", p.rest[0]) {
			a = p.atom()
		}
		for isAttached := true; isAttached; {
			isAttached = p.more() && p.attach(&a)
		}
		// An operator with nothing to its left or right is a sign, as in −1.
		if last := len(atoms) - 1; a.Kind == Operator && (last < 0 || !p.more() || atoms[last].Kind >= Operator ||
			atoms[last].Text == "(" || atoms[last].Text == "[") {
			a.Kind = Ordinary
		}
		atoms = append(atoms, a)
	}
	return atoms
}

// attach gives an atom the script or the accent that comes next, if one does.
func (p *parser) attach(a *Atom) bool {
	switch char := p.rest[0]; {
	case char == '_' && a.Sub == nil:
		a.Sub = p.argument(string(p.take()))
	case char == '^' && (a.Sup == nil || a.Sup[len(a.Sup)-1].Text == "′"):
		a.Sup = append(a.Sup, p.argument(string(p.take()))...)
	case char == '_', char == '^':
		p.fail(fmt.Errorf("%c comes twice on one letter; use braces, as in x%[1]c{a%[1]cb}", char))
	case char == '\'', char == '′':
		p.take()
		a.Sup = append(a.Sup, Atom{Text: "′"})
	case strings.ContainsRune(Subscripts, char):
		a.Sub = append(a.Sub, p.character(fullSize(p.take())))
	case strings.ContainsRune(Superscripts, char):
		a.Sup = append(a.Sup, p.character(fullSize(p.take())))
	case strings.ContainsRune(accents, char) && a.Accent == 0:
		a.Accent = p.take()
	default:
		return false
	}
	return true
}

// argument reads a group in braces, or else one atom.
func (p *parser) argument(of string) (atoms []Atom) {
	p.depth++
	switch {
	case p.depth > maxDepth:
		p.fail(fmt.Errorf("%s is nested more than %d deep", of, maxDepth))
	case !p.more() || strings.ContainsRune("_^", p.rest[0]):
		p.fail(fmt.Errorf("%s needs a letter or {…} after it", of))
	case p.rest[0] == '{':
		p.take()
		atoms = p.list()
		p.endGroup()
	default:
		atoms = []Atom{p.atom()}
	}
	p.depth--
	return atoms
}

func (p *parser) endGroup() {
	if len(p.rest) == 0 {
		p.fail(errors.New("a { has no } after it"))
		return
	}
	p.take()
}

func (p *parser) atom() Atom {
	if p.rest[0] == '{' {
		return Atom{Group: p.argument("{")}
	}
	if p.rest[0] != '\\' {
		return p.character(p.take())
	}
	switch name := p.command(); name {
	case `\hat`, `\tilde`, `\bar`:
		a := Atom{Group: p.argument(name)}
		if len(a.Group) == 1 && a.Group[0].Kind == Variable && a.Group[0].isBare() {
			a = a.Group[0] // as if it were typed
		}
		a.Accent = map[string]rune{`\hat`: Hat, `\tilde`: Tilde, `\bar`: Bar}[name]
		return a
	case `\mathrm`:
		defer func(was bool) { p.upright = was }(p.upright)
		p.upright = true
		return Atom{Kind: Roman, Group: p.argument(name)}
	case `\text`:
		return Atom{Kind: Words, Text: p.words()}
	default:
		return p.character(p.meaning(name))
	}
}

// command reads a backslash and the letters after it, or else one sign.
func (p *parser) command() string {
	name := string(p.take())
	for len(p.rest) > 0 && isLatin(p.rest[0]) {
		name += string(p.take())
	}
	if name == `\` && len(p.rest) > 0 {
		name += string(p.take())
	}
	return name
}

func (p *parser) meaning(command string) rune {
	before, _, found := strings.Cut(commands, command+" ")
	if !found {
		p.fail(fmt.Errorf(`there is no command %.40s; use Greek letters, \hat \bar \tilde \mathrm \text `+
			`\mid \cdot \times \le \ge \propto \approx \sim, or type the sign itself`, command))
		return ' '
	}
	chars := []rune(before)
	return chars[len(chars)-1]
}

// words reads the argument of \text, which keeps its spaces.
func (p *parser) words() string {
	if !p.more() || p.take() != '{' {
		p.fail(errors.New(`\text needs {…} after it`))
	}
	var text []rune
	for len(p.rest) > 0 && p.rest[0] != '}' {
		switch p.rest[0] {
		case '\\':
			text = append(text, p.meaning(p.command()))
		case '{':
			p.fail(errors.New(`\text takes no group inside it; for a brace write \{`))
		default:
			text = append(text, p.take())
		}
	}
	p.endGroup()
	return string(text)
}

func (p *parser) character(char rune) Atom {
	if unicode.IsLetter(char) && !unicode.In(char, unicode.Greek, unicode.Han) {
		char = fullSize(char) // a letter of Unicode's mathematical alphabets
	}
	a := Atom{Text: string(char)}
	switch {
	case char == '-':
		a = Atom{Kind: Operator, Text: "−"}
	case strings.ContainsRune("+−±×·", char):
		a.Kind = Operator
	case strings.ContainsRune("=<>:∣≤≥≠∝≈∼≡∈≪≫→←↔", char):
		a.Kind = Relation
	case char == ',', char == ';':
		a.Kind = Comma
	case !p.upright && (isLatin(char) || unicode.Is(unicode.Greek, char) && unicode.IsLower(char)):
		a.Kind = Variable
	}
	return a
}

func isLatin(char rune) bool { return char <= unicode.MaxASCII && unicode.IsLetter(char) }

func isAlphanumeric(char rune) bool { return unicode.IsLetter(char) || unicode.IsDigit(char) }

func fullSize(char rune) rune { return []rune(norm.NFKC.String(string(char)))[0] }
