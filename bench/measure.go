//go:build unix

package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

type bench struct {
	scratch string
}

// A timing is the medians of one command's runs.
type timing struct {
	seconds, megabytes float64
}

func (t timing) String() string { return fmt.Sprintf("%.0f ms", 1000*t.seconds) }

// medians runs the commands in turn, round after round, so that a drift in
// the machine's speed touches all alike. @ stands for the scratch folder.
func (b bench) medians(rounds int, commands ...string) []timing {
	seconds, megabytes := make([][]float64, len(commands)), make([][]float64, len(commands))
	for range rounds {
		for i, command := range commands {
			t := b.once(command)
			seconds[i], megabytes[i] = append(seconds[i], t.seconds), append(megabytes[i], t.megabytes)
		}
	}
	timings := make([]timing, len(commands))
	for i := range timings {
		slices.Sort(seconds[i])
		slices.Sort(megabytes[i])
		timings[i] = timing{seconds[i][rounds/2], megabytes[i][rounds/2]}
	}
	return timings
}

func (b bench) once(command string) timing {
	args := strings.Fields(strings.ReplaceAll(command, "@", b.scratch+"/"))
	cmd := exec.Command(args[0], args[1:]...)
	start := time.Now()
	var output strings.Builder
	cmd.Stderr = &output
	if err := cmd.Run(); err != nil {
		os.RemoveAll(b.scratch)
		log.Fatalf("%s: %v\n%sdocs/performance.md lists the programs that the benchmark needs", command, err, &output)
	}
	t := timing{time.Since(start).Seconds(), float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1e6}
	if runtime.GOOS != "darwin" {
		t.megabytes *= 1024 // macOS alone counts in bytes
	}
	return t
}

func (b bench) megabytesOf(name string) float64 {
	info, err := os.Stat(b.scratch + "/" + name)
	if err != nil {
		log.Fatal(err)
	}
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
