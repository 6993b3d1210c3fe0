package flipfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/betaplot/betaplot/internal/guard"
)

// How much of the files is kept to try readings on, in all and at least of each.
const (
	maxBuffered = 16 << 20 // bytes
	minBuffered = 256 << 10
)

// errCut ends a trial where the buffered part of a file does.
var errCut = errors.New("only the start of the file was kept")

// An input keeps the start of a file, which a pipe would give only once.
type input struct {
	File
	groupName string
	start     []byte // nil until it is read
	limit     int    // on its length
	book      *workbook
}

// open returns the whole content, or for a trial what is kept of it.
func (in *input) open(isTrial bool) (content *bufio.Reader, err error) {
	if in.Content == nil {
		return nil, errors.New("the file has no Content")
	}
	rest := readerFunc(func(buffer []byte) (n int, err error) {
		defer guard.Recover(&err) // the caller's reader may be a nil pointer
		return in.Content.Read(buffer)
	})
	if in.start == nil {
		in.start, err = io.ReadAll(io.LimitReader(rest, int64(in.limit)))
	}
	if len(in.start) < in.limit {
		return bufio.NewReader(bytes.NewReader(in.start)), err
	}
	if isTrial {
		rest = func([]byte) (int, error) { return 0, errCut }
	}
	return bufio.NewReader(io.MultiReader(bytes.NewReader(in.start), rest)), err
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(buffer []byte) (int, error) { return f(buffer) }

// Limits on a line of text.
const (
	maxLine      = 64 << 20 // bytes
	maxLineCells = 1 << 20  // encoding/csv takes 40 bytes for each
)

// A lineReader ends every line in "\n", as encoding/csv needs, empties those that
// are not wanted, and bounds their length.
type lineReader struct {
	text      io.Reader
	wanted    lineList
	delimiter []byte // once it is known

	line          int
	afterReturn   bool
	length, cells int // of the line so far
}

func (l *lineReader) Read(buffer []byte) (n int, err error) {
	for n == 0 && err == nil {
		if l.wanted.endsBefore(l.line) {
			return 0, io.EOF
		}
		n, err = l.text.Read(buffer)
		if l.wanted[0] != (lineRange{1, openEnd}) || l.afterReturn || bytes.IndexByte(buffer[:n], '\r') >= 0 {
			n = l.filter(buffer[:n])
		}
	}
	start := bytes.LastIndexByte(buffer[:n], '\n') + 1
	if start > 0 {
		l.length, l.cells = 0, 0
	}
	l.length += n - start
	if l.delimiter != nil {
		l.cells += bytes.Count(buffer[start:n], l.delimiter)
	}
	if l.length > maxLine || l.cells > maxLineCells {
		return 0, errors.New("a line is longer than the limit of 64 MiB or a million cells")
	}
	return n, err
}

// filter rewrites a buffer in place, and returns its new length.
func (l *lineReader) filter(buffer []byte) (kept int) {
	isWanted := l.wanted.has(l.line)
	for _, char := range buffer {
		endsPair := l.afterReturn && char == '\n'
		l.afterReturn = char == '\r'
		switch {
		case endsPair:
		case char == '\r' || char == '\n':
			buffer[kept] = '\n'
			kept, l.line = kept+1, l.line+1
			isWanted = l.wanted.has(l.line)
		case isWanted:
			buffer[kept] = char
			kept++
		}
	}
	return kept
}

func unlessEOF(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
