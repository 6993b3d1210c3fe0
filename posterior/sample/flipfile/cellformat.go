package flipfile

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/betaplot/betaplot/internal/number"
)

// Days since the workbook's calendar began.
const (
	longestDuration = 10_000    // a clock that holds more is a timestamp
	lastDate        = 2_958_465 // the end of the year 9999
)

// literals matches the parts of a number format that say nothing about the number,
// and captures the unit of an elapsed time, such as [hh].
var literals = regexp.MustCompile(`\[(h|m|s)[hms]*\]|"[^"]*"|\[[^]]*\]|[\\_*].|general|am/pm`)

// A format is what matters of a number format. The rest rounds and decorates.
type format struct {
	hasDate, hasClock bool
	digits            uint8 // to which zeros pad a whole number
}

func parseFormat(code string) format {
	code = strings.ReplaceAll(strings.ToLower(code), "[m", "[s") // these are minutes, not months
	code = literals.ReplaceAllString(code, "$1")
	if strings.Trim(code, "0") == "" {
		return format{digits: uint8(min(len(code), math.MaxUint8))}
	}
	hasClock := strings.ContainsAny(code, "hs")
	hasDate := strings.ContainsAny(code, "yd") || strings.Contains(code, "m") && !hasClock
	return format{hasDate: hasDate, hasClock: hasClock}
}

// builtInFormat says which of ECMA-376's numbered formats hold a date or a time.
func builtInFormat(id int) format {
	isClock := 18 <= id && id <= 21 || 32 <= id && id <= 35 || 45 <= id && id <= 47
	isDate := 14 <= id && id <= 17 || 27 <= id && id <= 36 || 50 <= id && id <= 58
	return format{hasDate: isDate && !isClock || id == 22, hasClock: isClock || id == 22}
}

// spell writes a stored number or ISO date as 0110, 2026-03-02, 2026-03-02 14:00:00
// or 36:00:00. Only a date hides part of the value, its time of day, and not if isWhole.
func (b *workbook) spell(stored string, f format, isWhole bool) string {
	if !f.hasDate && !f.hasClock {
		if len(stored) < int(f.digits) && number.IsDigits(stored) {
			return fmt.Sprintf("%0*s", int(f.digits), stored)
		}
		return stored
	}
	var at time.Time
	var err error
	switch days, isSerial := number.Parse(stored); {
	case !isSerial:
		at, err = time.Parse("2006-01-02T15:04:05", strings.TrimSuffix(stored, "Z"))
	case !f.hasDate && math.Abs(days) < longestDuration:
		return spellDuration(days)
	case days > lastDate:
		return stored
	default:
		at, err = excelize.ExcelDateToTime(math.Floor(days), b.from1904) // it would drop parts of a second
		at = at.Add(duration(days - math.Floor(days)))
	}
	if err != nil {
		return stored
	}
	date, clock, _ := strings.Cut(at.Round(time.Millisecond).Format(time.DateTime+".999"), " ")
	if f.hasClock || isWhole && clock != "00:00:00" {
		return date + " " + clock
	}
	return date
}

// duration rounds to milliseconds, which is as fine as a spreadsheet's clock.
func duration(days float64) time.Duration {
	return time.Duration(days * float64(24*time.Hour)).Round(time.Millisecond)
}

func spellDuration(days float64) string {
	if days < 0 {
		return "-" + spellDuration(-days)
	}
	elapsed := duration(days)
	return fmt.Sprintf("%02d", elapsed/time.Hour) + time.Time{}.Add(elapsed).Format(":04:05.999")
}
