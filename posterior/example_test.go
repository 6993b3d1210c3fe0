package posterior_test

import (
	"fmt"

	"github.com/betaplot/betaplot/posterior"
)

func Example() {
	prior := posterior.Beta{A: 5, B: 5}
	belief := prior.Update(posterior.Counts{Heads: 12, Flips: 20})
	mode, _ := belief.Mode()
	fmt.Printf("Beta%v, MAP %.3f, mean %.3f, 95%% in %.3f\n", belief, mode, belief.Mean(), belief.ETI(0.95))
	// Output: Beta{17 13}, MAP 0.571, mean 0.567, 95% in {0.389 0.736}
}

func ExampleProbBest() {
	flat := posterior.Beta{A: 1, B: 1}
	a := flat.Update(posterior.Counts{Heads: 120, Flips: 1000})
	b := flat.Update(posterior.Counts{Heads: 150, Flips: 1000})
	fmt.Printf("%.3f\n", posterior.ProbBest([]posterior.Beta{a, b}))
	// Output: [0.025 0.975]
}
