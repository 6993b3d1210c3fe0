// Package staged writes a set of files whole or not at all. Each is written
// beside its target, and they are renamed into place once all are complete.
//
//	var files staged.Files
//	defer files.Discard()
//	if err := files.Add("a.png", encode); err != nil {
//		return err
//	}
//	return files.Commit()
package staged

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Reasons to refuse a file. They come wrapped in an [*Error].
var (
	ErrTwice      = errors.New("it is named twice")
	ErrInput      = errors.New("that is an input; write to another file")
	ErrNotRegular = errors.New("it is a folder or a device; name a file")
	ErrReadOnly   = errors.New("it is read-only; make it writable, or choose another name")
	ErrOpen       = errors.New("it is open in another program; close it there, or choose another name")
)

// An Error is a failure with one file.
type Error struct {
	Name string // as the caller gave it, never that of a temporary file
	Err  error
}

func (e *Error) Error() string { return e.Name + ": " + e.Err.Error() }

func (e *Error) Unwrap() error { return e.Err }

// failure names the caller's file, in place of whatever path the system saw.
func failure(name string, err error) error {
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	} else if link, ok := errors.AsType[*os.LinkError](err); ok {
		err = link.Err
	}
	return &Error{Name: name, Err: err}
}

// Files is a set of changes to make together. The zero value is empty and
// ready. It is not safe for concurrent use.
type Files struct {
	Inputs []fs.FileInfo // files never to replace or remove, under any name

	pending  []replacement
	targets  map[string]bool
	removals []removal
}

type replacement struct {
	name, target, temporary string
}

type removal struct {
	name string
	info fs.FileInfo
}

// Add stages what write writes, to take the place of name at [Files.Commit].
// Missing folders are created. A link keeps pointing at the file, and the file
// keeps its permissions. After an error, call only [Files.Discard].
func (f *Files) Add(name string, write func(io.Writer) error) error {
	file, err := f.create(name)
	if err != nil {
		return failure(name, err)
	}
	const bufferSize = 1 << 16
	buffered := bufio.NewWriterSize(file, bufferSize)
	if err := cmp.Or(write(buffered), buffered.Flush(), file.Close()); err != nil {
		return failure(name, err)
	}
	return nil
}

func (f *Files) create(name string) (*os.File, error) {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return nil, err
	}
	target, err := resolve(name)
	if err != nil {
		return nil, err
	}
	if f.targets[target] {
		return nil, ErrTwice
	}
	old, err := os.Stat(target)
	if err == nil {
		err = f.mayChange(target, old)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	// Not os.CreateTemp, whose files ignore the umask and stay private.
	temporary := filepath.Join(filepath.Dir(target), ".betaplot-"+rand.Text())
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	if f.targets == nil {
		f.targets = map[string]bool{}
	}
	f.targets[target] = true
	f.pending = append(f.pending, replacement{name: name, target: target, temporary: temporary})
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	return file, nil
}

// Remove has a file removed by [Files.Commit], unless it is replaced before then.
func (f *Files) Remove(name string) error {
	info, err := os.Lstat(name)
	if err == nil {
		err = f.mayChange(name, info)
	}
	if err != nil {
		return failure(name, err)
	}
	// Windows looks up a file's identity by name when it is first compared. By
	// Commit that could be the identity of the file that has replaced it.
	os.SameFile(info, info)
	f.removals = append(f.removals, removal{name: name, info: info})
	return nil
}

// Commit renames the files into place, in the order they were added, and then
// makes the removals. If a viewer has opened one meanwhile, nothing changes. If
// a rename fails, the files before it are new, the rest are as they were, and
// nothing has been removed.
func (f *Files) Commit() error {
	for _, next := range f.pending {
		if isHeldOpen(next.target) {
			return failure(next.name, ErrOpen)
		}
	}
	for _, old := range f.removals {
		if isHeldOpen(old.name) {
			return failure(old.name, ErrOpen)
		}
	}
	for len(f.pending) > 0 {
		next := f.pending[0]
		if err := os.Rename(next.temporary, next.target); err != nil {
			return failure(next.name, err)
		}
		f.pending = f.pending[1:]
	}
	for _, old := range f.removals {
		if now, err := os.Lstat(old.name); err != nil || !os.SameFile(now, old.info) {
			continue
		}
		if err := os.Remove(old.name); err != nil {
			return failure(old.name, err)
		}
	}
	f.removals = nil
	return nil
}

// Discard drops the changes that were not committed.
func (f *Files) Discard() {
	for _, unwanted := range f.pending {
		os.Remove(unwanted.temporary)
	}
	f.pending, f.targets, f.removals = nil, nil, nil
}
