package style

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

const quotingAdvice = `texts, colours, and keys with spaces or other alphabets go in straight quotes, ` +
	`as in "prior mean" = "…"`

const backslashAdvice = `in double quotes a backslash starts an escape; ` +
	`put TeX and Windows paths in single quotes, as in '\theta' or 'C:\Fonts\a.ttf'`

// swallowed matches the start of \theta, \beta or \fonts in double quotes, which TOML
// takes for a tab or another control character. A symbol may break before a word,
// so \n counts only as one of TeX's commands or in the path of a font.
var swallowed = regexp.MustCompile(`^"(?:[^\\]|\\(?s:.))*?\\(?:[befrt][a-z0-9]|n.*\.(?i:[ot]t[cf])"|` +
	`n(?:u|abla|atural|e|eg|eq|ewline|geq|gtr|i|leq|less|mid|ormalsize|ot|otin|sim)[^a-z])`)

// An entry is a key of a TOML file, or the heading of a table. Decoding into a
// struct would lose the lines that messages name.
type entry struct {
	path  []string
	kind  unstable.Kind // Table for a heading or an inline table
	text  string
	items []entry // of an array
}

// A walker visits a document's entries in order, up to the first error. It notices
// a key that is given twice itself, since toml.Unmarshal compares every pair of keys.
type walker struct {
	unstable.Parser
	visit   func(entry) error
	defined map[string]definition // by path
}

// A definition is how a path came to be.
type definition int

const (
	undefined definition = iota
	byHeading
	byDottedKey
	byValue
)

func eachEntry(document []byte, visit func(entry) error) error {
	w := walker{visit: visit, defined: map[string]definition{}}
	var table []string
	for w.Reset(document); w.NextExpression(); {
		var err error
		if node := w.Expression(); node.Kind == unstable.KeyValue {
			err = w.pair(table, node)
		} else {
			table = pathOf(nil, node)
			err = w.blame(node, cmp.Or(visit(entry{path: table, kind: node.Kind}), w.define(table, 0, byHeading)))
		}
		if err != nil {
			return err
		}
	}
	return w.syntaxError()
}

func pathOf(table []string, node *unstable.Node) []string {
	path := slices.Clone(table)
	for parts := node.Key(); parts.Next(); {
		path = append(path, string(parts.Node().Data))
	}
	return path
}

// pair visits a key with its value, and then those within an inline table.
func (w *walker) pair(table []string, pair *unstable.Node) error {
	value := pair.Value()
	e := entry{path: pathOf(table, pair), kind: value.Kind, text: string(value.Data)}
	isSwallowed := w.swallows(value)
	if e.kind == unstable.InlineTable {
		e.kind = unstable.Table
	}
	for items := value.Children(); e.kind == unstable.Array && items.Next(); {
		e.items = append(e.items, entry{kind: items.Node().Kind, text: string(items.Node().Data)})
		isSwallowed = isSwallowed || w.swallows(items.Node())
	}
	if isSwallowed {
		return w.blame(pair, errors.New("it would hold a control character: "+backslashAdvice))
	}
	err := w.blame(pair, cmp.Or(w.visit(e), w.define(e.path, len(table), byValue)))
	for pairs := value.Children(); err == nil && e.kind == unstable.Table && pairs.Next(); {
		err = w.pair(e.path, pairs.Node())
	}
	return err
}

func (w *walker) swallows(value *unstable.Node) bool {
	return value.Kind == unstable.String && swallowed.Match(w.Raw(value.Raw))
}

// define records a path, of which the first parts name the table that it stands in.
func (w *walker) define(path []string, tableParts int, how definition) error {
	const deepest = 8 // far past colors.series.NAME; a longer path is refused as unknown
	for i := tableParts; i < min(len(path), deepest); i++ {
		name := fmt.Sprintf("%q", path[:i+1])
		switch before, isLast := w.defined[name], i == len(path)-1; {
		case before == byValue, before != undefined && isLast, before == byHeading && how == byValue:
			return fmt.Errorf("key %.60s is already defined", path[i])
		case isLast:
			w.defined[name] = how
		case how == byValue:
			w.defined[name] = byDottedKey
		}
	}
	return nil
}

// blame names the line of a key, which takes a pass over the document.
func (w *walker) blame(node *unstable.Node, err error) error {
	if err == nil {
		return nil
	}
	key := node.Key()
	key.Next()
	return fmt.Errorf("line %d: %w", w.Shape(key.Node().Raw).Start.Line, err)
}

// syntaxError gives the library's reason, and the likely cause.
func (w *walker) syntaxError() error {
	located, ok := errors.AsType[*unstable.ParserError](w.Error())
	if !ok {
		return w.Error()
	}
	at, reason := w.Shape(w.Range(located.Highlight)).Start, located.Message
	text := strings.Split(string(w.Data()), "\n")[at.Line-1]
	switch char, _ := utf8.DecodeRuneInString(text[min(at.Column-1, len(text)):]); {
	case strings.Contains(reason, "escape"), strings.Contains(text, `\`) && !strings.ContainsAny(text, `"'`):
		reason = backslashAdvice
	case char > unicode.MaxASCII && unicode.IsSpace(char):
		reason = fmt.Sprintf("it has a special space (%U), as text copied from a page may; type a plain one", char)
	case char == '\r':
		reason = "a line ends in a lone carriage return; save the file with Unix or Windows line ends"
	case char > unicode.MaxASCII && char != utf8.RuneError:
		reason = fmt.Sprintf("%q cannot stand here; %s", char, quotingAdvice)
	default:
		reason += "; " + quotingAdvice
	}
	return fmt.Errorf("line %d: %s", at.Line, reason)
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
