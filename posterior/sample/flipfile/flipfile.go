// Package flipfile reads flips from text, CSV and .xlsx files as people save
// them. Use it to read a file as --data does.
// Where a file has two readings that give different counts it stops, with
// an [Error] that lists the readings that work. The rules are in docs/data.md.
//
// A source yields a file's rows. A table finds the header among the first of
// them and profiles the columns. A counter for each chosen column then turns
// every row into flips, or leaves it out as a total, and a collector gathers the
// flips into groups. Any of them may raise a question, whose readings a search
// tries by doing all of this again on the start of the file.
package flipfile

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/posterior/sample"
)

// File is text, CSV, TSV or an .xlsx workbook, which is told by its content.
type File struct {
	Name    string // for messages, and for its group among several files
	Content io.Reader
}

// Data is what the files hold.
type Data struct {
	// Sample has the groups in order of first appearance, or one without a name.
	// Each group's Flips is a [*sample.Record].
	Sample sample.Sample
	// Success and Failure are the file's own words for the outcomes, as first
	// spelled, with several joined by "/". Both are empty for 1/0, true/false,
	// the sides of a coin and counts; one is empty if it never occurs.
	Success, Failure string
	// Notes says what was read, in a line for each file or sheet.
	Notes []string
}

// The first bytes of a workbook.
const (
	zipMagic = "PK\x03\x04"
	xlsMagic = "\xd0\xcf\x11\xe0"
)

var errNoFlips = errors.New("there are no flips in it")

// Read reads the files. Several files, sheets or columns give a group each.
// Text is streamed, and a workbook is held in memory. An error is an [*Error].
func Read(o Options, files ...File) (Data, error) {
	if len(files) == 0 {
		return Data{}, &Error{Cause: "there is no file to read", InCall: true}
	}
	inputs := make([]input, len(files))
	for i, name := range groupNames(files) {
		inputs[i] = input{File: files[i], groupName: name, limit: max(minBuffered, maxBuffered/len(files))}
	}
	s := settings{Options: o, hasSeveralTables: len(files) > 1 || len(o.Sheets) > 1}
	return s.readOrAsk(func(c *collector) error {
		for i := range inputs {
			if err := c.readFile(&inputs[i]); err != nil {
				return fmt.Errorf("%s: %w", inputs[i].Name, err)
			}
		}
		return nil
	})
}

// ReadSequence reads typed flips, such as HTTH, "H T T H" or "1,0,1". Nothing
// is taken for a header, a title or a total. Of the options it heeds Success
// and Failure.
func ReadSequence(text string, o Options) (Data, error) {
	o = Options{Success: o.Success, Failure: o.Failure, Header: headerNo, Rows: rowsFlips}
	// Between commas a value may be a phrase, such as "not cured".
	cells := strings.Fields(text)
	if strings.ContainsAny(text, ",;") {
		cells = strings.Split(strings.ReplaceAll(text, ";", ","), ",")
	}
	oneRow := source{each: func(visit visitor) error { return visit(cells, 0) }}
	s := settings{Options: o, isTyped: true}
	return s.readOrAsk(func(c *collector) error { return c.readTable(oneRow, "", "") })
}

func (s settings) readOrAsk(read func(*collector) error) (Data, error) {
	if err := s.Check(); err != nil {
		return Data{}, err
	}
	s.settlesTotals = s.isTyped || s.Lines != "" && !parseLines(s.Lines).onlySkipsTop()
	c, err := collect(s, read)
	if err != nil {
		return Data{}, explain(err, s, read)
	}
	return c.data, nil
}

// groupNames names each of several files by its stem or, if two share one, in full.
func groupNames(files []File) []string {
	names := make([]string, len(files))
	if len(files) == 1 {
		return names
	}
	for i, file := range files {
		names[i] = strings.TrimSuffix(filepath.Base(file.Name), filepath.Ext(file.Name))
	}
	if hasRepeats(names) {
		for i, file := range files {
			names[i] = file.Name
		}
	}
	return names
}

func (c *collector) readFile(in *input) error {
	content, err := in.open(c.depth > 0)
	if err != nil {
		return err
	}
	magic, err := content.Peek(len(zipMagic))
	switch {
	case unlessEOF(err) != nil:
		return err
	case string(magic) == zipMagic:
		return c.readWorkbook(in, content)
	case string(magic) == xlsMagic:
		return errors.New("this is an old .xls workbook, or one with a password; save it as plain .xlsx or CSV")
	case len(c.Sheets) > 0:
		return errors.New("--sheet is for .xlsx workbooks, and this is not one")
	}
	rows, err := openText(content, c.settings)
	if err != nil {
		return err
	}
	rows.savedAsTable = slices.Contains([]string{".csv", ".tsv"}, strings.ToLower(filepath.Ext(in.Name)))
	return c.readTable(rows, in.Name, in.groupName)
}
