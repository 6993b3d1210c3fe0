package main

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
)

// writeFiles lets write stage files, and puts them in place only if all are
// whole. An error or a signal leaves the old ones as they were.
func (r *request) writeFiles(c console, bar *progress, write func(context.Context, *staging) error) error {
	// Until now a signal could simply end the program: nothing was on disk.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	files := &staging{staged: map[string]string{}}
	for _, input := range []string{r.data, r.font} {
		if info, err := os.Stat(input); err == nil {
			files.inputs = append(files.inputs, info)
		}
	}
	if stdin, ok := c.in.(*os.File); ok && r.data == "-" {
		if info, err := stdin.Stat(); err == nil {
			files.inputs = append(files.inputs, info)
		}
	}
	defer files.discard()
	err := write(ctx, files)
	if ctx.Err() != nil {
		return errors.New("interrupted; no file was changed")
	}
	if err == nil {
		err = files.commit()
	}
	if bar.stop(); err == nil && !r.quiet {
		for _, note := range r.notes {
			fmt.Fprintln(c.errors, "betaplot:", oneLine(note))
		}
	}
	return err
}

// staging is files written beside their targets, to be renamed over them.
type staging struct {
	inputs []fs.FileInfo     // never to be overwritten
	staged map[string]string // from target to temporary file
	stale  []string          // to be removed
}

func (s *staging) add(name string, write func(io.Writer) error) error {
	file, err := s.create(name)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriterSize(file, 1<<16)
	if err := cmp.Or(write(buffered), buffered.Flush(), file.Close()); err != nil {
		return fileError(name, err)
	}
	return nil
}

func (s *staging) create(name string) (*os.File, error) {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return nil, fileError(name, err)
	}
	// A link keeps pointing at the figure, and a figure keeps its permissions.
	target, _ := filepath.EvalSymlinks(name)
	target, err := filepath.Abs(cmp.Or(target, name))
	if err != nil {
		return nil, fileError(name, err)
	}
	old, err := os.Stat(target)
	switch {
	case s.staged[target] != "":
		return nil, wrongCall("-o " + name + ": it is named twice")
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return nil, fileError(name, err)
	case !old.Mode().IsRegular():
		return nil, fmt.Errorf("%s is a folder or a device; name a file", name)
	case slices.ContainsFunc(s.inputs, func(input fs.FileInfo) bool { return os.SameFile(input, old) }):
		return nil, wrongCall("-o " + name + ": that is an input; write to another file")
	}
	// Not os.CreateTemp, whose files ignore the umask and stay private.
	temporary := filepath.Join(filepath.Dir(target), ".betaplot-"+rand.Text())
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, fileError(name, err)
	}
	if s.staged[target] = temporary; old != nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	return file, nil
}

func (s *staging) commit() error {
	for _, name := range s.stale {
		if err := os.Remove(name); err != nil {
			return fileError(name, err)
		}
	}
	for target, temporary := range s.staged {
		if err := os.Rename(temporary, target); err != nil {
			return fileError(target, err)
		}
		delete(s.staged, target)
	}
	return nil
}

func (s *staging) discard() {
	for _, temporary := range s.staged {
		os.Remove(temporary)
	}
}

// fileError names the user's file, in place of whatever path the system saw.
func fileError(name string, err error) error {
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}
