package flipfile

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// How much of a file a message repeats.
const (
	maxQuoted = 30 // characters
	maxListed = 8
)

// errorAt blames a line of text or a row of a sheet. A typed sequence has line 0.
func errorAt(line int, format string, args ...any) error {
	if line == 0 {
		return fmt.Errorf(format, args...)
	}
	return fmt.Errorf("line %d: %w", line, fmt.Errorf(format, args...))
}

func quote(text string) string {
	if utf8.RuneCountInString(text) > maxQuoted {
		text = fmt.Sprintf("%.*s…", maxQuoted, text)
	}
	return strconv.Quote(text)
}

func quoteAll(texts []string) string {
	var quoted []string
	for _, text := range texts[:min(len(texts), maxListed+1)] {
		quoted = append(quoted, quote(text))
	}
	if len(quoted) > maxListed {
		return strings.Join(quoted[:maxListed], ", ") + " and more"
	}
	return strings.Join(quoted, ", ")
}
