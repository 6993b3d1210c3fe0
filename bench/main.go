//go:build unix

// Bench times bin/betaplot and its peers as whole processes, and prints the
// tables of docs/performance.md. Name tables as arguments to run only those.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
)

type table struct {
	name   string
	print  func(bench)
	isSlow bool // so it runs only when named
}

var tables = []table{
	{name: "reference", print: bench.reference},
	{name: "plots", print: bench.plots},
	{name: "figures", print: bench.figures},
	{name: "features", print: bench.features},
	{name: "priors", print: bench.priors},
	{name: "stills", print: bench.stills},
	{name: "video", print: bench.video},
	{name: "scaling", print: bench.scaling},
	{name: "input", print: bench.input},
	{name: "quantiles", print: bench.quantiles},
	{name: "limits", print: bench.limits, isSlow: true},
	{name: "everything", print: bench.everything, isSlow: true},
}

// subprograms need a process of their own, to be timed or to keep this one small:
// the memory measured for a child is never less than its parent's.
var subprograms = map[string]func(path string) error{
	"with-frames":    withFrames,
	"with-vgimg":     withVgimg,
	"bare-gif":       bareGIF,
	"bare-loop":      bareLoop,
	"bare-pass":      barePass,
	"write-workbook": writeWorkbook,
}

// subprogram returns the command that runs one on a file.
func subprogram(name, path string) string { return os.Args[0] + " " + name + " " + path }

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	if len(args) == 2 && subprograms[args[0]] != nil {
		return subprograms[args[0]](args[1])
	}
	var names []string
	for _, t := range tables {
		names = append(names, t.name)
	}
	for _, name := range args {
		if !slices.Contains(names, name) {
			return fmt.Errorf("%q is not among the tables: %s", name, strings.Join(names, ", "))
		}
	}
	scratch, err := os.MkdirTemp("", "betaplot-bench")
	if err != nil {
		return err
	}
	for _, t := range tables {
		if len(args) == 0 && !t.isSlow || slices.Contains(args, t.name) {
			fmt.Printf("\n## %s\n\n", t.name)
			t.print(bench{scratch: scratch})
		}
	}
	return os.RemoveAll(scratch)
}
