package flipfile

import (
	"bytes"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// saveWorkbook stores cells as a spreadsheet does when they are typed, with a
// number format for each of the first columns.
func saveWorkbook(tb testing.TB, sheets map[string][][]string, format ...string) []byte {
	tb.Helper()
	book := excelize.NewFile()
	for _, name := range slices.Sorted(maps.Keys(sheets)) {
		_, err := book.NewSheet(name)
		must(tb, err)
		for i, cells := range sheets[name] {
			for j, cell := range cells {
				at := string(rune('A'+j)) + strconv.Itoa(i+1)
				if x, err := strconv.ParseFloat(cell, 64); err == nil {
					must(tb, book.SetCellFloat(name, at, x, -1, 64))
				} else if cell == "TRUE" || cell == "FALSE" {
					must(tb, book.SetCellBool(name, at, cell == "TRUE"))
				} else {
					must(tb, book.SetCellStr(name, at, cell))
				}
			}
		}
		for column, code := range format {
			style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &code})
			must(tb, err)
			must(tb, book.SetColStyle(name, string(rune('A'+column)), style))
		}
	}
	packed, err := book.WriteToBuffer()
	must(tb, err)
	return packed.Bytes()
}

func cellsOf(text string) (rows [][]string) {
	for line := range strings.SplitSeq(text, "|") {
		rows = append(rows, strings.Split(line, ","))
	}
	return rows
}

func TestWorkbookCells(t *testing.T) {
	for _, c := range []struct {
		readCase
		formats []string
	}{
		{readCase{"booleans", "x|TRUE|FALSE|TRUE", "success=FALSE", "1/3"}, nil},
		{readCase{"percent", "x|1|0", "", "1/2"}, []string{"0%"}},
		{readCase{"rounded", "x|1|0.6|0", "", `!sheet "Data": line 3: "0.6"`}, []string{"0"}},
		{readCase{"thousands", "m,n|1200,2000", "column=m trials=n", "1200/2000"}, []string{"#,##0", "#,##0,"}},
		{readCase{"lost zeros", "x|0110|1110", "", "!leading zeros"}, nil},
		{readCase{"padded zeros", "x|0110|1110", "", "5/8"}, []string{"0000"}},
		{readCase{"dates as groups", "day,x|45352,1", "by=day", "2024-03-01:1/1"}, []string{"yyyy-mm-dd"}},
		{readCase{"long dates", "day,x|45352,1", "by=day", "2024-03-01:1/1"}, []string{"dddd, mmmm d"}},
		{readCase{"dates in Chinese", "day,x|45352.5,1", "by=day", "2024-03-01:1/1"}, []string{`yyyy"年"m"月"d"日"`}},
		{readCase{"a unit is no date", "dose,x|45352,1", "by=dose", "45352:1/1"}, []string{`0.0 "days"`}},
		{readCase{"offset, with a side note", "|,Flips||,id,x|,1,H,,see below|,2,T|,3,T", "", "1/3"}, nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			packed := saveWorkbook(t, map[string][][]string{"Data": cellsOf(c.text)}, c.formats...)
			expect(t, show(read(bytes.NewReader(packed), options(c.flags))), c.want)
		})
	}
}

func TestSheets(t *testing.T) {
	packed := saveWorkbook(t, map[string][][]string{"Monday": cellsOf("H|T"), "Tuesday": cellsOf("H|H")})
	for flags, want := range map[string]string{
		"":                "!--sheet Tuesday    2 of 2",
		"sheet=tuesday":   "2/2",
		"sheet=2 sheet=3": "Monday:1/2 Tuesday:2/2",
		"sheet=2":         "1/2",
		"sheet=Friday":    "!not among the sheets",
	} {
		expect(t, show(read(bytes.NewReader(packed), options(flags))), want)
	}
}

func TestHostileSheets(t *testing.T) {
	const flip = `<row><c><v>1</v></c></row>`
	for _, c := range []struct{ name, rows, want string }{
		{"sound", flip, "1/1"},
		{"broken XML", flip + "<row></c>" + flip, "!damaged"},
		{"inflated", strings.Repeat(" ", 16<<20), "!too large"},
		{"row past the last", flip + `<row r="2000000000"><c><v>1</v></c></row>`, "!damaged"},
		{"a row twice", flip + `<row r="1"><c><v>1</v></c></row>`, "!damaged"},
		{"far columns", strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 1100), "!16 million"},
		{"a formula without a value", flip + `<row><c><f>1+0</f><v/></c></row>`,
			"!line 2: this formula was never computed"},
		{"a formula that gives empty text", flip + `<row><c t="str"><f>""</f><v></v></c></row>`, "1/1"},
		{"a text that is not there", flip + `<row><c t="s"><v>99</v></c></row>` + flip, "!damaged"},
	} {
		t.Run(c.name, func(t *testing.T) {
			expect(t, show(read(storedBook{rows: c.rows}.pack(t), Options{})), c.want)
		})
	}
}

func TestTextsStoredInTheirCells(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"plain", `<t>north</t>`, "north:1/1"},
		{"in two styles", `<r><t>no</t></r><r><rPr><b/></rPr><t>rth</t></r>`, "north:1/1"},
		{"with a phonetic guide", `<t>北</t><rPh sb="0" eb="1"><t>キタ</t></rPh>`, "北:1/1"},
		{"escaped", `<t>a_x0026_b_x005F_x0026_</t>`, "a&b_x0026_:1/1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			rows := `<row><c t="inlineStr"><is>` + c.text + `</is></c><c><v>1</v></c></row>`
			expect(t, show(read(storedBook{rows: rows}.pack(t), options("by=1 column=2 header=no"))), c.want)
		})
	}
}
