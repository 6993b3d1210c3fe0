// Package guard turns a panic in a caller's code into an error.
package guard

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
)

// Recover sets *err if the function that defers it panics. The error says
// where, since the stack is lost.
func Recover(err *error) {
	switch value := recover().(type) {
	case nil:
	case error:
		*err = fmt.Errorf("panic at %s: %w", origin(), value)
	default:
		*err = fmt.Errorf("panic at %s: %v", origin(), value)
	}
}

// origin returns the first place on the panicking stack that is outside the runtime.
func origin() string {
	const ownFrames = 3 // Callers, origin and Recover
	var counters [16]uintptr
	stack := runtime.CallersFrames(counters[:runtime.Callers(ownFrames, counters[:])])
	for {
		frame, more := stack.Next()
		if !more || !strings.HasPrefix(frame.Function, "runtime.") {
			return fmt.Sprintf("%s:%d", filepath.Base(frame.File), frame.Line)
		}
	}
}

// Call returns the error of a function that runs a caller's code, or its panic as an error.
func Call(do func() error) (err error) {
	defer Recover(&err)
	return do()
}
