package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/betaplot/betaplot/internal/formula"
)

func TestMathematicsReachesEveryOutput(t *testing.T) {
	style := read(t, "testdata/maths.toml")
	t.Chdir(t.TempDir())
	write(t, "s.toml", style)
	succeed(t, `update --style s.toml --counts 12/20 --prior \(H_1\):5,5 --title \(\bar{x}\) -o a.svg -o a.tex`)
	succeed(t, "update --style s.toml --flips 2 -o a.html")
	includes(t, read(t, "a.svg"), "<title>x̄</title>", "θ̂_MLE = 0.600", "H₁, Beta(5, 5)")
	includes(t, read(t, "a.tex"), `\ensuremath{\hat{\theta}_{\mathrm{MLE}}}`, "= 0.600")
	write(t, "sd.toml", "[words]\nsd = '\\(\\sigma\\)'\n")
	succeed(t, "predict --style sd.toml --counts 8/30 -o b.svg")
	includes(t, read(t, "b.svg"), "mean 2.81, σ = 1.60")
	const summary = `summary --style s.toml --counts 12/20 --prior \(H_1\):5,5 --fields label,a,b,mle --format `
	includes(t, succeed(t, summary+"markdown"), "H₁", "αₙ", "βₙ", `θ̂\_MLE`)
	includes(t, succeed(t, summary+"latex"), `\ensuremath{H_{1}}`, `\ensuremath{\alpha_{n}}`, `\ensuremath{\beta_{n}}`)
	for _, format := range []string{"text", "csv", "json"} {
		includes(t, succeed(t, summary+format), "H₁")
	}
	printed := succeed(t, "style --style s.toml")
	includes(t, printed, `MLE = '\(\hat\theta_\mathrm{MLE}\)'`, `'plug-in at the \(\hat`)
	for _, output := range []string{read(t, "a.svg"), read(t, "a.tex"), read(t, "a.html"), printed} {
		if formula.Disarm(output) != output {
			t.Errorf("a sealed formula is left in %.40q", output)
		}
	}
}

func TestTypedMathematicsIsSetTheSameWay(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "posterior --counts 1/2 -o typed.png --title θ̂,αₙ")
	succeed(t, `posterior --counts 1/2 -o tex.png --title \(\hat\theta\),\(\alpha_n\)`)
	if read(t, "typed.png") != read(t, "tex.png") {
		t.Error("the pictures differ")
	}
}

func TestCellsAreNeverMathematics(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, cell := range []string{`\(x_1\)`, `\(\input`, formula.Mark(`\(x_1\)`)} {
		write(t, "a.csv", strings.ReplaceAll("g,y\n@,@\n@,no\n", "@", cell))
		table := succeed(t, "summary --data a.csv --by g --column y --format latex --failure no --success", cell)
		// A figure has the outcome's word too. No font has the forged characters, so that one may be refused.
		if call("", "posterior --data a.csv --column y -o a.tex --failure no --success", cell).status == 0 {
			table += regexp.MustCompile("(?m)^%.*").ReplaceAllString(read(t, "a.tex"), "")
		}
		if strings.Contains(table, "x_{1}") || strings.Contains(table, `\input`) {
			t.Errorf("%q gives %s", cell, table)
		}
	}
}

func TestFaultyMathematicsNamesItsSource(t *testing.T) {
	t.Chdir(t.TempDir())
	for flag, rest := range map[string]string{"title": "", "xlabel": "", "ylabel": "", "symbol": "", "prior": ":1,1"} {
		r := call("", "posterior -o a.png --"+flag+` \(\frac12\)`+rest)
		r.fails(t, 2, "--"+flag)
		r.fails(t, 2, `no command \frac`)
	}
	write(t, "s.toml", "[words]\nMLE = '\\(\\sqrt2\\)'\n")
	call("", "posterior -o a.png --style s.toml").fails(t, 1, `line 2: "MLE": there is no command \sqrt`)
	wide := `\(` + strings.Repeat("a+", 80) + `b\)`
	call("", "posterior -o a.png --size 400x300 --title "+wide).fails(t, 2, "too small")
}
