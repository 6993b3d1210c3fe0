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
// Text is streamed, and a workbook is held in memory. An error is an [*Error].
func Read(o Options, files ...File) (Data, error) {
	if len(files) == 0 {
		return Data{}, &Error{Cause: "there is no file to read", InCall: true}
	}
	inputs := make([]input, len(files))
	names := groupNames(files)
	return readOrAsk(o, false, func(c *collector) error {
		c.hasSeveralTables = len(files) > 1 || len(o.Sheets) > 1
		for i, file := range files {
			content, err := inputs[i].open(file.Content, max(minBuffered, maxBuffered/len(files)), c.isTrial)
			if err == nil {
				err = c.readFile(&inputs[i], content, file.Name, names[i])
			}
			if err != nil {
				return fmt.Errorf("%s: %w", file.Name, err)
			}
		}
		return nil
	})
}

func readOrAsk(o Options, isTyped bool, read func(*collector) error) (Data, error) {
	if err := o.Check(); err != nil {
		return Data{}, err
	}
	lines, _ := parseLines(o.Lines) // check has tried it
	s := settings{Options: o, settlesTotals: isTyped || o.Lines != "" && !lines.onlySkipsTop()}
	c, err := collect(s, read)
	if err != nil {
		refusal := explain(err, s, read)
		refusal.InCall = isTyped
		return Data{}, refusal
	}
	return c.data, nil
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
	return readOrAsk(o, true, func(c *collector) error { return c.readTable(typed(cells), "", "") })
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

func (c *collector) readFile(in *input, file io.Reader, fileName, groupName string) error {
	content := bufio.NewReader(file)
	magic, err := content.Peek(len(zipMagic))
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return err
	case string(magic) == zipMagic:
		return c.readWorkbook(in, content, fileName, groupName)
	case string(magic) == xlsMagic:
		return errors.New("this is an old .xls workbook, or one with a password; save it as plain .xlsx or CSV")
	case len(c.Sheets) > 0:
		return errors.New("--sheet is for .xlsx workbooks, and this is not one")
	}
	rows, err := openText(content, c.settings)
	if err != nil {
		return err
	}
	rows.savedAsTable = slices.Contains([]string{".csv", ".tsv"}, strings.ToLower(filepath.Ext(fileName)))
	return c.readTable(rows, fileName, groupName)
}

// readTable adds a table's flips. The origin names it in notes, and the group
// name starts the names of its groups.
func (c *collector) readTable(rows source, origin, groupName string) error {
	t := &table{source: rows, settings: c.settings, words: newVocabulary(c.Options)}
	err := c.countTable(t, origin, groupName)
	c.isCut = c.isCut || t.isCut
	return t.blameEncoding(err)
}

func (c *collector) countTable(t *table, origin, groupName string) error {
	if err := t.readHead(); err != nil {
		return err
	}
	readers, err := t.cellReaders()
	if err != nil {
		return err
	}
	var counters []*counter
	for _, cells := range readers {
		groups := &grouper{
			flips: c, origin: origin, prefix: groupName, by: cells.by,
			byKey: map[string]*group{}, byName: map[string]*group{},
		}
		if len(readers) > 1 {
			groups.prefix = joinNames(groupName, cells.title())
		}
		counters = append(counters, &counter{cellReader: cells, groups: groups})
	}
	err = t.eachRow(func(r *row) error {
		c.lastRow++
		r.order = c.lastRow
		for _, counter := range counters {
			if err := counter.add(r); err != nil {
				return err
			}
		}
		return nil
	})
	for _, counter := range counters {
		if err == nil {
			err = counter.close()
		}
	}
	if err == nil {
		c.noteTable(t, counters, origin)
	}
	return err
}
