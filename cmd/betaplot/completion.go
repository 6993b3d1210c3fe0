package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/betaplot/betaplot/cmd/betaplot/internal/table"
	"github.com/betaplot/betaplot/internal/suggest"
	"github.com/betaplot/betaplot/internal/typeset"
)

const completionAbout = "a script with which bash, zsh or fish completes commands, flags and values"

const completionHelp = "betaplot completion: " + completionAbout + `.

  bash  add to ~/.bashrc:                source <(betaplot completion bash)
        It needs the bash-completion package.
  zsh   add to ~/.zshrc, after compinit: source <(betaplot completion zsh)
  fish  run once:                        betaplot completion fish > ~/.config/fish/completions/betaplot.fish
`

func shells() []string { return []string{"bash", "zsh", "fish"} }

// writeCompletion runs the completion command.
func writeCompletion(root *cobra.Command, args []string, out io.Writer) error {
	switch shell := strings.Join(args, " "); shell {
	case "bash":
		return root.GenBashCompletionV2(out, false) // with descriptions, it matches nothing after a comma
	case "zsh":
		return root.GenZshCompletion(out)
	case "fish":
		return root.GenFishCompletion(out, true)
	default:
		return wrongCall("completion: name a shell; " + suggest.Among(shell, shells()))
	}
}

// asksToComplete reports whether a shell's script is the caller.
func asksToComplete(args []string) bool {
	return len(args) > 0 && (args[0] == cobra.ShellCompRequestCmd || args[0] == cobra.ShellCompNoDescRequestCmd)
}

// completionTree returns commands that only answer a shell. Each has just its
// own flags, and those take any value, since the line is not finished.
func completionTree() *cobra.Command {
	idle := func(*cobra.Command, []string) {} // cobra offers only commands that run
	root := &cobra.Command{Use: "betaplot", Version: version}
	root.CompletionOptions.DisableDefaultCmd = true
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	root.SetErr(io.Discard)
	root.AddCommand(&cobra.Command{Use: "completion", Short: completionAbout, ValidArgs: shells(), Run: idle})
	for _, c := range commands() {
		sub := &cobra.Command{Use: c.Name, Short: c.About, Run: idle}
		for _, f := range new(request).flagsOf(c) {
			f.offerOn(sub, c)
		}
		root.AddCommand(sub)
	}
	return root
}

func (f flag) offerOn(cmd *cobra.Command, c command) {
	about := strings.TrimSuffix(strings.ReplaceAll(f.help, "`", ""), ":")
	if f.on != nil {
		cmd.Flags().BoolP(f.name, f.short, false, about)
		return
	}
	cmd.Flags().StringArrayP(f.name, f.short, nil, about)
	complete := func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		values := f.completions(c, typed)
		if f.isFile && len(values) == 0 {
			return nil, cobra.ShellCompDirectiveDefault
		}
		return values, cobra.ShellCompDirectiveNoFileComp
	}
	_ = cmd.RegisterFlagCompletionFunc(f.name, complete) // it fails only for a flag that does not exist
}

// completions returns the values that start with what was typed. In a list, they follow its last comma.
func (f flag) completions(c command, typed string) (values []string) {
	options, before := f.options, ""
	if f.offers != nil {
		options = f.offers(c)
	}
	if f.isList {
		before = typed[:strings.LastIndex(typed, ",")+1]
	}
	for _, o := range options {
		if strings.HasPrefix(before+o.name, typed) && !slices.Contains(strings.Split(before, ","), o.name) {
			values = append(values, strings.TrimSpace(fmt.Sprintf("%s%s\t%s", before, o.name, o.meaning)))
		}
	}
	return values
}

func partsToShow(c command) []option {
	return explainedParts(slices.Concat(c.ExtraParts(), c.DefaultParts()))
}

func partsToHide(c command) []option { return explainedParts(c.DefaultParts()) }

func fieldsToPrint(command) []option {
	return unexplained(slices.Compact(slices.Sorted(slices.Values(append(table.Keys(), table.PartKeys()...)))))
}

func formatsToWrite(c command) []option { return unexplained(c.formatNames()) }

func installedFamilies(command) []option {
	fonts, err := typeset.New("")
	if err != nil {
		return nil
	}
	return unexplained(fonts.Families())
}
