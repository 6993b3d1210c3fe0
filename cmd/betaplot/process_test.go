//go:build unix

package main

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	ossignal "os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// shell returns a script to run in the working folder, with betaplot on its PATH.
func shell(t *testing.T, script string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	bin := t.TempDir()
	if err = errors.Join(err, os.Symlink(self, filepath.Join(bin, "betaplot"))); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "sh", "-c", script)
	cmd.Env = append(os.Environ(), asProgram+"=1", "PATH="+bin+":"+os.Getenv("PATH"))
	cmd.Stdout, cmd.Stderr = new(bytes.Buffer), new(bytes.Buffer)
	return cmd
}

func outcome(cmd *exec.Cmd, _ error) result {
	return result{cmd.ProcessState.ExitCode(), cmd.Stdout.(*bytes.Buffer).String(), cmd.Stderr.(*bytes.Buffer).String()}
}

func runShell(t *testing.T, script string) result {
	t.Helper()
	cmd := shell(t, script)
	return outcome(cmd, cmd.Run())
}

// withOldFile works in a new folder that holds only the file, and checks that it still does.
func withOldFile(t *testing.T, name string, test func()) {
	t.Helper()
	t.Chdir(t.TempDir())
	write(t, name, "old")
	if test(); listing(t) != name || read(t, name) != "old" {
		t.Errorf("the folder holds %s, or the old file changed", listing(t))
	}
}

func TestSignalMidWriteLeavesTheOldFile(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if ossignal.Ignored(signal) {
			continue // the tests run under nohup or in the background, and betaplot inherits that
		}
		for _, outputs := range []string{"-o a.gif", "-o n-%d.png -o a.gif", "--layout pages -o a.pdf -o a.gif"} {
			withOldFile(t, "a.gif", func() {
				cmd := shell(t, "exec betaplot posterior --steps 1:3000 --size 1920x1080 "+outputs)
				if err := cmd.Start(); err != nil {
					t.Fatal(err)
				}
				for tries := 0; listing(t) == "a.gif" && tries < 60_000; tries++ {
					time.Sleep(time.Millisecond)
				}
				if err := cmd.Process.Signal(signal); err != nil {
					t.Fatal(err)
				}
				outcome(cmd, cmd.Wait()).fails(t, 1, "interrupted")
			})
		}
	}
}

func TestFullDiskLeavesTheOldFile(t *testing.T) {
	withOldFile(t, "a.gif", func() {
		// A cap on file size fails a write just as a full disk does.
		runShell(t, "ulimit -f 100; betaplot posterior -o small.png -o a.gif").fails(t, 1, "a.gif: file too large")
	})
	if _, err := os.Stat("/dev/full"); err == nil {
		runShell(t, "betaplot summary >/dev/full").fails(t, 1, "standard output: no space left")
	}
}

func TestMissingPermission(t *testing.T) {
	withOldFile(t, "a.png", func() {
		cmd := shell(t, "./betaplot posterior -o a.png")
		self, _ := os.Executable()
		write(t, "betaplot", read(t, self))
		if os.Geteuid() == 0 { // root may write anywhere
			cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
		}
		if err := errors.Join(os.Chmod("..", 0o755), os.Chmod(".", 0o555)); err != nil {
			t.Fatal(err)
		}
		outcome(cmd, cmd.Run()).fails(t, 1, "a.png: permission denied")
		if err := errors.Join(os.Chmod(".", 0o755), os.Remove("betaplot")); err != nil {
			t.Fatal(err)
		}
	})
}

func TestFFmpegDying(t *testing.T) {
	bin, scratch := t.TempDir(), t.TempDir()
	write(t, filepath.Join(bin, "ffmpeg"),
		"#!/bin/sh\nhead -c 500000 >/dev/null\necho 'encoder exploded' >&2\nkill -9 $$\n")
	withOldFile(t, "a.mp4", func() {
		runShell(t, "PATH="+bin+":$PATH TMPDIR="+scratch+" betaplot posterior -o a.mp4").
			fails(t, 1, "ffmpeg failed: encoder exploded")
	})
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		t.Error("left", left)
	}
}

// withFFmpeg returns the start of a command line on which ffmpeg is a script.
func withFFmpeg(t *testing.T, script string) string {
	t.Helper()
	bin := t.TempDir()
	write(t, filepath.Join(bin, "ffmpeg"), "#!/bin/sh\n"+script+"\n")
	return "export PATH=" + bin + ":$PATH; "
}

func TestFFmpegWritingNothing(t *testing.T) {
	withOldFile(t, "a.mp4", func() {
		runShell(t, withFFmpeg(t, "cat >/dev/null")+"betaplot posterior --flips 1 -o a.mp4").
			fails(t, 1, "wrote nothing")
	})
}

func TestFFmpegWithoutTheEncoder(t *testing.T) {
	for _, c := range []struct{ encoders, output, words string }{
		{encoders: "libvpx-vp9 libx264rgb", output: "a.mp4", words: "without libx264; write .webm"},
		{encoders: "libvpx libx264", output: "a.webm", words: "without libvpx-vp9; write .mp4"},
		{encoders: "mpeg4", output: "a.mp4", words: "without libx264; write .gif or .html"},
		{encoders: "libx264", output: "a.mp4", words: "ffmpeg failed: no such option"},
	} {
		ffmpeg := withFFmpeg(t, `case "$*" in *-encoders) echo `+c.encoders+`;;
			*) echo no such option >&2; exit 1;; esac`)
		withOldFile(t, c.output, func() {
			runShell(t, ffmpeg+"betaplot posterior --flips 1 -o "+c.output).fails(t, 1, c.words)
		})
	}
}

func TestIgnoredSignalStaysIgnored(t *testing.T) {
	// This ffmpeg signals betaplot while it writes, and records its own process group.
	ffmpeg := withFFmpeg(t, `kill -HUP $PPID; kill -INT $PPID; cat >/dev/null
		for last; do :; done; kill -0 -$$ && echo own group >"${last#file:}"`)
	t.Chdir(t.TempDir())
	r := runShell(t, ffmpeg+"trap '' HUP INT; betaplot posterior --flips 9 -o a.mp4")
	if r != (result{}) || read(t, "a.mp4") != "own group\n" {
		t.Errorf("%+v", r)
	}
}

func TestClosedPipeLeavesNoTemporaryFile(t *testing.T) {
	t.Chdir(t.TempDir())
	r := runShell(t, "betaplot posterior --format gif -o a.png -o - | head -c 6")
	if r != (result{stdout: "GIF89a"}) || listing(t) != "a.png" {
		t.Errorf("%+v left %s", r, listing(t))
	}
}

func TestClosedPipeEndsQuietly(t *testing.T) {
	r := runShell(t, "betaplot summary --flips 1e5 --steps all --format csv | head -n 1")
	if !strings.HasPrefix(r.stdout, "label,") || r.stderr != "" {
		t.Errorf("%+v", r)
	}
}

func TestParallelRunsShareANewFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	r := runShell(t, `for n in 1 2 3 4 5 6; do
		betaplot posterior --flips $n -o new/deep/$n.gif -o new/deep/same.png & done
		wait; ls -A new/deep`)
	if r.stderr != "" || r.stdout != "1.gif\n2.gif\n3.gif\n4.gif\n5.gif\n6.gif\nsame.png\n" {
		t.Errorf("%+v", r)
	}
}

func TestLinksAndPermissionsSurvive(t *testing.T) {
	t.Chdir(t.TempDir())
	r := runShell(t, `umask 022; echo >real.png; chmod 640 real.png; ln -s real.png link.png
		betaplot posterior -o link.png -o new.png && test -L link.png && cmp real.png new.png &&
		ls -l new.png real.png | cut -c1-10`)
	if r.stdout != "-rw-r--r--\n-rw-r-----\n" {
		t.Errorf("%+v", r)
	}
}
