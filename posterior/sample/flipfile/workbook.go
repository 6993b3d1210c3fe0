package flipfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/xuri/excelize/v2"
)

// Limits on a workbook, which is held in memory.
const (
	maxWorkbook   = 128 << 20 // bytes, packed or unpacked
	maxInflation  = 100       // real sheets unpack to about 10 times their size
	smallWorkbook = 4 << 20   // bytes that any workbook may unpack to
	maxSheetCells = 1 << 24   // with the gaps between cells, for excelize fills them in
)

type workbook struct {
	*excelize.File
	names []string // of the sheets, as the user knows them
}

// sheetID is the name by which excelize knows the i-th sheet. It refuses names
// of over 31 characters, which pandas writes, so every sheet is renamed.
func sheetID(i int) string { return "betaplot sheet " + strconv.Itoa(i) }

func (c *collector) readWorkbook(content io.Reader, fileName, groupName string) error {
	if c.Encoding != "" {
		return errors.New("--encoding is for text, and this is a workbook")
	}
	book, err := openWorkbook(content)
	if err != nil {
		return err
	}
	defer book.Close()
	sheets, err := book.choose(c.Sheets)
	if err != nil {
		return err
	}
	for _, sheet := range sheets {
		name, where := groupName, "sheet "+quote(book.names[sheet])
		if len(sheets) > 1 {
			name = joinNames(groupName, book.names[sheet])
		}
		rows, err := book.openSheet(sheet, c.Lines)
		if err == nil {
			err = c.readTable(rows, fileName+": "+where, name)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", where, err)
		}
	}
	return nil
}

func openWorkbook(content io.Reader) (*workbook, error) {
	packed, err := io.ReadAll(io.LimitReader(content, maxWorkbook))
	if err != nil {
		return nil, err
	}
	// Equal limits keep excelize from making temporary files.
	limit := min(maxWorkbook, smallWorkbook+maxInflation*int64(len(packed)))
	file, err := excelize.OpenReader(bytes.NewReader(packed), excelize.Options{UnzipSizeLimit: limit, UnzipXMLSizeLimit: limit})
	if err != nil {
		return nil, unreadable(err)
	}
	book := &workbook{File: file, names: file.GetSheetList()}
	if len(book.names) == 0 {
		return nil, unreadable(errors.New("it has no sheets, so may be .ods or .zip"))
	}
	for i, name := range book.names {
		if err := book.SetSheetName(name, sheetID(i)); err != nil {
			return nil, unreadable(err)
		}
	}
	return book, nil
}

func unreadable(cause error) error {
	return fmt.Errorf("the workbook is damaged or too large (%w); save the sheet as .xlsx or CSV", cause)
}

// choose returns the sheets that are named, or else the only visible one with something on it.
func (b *workbook) choose(wanted []string) ([]int, error) {
	var sheets []int
	for _, name := range wanted {
		found := matching(b.names, name)
		if n, err := strconv.Atoi(name); len(found) == 0 && err == nil && n >= 1 && n <= len(b.names) {
			found = []int{n - 1}
		}
		if len(found) == 0 {
			return nil, fmt.Errorf("--sheet %s is not among the sheets: %s", quote(name), quoteAll(b.names))
		}
		sheets = append(sheets, found[0])
	}
	if len(sheets) > 0 {
		return sheets, nil
	}
	var names []string
	for i, name := range b.names {
		visible, err := b.GetSheetVisible(sheetID(i))
		if err != nil {
			return nil, unreadable(err)
		}
		if visible && len(sheets) <= maxListed && !b.isEmpty(i) {
			sheets, names = append(sheets, i), append(names, name)
		}
	}
	switch len(sheets) {
	case 0:
		return nil, errNoFlips
	case 1:
		return sheets, nil
	}
	return nil, fmt.Errorf("there are several sheets: %s; choose with --sheet", quoteAll(names))
}

// isEmpty is false for a damaged sheet, so that reading it says so.
func (b *workbook) isEmpty(sheet int) bool {
	rows, err := b.openSheet(sheet, Lines{})
	if err != nil {
		return false
	}
	first, err := (&chunker{next: rows.next}).read(new(chunk))
	return err == nil && len(first) == 0
}

// openSheet reads the stored values with excelize, and mends them by the cells' marks.
// The iterator holds no files, so needs no closing.
func (b *workbook) openSheet(sheet int, wanted Lines) (source, error) {
	values, err := b.Rows(sheetID(sheet))
	if err != nil {
		return source{}, unreadable(err)
	}
	marks, err := b.newMarkScanner(sheet)
	if err != nil {
		return source{}, unreadable(err)
	}
	line, total := 0, 0
	next := func() (row, error) {
		for line++; !wanted.endsBefore(line); line++ {
			if !values.Next() {
				if err := errors.Join(values.Error(), marks.finish()); err != nil {
					return row{}, unreadable(err)
				}
				break
			}
			cells, err := values.Columns(excelize.Options{RawCellValue: true})
			if err == nil {
				cells, err = marks.mend(slices.Clip(cells), line)
			}
			if total += len(cells); total > maxSheetCells {
				err = errors.New("the sheet has over 16 million cells")
			}
			if err != nil {
				return row{}, unreadable(err)
			}
			if line >= wanted.First && len(cells) > 0 {
				return row{cells: cells, line: line}, nil
			}
		}
		return row{}, io.EOF
	}
	return source{next: next, savedAsTable: true}, nil
}
