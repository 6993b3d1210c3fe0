package staged

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// resolve returns the one absolute path that all names of a file lead to
// through their links. The file need not exist, but its folder must.
func resolve(name string) (string, error) {
	target, err := filepath.EvalSymlinks(name)
	if err == nil {
		return filepath.Abs(target)
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	folder, base := filepath.Split(name)
	folder, err = filepath.EvalSymlinks(folder + ".")
	if err != nil {
		return "", err
	}
	target = filepath.Join(folder, base)
	if link, err := os.Readlink(target); err == nil {
		if !filepath.IsAbs(link) {
			link = folder + string(filepath.Separator) + link // Join would drop a ".." that follows a link
		}
		return resolve(link)
	}
	return filepath.Abs(target)
}

// isHeldOpen is a variable so that tests can play a viewer on any system.
var isHeldOpen = blocksRename

// CheckClosed refuses a file, or a series, that a viewer keeps from being
// replaced. It is quick, so can come before the work.
func CheckClosed(name string) error {
	series, _ := ParseSeries(name) // a bad pattern is refused where it is used
	if series == nil && isHeldOpen(name) {
		return failure(name, ErrOpen)
	}
	for number := 0; series != nil && exists(series.Name(number)); number++ {
		if name := series.Name(number); isHeldOpen(name) {
			return failure(name, ErrOpen)
		}
	}
	return nil
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// mayChange returns the reason not to replace or remove a file, if there is one.
func (f *Files) mayChange(name string, info fs.FileInfo) error {
	const anyoneWrites = 0o222
	switch {
	case !info.Mode().IsRegular():
		return ErrNotRegular
	case slices.ContainsFunc(f.Inputs, func(input fs.FileInfo) bool { return os.SameFile(input, info) }):
		return ErrInput
	case info.Mode()&anyoneWrites == 0:
		return ErrReadOnly // even for root, who could open it
	case isHeldOpen(name):
		return ErrOpen
	}
	// A rename asks only the folder, so it would replace another user's file.
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrPermission) {
		return err
	}
	if err == nil {
		file.Close()
	}
	return nil
}
