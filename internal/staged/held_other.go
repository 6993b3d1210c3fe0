//go:build !windows

package staged

// blocksRename is false, because these systems replace a file that is open.
func blocksRename(string) bool { return false }
