// Package table prints the numbers of a history, a row for each series at each
// step, as text, JSON, CSV, Markdown or LaTeX.
//
// A new key is one entry in allColumns, and a new format one in Formats.
package table

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render/words"
)

// Options says what a table holds.
type Options struct {
	Priors    []sample.Prior // at least one
	Questions posterior.Questions
	Words     words.Words // for the formats that go into a document
	// Keys names the columns. Without any, a program gets all that are available,
	// and a person those that fit across a page.
	Keys []string
	// OneInterval leaves out the interval that Questions does not prefer, even
	// where there is room for both.
	OneInterval bool
	// InFile says that a document will include the output, so that a lone value
	// must not end in a space.
	InFile bool
}

// Table is a history with its format and columns chosen. Its numbers are worked
// out as they are written.
type Table struct {
	options Options
	format  Format
	history sample.History
	series  []sample.Series
	columns []column
}

// UnavailableError is the error for a key that was asked for without what it needs.
type UnavailableError struct {
	Key  string
	Need Need
}

func (e *UnavailableError) Error() string { return e.Key + " needs " + string(e.Need) }

// New returns the table of a history. An error blames one of the keys.
func New(history sample.History, format Format, o Options) (*Table, error) {
	t := &Table{options: o, format: format, history: history, series: history.Series(o.Priors)}
	all := allColumns()
	if len(o.Keys) == 0 {
		t.columns = slices.DeleteFunc(all, func(c column) bool { return !t.showsUnasked(c) })
		return t, nil
	}
	for _, key := range o.Keys {
		i := slices.Index(keysOf(all), key)
		if i < 0 {
			return nil, fmt.Errorf("there is no %q; choose from %s", key, strings.Join(Keys(), ","))
		}
		if need, lacks := t.lacks(all[i]); lacks {
			return nil, &UnavailableError{Key: key, Need: need}
		}
		if !slices.Contains(keysOf(t.columns), key) {
			t.columns = append(t.columns, all[i])
		}
	}
	return t, nil
}

// Write writes the table, and stops early if the context ends.
func (t *Table) Write(ctx context.Context, w io.Writer) error {
	if err := t.format.write(w, t, t.rows(ctx)); err != nil {
		return err
	}
	return ctx.Err()
}

func (t *Table) length() int { return len(t.series) * len(t.history.Steps) }

// isBare reports whether the table is a single value, which prints without a heading.
func (t *Table) isBare() bool { return t.length() == 1 && len(t.columns) == 1 }

func (t *Table) cells(of func(column) string) []string {
	cells := make([]string, len(t.columns))
	for i, c := range t.columns {
		cells[i] = of(c)
	}
	return cells
}
