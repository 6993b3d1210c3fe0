//go:build unix

package main

import (
	"cmp"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

type bench struct {
	scratch string
}

func (b bench) path(name string) string { return b.scratch + "/" + name }

// check ends the benchmark after an error.
func (b bench) check(err error) {
	if err != nil {
		os.RemoveAll(b.scratch)
		log.Fatalf("%v\ndocs/performance.md lists the programs that the benchmark needs", err)
	}
}

// A timing is what a command took, with the programs that it started.
type timing struct {
	seconds, processorSeconds, megabytes float64
}

func (t timing) String() string { return fmt.Sprintf("%.0f ms", 1000*t.seconds) }

// medians runs the commands in turn, round after round, so that a drift in
// the machine's speed touches all alike. @ stands for the scratch folder.
func (b bench) medians(rounds int, commands ...string) []timing {
	runs := make([][]timing, len(commands))
	for range rounds {
		for i, command := range commands {
			runs[i] = append(runs[i], b.once(command))
		}
	}
	timings := make([]timing, len(commands))
	for i := range timings {
		timings[i] = timing{
			seconds:          median(runs[i], func(t timing) float64 { return t.seconds }),
			processorSeconds: median(runs[i], func(t timing) float64 { return t.processorSeconds }),
			megabytes:        median(runs[i], func(t timing) float64 { return t.megabytes }),
		}
	}
	return timings
}

func median(runs []timing, measure func(timing) float64) float64 {
	slices.SortFunc(runs, func(a, b timing) int { return cmp.Compare(measure(a), measure(b)) })
	return measure(runs[len(runs)/2])
}

func (b bench) once(command string) timing {
	args := strings.Fields(strings.ReplaceAll(command, "@", b.path("")))
	cmd := exec.Command(args[0], args[1:]...)
	var printed, complaint strings.Builder
	cmd.Stderr = &complaint
	if args[0] == os.Args[0] { // a subprogram may print the seconds of the part that counts
		cmd.Stdout = &printed
	}
	start := time.Now()
	if err := cmd.Run(); err != nil {
		b.check(fmt.Errorf("%s: %w\n%s", command, err, &complaint))
	}
	state := cmd.ProcessState
	t := timing{
		seconds:          time.Since(start).Seconds(),
		processorSeconds: (state.UserTime() + state.SystemTime()).Seconds(),
		megabytes:        float64(state.SysUsage().(*syscall.Rusage).Maxrss) / 1e6,
	}
	if seconds, err := strconv.ParseFloat(printed.String(), 64); err == nil {
		t.seconds = seconds
	}
	if runtime.GOOS != "darwin" {
		t.megabytes *= 1024 // macOS alone counts in bytes
	}
	return t
}

func (b bench) megabytesOf(name string) float64 {
	info, err := os.Stat(b.path(name))
	b.check(err)
	return float64(info.Size()) / 1e6
}

func header(names ...string) {
	fmt.Printf("| %s |\n|---|%s\n", strings.Join(names, " | "), strings.Repeat("--:|", len(names)-1))
}

// verdict marks a figure that misses its target.
func verdict(met bool) string {
	if met {
		return ""
	}
	return " **missed**"
}
