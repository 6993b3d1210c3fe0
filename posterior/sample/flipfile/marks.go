package flipfile

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

// uncomputed stands in a cell for a formula whose result was never stored.
const (
	uncomputed      = "=uncomputed formula"
	uncomputedCause = "this formula was never computed; open the workbook in Excel or LibreOffice, " +
		"recalculate all of it (Ctrl+Alt+F9 or Ctrl+Shift+F9) and save it"
)

// A markScanner follows excelize through a sheet for what its rows do not tell:
// each cell's type, style and formula. It also finds the damage that excelize takes
// for an empty cell or the end of the sheet.
type markScanner struct {
	book    *workbook
	decoder *xml.Decoder
	line    int // of the row whose start was read last
	formats map[int]func(stored string) string
}

// A mark is a cell as the sheet describes it.
type mark struct {
	column, style        int
	cellType             string
	hasFormula, hasValue bool
}

func (b *workbook) newMarkScanner(sheet int) (*markScanner, error) {
	var relations struct {
		All []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	if err := xml.Unmarshal(b.part("xl/_rels/workbook.xml.rels"), &relations); err != nil {
		return nil, err
	}
	for _, relation := range relations.All {
		if relation.ID == b.WorkBook.Sheets.Sheet[sheet].ID {
			name, isAbsolute := strings.CutPrefix(relation.Target, "/")
			if !isAbsolute {
				name = path.Join("xl", name)
			}
			decoder := xml.NewDecoder(bytes.NewReader(b.part(name)))
			return &markScanner{book: b, decoder: decoder, formats: map[int]func(string) string{}}, nil
		}
	}
	return nil, errors.New("a sheet is missing")
}

func (b *workbook) part(name string) []byte {
	content, _ := b.Pkg.Load(name)
	data, _ := content.([]byte)
	return data
}

// mend gives the stored values of a row the meaning of their marks.
func (s *markScanner) mend(cells []string, line int) ([]string, error) {
	var cell mark
	text := 0 // the index of a shared text
	for s.line <= line {
		token, err := s.decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		switch token := token.(type) {
		case xml.StartElement:
			if err := s.enter(token, &cell); err != nil {
				return nil, err
			}
		case xml.CharData:
			text, _ = strconv.Atoi(string(token))
		case xml.EndElement:
			if token.Name.Local == "v" && cell.cellType == "s" && !s.book.hasText(text) {
				return nil, errors.New("a cell refers to a text that is not there")
			}
			if token.Name.Local == "c" && cell.column >= 1 && cell.column <= len(cells) {
				cells[cell.column-1] = s.meaning(cell, cells[cell.column-1])
			}
		}
	}
	return cells, nil
}

func (b *workbook) hasText(index int) bool {
	return b.SharedStrings == nil || index < len(b.SharedStrings.SI)
}

func (s *markScanner) finish() error {
	_, err := s.mend(nil, excelize.TotalRows)
	return err
}

func (s *markScanner) enter(element xml.StartElement, cell *mark) (err error) {
	attribute := func(name string) string {
		for _, a := range element.Attr {
			if a.Name.Local == name {
				return a.Value
			}
		}
		return ""
	}
	switch element.Name.Local {
	case "row":
		s.line, cell.column = s.line+1, 0
		if number := attribute("r"); number != "" {
			s.line, err = strconv.Atoi(number)
		}
	case "c":
		*cell = mark{column: cell.column + 1, cellType: attribute("t")}
		cell.style, _ = strconv.Atoi(attribute("s")) // none is style 0
		if name := attribute("r"); name != "" {
			cell.column, _, err = excelize.CellNameToCoordinates(name)
		}
	case "f":
		cell.hasFormula = true
	case "v":
		cell.hasValue = true
	}
	return err
}

func (s *markScanner) meaning(cell mark, stored string) string {
	// Libraries that cannot compute store nothing or 0, and ask for a full calculation.
	calculation := s.book.WorkBook.CalcPr
	isPending := calculation != nil && calculation.FullCalcOnLoad != nil && *calculation.FullCalcOnLoad
	isEmptyText := cell.cellType == "str" && cell.hasValue && !isPending
	switch {
	case cell.hasFormula && (stored == "" && !isEmptyText || stored == "0" && isPending):
		return uncomputed
	case cell.cellType == "b" && stored != "":
		return strings.ToUpper(strconv.FormatBool(stored == "1"))
	case stored == "" || cell.style == 0 || cell.cellType != "" && cell.cellType != "n":
		return stored
	}
	if s.formats[cell.style] == nil {
		s.formats[cell.style] = s.book.formatOf(cell.style)
	}
	return s.formats[cell.style](stored)
}

// literals matches the parts of a number format that say nothing about the number.
var literals = regexp.MustCompile(`"[^"]*"|\[[^]]*\]|[\\_*].|general|am/pm`)

// formatOf returns how a style shows dates, which become 2026-03-02, and padded
// zeros. Other formats round and decorate, so the stored number is the truth.
func (b *workbook) formatOf(styleID int) func(stored string) string {
	code := ""
	if style, err := b.GetStyle(styleID); err == nil { // a style that is not there formats nothing
		code = builtInDateCode(style.NumFmt)
		if style.CustomNumFmt != nil {
			code = literals.ReplaceAllString(strings.ToLower(*style.CustomNumFmt), "")
		}
	}
	hasClock := strings.ContainsAny(code, "hs")
	hasDate := strings.ContainsAny(code, "yd") || strings.Contains(code, "m") && !hasClock
	layout := time.DateOnly
	if hasClock && hasDate {
		layout = time.DateTime
	} else if hasClock {
		layout = time.TimeOnly
	}
	from1904 := b.WorkBook.WorkbookPr != nil && b.WorkBook.WorkbookPr.Date1904
	return func(stored string) string {
		if code != "" && strings.Trim(code, "0") == "" && isDigits(stored) {
			return fmt.Sprintf("%0*s", len(code), stored)
		}
		if serial, ok := parseNumber(stored); ok && (hasDate || hasClock) {
			if date, err := excelize.ExcelDateToTime(serial, from1904); err == nil {
				return date.Round(time.Second).Format(layout)
			}
		}
		return stored
	}
}

// builtInDateCode says which of ECMA-376's numbered formats hold a date or a time.
func builtInDateCode(id int) string {
	switch {
	case id == 22:
		return "d h"
	case 18 <= id && id <= 21, 32 <= id && id <= 35, 45 <= id && id <= 47:
		return "h"
	case 14 <= id && id <= 17, 27 <= id && id <= 36, 50 <= id && id <= 58:
		return "d"
	}
	return ""
}
