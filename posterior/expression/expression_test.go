package expression_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/expression"
)

func ExampleParse() {
	prior, err := expression.Parse("0.1*point(0.2) + 0.25*point(0.5) + 0.65*point(0.8)")
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, part := range posterior.Parts(prior.After(posterior.Counts{Heads: 1, Flips: 6})) {
		fmt.Printf("%s %.3f\n", part.Name, part.Weight)
	}
	// Output:
	// point(0.2) 0.617
	// point(0.5) 0.368
	// point(0.8) 0.016
}

func TestOneBetaIsAPlainBeta(t *testing.T) {
	for text, want := range map[string]posterior.Beta{
		"beta(6,14)": {A: 6, B: 14}, "3 * Beta(1/2, 2^2)": {A: 0.5, B: 4}, "uniform(0,1)": {A: 1, B: 1},
		"truncate(jeffreys,0,1)": {A: 0.5, B: 0.5},
	} {
		if got, err := expression.Parse(text); got != want {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
}

func TestExpressionsHaveTheirMeans(t *testing.T) {
	for text, want := range map[string]float64{
		"point(0)/3 + point(1)*2/3":                  2.0 / 3,
		"0.5*(point(0) + point(0)) + point(1)":       2.0 / 3,
		"truncate(grid(5) + point(1),0.5,0.8)":       0.625,
		"point(2^-1^2)":                              0.5,
		"density(2*x^2)":                             0.75,
		"density(1 + -x^2)":                          0.375,
		"density((x-1)*(x-1))":                       0.25,
		"density(x^2 - 0.6*x + 0.09)":                0.095 / (1.0/3 - 0.21),
		"density(min(x, 1-x))":                       0.5,
		"density(max(0, x-0.4))":                     0.8,
		"density(x > 0.2 && x < 0.4)":                0.3,
		"density(x < .5 ? 0 : sqrt(x-.5))":           0.8,
		"density(-log(x))":                           0.25,
		"density(-x*log(x))":                         4.0 / 9,
		"density(sin(pi*x))":                         0.5,
		"density(ceil(4*x))":                         0.625,
		"density(x^-0.999)":                          0.001 / 1.001,
		"density((1-x)^-0.99)":                       1 / 1.01,
		"density(1/sqrt(x-x^2))":                     0.5,
		"density(exp(-1/(x*(1-x))))":                 0.5,
		"truncate(density(1/(x*(1-x))),0.01,0.99)":   0.5,
		"truncate(density(x-0.5),0.5,1)":             5.0 / 6,
		"density(x^900*(1-x)^900 - x^901*(1-x)^900)": 901.0 / 1803,
		"density(abs(-x^900*(1-x)^999))":             901.0 / 1901,
		"density(exp(-5000*x) > exp(-2000))":         0.2,
		"density(sin(exp(-5000*x-900)))":             1.0 / 5000,
		"density((1-exp(-x))/x)":                     0.36787944117144233 / 0.7965995992970531,
		"density(log(1+x)/x)":                        (2*math.Ln2 - 1) / (math.Pi * math.Pi / 12),
		"density(exp(5000*x))":                       1 - 1.0/5000,
		"density(exp(-1e8*(x^2-0.6*x)))":             0.3,
	} {
		got, err := expression.Parse(text)
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if !(math.Abs(got.Mean()-want) < 1e-8) {
			t.Errorf("%s: the mean is %v, want %v", text, got.Mean(), want)
		}
	}
}

func TestFlipsThatPointToCancelledDigitsAreRefused(t *testing.T) {
	const step = "density(1-tanh(50*(x-0.2)))"
	for text, far := range map[string]posterior.Counts{
		step: {Heads: 900, Flips: 1000}, "point(0.9)+" + step: {Heads: 900, Flips: 1000},
		"grid(21," + step + ")": {Heads: 900, Flips: 1000}, "truncate(" + step + ",0.1,1)": {Heads: 900, Flips: 1000},
		"density(log(1+exp(-100*x)))": {Heads: 900, Flips: 1000}, "density(1-cos(x))": {Flips: 1e9},
		"density(tanh(60*(x-0.1))-tanh(60*(x-0.3)))": {Heads: 900, Flips: 1000},
	} {
		prior, err := expression.Parse(text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		if err := posterior.CheckPossible(prior, posterior.Counts{Heads: 2, Flips: 10}); err != nil {
			t.Errorf("%s: %v", text, err)
		}
		if err := posterior.CheckPossible(prior, far); err == nil || !strings.Contains(err.Error(), "cancels") {
			t.Errorf("%s with %v: got %v", text, far, err)
		}
	}
}

func TestErrorsSayWhatIsWrong(t *testing.T) {
	for complaint, texts := range map[string][]string{
		"negative": {"density(x-0.5)", "density(-1)", "density(sqrt(x-2))", "density(1e-20*(x-0.5))",
			"density((x-0.31234)^2-1e-10)"},
		"not integrable": {"density(1/x)", "density(1/(1-x))", "density(x^-2)", "density(1/abs(x-0.3))",
			"density(1/abs(3*x-1))", "density(1/(x-0.5)^2)", "density(exp(1/x))", "density(1/0)",
			"density(1/(x*(1-log(x))))", "density(tan(pi*x/2))", "density(1+1/(x>0.5))", "density(1+1e-9/x)",
			"truncate(density(1/x)+uniform,0.1,1)"},
		"0 everywhere":     {"density(0)", "density(x > 2)"},
		"1,000 peaks":      {"density(floor(1e9*x))", "density(2+sin(1e5*x))", "density(2+sin(1/x))"},
		"1,000 characters": {strings.Repeat("point(0)+", 200)},
		"10,000":           {"grid(1)", "grid(2.5)", "grid(1e30)", "grid(9000)+grid(9000)"},
		"at character":     {"beta(1,*)", "point(0.5+)"},
		"brackets":         {"beta(1,", "point(0.5))", `density("x")`, "[1]", "density(x²)"},
		"to divide":        {"density(x//2)", "point(1//2)"},
		"no comments":      {"density(x/*2*/)", "point(0.5)#+point(1)"},
		"&& or ||":         {"density(x<0.5 and 2)", "density(x or 1)"},
		"0.5 for 50%":      {"point(50%)"},
		"each *":           {"6x(1-x)", "density(x(1-x))", "density((1-x)x)", "density(2(1-x))", "2 point(0.5)"},
		"name alone":       {"density(np.exp(-x))", "density(math.pi*x)"},
		"1e-300":           {"density(1e-400*x)", "exp(-1000)*point(0.1)+point(0.5)"},
		"too deeply":       {"density(" + strings.Repeat("0<(", 25) + "x" + strings.Repeat(")<2", 25) + ")"},
		"too steep":        {"density((1-x)^-0.9+(1-x)^-0.95)", "density(x^-0.999+x^-0.998)"},
		"or seems so":      {"density((1-cos(x))/x^2)"},
		"cancels":          {"truncate(density(1-tanh(50*(x-0.2))),0.55,1)"},
		"weight":           {"-1*point(0)", "0*point(0)", "point(0)-point(1)", "point(0)*point(1)", "point(0)/0"},
		"write":            {"beta(1)", "triangle()", "density()", "truncate(uniform)", "grid()"},
		"not a prior":      {"normal(0,1)", "0.5", "x"},
		"from 0 to 1":      {"point(2)", "triangle(-1)"},
		"no probability":   {"truncate(point(0.1),0.5,1)", "truncate(histogram(1,0,1),0.4,0.6)"},
		"not finite":       {"grid(5, jeffreys)"},
		"formula":          {"density(y)", "density(len(x))", "density(repeat(x,9))", "density(1..1000000000)"},
		"not arithmetic":   {"density(true)", "density(nil)"},
	} {
		for _, text := range texts {
			if _, err := expression.Parse(text); err == nil || !strings.Contains(err.Error(), complaint) {
				t.Errorf("%.40s: got %v, want %q", text, err, complaint)
			}
		}
	}
}
