// Package flipfile reads flips from text, CSV and .xlsx files as people save
// them. Where a file could mean two things it stops, with an error that names
// the command-line flag that settles it. The rules are in docs/data.md.
package flipfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/betaplot/betaplot/posterior/sample"
)

// Options says what a file cannot say for itself. Each field is the flag of
// the same name, and the zero value leaves everything to the file.
type Options struct {
	// A column is a header name in any case or a number from 1. Column may
	// also be first:last.
	Column, Trials, By string
	Sheet              string
	Rows               string // with Trials: "", "batches" or "totals"
	Success, Failure   []string
}

// Data is what a file holds.
type Data struct {
	// Sample has one unnamed group or, with Options.By, the groups in order of
	// first appearance. Each group's Flips is a [*sample.Record].
	Sample sample.Sample
	// Success and Failure are the file's own words for the outcomes, as first
	// spelled, with several joined by "/". Both are empty for 1/0, true/false,
	// the sides of a coin and counts; one is empty if it never occurs.
	Success, Failure string
}

var errNoFlips = errors.New("there are no flips in it")

// Read reads text, CSV, TSV or an .xlsx workbook, which it tells by content.
// Text is streamed.
func Read(r io.Reader, o Options) (Data, error) {
	if err := o.check(); err != nil {
		return Data{}, err
	}
	buffered := bufio.NewReader(r)
	magic, err := buffered.Peek(4)
	if err != nil && !errors.Is(err, io.EOF) {
		return Data{}, err
	}
	switch {
	case bytes.Equal(magic, []byte("PK\x03\x04")):
		return readWorkbook(buffered, o)
	case bytes.Equal(magic, []byte("\xd0\xcf\x11\xe0")):
		return Data{}, errors.New("this is an old .xls workbook, or one with a password; save it as plain .xlsx or CSV")
	case o.Sheet != "":
		return Data{}, errors.New("--sheet is for .xlsx workbooks, and this is not one")
	}
	src, err := openText(buffered, o)
	if err != nil {
		return Data{}, err
	}
	return readTable(src, o)
}

// ReadSequence reads typed flips, such as HTTH, "H T T H" or "1,0,1". Nothing
// is taken for a header, a title or a total.
func ReadSequence(text string, o Options) (Data, error) {
	if o.Column+o.Trials+o.By+o.Sheet+o.Rows != "" {
		return Data{}, errors.New("--column, --trials, --by, --sheet and --rows are for --data, not for a sequence")
	}
	if err := o.check(); err != nil {
		return Data{}, err
	}
	cells := strings.Fields(text)
	if strings.ContainsAny(text, ",;") {
		cells = strings.Split(strings.ReplaceAll(strings.Trim(text, ",; \t\r\n"), ";", ","), ",")
	}
	flips := &tally{words: newVocabulary(o), span: span{0, len(cells) - 1}, surelyRuns: true}
	if err := flips.add(row{cells: cells}, 0); err != nil {
		return Data{}, err
	}
	return flips.data([]string{""})
}

func (o Options) check() error {
	switch {
	case o.Rows != "" && o.Rows != "batches" && o.Rows != "totals":
		return fmt.Errorf("--rows is batches or totals, not %s", quote(o.Rows))
	case o.Rows != "" && o.Trials == "":
		return errors.New("--rows needs --trials")
	case o.Trials != "" && o.Column == "":
		return errors.New("--trials needs --column, to name the column of successes")
	case o.Trials != "" && len(o.Success)+len(o.Failure) > 0:
		return errors.New("--success and --failure do not apply to the counts that --trials reads")
	}
	return newVocabulary(o).check()
}

func readTable(src source, o Options) (Data, error) {
	t, err := openTable(src, o)
	if err != nil {
		return Data{}, err
	}
	if o.Trials != "" {
		return readCounts(t, o)
	}
	return readFlips(t, o)
}
