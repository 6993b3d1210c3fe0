package flipfile

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// maxSheetCells counts the gaps between cells too, for excelize fills them in.
const maxSheetCells = 1 << 24

// chooseSheet returns the sheet that is named, or else the only visible one
// with something on it.
func chooseSheet(book *excelize.File, name string) (string, error) {
	sheets := book.GetSheetList()
	if name != "" {
		if i := slices.IndexFunc(sheets, func(sheet string) bool { return strings.EqualFold(trim(sheet), trim(name)) }); i >= 0 {
			return sheets[i], nil
		}
		if n, ok := position(name); ok && n < len(sheets) {
			return sheets[n], nil
		}
		return "", fmt.Errorf("--sheet %s is not among the sheets: %s", quote(name), quoteAll(sheets))
	}
	if len(sheets) <= maxListed {
		sheets = slices.DeleteFunc(sheets, func(sheet string) bool {
			visible, _ := book.GetSheetVisible(sheet)
			return !visible || isEmptySheet(book, sheet)
		})
	}
	switch len(sheets) {
	case 0:
		return "", errNoFlips
	case 1:
		return sheets[0], nil
	}
	return "", fmt.Errorf("there are several sheets: %s; choose one with --sheet", quoteAll(sheets))
}

func isEmptySheet(book *excelize.File, sheet string) bool {
	src, err := openSheet(book, sheet)
	for err == nil {
		var r row
		if r, err = src.next(); filled(r.cells) > 0 {
			return false
		}
	}
	return errors.Is(err, io.EOF)
}

// openSheet walks a sheet twice in step, for its stored values and for what
// their formats show. The iterators hold no files, so need no closing.
func openSheet(book *excelize.File, sheet string) (source, error) {
	stored, storedErr := book.Rows(sheet)
	shown, shownErr := book.Rows(sheet)
	if storedErr != nil || shownErr != nil {
		return source{}, errNotWorkbook
	}
	line, total := 0, 0
	next := func() (row, error) {
		if !stored.Next() || !shown.Next() {
			if stored.Error() != nil {
				return row{}, errNotWorkbook
			}
			return row{}, io.EOF
		}
		cells, storedErr := stored.Columns(excelize.Options{RawCellValue: true})
		texts, shownErr := shown.Columns()
		if storedErr != nil || shownErr != nil {
			return row{}, errNotWorkbook
		}
		if total += len(cells); total > maxSheetCells {
			return row{}, errLargeWorkbook
		}
		for i := range min(len(cells), len(texts)) {
			if texts[i] != cells[i] && saysMore(texts[i], cells[i]) {
				cells[i] = texts[i]
			}
		}
		line++
		return row{cells, line}, nil
	}
	return source{next: next}, nil
}

// saysMore reports whether a format shows a boolean, leading zeros or a date.
// Other formats round, scale and decorate, so the stored number is the truth.
func saysMore(shown, stored string) bool {
	if shown == "TRUE" || shown == "FALSE" {
		return true
	}
	if isDigits(shown) {
		return strings.TrimLeft(shown, "0") == strings.TrimLeft(stored, "0")
	}
	shown = strings.Trim(shown, " -")
	return len(stored) >= 5 && (strings.ContainsAny(shown, "-/") || strings.Count(shown, ".") == 2)
}
