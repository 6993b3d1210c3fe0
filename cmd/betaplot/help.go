package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/betaplot/betaplot/cmd/betaplot/internal/table"
)

const (
	helpWidth    = 100
	namesPerLine = 10
)

const overviewHead = `betaplot draws Bayesian updating for coin flips.

Usage:
  betaplot COMMAND [flags]

Commands:
`

const overviewFoot = `
Examples:
  betaplot posterior -o posterior.gif
  betaplot update --prior 5,5 --counts 12/20 -o update.pdf
  betaplot summary --prior 5,5 --counts 12/20

betaplot COMMAND --help lists a command's flags, and --version prints the version.
`

const outputsHelp = `
Outputs:
  .gif .html .mp4 .webm  an animation
  .png .svg .pdf .tex    the last step, or a grid of several --steps
  name-%03d.png          a still for each step
`

func overview() string {
	var list strings.Builder
	for _, c := range commands() {
		fmt.Fprintf(&list, "  %-11s %s\n", c.Name, c.About)
	}
	fmt.Fprintf(&list, "  %-11s %s\n", "completion", completionAbout)
	return overviewHead + list.String() + overviewFoot
}

func commandHelp(c command) string {
	var help strings.Builder
	fmt.Fprintf(&help, "betaplot %s: %s.\n\nExamples:\n", c.Name, c.About)
	for _, example := range c.Examples {
		fmt.Fprintf(&help, "  betaplot %s %s\n", c.Name, example)
	}
	if c.isSummary() {
		fmt.Fprintf(&help, "\nFields:\n%s", indented(table.Keys()))
		fmt.Fprintf(&help, "Fields of --parts:\n%s", indented(table.PartKeys()))
	}
	if c.isFigure() {
		help.WriteString(outputsHelp)
		fmt.Fprintf(&help, "\nParts, shown unless in --hide:\n%s", explained(explainedParts(c.DefaultParts())))
		fmt.Fprintf(&help, "Parts for --show:\n%s", explained(explainedParts(c.ExtraParts())))
	}
	help.WriteString(flagHelp(func(f flag) bool { return f.appliesTo(c) }))
	return help.String()
}

// flagHelp lists the flags that pass a test, group by group.
func flagHelp(include func(flag) bool) string {
	var help strings.Builder
	for _, group := range new(request).flags() {
		set := pflag.NewFlagSet("", pflag.ContinueOnError)
		set.SortFlags = false
		for _, f := range group.flags {
			switch {
			case !include(f):
			case f.on != nil:
				// Cobra needs real booleans, but pflag would list those with [=true|false].
				set.BoolFuncP(f.name, f.short, f.help, nil)
			default:
				f.help = strings.TrimSpace(f.help + "\n" + explained(f.options))
				f.register(set)
			}
		}
		if set.HasFlags() {
			fmt.Fprintf(&help, "\n%s:\n%s", group.title, set.FlagUsagesWrapped(helpWidth))
		}
	}
	return help.String()
}

// explained gives each option a line.
func explained(options []option) string {
	width := 0
	for _, o := range options {
		width = max(width, len(o.name))
	}
	var text strings.Builder
	for _, o := range options {
		fmt.Fprintln(&text, strings.TrimRight(fmt.Sprintf("  %-*s  %s", width, o.name, o.meaning), " "))
	}
	return text.String()
}

func indented(names []string) string {
	var text strings.Builder
	for line := range slices.Chunk(names, namesPerLine) {
		fmt.Fprintf(&text, "  %s\n", spaced(line))
	}
	return text.String()
}

func spaced(names []string) string { return strings.Join(names, " ") }
