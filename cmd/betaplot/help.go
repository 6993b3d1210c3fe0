package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

const helpWidth = 100

func writeVersion(w io.Writer) error {
	_, err := fmt.Fprintln(w, "betaplot", version)
	return err
}

func writeOverview(w io.Writer) error {
	var help strings.Builder
	help.WriteString("betaplot draws Bayesian updating for coin flips.\n\nUsage:\n  betaplot COMMAND [flags]\n\nCommands:\n")
	for _, c := range commands() {
		fmt.Fprintf(&help, "  %-11s %s\n", c.Name, c.About)
	}
	_, err := io.WriteString(w, help.String()+`
Examples:
  betaplot posterior -o posterior.gif
  betaplot update --prior 5,5 --counts 12/20 -o update.pdf
  betaplot summary --prior 5,5 --counts 12/20

betaplot COMMAND --help lists a command's flags, and --version prints the version.
`)
	return err
}

func writeHelp(w io.Writer, c command) error {
	var help strings.Builder
	fmt.Fprintf(&help, "betaplot %s: %s.\n\nExamples:\n", c.Name, c.About)
	for _, example := range c.Examples {
		fmt.Fprintf(&help, "  betaplot %s %s\n", c.Name, example)
	}
	if c.isSummary() {
		help.WriteString("\nFields:\n" + indented(keysOf(allColumns())))
	} else {
		help.WriteString("\nOutputs:\n  .gif .html .mp4 .webm  an animation\n  .png .svg .pdf .tex    the last step, or a grid of several --steps\n")
		help.WriteString("  name-%03d.png          a still for each step\n")
		help.WriteString("\nParts, shown unless in --hide:\n" + indented(c.DefaultParts()))
		if len(c.Extras) > 0 {
			help.WriteString("Parts for --show:\n" + indented(c.Extras))
		}
	}
	help.WriteString(flagHelp(func(f flag) bool { return f.appliesTo(c) }))
	_, err := io.WriteString(w, help.String())
	return err
}

// flagHelp lists the flags that pass a test, group by group.
func flagHelp(include func(flag) bool) string {
	var help strings.Builder
	for _, group := range new(request).flags() {
		set := pflag.NewFlagSet("", pflag.ContinueOnError)
		set.SortFlags = false
		for _, f := range group.flags {
			if include(f) {
				f.register(set)
			}
		}
		if set.HasFlags() {
			fmt.Fprintf(&help, "\n%s:\n%s", group.title, set.FlagUsagesWrapped(helpWidth))
		}
	}
	return help.String()
}

func indented(names []string) string {
	var text strings.Builder
	for line := range slices.Chunk(names, 10) {
		text.WriteString("  " + strings.Join(line, " ") + "\n")
	}
	return text.String()
}
