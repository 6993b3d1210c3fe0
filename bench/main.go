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
	if len(os.Args) == 3 && plotWriters[os.Args[1]] != nil {
		if err := plotWriters[os.Args[1]](os.Args[2]); err != nil {
			log.Fatal(err)
		}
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
	}{
		{name: "reference", print: b.reference},
		{name: "plots", print: b.plots},
		{name: "figures", print: b.figures},
		{name: "stills", print: b.stills},
		{name: "scaling", print: b.scaling},
		{name: "input", print: b.input},
		{name: "limits", print: b.limits},
		{name: "everything", print: b.everything},
	} {
		if len(os.Args) == 1 || slices.Contains(os.Args[1:], table.name) {
			fmt.Printf("\n## %s\n\n", table.name)
			table.print()
		}
	}
}
