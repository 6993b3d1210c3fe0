package vector

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/betaplot/betaplot/internal/formula"
)

// texAtoms adds mathematics, with no command that the user chose but from our own tables.
func (b *buffer) texAtoms(atoms []formula.Atom, inScript bool) *buffer {
	for i, a := range atoms {
		if i > 0 && len(atoms[i-1].Text) > 1 {
			b.add(" ") // it may have been a command
		}
		if a.Accent != 0 {
			b.add(lookUp(texAccents, a.Accent)).add("{").texNucleus(a, inScript).add("}")
		} else {
			b.texNucleus(a, inScript)
		}
		if a.Sub != nil {
			b.add("_{").texAtoms(a.Sub, true).add("}")
		}
		if a.Sup != nil {
			b.add("^{").texAtoms(a.Sup, true).add("}")
		}
	}
	return b
}

func (b *buffer) texNucleus(a formula.Atom, inScript bool) *buffer {
	char, _ := utf8.DecodeRuneInString(a.Text)
	switch isWords := a.Kind == formula.Words; {
	case a.Kind == formula.Roman:
		return b.add(`\mathrm{`).texAtoms(a.Group, inScript).add("}")
	case a.Text == "" && a.Accent != 0:
		return b.texAtoms(a.Group, inScript)
	case a.Text == "":
		return b.add("{").texAtoms(a.Group, inScript).add("}")
	case !isWords && char == '′' && inScript:
		return b.add(`\prime`)
	case !isWords && lookUp(texMath, char) != "":
		return b.add(lookUp(texMath, char))
	case !isWords && char <= unicode.MaxASCII && (unicode.IsLetter(char) || strings.ContainsRune(texSigns, char)):
		return b.add(a.Text)
	case inScript: // without amsmath, a box does not shrink by itself
		return b.add(`\mbox{\fontsize{\csname sf@size\endcsname}{0}\selectfont{}`).add(EscapeTeX(a.Text)).add("}")
	}
	return b.add(`\mbox{`).add(EscapeTeX(a.Text)).add("}")
}

// texSigns stand for themselves in mathematics.
const texSigns = "0123456789+=<>()[]|/*.,;:!?"
