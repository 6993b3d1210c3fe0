package flipfile_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/betaplot/betaplot/posterior/sample/flipfile"
)

func Example() {
	file := flipfile.File{Name: "shop.csv", Content: strings.NewReader("page,bought\nA,1\nB,0\nA,0\nB,1\nB,1\n")}
	data, err := flipfile.Read(flipfile.Options{Columns: []string{"bought"}, By: []string{"page"}}, file)
	if err != nil {
		log.Fatal(err)
	}
	for _, group := range data.Sample {
		fmt.Println(group.Name, "has", group.Flips.Len(), "flips")
	}
	// Output:
	// A has 2 flips
	// B has 3 flips
}
