package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestWording(t *testing.T) {
	var en Words
	ru, _ := In("ru")
	zh, _ := In("zh-TW")
	trial := Words{Symbol: "θ", Heads: "{0} μ"}
	shop := Words{Heads: "sale|sales", Trials: "visit|visits", InPercent: true}
	for _, c := range [][2]string{
		{en.HeadsIn(1, 1), "1 head in 1 flip"},
		{en.HeadsIn(0, 2000), "0 heads in 2,000 flips"},
		{ru.HeadsIn(21, 22), "22 броска, 21 орёл"},
		{ru.HeadsIn(11, 1114), "1\u00a0114 бросков, 11 орлов"},
		{zh.HeadsIn(1, 3), "擲 3 次，正面 1 次"},
		{trial.Coin("heads", "μ of {H} {0}", "μ"), "θ of {0} μ μ"},
		{shop.HeadsIn(120, 1000), "120 sales in 1,000 visits"},
		{shop.HeadsIn(1, 1), "1 sale in 1 visit"},
		{Words{Italic: true}.Say("mean Nμ, ln L"), "mean 𝑁𝜇, ln 𝐿"},
		{en.Estimate(3.2e-13, 4), "3.2×10⁻¹³"},
		{en.Estimate(0.99995, 3), "0.999950"},
		{en.Estimate(1-1.0/(1<<30), 3), "1 − 9.3×10⁻¹⁰"},
		{shop.Estimate(0.03512, 4), "3.51%"},
		{shop.Given(0.035), "3.5%"},
		{shop.IsProbability(0.99999), "> 99.9%"},
		{ru.Beta(0.5, 1e9), "Beta(0,5; 1000000000)"},
		{en.Beta(0.001, 300.001), "Beta(0.001, 300.001)"},
		{ru.Fixed(-1234.56, 1), "−1\u00a0234,6"},
		{en.Fixed(-0.001, 2), "0.00"},
		{en.Estimate(1.1e-8, Decimals(3.3e-9)), "1.10×10⁻⁸"},
		{en.Estimate(math.NaN(), 3), None},
		{en.Probability(0.9996), "> 0.999"},
		{en.Power(math.Log10(9.996e7), 3), "1.00×10⁸"},
		{en.Power(-1000.5, 3), "3.16×10⁻¹⁰⁰¹"},
		{en.Given(1.0 / 3), "1/3"},
		{en.Given(2.5e-9), "2.5×10⁻⁹"},
		{ru.Percent(0.999), "99,9%"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

// literals returns every string in the program's source, and those among them
// that are handed straight to a function that translates.
func literals(t *testing.T) (all, said []string) {
	t.Helper()
	text := func(n ast.Node) (string, bool) {
		literal, ok := n.(*ast.BasicLit)
		if !ok {
			return "", false
		}
		value, err := strconv.Unquote(literal.Value)
		return value, err == nil
	}
	folders := []string{
		".", "../../render", "../../render/internal/chart", "../../render/internal/layout", "../../frames",
		"../../cmd/betaplot", "../../cmd/betaplot/internal/table",
	}
	for _, folder := range folders {
		names, _ := filepath.Glob(folder + "/*.go")
		for _, name := range slices.DeleteFunc(names, func(n string) bool {
			return n == "figures.go" || n == "renamed.go" || n == "headings.go" || strings.HasSuffix(n, "_test.go")
		}) {
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			for n := range ast.Preorder(file) {
				if value, ok := text(n); ok {
					all = append(all, value)
				}
				if call, ok := n.(*ast.CallExpr); ok {
					if method, ok := call.Fun.(*ast.SelectorExpr); ok &&
						slices.Contains([]string{"Say", "say", "Coin", "Counted"}, method.Sel.Name) {
						for _, arg := range call.Args {
							value, _ := text(arg)
							said = append(said, value)
						}
					}
				}
			}
		}
	}
	return all, said
}

func TestCatalogueHoldsEveryPhraseAndNoOther(t *testing.T) {
	all, said := literals(t)
	universal := strings.NewReplacer("BF", "", "max", "", "ln", "")
	for _, phrase := range said {
		if _, known := catalogue()[phrase]; !known && len(phrase) > 1 &&
			strings.ContainsFunc(universal.Replace(phrase), func(c rune) bool { return 'a' <= c && c <= 'z' }) {
			t.Errorf("%q has no translation", phrase)
		}
	}
	for phrase, translations := range catalogue() {
		if !slices.Contains(all, phrase) {
			t.Errorf("%q is never said", phrase)
		}
		for _, mark := range []string{"{0}", "{1}", "{H}", "μ"} {
			for _, translation := range translations {
				if strings.Contains(phrase, mark) != strings.Contains(translation, mark) {
					t.Errorf("%q and %q differ in %s", phrase, translation, mark)
				}
			}
		}
	}
}

func TestEndsOfAnIntervalShareAFormat(t *testing.T) {
	for _, c := range []struct {
		low, high float64
		decimals  int
		want      string
	}{
		{0.147, 0.99961, 3, "0.147 > 0.999"},
		{1.2e-29, 0.072, 3, "< 0.001 0.072"},
		{0, 0.112, 3, "0.000 0.112"},
		{5.5e-9, 1.84e-8, 10, "5.5×10⁻⁹ 1.84×10⁻⁸"},
	} {
		var w Words
		if got := w.End(c.low, c.high, c.decimals) + " " + w.End(c.high, c.high, c.decimals); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
