package flipfile

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/betaplot/betaplot/internal/number"
)

func join(rows [][]string, delimiter, end string) string {
	var text strings.Builder
	for _, cells := range rows {
		text.WriteString(strings.Join(cells, delimiter) + end)
	}
	return text.String()
}

func editCells(rows [][]string, edit func(string) string) (edited [][]string) {
	for _, cells := range rows {
		cells = slices.Clone(cells)
		for i := range cells {
			cells[i] = edit(cells[i])
		}
		edited = append(edited, cells)
	}
	return edited
}

// indexed numbers the rows from first, under the given start of a header.
func indexed(rows [][]string, first int, corner ...string) [][]string {
	edited := [][]string{slices.Concat(corner, rows[0])}
	for i, cells := range rows[1:] {
		edited = append(edited, slices.Concat([]string{strconv.Itoa(first + i)}, cells))
	}
	return edited
}

func resavings(t *testing.T, rows [][]string) map[string]string {
	t.Helper()
	plain := join(rows, ",", "\n")
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(join(rows, "\t", "\r\n"))
		must(t, err)
		return text
	}
	decimals := func(zero string) [][]string {
		return editCells(rows, func(cell string) string {
			if number.IsDigits(cell) {
				return cell + zero
			}
			return cell
		})
	}
	quoted := func(rows [][]string) [][]string { return editCells(rows, strconv.Quote) }
	padding := strings.Repeat(",", len(rows[0])-1)
	return map[string]string{
		"plain":           plain,
		"semicolons":      join(rows, ";", "\n"),
		"tabs":            join(rows, "\t", "\n"),
		"quotes":          join(quoted(rows), ", ", "\n"),
		"CRLF":            join(rows, ",", "\r\n"),
		"CR":              join(rows, ",", "\r"),
		"byte-order mark": "\ufeff" + plain,
		"UTF-16LE":        utf16(unicode.LittleEndian),
		"UTF-16BE":        utf16(unicode.BigEndian),
		"upper case":      strings.ToUpper(plain),
		"lower case":      strings.ToLower(plain),
		"stray spaces": join(editCells(rows, func(cell string) string {
			return " " + cell + "\u00a0 "
		}), ",", "\n"),
		"empty rows":       "\n" + join(rows, ",", "\n\n") + padding + "\n",
		"trailing commas":  join(rows, ",", ",\n"),
		"title":            "Coin flips, spring 2024\n\n" + plain,
		"padded title":     "Coin flips" + padding + "\n" + plain,
		"no final newline": strings.TrimSuffix(plain, "\n"),
		"decimal points":   join(decimals(".0"), ",", "\n"),
		"decimal commas":   join(indexed(decimals(",0"), 1, "row"), ";", "\n"),
		"write.csv":        join(quoted(indexed(rows, 1, "")), ",", "\n"),
		"write.table":      join(quoted(indexed(rows, 1)), " ", "\n"),
		"pandas":           join(indexed(rows, 0, ""), ",", "\n"),
		"footer":           plain + "Total" + padding + "\n",
		"workbook":         string(saveWorkbook(t, map[string][][]string{"Sheet1": rows})),
	}
}

func TestResavedFilesGiveTheSameCounts(t *testing.T) {
	for _, c := range []struct {
		readCase
		numbered string // the flags without a header
	}{
		{readCase{"digits", "y|1|0|0|1|1", "", "3/5"}, ""},
		{readCase{"runs", "flips|HTTH|TTTH", "", "3/8"}, ""},
		{readCase{"own words", "game,result|G1,Loss|G2,Win|G3,Loss", "success=win", "1/3"}, "success=win"},
		{readCase{"test", "user,arm,bought|u17,A,yes|u23,B,no|u31,A,NA|u48,B,yes", "by=arm", "A:1/1+1 B:1/2"}, "by=2"},
		{readCase{"class", "student,flips|S01,HTTH|S02,TTTH", "by=student", "S01:2/4 S02:1/4"}, "by=1"},
		{readCase{"wide", "student,a,b,c|S01,1,0,1|S02,0,0,1", "column=a:c", "3/6"}, "column=2:4"},
		{readCase{"batches", "day,heads,flips|Mon,7,10|Tue,4,12|Wed,5,9", "column=heads trials=flips", "16/31"},
			"column=2 trials=3"},
		{readCase{"totals", "tosses,heads|10,4|20,11|30,17", "column=heads trials=tosses rows=totals", "17/30"},
			"column=2 trials=1 rows=totals"},
	} {
		rows := cellsOf(c.text)
		for way, text := range resavings(t, rows) {
			t.Run(c.name+"/"+way, func(t *testing.T) {
				got := show(read(iotest.OneByteReader(strings.NewReader(text)), options(c.flags)))
				expect(t, strings.ToUpper(got), c.want)
			})
		}
		t.Run(c.name+"/no header", func(t *testing.T) {
			expect(t, show(read(bytes.NewBufferString(join(rows[1:], ",", "\n")), options(c.numbered))), c.want)
		})
	}
}
