package staged

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// OpenInViewer holds a file open until the test ends. Outside Windows it pretends.
func OpenInViewer(t *testing.T, name string) {
	t.Helper()
	file, err := os.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	if runtime.GOOS != "windows" {
		isHeldOpen = func(path string) bool { return filepath.Base(path) == name }
	}
	t.Cleanup(func() {
		file.Close()
		isHeldOpen = blocksRename
	})
}
