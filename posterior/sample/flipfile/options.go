package flipfile

import (
	"errors"
	"fmt"
	"slices"

	"golang.org/x/text/encoding/htmlindex"
)

// Options says what a file cannot say for itself. Each field is the flag of the
// same name, and the zero value leaves everything to the file. A column is a
// name in the header, in any case, or a number from 1.
type Options struct {
	// Columns hold the outcomes or the successes, a group each. An element may
	// also be FIRST:LAST, whose outcomes are read across each row.
	Columns []string
	// Trials or Tails make the rows counts. Either has one column for all of
	// Columns, or one for each.
	Trials, Tails []string
	Weight        string   // the column of how many flips a row stands for
	By            []string // a group for each combination of these columns' values
	Time          string   // the column of dates or numbers that orders the rows

	Sheets   []string // a group each
	Encoding string   // such as windows-1251; "" is UTF-8
	Header   Header
	Lines    Lines
	Rows     Rows

	Success, Failure []string
}

// Header says whether the first row is a header.
type Header string

// The answers. The zero value leaves it to the file.
const (
	HeaderYes Header = "yes"
	HeaderNo  Header = "no"
)

// Rows says what a row is.
type Rows string

// The kinds of row. The zero value leaves it to the file.
const (
	RowsFlips   Rows = "flips"
	RowsBatches Rows = "batches"
	RowsTotals  Rows = "totals" // running totals, oldest or newest first
	RowsGroups  Rows = "groups" // each row is a group, named by its number
)

// Lines is the lines to read, counted from 1. Zero leaves that end open.
type Lines struct {
	First, Last int
}

func (l Lines) endsBefore(line int) bool { return l.Last > 0 && line > l.Last }

// hasCounts reports whether a row holds successes out of some trials.
func (o Options) hasCounts() bool { return len(o.Trials)+len(o.Tails) > 0 }

// Check returns an error for options that do not go together. It names
// their fields, as in Options.Header.
func (o Options) Check() error {
	if _, err := htmlindex.Get(o.Encoding); err != nil && o.Encoding != "" {
		return fmt.Errorf("Options.Encoding %s is unknown; name one such as windows-1251, big5 or utf-16le",
			quote(o.Encoding))
	}
	totals := len(o.Trials) + len(o.Tails)
	switch {
	case !slices.Contains([]Header{"", HeaderYes, HeaderNo}, o.Header):
		return errors.New("Options.Header is yes or no")
	case !slices.Contains([]Rows{"", RowsFlips, RowsBatches, RowsTotals, RowsGroups}, o.Rows):
		return errors.New("Options.Rows is flips, batches, totals or groups")
	case min(o.Lines.First, o.Lines.Last) < 0, o.Lines.endsBefore(o.Lines.First):
		return errors.New("Options.Lines counts upward from 1, as in 2:40")
	case len(o.Trials) > 0 && len(o.Tails) > 0:
		return errors.New("give Options.Trials or Options.Tails, not both")
	case o.hasCounts() && len(o.Columns) == 0:
		return errors.New("Options.Trials and Options.Tails need Options.Columns, to name the column of successes")
	case totals > 1 && totals != len(o.Columns):
		return errors.New("give Options.Trials or Options.Tails once, or once for each Options.Columns")
	case o.hasCounts() && (len(o.Success)+len(o.Failure) > 0 || o.Weight != "" || o.Rows == RowsFlips):
		return errors.New("Options.Success, Options.Failure, Options.Weight and Options.Rows flips " +
			"are for outcomes, not for counts")
	case !o.hasCounts() && (o.Rows == RowsBatches || o.Rows == RowsTotals):
		return fmt.Errorf("Options.Rows %s needs Options.Trials or Options.Tails", o.Rows)
	case o.Weight != "" && o.Rows != "":
		return errors.New("Options.Weight already says what a row is; leave out Options.Rows")
	case o.Rows == RowsGroups && len(o.By) > 0:
		return errors.New("Options.Rows groups and Options.By both make the groups; give one")
	}
	return newVocabulary(o).check()
}
