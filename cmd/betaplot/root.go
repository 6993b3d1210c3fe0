package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/betaplot/betaplot/internal/suggest"
)

// execute parses a command line and hands the request to act, unless it asks
// for help or the version, which go to out.
func execute(args []string, out io.Writer, act func(*request) error) error {
	// Cobra's help cannot fail, so it waits here for a write that can.
	var help strings.Builder
	var root *cobra.Command
	if asksToComplete(args) {
		root = completionTree()
	} else {
		root = newRoot(act)
	}
	root.SetOut(&help)
	root.SetArgs(append([]string{}, args...)) // nil would stand for os.Args
	if err := root.Execute(); err != nil || help.Len() == 0 {
		return err
	}
	_, err := io.WriteString(out, help.String())
	return err
}

// newRoot returns the tree of commands. All share every flag, so that one given
// to the wrong command is told apart from one that does not exist.
func newRoot(act func(*request) error) *cobra.Command {
	r := newRequest()
	root := &cobra.Command{
		Use:               "betaplot",
		Args:              cobra.ArbitraryArgs,
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		RunE:              r.unlessVersion(noCommand),
	}
	root.PersistentFlags().AddFlagSet(r.set)
	root.Flags().SetInterspersed(false) // blame a misspelt command before its flags
	root.SetFlagErrorFunc(flagError)
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { cmd.Print(overview()) })
	root.SetHelpCommand(&cobra.Command{Use: "help", RunE: helpOn})
	for _, c := range commands() {
		sub := &cobra.Command{
			Use: c.Name,
			RunE: r.unlessVersion(func(args []string) error {
				if err := r.accept(c, args); err != nil {
					return err
				}
				return act(r)
			}),
		}
		sub.SetHelpFunc(func(cmd *cobra.Command, _ []string) { cmd.Print(commandHelp(c)) })
		root.AddCommand(sub)
	}
	completion := &cobra.Command{
		Use:  "completion",
		RunE: func(cmd *cobra.Command, args []string) error { return writeCompletion(root, args, cmd.OutOrStdout()) },
	}
	completion.SetHelpFunc(func(cmd *cobra.Command, _ []string) { cmd.Print(completionHelp) })
	root.AddCommand(completion)
	return root
}

// unlessVersion returns a command's action, which --version replaces.
func (r *request) unlessVersion(action func(args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		if r.version {
			cmd.Println("betaplot", version)
			return nil
		}
		return action(args)
	}
}

// helpOn replaces cobra's help command, which exits with 0 for an unknown topic.
func helpOn(cmd *cobra.Command, args []string) error {
	topic, rest, err := cmd.Root().Find(args)
	if err != nil || !topic.HasParent() && len(rest) > 0 {
		return noCommand(args)
	}
	return topic.Help()
}

// noCommand is the error for arguments that do not start with a command.
func noCommand(args []string) error {
	if len(args) == 0 {
		return wrongCall("name a command, as in: betaplot posterior -o posterior.gif; --help lists them")
	}
	var names []string
	for _, c := range commands() {
		names = append(names, c.Name)
	}
	names = append(names, "completion", "help")
	advice := suggest.Or(args[0], names, "start with one of "+strings.Join(names, ", "))
	return wrongCall(fmt.Sprintf("%q is not a command; %s", args[0], advice))
}

func flagError(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return wrongValue(invalid.GetFlag().Name, invalid.GetValue(), invalid.Unwrap())
	}
	advice := "see " + cmd.CommandPath() + " --help"
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		// With one dash, as in -theme, the name is taken for a run of short flags.
		typed := cmp.Or(unknown.GetSpecifiedShortnames(), unknown.GetSpecifiedName())
		typed, _, _ = strings.Cut(typed, "=")
		if name := suggest.Nearest(typed, flagNames(cmd.Name())); name != "" {
			advice = "did you mean --" + name + "?"
		}
	}
	return wrongCall(fmt.Sprintf("%v; %s", err, advice))
}

// flagNames returns the flags of the command that has the name, or else those of all.
func flagNames(name string) (names []string) {
	all := commands()
	if i := slices.IndexFunc(all, func(c command) bool { return c.Name == name }); i >= 0 {
		all = all[i : i+1]
	}
	for _, c := range all {
		for _, f := range new(request).flagsOf(c) {
			names = append(names, f.name)
		}
	}
	return names
}
