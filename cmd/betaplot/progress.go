package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/term"
)

const (
	progressDelay   = 500 * time.Millisecond
	progressRefresh = 100 * time.Millisecond
)

// A progress bar appears on a terminal once a run has taken half a second.
type progress struct {
	done, total atomic.Int64
	stop        func() // erases the bar; it may be called again
}

func isTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (r *request) startProgress(c console) *progress {
	typing := slices.Contains(r.data, "-") && term.IsTerminal(int(os.Stdin.Fd()))
	if r.quiet || typing || !isTerminal(c.errors) {
		return &progress{stop: func() {}}
	}
	return showProgress(c.errors, time.After(progressDelay))
}

func showProgress(terminal io.Writer, start <-chan time.Time) *progress {
	const width = 30
	p, finished := new(progress), make(chan struct{})
	var showing sync.WaitGroup
	showing.Go(func() {
		erase := ""
		for next := start; ; next = time.After(progressRefresh) {
			select {
			case <-finished:
				fmt.Fprint(terminal, erase)
				return
			case <-next:
				share := float64(p.done.Load()) / float64(max(1, p.total.Load()))
				fmt.Fprintf(terminal, "\r[%-*s] %3.0f%%", width, strings.Repeat("#", int(share*width)), 100*share)
				erase = "\r" + strings.Repeat(" ", width+len("[] 100%")) + "\r"
			}
		}
	})
	p.stop = sync.OnceFunc(func() {
		close(finished)
		showing.Wait()
	})
	return p
}
