// Package table prints the numbers of a history, a row for each series at each
// step, as text, JSON, CSV, Markdown or LaTeX. Several levels, or the parts of
// a prior, get a row each.
//
// A new key is one entry in allColumns, and a new format one in Formats.
package table

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/betaplot/betaplot/internal/suggest"
	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

// Options says what a table holds.
type Options struct {
	Priors    []sample.Prior // at least one
	Questions posterior.Questions
	Words     words.Words // for the formats that go into a document; text heeds only InPercent
	// Keys names the columns. Without any, a program gets all that are available,
	// and a person those that fit across a page.
	Keys []string
	// Parts asks for Bayes' table: each part of the prior with its likelihood and posterior.
	Parts bool
	// Its likelihoods are of the flips in their order, unless they are Binomial, of the
	// heads in any order, or Scaled to sum to 1.
	Binomial, Scaled bool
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
	views   []*priorView // one for each prior
	levels  []float64
	control int // the index of its track
	columns []column
}

// UnavailableError is the error for a key that was asked for without what it needs.
type UnavailableError struct {
	Key  string
	Need Need
}

func (e *UnavailableError) Error() string { return e.Key + " needs " + string(e.Need) }

// ControlError is the error for a control that the history does not have.
type ControlError struct {
	Err error
}

func (e *ControlError) Error() string { return e.Err.Error() }

// New returns the table of a history. An error is a [*ControlError], or blames one of the keys.
func New(history sample.History, format Format, o Options) (*Table, error) {
	t := &Table{options: o, format: format, history: history, series: history.Series(o.Priors)}
	t.levels = o.Questions.Levels()
	for _, prior := range o.Priors {
		t.views = append(t.views, t.newView(prior.Distribution()))
	}
	if t.hasControl() {
		var err error
		if t.control, err = history.Control(o.Questions.Control); err != nil {
			return nil, &ControlError{Err: err}
		}
	}
	all := allColumns()
	if o.Parts {
		all = partColumns()
	}
	if len(o.Keys) == 0 {
		t.columns = slices.DeleteFunc(all, func(c column) bool { return !t.showsUnasked(c) })
		if format.reader == byProgram && !o.Parts {
			t.columns = releasedFirst(t.columns)
		}
		return t, nil
	}
	for _, key := range o.Keys {
		i := slices.Index(keysOf(all), key)
		if i < 0 {
			return nil, fmt.Errorf("there is no %q; %s", key, suggest.Among(key, keysOf(all)))
		}
		if need, lacks := t.lacks(all[i]); lacks {
			return nil, &UnavailableError{Key: key, Need: need}
		}
		if key == "sequence" {
			if err := t.checkSequences(); err != nil {
				return nil, err
			}
		}
		if !slices.Contains(keysOf(t.columns), key) {
			t.columns = append(t.columns, all[i])
		}
	}
	return t, nil
}

// Write writes the table, and stops early if the context ends.
func (t *Table) Write(ctx context.Context, w io.Writer) error {
	if err := t.format.write(w, t, t.lines(ctx)); err != nil {
		return err
	}
	return ctx.Err()
}

// Length returns the number of rows.
func (t *Table) Length() (rows int) {
	for _, view := range t.views {
		rows += t.rowsPerMoment(view) * len(t.history.Tracks) * len(t.history.Steps)
	}
	return rows
}

// isBare reports whether the table is a single value, which prints without a heading.
func (t *Table) isBare() bool { return t.Length() == 1 && len(t.columns) == 1 }

func (t *Table) cells(of func(*column) string) []string {
	cells := make([]string, len(t.columns))
	for i := range t.columns {
		cells[i] = of(&t.columns[i])
	}
	return cells
}
