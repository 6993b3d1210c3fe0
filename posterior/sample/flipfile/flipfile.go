// Package flipfile reads flips from text, CSV and .xlsx files as people save
// them. Where a file has two readings that give different counts it stops, with
// an error that names the flag that settles it. The rules are in docs/data.md.
//
// A source yields a file's rows. A table finds the header among the first of
// them and profiles the columns. A tally for each chosen column then turns
// every row into flips, or leaves it out as a footer, and a collector gathers
// the flips into groups.
package flipfile

import (
	"bufio"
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
// Text is streamed, and a workbook is held in memory.
func Read(o Options, files ...File) (Data, error) {
	if err := o.Check(); err != nil {
		return Data{}, err
	}
	if len(files) == 0 {
		return Data{}, errors.New("there is no file to read")
	}
	flips := newCollector(o)
	for i, name := range groupNames(files) {
		if err := flips.readFile(files[i], name); err != nil {
			return Data{}, fmt.Errorf("%s: %w", files[i].Name, err)
		}
	}
	return flips.finish()
}

// ReadSequence reads typed flips, such as HTTH, "H T T H" or "1,0,1". Nothing
// is taken for a header, a title or a total. Of the options it heeds Success
// and Failure.
func ReadSequence(text string, o Options) (Data, error) {
	o = Options{Success: o.Success, Failure: o.Failure, Header: HeaderNo, Rows: RowsFlips}
	if err := o.Check(); err != nil {
		return Data{}, err
	}
	// Between commas a value may be a phrase, such as "not cured".
	cells := strings.Fields(text)
	if strings.ContainsAny(text, ",;") {
		cells = strings.Split(strings.ReplaceAll(text, ";", ","), ",")
	}
	flips := newCollector(o)
	if err := flips.readTable(typed(cells), "", ""); err != nil {
		return Data{}, err
	}
	return flips.finish()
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

func (c *collector) readFile(file File, groupName string) error {
	if file.Content == nil {
		return errors.New("the file has no Content")
	}
	content := bufio.NewReader(guardedReader{content: file.Content})
	magic, err := content.Peek(len(zipMagic))
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return err
	case string(magic) == zipMagic:
		return c.readWorkbook(content, file.Name, groupName)
	case string(magic) == xlsMagic:
		return errors.New("this is an old .xls workbook, or one with a password; save it as plain .xlsx or CSV")
	case len(c.Sheets) > 0:
		return errors.New("--sheet is for .xlsx workbooks, and this is not one")
	}
	rows, err := openText(content, c.Options)
	if err != nil {
		return err
	}
	rows.savedAsTable = slices.Contains([]string{".csv", ".tsv"}, strings.ToLower(filepath.Ext(file.Name)))
	return c.readTable(rows, file.Name, groupName)
}

// readTable adds a table's flips. The origin names it in notes, and the group
// name starts the names of its groups.
func (c *collector) readTable(rows source, origin, groupName string) error {
	t, err := openTable(rows, c.Options)
	if err != nil {
		return t.blameEncoding(err)
	}
	tallies, err := c.newTallies(t, origin, groupName)
	if err != nil {
		return t.blameEncoding(err)
	}
	err = t.rest.each(t.head, func(r *row, isLast bool) error {
		c.row++
		for _, tally := range tallies {
			if err := tally.add(r, isLast); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return t.blameEncoding(err)
	}
	return c.closeTable(t, tallies, origin)
}
