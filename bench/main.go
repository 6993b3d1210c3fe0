//go:build unix

// Bench times bin/betaplot and its peers as whole processes, and prints the
// tables of docs/performance.md. Name tables as arguments to run only those.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) == 2 && os.Args[1] == bareLoopArgument {
		fmt.Println(bareLoop())
		return
	}
	scratch, err := os.MkdirTemp("", "betaplot-bench")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(scratch)
	b := bench{scratch: scratch}
	for _, table := range []struct {
		name  string
		print func()
	}{{"reference", b.reference}, {"figures", b.figures}, {"stills", b.stills}, {"scaling", b.scaling}, {"input", b.input}, {"limits", b.limits}, {"everything", b.everything}} {
		if len(os.Args) == 1 || slices.Contains(os.Args[1:], table.name) {
			fmt.Printf("\n## %s\n\n", table.name)
			table.print()
		}
	}
}
