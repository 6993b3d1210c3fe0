package render_test

import (
	"fmt"
	"log"

	"gonum.org/v1/plot/vg/vgimg"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render"
)

func ExampleCompose() {
	var flips sample.Record
	flips.Batch(posterior.Counts{Heads: 12, Flips: 20})
	history, err := sample.Sample{{Flips: &flips}}.History([]int{20}, sample.WithCounts)
	if err != nil {
		log.Fatal(err)
	}
	options := render.Options{Priors: []sample.Prior{{Beta: posterior.Beta{A: 5, B: 5}}}}
	sheet, err := render.Compose(render.Update(), history, options)
	if err != nil {
		log.Fatal(err)
	}
	// Any gonum canvas will do.
	sheet.Draw(vgimg.New(sheet.Size.Extent().X, sheet.Size.Extent().Y), 0)
	fmt.Println(sheet.Describe(0))
	// Output: 12 heads in 20 flips; 12 heads and 8 tails turn Beta(5, 5) into Beta(5 + 12, 5 + 8); prior Beta(5, 5); likelihood scaled to unit area; posterior Beta(17, 13); MAP 0.571; MLE 0.600; mean 0.567.
}
