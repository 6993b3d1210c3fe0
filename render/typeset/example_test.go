package typeset_test

import (
	"fmt"
	"log"

	"github.com/betaplot/betaplot/render"
	"github.com/betaplot/betaplot/render/typeset"
)

func Example() {
	fonts, err := typeset.New("Liberation Sans") // any installed family, or a font's file
	if err != nil {
		log.Fatal(err)
	}
	p := render.NewPlot(render.Options{Fonts: fonts, FontSize: 10})
	fmt.Printf("a digit is %.2f pt wide\n", p.X.Tick.Label.Width("0"))
	// Output: a digit is 5.56 pt wide
}
