package style

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

const quotingAdvice = `texts, colours, and keys with spaces or other alphabets go in straight quotes, ` +
	`as in "prior mean" = "…"`

// An entry is a key of a TOML file, or the heading of a table. Decoding into a
// struct would lose the lines that messages name.
type entry struct {
	path  []string
	line  int
	kind  unstable.Kind // Table for a heading or an inline table
	text  string
	items []entry // of an array
}

// entriesOf returns a document's entries in order.
func entriesOf(document []byte) ([]entry, error) {
	// Only the decoder notices a key that is given twice.
	if err := toml.Unmarshal(document, &struct{}{}); err != nil {
		return nil, syntaxError(document, err)
	}
	var (
		parser  unstable.Parser
		entries []entry
		table   []string
	)
	for parser.Reset(document); parser.NextExpression(); {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			entries = append(entries, flatten(&parser, table, node)...)
			continue
		}
		heading := keyOf(&parser, nil, node)
		table, entries = heading.path, append(entries, heading)
	}
	return entries, parser.Error()
}

func keyOf(parser *unstable.Parser, table []string, node *unstable.Node) entry {
	e := entry{path: slices.Clone(table), kind: node.Kind}
	for parts := node.Key(); parts.Next(); {
		e.path, e.line = append(e.path, string(parts.Node().Data)), parser.Shape(parts.Node().Raw).Start.Line
	}
	return e
}

// flatten returns the entry of a key with its value, and then those within an inline table.
func flatten(parser *unstable.Parser, table []string, pair *unstable.Node) []entry {
	e, value := keyOf(parser, table, pair), pair.Value()
	e.kind, e.text = value.Kind, string(value.Data)
	var within []entry
	for children := value.Children(); children.Next(); {
		if child := children.Node(); child.Kind == unstable.KeyValue {
			within = append(within, flatten(parser, e.path, child)...)
		} else {
			e.items = append(e.items, entry{kind: child.Kind, text: string(child.Data)})
		}
	}
	if e.kind == unstable.InlineTable {
		e.kind = unstable.Table
	}
	return append([]entry{e}, within...)
}

// syntaxError gives the library's reason, and the likely cause.
func syntaxError(document []byte, err error) error {
	located, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return err
	}
	line, column := located.Position()
	reason := strings.TrimPrefix(err.Error(), "toml: ")
	text := strings.Split(string(document), "\n")[line-1]
	switch char, _ := utf8.DecodeRuneInString(text[min(column-1, len(text)):]); {
	case char > unicode.MaxASCII && unicode.IsSpace(char):
		reason = fmt.Sprintf("it has a special space (%U), as text copied from a page may; type a plain one", char)
	case char == '\r':
		reason = "a line ends in a lone carriage return; save the file with Unix or Windows line ends"
	case strings.Contains(reason, "already"): // a key or a table given twice needs no advice
	case char > unicode.MaxASCII && char != utf8.RuneError:
		reason = fmt.Sprintf("%q cannot stand here; %s", char, quotingAdvice)
	default:
		reason += "; " + quotingAdvice
	}
	return fmt.Errorf("line %d: %s", line, reason)
}

func (e entry) asText() (string, error) {
	if e.kind != unstable.String {
		return "", errors.New("it takes text in quotes")
	}
	return e.text, nil
}

func (e entry) asBool() (bool, error) {
	if e.kind != unstable.Bool {
		return false, errors.New("it takes true or false, without quotes")
	}
	return e.text == "true", nil
}

func (e entry) asList() ([]string, error) {
	isOther := func(item entry) bool { return item.kind != unstable.String }
	if e.kind != unstable.Array || slices.ContainsFunc(e.items, isOther) {
		return nil, errors.New(`it takes a list of texts, as in ["…", "…"]`)
	}
	texts := make([]string, len(e.items))
	for i, item := range e.items {
		texts[i] = item.text
	}
	return texts, nil
}
