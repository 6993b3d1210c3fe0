package formula_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/internal/vector"
)

func TestFormulasInUnicodeAndTeX(t *testing.T) {
	for _, c := range []struct{ source, plain, tex string }{
		{`\(\hat\theta_\mathrm{MLE}\)`, "θ̂_MLE", `\ensuremath{\hat{\theta}_{\mathrm{MLE}}}`},
		{`\(\alpha_n\) $5`, "αₙ $5", `\ensuremath{\alpha_{n}} \$5`},
		{"αₙ, p̂", "αₙ, p̂", `\ensuremath{\alpha_{n}}, \ensuremath{\hat{p}}`},
		{`\(x^{N-k}_0\le-1\)`, "x₀ᴺ⁻ᵏ ≤ −1", `\ensuremath{x_{0}^{N- k}\leq - 1}`},
		{`\(e^{x_b}+a'\)`, "e^(x_b) + a′", `\ensuremath{e^{x_{b}}+a^{\prime}}`},
		{`\(\text{5\% a_b}#\)`, "5% a_b#", `\ensuremath{\mbox{5\% a\_b} \mbox{\#}}`},
		{`\\(a\\)`, `\(a\)`, `\ensuremath{\mbox{\textbackslash{}(}}a\ensuremath{\mbox{\textbackslash{})}}`},
		{`a\) $x_1$`, `a\) $x_1$`, `a\textbackslash{}) \$x\_1\$`},
	} {
		marked := formula.Mark(c.source)
		plain, tex := formula.Plain(marked), vector.EscapeTeX(marked)
		if err := formula.Check(c.source); err != nil || plain != c.plain || tex != c.tex {
			t.Errorf("%s: got %q, %s and %v", c.source, plain, tex, err)
		}
		if formula.Source(marked) != c.source || formula.Mark(marked) != marked {
			t.Errorf("%s changes when it is marked", c.source)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for source, want := range map[string]string{
		`\(\frac12\)`: `no command \frac`, `\(\text{\input}\)`: `no command \input`, `\(\l\)`: `no command \l;`,
		`\(x_{1\)`: "{ has no }", `\(x}\)`: "} has no {", `\(x`: `\( has no \)`, `\(x\)\)`: `\) has no \(`,
		`\(x_\)`: "_ needs", `\(\hat\)`: `\hat needs`, `\(x^1^2\)`: "^ comes twice", `\( \)`: "nothing",
		`\(x^^41\)`: "^ needs", `\(` + strings.Repeat("{", 500) + `\)`: "4 deep",
		`\(` + strings.Repeat(`\hat`, 9) + ` x\)`: `\hat is nested`,
	} {
		if err := formula.Check(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: got %v, want %s", source, err, want)
		}
	}
}

func TestUnitsKeepAFormulaWhole(t *testing.T) {
	sealed := formula.Mark(`\(a + b\)`)
	if got := formula.Units("x " + sealed + " θ̂"); !slices.Equal(got, []string{"x", " ", sealed, " ", "θ̂"}) {
		t.Errorf("got %q", got)
	}
}

func TestAnySourceGivesBalancedTeX(t *testing.T) {
	pieces := strings.Fields(`x 1 _ ^ { } { } \hat \mathrm \text \theta \{ \ % $ ' - = ₙ ² 後 \input \( \)` + " \u0302")
	random := rand.New(rand.NewPCG(1, 1))
	for range 20000 {
		source := `\(`
		for range random.IntN(8) {
			source += pieces[random.IntN(len(pieces))]
		}
		tex := vector.EscapeTeX(formula.Mark(source + `\)`))
		tex = strings.NewReplacer(`\{`, "", `\}`, "", `\%`, "", `\$`, "").Replace(tex)
		isUnsafe := strings.ContainsAny(tex, "%$") || strings.Contains(tex, `\input`)
		if isUnsafe || strings.Count(tex, "{") != strings.Count(tex, "}") {
			t.Fatalf("%s gives %s", source, tex)
		}
	}
}
