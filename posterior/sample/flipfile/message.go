package flipfile

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/betaplot/betaplot/posterior/sample"
)

// How much of a file a message repeats.
const (
	maxQuoted = 30 // characters
	maxListed = 8
)

// A lineError is a fault at a line of text or a row of a sheet.
type lineError struct {
	line  int // 0 in a typed sequence
	cause string
}

func (e *lineError) Error() string {
	if e.line == 0 {
		return e.cause
	}
	return fmt.Sprintf("line %d: %s", e.line, e.cause)
}

func errorAt(line int, format string, args ...any) error {
	return &lineError{line, fmt.Sprintf(format, args...)}
}

func garbled(text string) bool { return strings.ContainsRune(text, utf8.RuneError) }

func encodingError(line int) error {
	return errorAt(line, `the text is not in UTF-8; save the file as "CSV UTF-8" or .xlsx`)
}

func quote(text string) string {
	if utf8.RuneCountInString(text) > maxQuoted {
		text = fmt.Sprintf("%.*s…", maxQuoted, text)
	}
	return strconv.Quote(text)
}

func quoteAll(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = quote(text)
	}
	return list(quoted)
}

func list(items []string) string {
	if len(items) > maxListed {
		return strings.Join(items[:maxListed], ", ") + " and more"
	}
	return strings.Join(items, ", ")
}

func tooManyFlips(line int) error {
	return errorAt(line, "a group has more than the limit of %d flips", sample.MaxFlips)
}
