package frames

import (
	"os"
	"syscall"
)

// widenPipe lets a frame of video pass in a few pieces. In the usual 64 KiB, the
// two programs wake each other 50 times for a frame of 1920 × 1080.
func widenPipe(pipe *os.File) {
	const size = 1 << 20 // the most that Linux allows by default
	// If it is refused, the pipe is only slower.
	_, _, _ = syscall.Syscall(syscall.SYS_FCNTL, pipe.Fd(), syscall.F_SETPIPE_SZ, size)
}
