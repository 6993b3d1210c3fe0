package main

import (
	"os"
	"strings"
	"testing"
)

// BenchmarkCall runs the command line in BETAPLOT_CALL, so that it can be profiled.
func BenchmarkCall(b *testing.B) {
	line := os.Getenv("BETAPLOT_CALL")
	if strings.TrimSpace(line) == "" {
		line = "posterior --fps 20 -o a.gif"
	}
	b.Chdir(b.TempDir())
	b.ReportAllocs()
	for b.Loop() {
		if r := call("", line); r.status != 0 {
			b.Fatal(r.stderr)
		}
	}
}
