//go:build unix

package frames

import (
	"os/exec"
	"syscall"
)

// shieldFromSignals keeps the terminal's signals from ffmpeg, which catches
// SIGINT even when its parent ignores it. It ends with its context or its input.
func shieldFromSignals(ffmpeg *exec.Cmd) { ffmpeg.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }
