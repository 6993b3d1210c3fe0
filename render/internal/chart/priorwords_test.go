package chart

import (
	"testing"

	"github.com/betaplot/betaplot/posterior/expression"
	"github.com/betaplot/betaplot/posterior/sample"
)

func TestPriorsAreNamedInWords(t *testing.T) {
	typed := func(text string) sample.Prior {
		belief, err := expression.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		return sample.Prior{Name: text, Belief: belief}
	}
	for text, want := range map[string]string{
		"grid(11)":                      "11 points",
		"triangle(0.5)":                 "triangle, peak 0.5",
		"uniform(0.5,1)":                "uniform on [0.5, 1]",
		"histogram(1,0,2)":              "histogram 1 : 0 : 2",
		"truncate(beta(2,2),0.25,0.75)": "Beta(2, 2) cut to [0.25, 0.75]",
		"3*point(0.5) + beta(2,2)":      "0.75 × point at 0.5 + 0.25 × Beta(2, 2)",
		"density(x*x)":                  "density(x*x)",
	} {
		if got := PriorName(&Plan{}, typed(text)); got != want {
			t.Errorf("%s is named %q, not %q", text, got, want)
		}
	}
	alike := &Plan{Priors: []sample.Prior{typed("grid(3)"), typed("point(0.1) + point(0.2) + point(0.3)")}}
	if got := PriorName(alike, alike.Priors[0]); got != "grid(3)" {
		t.Errorf("one of two priors of three points is named %q", got)
	}
}
