package sample_test

import (
	"fmt"
	"log"

	"github.com/betaplot/betaplot/posterior/sample"
)

func Example() {
	coin := sample.Of([]bool{true, true, false, true})
	history, err := coin.History([]int{2, 4}, sample.WithCounts)
	if err != nil {
		log.Fatal(err)
	}
	for _, state := range history.Tracks[0].States {
		fmt.Println(state.Heads, "of", state.Flips)
	}
	// Output:
	// 2 of 2
	// 3 of 4
}
