package flipfile

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Limits on a workbook, which is held in memory.
const (
	maxWorkbook   = 128 << 20 // bytes, packed or unpacked
	maxInflation  = 100       // real sheets unpack to about 10 times their size
	smallWorkbook = 4 << 20   // bytes that any workbook may unpack to
	maxSheetCells = 1 << 24   // with the gaps between cells, which are filled in
)

// A workbook is unpacked by excelize, which also knows its sheets, styles and calendar.
type workbook struct {
	*excelize.File
	names []string // of the sheets
	texts []string // which cells refer to by their index
}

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
	limits := excelize.Options{UnzipSizeLimit: limit, UnzipXMLSizeLimit: limit}
	file, err := excelize.OpenReader(bytes.NewReader(packed), limits)
	if err != nil {
		return nil, unreadable(err)
	}
	book := &workbook{File: file, names: file.GetSheetList()}
	if len(book.names) == 0 {
		return nil, unreadable(errors.New("it has no sheets, so may be .ods or .zip"))
	}
	if book.texts, err = readSharedTexts(book.part("xl/sharedStrings.xml")); err != nil {
		return nil, unreadable(err)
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
		// GetSheetVisible refuses names of over 31 characters, which pandas writes.
		state := b.WorkBook.Sheets.Sheet[i].State
		visible := state == "" || state == "visible"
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
	for err == nil {
		var cells record
		cells, _, err = rows.next()
		if cells.width() > 0 {
			return false
		}
	}
	return errors.Is(err, io.EOF)
}

// part returns a decoder of one of the files within the workbook.
func (b *workbook) part(name string) *xml.Decoder {
	content, _ := b.Pkg.Load(name)
	data, _ := content.([]byte)
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.CharsetReader = b.CharsetReader
	return decoder
}

// sheetPart returns the name of the file that holds a sheet.
func (b *workbook) sheetPart(sheet int) (string, error) {
	var relations struct {
		All []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	if err := b.part("xl/_rels/workbook.xml.rels").Decode(&relations); err != nil {
		return "", err
	}
	for _, relation := range relations.All {
		if relation.ID != b.WorkBook.Sheets.Sheet[sheet].ID {
			continue
		}
		if name, isAbsolute := strings.CutPrefix(relation.Target, "/"); isAbsolute {
			return name, nil
		}
		return path.Join("xl", relation.Target), nil
	}
	return "", errors.New("a sheet is missing")
}
