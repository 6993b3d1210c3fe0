// Betaplot draws Bayesian updating for coin flips, and prints its numbers.
// Run it with --help for the commands.
package main

import (
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/betaplot/betaplot/internal/staged"
)

// version is set by the release build.
var version = "0.1.0-dev"

// A console is the program's three streams.
type console struct {
	in          io.Reader
	out, errors io.Writer
}

func main() {
	cobra.MousetrapHelpText = "" // or Windows could not start the program from a shortcut
	if os.Getenv("GOGC") == "" {
		paceCollector(firstGrowth)
	}
	err := run(console{in: os.Stdin, out: os.Stdout, errors: os.Stderr}, os.Args[1:])
	os.Exit(exitStatus(err, os.Stderr))
}

func run(c console, args []string) error {
	return execute(args, c.out, func(r *request) error {
		for _, name := range r.outputs {
			if err := staged.CheckClosed(name); err != nil {
				return err
			}
		}
		switch {
		case r.command.isSummary():
			return r.summarise(c)
		case r.command.isStyle():
			return r.printStyle(c)
		}
		return r.draw(c)
	})
}
