package flipfile

import (
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// uncomputed stands in a cell for a formula whose result was never stored.
const (
	uncomputed      = "=uncomputed formula"
	uncomputedCause = "this formula was never computed; open the workbook in Excel or LibreOffice, " +
		"recalculate all of it (Ctrl+Alt+F9 or Ctrl+Shift+F9) and save it"
)

// A sheetReader reads the rows of a sheet from its XML. excelize's own rows do
// not tell a cell's type, style or formula, and take damage for an empty cell or
// the end of the sheet.
type sheetReader struct {
	book      *workbook
	decoder   *xml.Decoder
	wanted    Lines
	formats   map[int]func(stored string) string // by style
	row       row                                // the last that was read
	cellCount int                                // of all rows so far
}

// A storedCell is a cell as the sheet describes it.
type storedCell struct {
	value, cellType      string
	style                int
	hasFormula, hasValue bool
}

func (b *workbook) openSheet(sheet int, wanted Lines) (source, error) {
	name, err := b.sheetPart(sheet)
	if err != nil {
		return source{}, unreadable(err)
	}
	s := &sheetReader{book: b, decoder: b.part(name), wanted: wanted, formats: map[int]func(string) string{}}
	return source{next: s.next, savedAsTable: true}, nil
}

func (s *sheetReader) next() (record, int, error) {
	for {
		start, err := nextElement(s.decoder, "row")
		if err == nil {
			err = s.startRow(start)
		}
		if errors.Is(err, io.EOF) || err == nil && s.wanted.endsBefore(s.row.line) {
			return nil, 0, io.EOF
		}
		if err == nil {
			err = s.readCells()
		}
		if err != nil {
			return nil, 0, unreadable(err)
		}
		if s.row.line >= s.wanted.First {
			return s.row.record, s.row.line, nil
		}
	}
}

// startRow empties the row and numbers it. A row without a number follows the one before.
func (s *sheetReader) startRow(start xml.StartElement) (err error) {
	s.row = row{record: s.row.record[:0], line: s.row.line + 1}
	if number := attribute(start, "r"); number != "" {
		s.row.line, err = strconv.Atoi(number)
	}
	if s.row.line > excelize.TotalRows {
		return excelize.ErrMaxRows
	}
	return err
}

func (s *sheetReader) readCells() error {
	column := 0 // counted from 1; a cell without a name follows the one before
	return eachChild(s.decoder, func(start xml.StartElement) (err error) {
		if start.Name.Local != "c" {
			return s.decoder.Skip()
		}
		column++
		if name := attribute(start, "r"); name != "" {
			if column, _, err = excelize.CellNameToCoordinates(name); err != nil {
				return err
			}
		}
		cell, err := s.readCell(start)
		if err != nil {
			return err
		}
		return s.place(column, s.meaning(cell))
	})
}

func (s *sheetReader) place(column int, text string) error {
	if text == "" {
		return nil
	}
	if added := column - len(s.row.record); added > 0 {
		s.row.record = append(s.row.record, make([]string, added)...)
		s.cellCount += added
	}
	if s.cellCount > maxSheetCells {
		return errors.New("the sheet has over 16 million cells")
	}
	s.row.record[column-1] = text
	return nil
}

func (s *sheetReader) readCell(start xml.StartElement) (storedCell, error) {
	cell := storedCell{cellType: attribute(start, "t")}
	if style := attribute(start, "s"); style != "" {
		cell.style, _ = strconv.Atoi(style) // a style that is not there formats nothing
	}
	err := eachChild(s.decoder, func(child xml.StartElement) (err error) {
		switch child.Name.Local {
		case "v":
			cell.hasValue = true
			cell.value, err = readCharacters(s.decoder)
		case "is":
			cell.value, err = readRichText(s.decoder)
		case "f":
			cell.hasFormula = true
			err = s.decoder.Skip()
		default:
			err = s.decoder.Skip()
		}
		return err
	})
	if err != nil || cell.cellType != "s" || cell.value == "" {
		return cell, err
	}
	index, err := strconv.Atoi(strings.TrimSpace(cell.value))
	if err != nil || index < 0 || index >= len(s.book.texts) {
		return cell, errors.New("a cell refers to a text that is not there")
	}
	cell.value = s.book.texts[index]
	return cell, nil
}

// meaning returns a cell as it would stand in a CSV file.
func (s *sheetReader) meaning(cell storedCell) string {
	isNumeric := cell.cellType == "" || cell.cellType == "n"
	switch {
	case cell.hasFormula && !s.isComputed(cell):
		return uncomputed
	case cell.value == "":
		return ""
	case cell.cellType == "b":
		return strings.ToUpper(strconv.FormatBool(cell.value == "1"))
	case cell.style == 0 || !isNumeric:
		return cell.value
	}
	if s.formats[cell.style] == nil {
		s.formats[cell.style] = s.book.formatOf(cell.style)
	}
	return s.formats[cell.style](cell.value)
}

// isComputed reports whether a formula's stored value is its result. Libraries
// that cannot compute store nothing or 0, and ask for a full calculation.
func (s *sheetReader) isComputed(cell storedCell) bool {
	calculation := s.book.WorkBook.CalcPr
	isPending := calculation != nil && calculation.FullCalcOnLoad != nil && *calculation.FullCalcOnLoad
	switch cell.value {
	case "":
		return cell.cellType == "str" && cell.hasValue && !isPending
	case "0":
		return !isPending
	}
	return true
}
