package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/betaplot/betaplot/cmd/betaplot/internal/table"
	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/internal/staged"
)

// standardOutput is the name by which -o means standard output.
const standardOutput = "-"

// writeFiles lets write stage files, and puts them in place only if all are
// whole. An error or a signal leaves the old ones as they were.
func (r *request) writeFiles(c console, write func(context.Context, *staged.Files) error) error {
	// Until now a signal could simply end the program: nothing was on disk.
	ctx, stop := signal.NotifyContext(context.Background(), endingSignals()...)
	defer stop()
	files := &staged.Files{Inputs: r.inputFiles(c)}
	defer files.Discard()
	err := write(ctx, files)
	switch {
	case ctx.Err() != nil:
		return errors.New("interrupted; no file was changed")
	case errors.Is(err, staged.ErrTwice), errors.Is(err, staged.ErrInput):
		return wrongCall("-o " + err.Error())
	case err != nil:
		return err
	}
	return files.Commit()
}

// writeTexts has write fill each output that is a file. It returns what fills standard output, or nil.
func (r *request) writeTexts(
	c console, write func(ctx context.Context, w io.Writer, output int) error,
) (toConsole func(io.Writer) error, err error) {
	err = r.writeFiles(c, func(ctx context.Context, files *staged.Files) error {
		for i, name := range r.outputs {
			if name == standardOutput {
				toConsole = func(w io.Writer) error { return write(context.Background(), w, i) }
			} else if err := files.Add(name, func(w io.Writer) error { return write(ctx, w, i) }); err != nil {
				return err
			}
		}
		return nil
	})
	return toConsole, err
}

// endingSignals leaves out those that the program was started to ignore, as by
// nohup, since catching one would undo that. Go keeps no such record of SIGTERM.
func endingSignals() []os.Signal {
	signals := []os.Signal{syscall.SIGTERM}
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGHUP} {
		if !signal.Ignored(s) {
			signals = append(signals, s)
		}
	}
	return signals
}

// inputFiles returns the files that the request reads.
func (r *request) inputFiles(c console) []fs.FileInfo {
	var inputs []fs.FileInfo
	for _, name := range append([]string{r.styleFile, r.style.Font}, r.data...) {
		if info, err := os.Stat(name); err == nil {
			inputs = append(inputs, info)
		}
	}
	if stdin, ok := c.in.(*os.File); ok && slices.Contains(r.data, "-") {
		if info, err := stdin.Stat(); err == nil {
			inputs = append(inputs, info)
		}
	}
	return inputs
}

// finish lets write, if not nil, fill standard output, and then prints the notes.
// It follows writeFiles, so that a closed pipe leaves no temporary file behind.
func (r *request) finish(c console, write func(io.Writer) error) error {
	if write != nil {
		out := bufio.NewWriter(c.out)
		if err := cmp.Or(write(out), out.Flush()); err != nil {
			return fileError("standard output", err)
		}
	}
	if !r.quiet {
		for _, note := range r.notes {
			fmt.Fprintln(c.errors, "betaplot:", table.OneLine(formula.Plain(note)))
		}
	}
	return nil
}

// fileError names the user's file, in place of whatever path the system saw.
func fileError(name string, err error) error {
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}
