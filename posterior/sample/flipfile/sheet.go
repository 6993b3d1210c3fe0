package flipfile

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// uncomputed stands in a cell for a formula whose result was never stored.
const (
	uncomputed      = "=uncomputed formula"
	uncomputedCause = "this formula was never computed; open the workbook in Excel or LibreOffice, make " +
		"calculation automatic, recalculate all of it (Ctrl+Alt+F9 or Ctrl+Shift+F9) and save it"
)

// A sheet is read whole, because it lists its merged cells last. excelize's own
// rows do not tell a cell's type, style or formula, and take damage for an empty
// cell or the end of the sheet.
type sheet struct {
	book *workbook
	rows [][]sheetCell

	size           int            // in cells, with the gaps
	timeFormats    map[int]format // by column, that of its first time
	merged, spills []string       // ranges such as A2:A4; a spill's formula is uncomputed
}

type sheetCell struct {
	text string
	format
	isValue bool // a number or a date, to which a format applies
	isCopy  bool // of the first cell of a merged range
}

// readSheet reads a sheet's cells, once for all trials.
func (b *workbook) readSheet(index int) (*sheet, error) {
	if s := b.sheets[index]; s != nil {
		return s, nil
	}
	s := &sheet{book: b, timeFormats: map[int]format{}}
	line, column := 0, 0 // counted from 1; a row or cell without a name follows the one before
	err := b.eachElement(b.parts[b.WorkBook.Sheets.Sheet[index].ID], func(c *element) (err error) {
		switch name := c.attribute("r"); c.Name.Local {
		case "row":
			if line, column = line+1, 0; name != "" {
				line, err = strconv.Atoi(name)
			}
			if line <= len(s.rows) || line > excelize.TotalRows {
				return errors.New("its rows are numbered wrongly")
			}
		case "c":
			if column++; name != "" {
				column, _, err = excelize.CellNameToCoordinates(name)
			}
			if err == nil {
				err = s.readCell(c, max(line, 1), column-1)
			}
		case "mergeCell":
			s.merged = append(s.merged, c.attribute("ref"))
		}
		return err
	})
	if err == nil {
		b.sheets[index] = s
	}
	return s, err
}

func (s *sheet) readCell(c *element, line, column int) error {
	cell, kind := sheetCell{text: c.text}, c.attribute("t")
	// Libraries that cannot compute store nothing, or 0 and a request to calculate.
	isBlank := c.text == "" && (kind != "str" || !c.hasValue)
	isStandIn := s.book.isPending && (c.text == "" || c.text == "0" || c.spill != "")
	switch {
	case c.hasFormula && (isBlank || isStandIn):
		if cell.text = uncomputed; c.spill != "" {
			s.spills = append(s.spills, c.spill)
		}
	case c.text == "":
	case kind == "s":
		index, err := strconv.Atoi(c.text)
		if err != nil || index < 0 || index >= len(s.book.shared) {
			return errors.New("a cell refers to a text that is not there")
		}
		cell.text = s.book.shared[index]
	case kind == "b":
		if isTrue, err := strconv.ParseBool(c.text); err == nil {
			cell.text = strings.ToUpper(strconv.FormatBool(isTrue))
		}
	case kind == "" || kind == "n" || kind == "d":
		cell.isValue, cell.format = true, s.book.formats[c.attribute("s")]
	}
	if cell.text == "" {
		return nil
	}
	return s.set(line, column, cell)
}

// at counts lines from 1 and columns from 0, as in a record.
func (s *sheet) at(line, column int) sheetCell {
	if line > len(s.rows) || column < 0 || column >= len(s.rows[line-1]) {
		return sheetCell{}
	}
	return s.rows[line-1][column]
}

func (s *sheet) set(line, column int, cell sheetCell) error {
	s.rows = append(s.rows, make([][]sheetCell, max(line-len(s.rows), 0))...)
	added := max(column+1-len(s.rows[line-1]), 0)
	s.rows[line-1] = append(s.rows[line-1], make([]sheetCell, added)...)
	s.rows[line-1][column] = cell
	return s.grow(added)
}

func (s *sheet) grow(cells int) error {
	if s.size += cells; s.size > maxSheetCells {
		return errors.New("the sheet has over 16 million cells")
	}
	return nil
}

// spread copies a range's first cell down the rows that are not empty. It goes
// across too in a spill, and in a header that is among the names and stands over
// several columns, so that the first of them is not taken for all.
func (s *sheet) spread(area string, names []string) error {
	first, last, _ := strings.Cut(area, ":")
	left, top, firstErr := excelize.CellNameToCoordinates(first)
	right, bottom, lastErr := excelize.CellNameToCoordinates(cmp.Or(last, first))
	if err := cmp.Or(firstErr, lastErr); err != nil || s.at(top, left-1).text == "" {
		return err
	}
	cell := s.at(top, left-1)
	isSpill, isNamed := cell.text == uncomputed, !cell.isValue && len(matching(names, cell.text)) > 0
	cell.isCopy, bottom = !isSpill, min(bottom, len(s.rows))
	err := s.grow(max(bottom-top+1, 0) * max(right-left+1, 1)) // ranges may overlap without end
	for line := top; line <= bottom && err == nil; line++ {
		width := len(s.rows[line-1])
		isSideNote := len(names) == 0 && left-1 > width
		for column := left - 1; column < right && width > 0 && !isSideNote && err == nil; column++ {
			isFirst := column == left-1
			if isFirst && line > top || !isFirst && (isSpill || isNamed && s.at(bottom+1, column).text != "") {
				err = s.set(line, column, cell)
			}
			if isFirst && isNamed && line > top {
				s.rows[top-1][column], top = sheetCell{}, line // a header of several rows is its last
			}
		}
	}
	return err
}

// openSheet returns a sheet's rows as they would stand in a CSV file.
func (b *workbook) openSheet(index int, o settings) (source, error) {
	stored, err := b.readSheet(index)
	if err != nil {
		return source{}, unreadable(err)
	}
	// How merged cells spread depends on the options, so each pass has its own rows.
	s, areas := new(*stored), slices.Concat(stored.spills, stored.merged)
	s.rows = slices.Clone(s.rows)
	for i := 0; i < len(s.rows) && len(areas) > 0; i++ {
		s.rows[i] = slices.Clone(s.rows[i])
	}
	names := slices.Concat(o.Columns, o.Trials, o.Tails, o.By, strings.Fields(o.Time))
	for _, area := range areas {
		if err := s.spread(area, names); err != nil {
			return source{}, unreadable(err)
		}
	}
	each := func(visit visitor) (err error) {
		var cells record
		for line := 1; line <= len(s.rows) && err == nil; line++ {
			cells = cells[:0]
			for _, cell := range s.rows[line-1] {
				cells = append(cells, b.spell(cell.text, cell.format, false))
			}
			if o.lines.has(line) {
				err = visit(cells, line)
			}
		}
		return err
	}
	return source{each: each, savedAsTable: true, sheet: s}, nil
}

// timeOf returns a row's time. In a sheet it is the whole stored value, spelled
// alike throughout the column.
func (s source) timeOf(r *row, column int) string {
	if s.sheet == nil || !s.sheet.at(r.line, column).isValue {
		return r.cell(column)
	}
	cell, formats := s.sheet.at(r.line, column), s.sheet.timeFormats
	if _, ok := formats[column]; !ok {
		formats[column] = cell.format
	}
	return s.sheet.book.spell(cell.text, formats[column], true)
}

// refuseMerged refuses a row whose outcomes or counts are merged with those above,
// since they may stand for one row or for each.
func (s source) refuseMerged(line int, outcomes span, counts ...int) error {
	for column, cell := range s.sheet.rows[line-1] {
		if cell.isCopy && (outcomes.has(column) || slices.Contains(counts, column)) {
			return errorAt(line, "%s is in merged cells, so may count once or in each of them; "+
				"unmerge them, or leave the line out with --lines", quote(cell.text))
		}
	}
	return nil
}
