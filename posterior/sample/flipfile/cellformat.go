package flipfile

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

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
