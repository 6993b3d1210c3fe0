package staged

import (
	"errors"
	"syscall"
)

const errSharingViolation = syscall.Errno(32)

// blocksRename reports whether a program has the file open. Windows replaces no
// such file, even if the program lets others write, so it is opened with no sharing.
func blocksRename(name string) bool {
	path, err := syscall.UTF16PtrFromString(name)
	if err != nil {
		return false
	}
	const noSharing = 0
	file, err := syscall.CreateFile(path, syscall.GENERIC_READ, noSharing, nil, syscall.OPEN_EXISTING, 0, 0)
	if err == nil {
		_ = syscall.CloseHandle(file) // nothing was written
	}
	return errors.Is(err, errSharingViolation)
}
