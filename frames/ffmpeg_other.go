//go:build !unix

package frames

import "os/exec"

func shieldFromSignals(*exec.Cmd) {}
