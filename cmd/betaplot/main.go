// Betaplot draws Bayesian updating for coin flips, and prints its numbers.
// Run it with --help for the commands.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"unicode"

	"github.com/betaplot/betaplot/render"
)

// version is set by the release build.
var version = "0.1.0-dev"

// A console is the program's three streams.
type console struct {
	in          io.Reader
	out, errors io.Writer
}

func main() {
	// A still is done within 8 MB, and a collection would add a fifth to its
	// time. Put the first one off until then; it restores the usual rate.
	runtime.AddCleanup(new([32]byte), func(usual int) { debug.SetGCPercent(usual) }, debug.SetGCPercent(200))
	os.Exit(exitStatus(run(console{os.Stdin, os.Stdout, os.Stderr}, os.Args[1:]), os.Stderr))
}

func run(c console, args []string) error {
	if len(args) == 0 {
		return wrongCall("name a command, as in: betaplot posterior -o posterior.gif; --help lists them")
	}
	if args[0] == "help" && len(args) > 1 {
		args = []string{args[1], "--help"}
	}
	switch args[0] {
	case "--help", "-h", "help":
		return writeOverview(c.out)
	case "--version":
		return writeVersion(c.out)
	}
	command, err := findCommand(args[0])
	if err != nil {
		return err
	}
	r, err := parse(command, args[1:])
	switch {
	case err != nil:
		return err
	case r.typed("help"):
		return writeHelp(c.out, command)
	case r.typed("version"):
		return writeVersion(c.out)
	case command.isSummary():
		return r.summarise(c)
	}
	return r.draw(c)
}

// A wrongCall is a fault in the command line itself.
type wrongCall string

func (w wrongCall) Error() string { return string(w) }

// wrongFlag blames a flag, named without its dashes.
func wrongFlag(name, reason string) error { return wrongCall("--" + name + ": " + reason) }

// exitStatus reports an error in one line: 2 is a wrong call, and 1 any other failure.
func exitStatus(err error, stderr io.Writer) int {
	if err == nil {
		return 0
	}
	if option, ok := errors.AsType[*render.OptionError](err); ok {
		err = wrongFlag(flagOf(option.Option), option.Reason)
	}
	fmt.Fprintln(stderr, "betaplot:", oneLine(err.Error()))
	if _, ok := errors.AsType[wrongCall](err); ok {
		return 2
	}
	return 1
}

// flagOf returns the flag that sets a field of the library's options.
func flagOf(field string) string {
	name := strings.ToLower(field[strings.LastIndex(field, ".")+1:])
	renamed := map[string]string{
		"plays": "loop", "frames": "steps", "priors": "prior", "fonts": "font", "fontsize": "font-size",
		"background": "transparent",
	}
	return cmp.Or(renamed[name], name)
}

// oneLine turns control characters, which could rewrite a terminal, into spaces.
func oneLine(text string) string {
	return strings.Map(func(char rune) rune {
		if unicode.IsControl(char) {
			return ' '
		}
		return char
	}, text)
}
