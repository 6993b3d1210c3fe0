package flipfile

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// How much of a file a message repeats.
const (
	maxQuoted = 30 // characters
	maxListed = 8
)

var errEncoding = errors.New("the text is not in UTF-8; name its code page, " +
	"as in --encoding windows-1251 or --encoding big5")

// errorAt blames a line of text or a row of a sheet. A typed sequence has line 0.
func errorAt(line int, format string, args ...any) error {
	if line == 0 {
		return fmt.Errorf(format, args...)
	}
	return fmt.Errorf("line %d: %s", line, fmt.Sprintf(format, args...))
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
	return list(quoted, ", ")
}

func list(items []string, separator string) string {
	if len(items) > maxListed {
		return strings.Join(items[:maxListed], separator) + " and more"
	}
	return strings.Join(items, separator)
}

// flagValue returns what to type after a flag to name a column: its name if a
// shell would leave that alone, and otherwise its number.
func (t *table) flagValue(column int) string {
	name := t.name(column)
	isSpecial := func(char rune) bool {
		return !unicode.IsLetter(char) && !unicode.IsDigit(char) && char != '_' && char != '.'
	}
	if strings.ContainsFunc(name, isSpecial) || len(name) > maxQuoted {
		return strconv.Itoa(column + 1)
	}
	return name
}
