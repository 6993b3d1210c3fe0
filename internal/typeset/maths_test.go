package typeset

import (
	"testing"

	"github.com/betaplot/betaplot/internal/formula"
)

func TestAccentsAndScriptsStandByTheirLetter(t *testing.T) {
	var fonts Fonts
	set := func(source string) box { return fonts.formula(formula.Mark(`\(`+source+`\)`), false) }
	for _, source := range []string{`\hat\theta`, `\bar x`, `\tilde\beta`, `\hat A`, `\hat{\mathrm o}`} {
		b := set(source)
		letter, accent := box{marks: b.marks[:1]}.ink(false), box{marks: b.marks[1:]}.ink(false)
		centre, middle := (accent.Min.X+accent.Max.X)/2, (letter.Min.X+letter.Max.X)/2
		if accent.Min.Y <= letter.Max.Y || accent.Max.Y > 1 || centre < middle-0.01 || centre > letter.Max.X {
			t.Errorf("%s: the accent is at %v, and the letter at %v", source, accent, letter)
		}
	}
	both := set(`x_1^2`)
	sub, sup := box{marks: both.marks[1:2]}.ink(false), box{marks: both.marks[2:]}.ink(false)
	if sub.Max.Y >= sup.Min.Y {
		t.Errorf("the subscript at %v meets the superscript at %v", sub, sup)
	}
	if both.width >= set(`x_{12}`).width {
		t.Error("the scripts do not stand one over the other")
	}
}
