package style_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/betaplot/betaplot/render"
	"github.com/betaplot/betaplot/render/style"
)

func Example() {
	course, err := style.Read(strings.NewReader(`outcomes = ["sale|sales", "miss|misses", "visit|visits"]`))
	if err != nil {
		log.Fatal(err)
	}
	var options render.Options
	if err := course.Apply(&options); err != nil {
		log.Fatal(err)
	}
	sheet, err := render.Posterior().Animate([]bool{true, false, true}, options)
	if err != nil {
		log.Fatal(err)
	}
	headline, _, _ := strings.Cut(sheet.Describe(3), ";")
	fmt.Println(headline)
	// Output: 2 sales in 3 visits
}
