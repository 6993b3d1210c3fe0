package flipfile

import (
	"bytes"
	"errors"
	"io"

	"github.com/betaplot/betaplot/internal/guard"
)

// A guardedReader turns a reader's panic, as of a nil pointer, into an error.
// Text is read ahead on another goroutine, where the caller could not recover.
type guardedReader struct {
	content io.Reader
}

func (g guardedReader) Read(p []byte) (n int, err error) {
	defer guard.Recover(&err)
	return g.content.Read(p)
}

const maxLine = 64 << 20 // bytes

// A lineReader ends every line in "\n", as encoding/csv needs, and bounds its length.
type lineReader struct {
	text        io.Reader
	afterReturn bool
	lineLength  int
}

func (l *lineReader) Read(buffer []byte) (int, error) {
	n, err := l.text.Read(buffer)
	if l.afterReturn || bytes.IndexByte(buffer[:n], '\r') >= 0 {
		kept := 0
		for _, char := range buffer[:n] {
			endsPair := l.afterReturn && char == '\n'
			l.afterReturn = char == '\r'
			if l.afterReturn {
				char = '\n'
			}
			if !endsPair {
				buffer[kept] = char
				kept++
			}
		}
		n = kept
	}
	l.lineLength += n
	if end := bytes.LastIndexByte(buffer[:n], '\n'); end >= 0 {
		l.lineLength = n - end
	}
	if l.lineLength > maxLine {
		return 0, errors.New("a line is longer than the limit of 64 MiB")
	}
	return n, err
}
