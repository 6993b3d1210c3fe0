//go:build !linux

package frames

import "os"

func widenPipe(*os.File) {}
