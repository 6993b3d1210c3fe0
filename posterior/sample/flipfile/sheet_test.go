package flipfile

import (
	"archive/zip"
	"bytes"
	"cmp"
	"io"
	"strings"
	"testing"

	"github.com/betaplot/betaplot/internal/number"
)

// A storedBook is a workbook of one sheet, given as the XML of its parts.
type storedBook struct {
	rows     string
	merged   string // ranges, parted by spaces
	format   string // of style 1; style 2 is the built-in clock
	settings string // elements of the workbook
	edit     *strings.Replacer
}

func (b storedBook) pack(t *testing.T) io.Reader {
	t.Helper()
	const (
		main      = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
		relation  = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
		relations = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
	)
	link := func(kind, target string) string {
		return `<Relationship Id="` + kind + `1" Type="` + relation + "/" + kind + `" Target="` + target + `"/>`
	}
	var merged strings.Builder
	for area := range strings.FieldsSeq(b.merged) {
		merged.WriteString(`<mergeCell ref="` + area + `"/>`)
	}
	var packed bytes.Buffer
	w, edit := zip.NewWriter(&packed), cmp.Or(b.edit, strings.NewReplacer())
	for name, text := range map[string]string{
		"_rels/.rels": relations + link("officeDocument", "xl/workbook.xml") + "</Relationships>",
		"xl/_rels/workbook.xml.rels": relations + link("worksheet", "sheet1.xml") + link("styles", "styles.xml") +
			link("sharedStrings", "sharedStrings.xml") + "</Relationships>",
		"xl/workbook.xml": "<workbook" + main + ` xmlns:r="` + relation + `">` + b.settings +
			`<sheets><sheet name="Data" sheetId="1" r:id="worksheet1"/></sheets></workbook>`,
		"xl/sharedStrings.xml": "<sst" + main + "><si><t>H</t></si></sst>",
		"xl/styles.xml": "<styleSheet" + main + `><numFmts><numFmt numFmtId="59" formatCode="` + b.format +
			`"/></numFmts><cellXfs><xf/><xf numFmtId="59"/><xf numFmtId="21"/></cellXfs></styleSheet>`,
		"xl/sheet1.xml": "<worksheet" + main + "><sheetData>" + b.rows + "</sheetData><mergeCells>" +
			merged.String() + "</mergeCells></worksheet>",
	} {
		part, err := w.Create(edit.Replace(name))
		must(t, err)
		_, err = edit.WriteString(part, text)
		must(t, err)
	}
	must(t, w.Close())
	return &packed
}

// rowsOf stores numbers in style 1 and words inline. A cell that starts with < is XML already.
func rowsOf(text string) string {
	var rows strings.Builder
	for _, cells := range cellsOf(text) {
		rows.WriteString("<row>")
		for _, cell := range cells {
			if number.Is(cell) {
				cell = `<c s="1"><v>` + cell + "</v></c>"
			} else if !strings.HasPrefix(cell, "<") {
				cell = `<c t="inlineStr"><is><t>` + cell + "</t></is></c>"
			}
			rows.WriteString(cell)
		}
		rows.WriteString("</row>")
	}
	return rows.String()
}

func isoCell(text string) string { return `<c t="d" s="1"><v>` + text + "</v></c>" }

func TestBooleanSpellings(t *testing.T) {
	for stored, want := range map[string]string{
		"true": "1/2", "1": "1/2", "TRUE": "1/2", "false": "0/2", "0": "0/2", "maybe": `!"maybe"`,
	} {
		book := storedBook{rows: rowsOf(`x|<c t="b"><v>0</v></c>|<c t="b"><v>` + stored + "</v></c>")}
		expect(t, show(read(book.pack(t), Options{})), want)
	}
}

func TestTimesAsGroups(t *testing.T) {
	for _, c := range []struct{ cell, format, settings, want string }{
		{"1.5", "[hh]:mm:ss", "", "36:00:00"},
		{"2", "[h]", "", "48:00:00"},
		{"2", "[mm]", "", "48:00:00"},
		{"2", "[Magenta]0", "", "2"},
		{"-0.25", "[h]:mm", "", "-06:00:00"},
		{"0.000005787", "mm:ss.0", "", "00:00:00.5"},
		{"0.375", "h:mm AM/PM", "", "09:00:00"},
		{"45352.375", "h:mm", "", "2024-03-01 09:00:00"},
		{"45352.9999999999", "d/m/yy", "", "2024-03-02"},
		{"43890", "d/m/yy", `<workbookPr date1904="true"/>`, "2024-03-01"},
		{"1e300", "d/m/yy", "", "1e300"},
		{isoCell("2024-03-01T09:00:00Z"), "d/m/yy", "", "2024-03-01"},
		{isoCell("2024-03-01T08:59:59.99999979"), "d/m/yy h:mm", "", "2024-03-01 09:00:00"},
	} {
		book := storedBook{rows: rowsOf("t,x|" + c.cell + ",H"), format: c.format, settings: c.settings}
		expect(t, show(read(book.pack(t), options("by=t column=x"))), c.want+":1/1")
	}
}

func TestTimeIsTheWholeStoredValue(t *testing.T) {
	const stamps = "2024-03-01 18:00:00, 2024-03-02 06:00:00"
	for _, c := range []struct{ late, early, format, want string }{
		{"45353.25", "45352.75", "h:mm", stamps},
		{"45353.25", "45352.75", "mmm yyyy", stamps},
		{"45353.25", "<c><v>45352.75</v></c>", "d/m/yy h:mm", stamps},
		{"45353.25", `<c s="2"><v>45352.75</v></c>`, "d/m/yy", stamps},
		{"45353.25", isoCell("2024-03-01T18:00:00"), "h:mm", stamps},
		{"45352.5", "45352", "d/m/yy", "2024-03-01, 2024-03-01 12:00:00"},
		{"45352.000005787", "45352", "d/m/yy h:mm", "2024-03-01 00:00:00, 2024-03-01 00:00:00.5"},
		{"4.25", "0.75", "[h]:mm", "18:00:00, 102:00:00"},
		{"1.25", "0.75", "h:mm", "18:00:00, 30:00:00"},
		{"1.4", "1.2", "0", "1.2, 1.4"},
	} {
		book := storedBook{rows: rowsOf("t,x|" + c.late + ",H|" + c.early + ",T"), format: c.format}
		data, err := read(book.pack(t), options("time=t column=x"))
		must(t, err)
		expect(t, strings.Join(data.Sample[0].Timeline.Times, ", "), c.want)
	}
}

func TestDateInATitleMakesNoDatesOfTheTimes(t *testing.T) {
	book := storedBook{rows: rowsOf("45352||t,x|<c><v>2</v></c>,H|<c><v>1</v></c>,T"), format: "d/m/yy"}
	data, err := read(book.pack(t), options("time=t column=x"))
	must(t, err)
	expect(t, strings.Join(data.Sample[0].Timeline.Times, ", "), "1, 2")
}

func TestMergedCells(t *testing.T) {
	for _, c := range []struct{ name, cells, merged, flags, want string }{
		{"names", "who,x|Ann,H|,T|Bob,H|,H", "A2:A3 A4:A5", "by=who", "Ann:1/2 Bob:2/2"},
		{"a hidden name", "who,x|Ann,H|Bob,T", "A2:A3", "by=who column=x", "Ann:1/2"},
		{"a time", "t,x|1,H|,T|2,H", "A2:A3", "time=t column=x", "2/3"},
		{"a title", "Flips of Monday|id,x|1,H|2,T", "A1:B1", "", "1/2"},
		{"a note at the side", "id,x|1,H,,windy day|2,T|3,T|4,H", "D2:D5", "", "2/4"},
		{"rows of double height", "who,x|Ann,H||Bob,T|", "A2:A3 B2:B3 A4:A5 B4:B5", "by=who", "Ann:1/1 Bob:0/1"},
		{"a column of double width", "x,,who|H,,Ann|T,,Ann", "A1:B1 A2:B2 A3:B3", "column=x", "1/2"},
		{"a header of two rows", "arm,sales|,won,of|A,3,10|B,4,10", "A1:A2 B1:C1",
			"by=arm column=won trials=of", "A:3/10 B:4/10"},
		{"a header two rows high", "who,hour,,x|,from,to|Ann,8,9,H|Bob,9,11,T", "A1:A2 B1:C1 D1:D2",
			"by=who column=x rows=flips", "Ann:1/1 Bob:0/1"},
		{"a header over two columns", "who,x|Ann,H,T|Bob,T,T", "B1:C1", "column=x", "!columns 2 and 3"},
		{"an outcome", "who,x|Ann,H|Bob|Cy,T", "B2:B3", "column=x", `!line 3: "H" is in merged cells`},
		{"trials", "m,n|1,10|2", "B2:B3", "column=m trials=n", `!line 3: "10" is in merged cells`},
		{"no range", "x|H", "2A:3A", "", "!damaged"},
		{"a whole column", "who,x|Ann,H|,T", "A2:A1048576", "by=who", "Ann:1/2"},
	} {
		t.Run(c.name, func(t *testing.T) {
			book := storedBook{rows: rowsOf(c.cells), merged: c.merged}
			expect(t, show(read(book.pack(t), options(c.flags))), c.want)
		})
	}
}

func TestFormulas(t *testing.T) {
	const (
		onLoad  = `<calcPr fullCalcOnLoad="1"/>`
		array   = `a,b|<c><f t="array" ref="A2:B3">D2:E3</f><v>0</v></c>,0|0,1`
		shared  = `a,b|1,<c><f t="shared" ref="B2:B3" si="0">A2</f><v>1</v></c>|0,<c><f t="shared" si="0"/><v>0</v></c>`
		refused = "!never computed"
	)
	for _, c := range []struct{ cells, settings, want string }{
		{array, "", "1/2"},
		{array, onLoad, refused},
		{`a,b|<c><f t="array" ref="A2:B2">D2:E2</f></c>|1,1`, "", refused},
		{shared, "", "1/2"},
		{shared, onLoad, "!line 3: this formula was never computed"},
		{shared, `<calcPr calcMode="manual"/>`, "1/2"},
		{shared, `<calcPr calcMode="manual" calcOnSave="0"/>`, refused},
	} {
		book := storedBook{rows: rowsOf(c.cells), settings: c.settings}
		expect(t, show(read(book.pack(t), options("column=b rows=flips"))), c.want)
	}
}

func TestPartsAreFoundByTheirRelationships(t *testing.T) {
	for name, edits := range map[string][]string{
		"other names":      {"workbook.xml", "book2.xml", "styles.xml", "s.xml", "sharedStrings.xml", "texts.xml"},
		"another folder":   {"xl/", "book/"},
		"no folder":        {"xl/", ""},
		"absolute targets": {`Target="xl`, `Target="/xl`, `Target="`, `Target="/xl/`},
		"roundabout":       {`Target="s`, `Target="../xl/s`},
		"another case":     {"xl/sheet1", "xl/Sheet1", "xl/styles", "xl/Styles"},
		"strict": {
			"schemas.openxmlformats.org/spreadsheetml/2006", "purl.oclc.org/ooxml/spreadsheetml",
			"schemas.openxmlformats.org/officeDocument/2006", "purl.oclc.org/ooxml/officeDocument",
		},
	} {
		t.Run(name, func(t *testing.T) {
			rows := rowsOf(`t,x|45352,<c t="s"><v>0</v></c>`)
			book := storedBook{rows: rows, format: "d/m/yy", edit: strings.NewReplacer(edits...)}
			expect(t, show(read(book.pack(t), options("by=t column=x"))), "2024-03-01:1/1")
		})
	}
	lost := storedBook{rows: rowsOf("H"), edit: strings.NewReplacer("xl/sheet1", "xl/lost")}
	expect(t, show(read(lost.pack(t), Options{})), "!damaged")
}

func TestSheetThatEndsEarly(t *testing.T) {
	book := storedBook{rows: rowsOf("H|T"), edit: strings.NewReplacer("</worksheet>", "")}
	expect(t, show(read(book.pack(t), Options{})), "!damaged")
}
