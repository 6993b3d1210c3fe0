package flipfile

import (
	"bytes"
	"cmp"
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
	names     []string          // of the sheets
	files     map[string][]byte // by their names in lower case
	parts     map[string]string // the names of files, by a relationship's id and by its type
	shared    []string          // texts that cells refer to by their index
	formats   map[string]format // by the number of a style
	sheets    map[int]*sheet    // that have been read
	from1904  bool
	isPending bool // it was saved without computing its formulas
}

func (c *collector) readWorkbook(in *input, content io.Reader) (err error) {
	if c.Encoding != "" {
		return errors.New("--encoding is for text, and this is a workbook")
	}
	if in.book == nil {
		if in.book, err = openWorkbook(content); err != nil {
			return err
		}
	}
	book := in.book
	sheets, err := book.choose(c.Sheets)
	if err != nil {
		return err
	}
	for _, sheet := range sheets {
		name, where := in.groupName, "sheet "+quote(book.names[sheet])
		if len(sheets) > 1 {
			name = joinNames(in.groupName, book.names[sheet])
		}
		rows, err := book.openSheet(sheet, c.settings)
		if err == nil {
			err = c.readTable(rows, in.Name+": "+where, name)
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
	// Equal limits keep excelize from making temporary files, so there is nothing to close.
	limit := min(maxWorkbook, smallWorkbook+maxInflation*int64(len(packed)))
	limits := excelize.Options{UnzipSizeLimit: limit, UnzipXMLSizeLimit: limit}
	file, err := excelize.OpenReader(bytes.NewReader(packed), limits)
	if err != nil {
		return nil, unreadable(err)
	}
	book := &workbook{
		File: file, names: file.GetSheetList(),
		files: map[string][]byte{}, parts: map[string]string{}, formats: map[string]format{},
		sheets: map[int]*sheet{},
	}
	if len(book.names) == 0 {
		return nil, unreadable(errors.New("it has no sheets, so may be .ods or .zip"))
	}
	for name, content := range file.Pkg.Range {
		book.files[strings.ToLower(fmt.Sprint(name))], _ = content.([]byte)
	}
	if err := cmp.Or(book.findParts(""), book.findParts(book.parts["officeDocument"]), book.readTexts()); err != nil {
		return nil, unreadable(err)
	}
	book.readFormats()
	book.from1904 = file.WorkBook.WorkbookPr != nil && file.WorkBook.WorkbookPr.Date1904
	if calc := file.WorkBook.CalcPr; calc != nil {
		isSkipped := calc.CalcMode == "manual" && calc.CalcOnSave != nil && !*calc.CalcOnSave
		book.isPending = isSkipped || calc.FullCalcOnLoad != nil && *calc.FullCalcOnLoad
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
		found := lookUp(b.names, name, len(b.names))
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
		if state := b.WorkBook.Sheets.Sheet[i].State; state != "" && state != "visible" || len(sheets) == maxReadings {
			continue
		}
		if s, err := b.readSheet(i); err != nil || s.size > 0 { // reading a damaged one will say so
			sheets, names = append(sheets, i), append(names, name)
		}
	}
	switch len(sheets) {
	case 0:
		return nil, errNoFlips
	case 1:
		return sheets, nil
	}
	return nil, &question{
		cause: "there are several sheets", readings: answers("sheet", names...),
		advice: "choose with --sheet from " + quoteAll(names),
	}
}

// findParts notes the names of the parts that one refers to.
func (b *workbook) findParts(owner string) error {
	folder, file := path.Split(owner)
	return b.eachElement(folder+"_rels/"+file+".rels", func(e *element) error {
		target := strings.ReplaceAll(e.attribute("Target"), `\`, "/")
		if !path.IsAbs(target) {
			target = path.Join("/", folder, target)
		}
		b.parts[e.attribute("Id")], b.parts[path.Base(e.attribute("Type"))] = target[1:], target[1:]
		return nil
	})
}

func (b *workbook) readTexts() error {
	part := cmp.Or(b.parts["sharedStrings"], "xl/sharedStrings.xml")
	if b.files[strings.ToLower(part)] == nil {
		return nil // a cell that needs one will say so
	}
	return b.eachElement(part, func(e *element) error {
		if e.Name.Local == "si" {
			b.shared = append(b.shared, e.text)
		}
		return nil
	})
}

// readFormats has excelize read the styles, which it seeks under one name only.
func (b *workbook) readFormats() {
	if styles, ok := b.files[strings.ToLower(b.parts["styles"])]; ok {
		b.Pkg.Store("xl/styles.xml", styles)
		b.Styles = nil
	}
	if _, err := b.GetStyle(0); err != nil {
		return // styles that are not there format nothing
	}
	// GetStyle would pass over a workbook's own format that has a built-in number.
	own := map[int]format{}
	if b.Styles.NumFmts != nil {
		for _, f := range b.Styles.NumFmts.NumFmt {
			own[f.NumFmtID] = parseFormat(f.FormatCode)
		}
	}
	for i, style := range b.Styles.CellXfs.Xf {
		id := *cmp.Or(style.NumFmtID, new(0))
		f, isOwn := own[id]
		if !isOwn {
			f = builtInFormat(id)
		}
		b.formats[strconv.Itoa(i)] = f
	}
}
