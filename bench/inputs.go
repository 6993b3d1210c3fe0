//go:build unix

package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"os"

	"github.com/xuri/excelize/v2"
)

const (
	firstSheet   = "Sheet1"
	workbookRows = 200_000
)

// A visit is a row in the export of an A/B test.
type visit struct {
	visitor   int
	page      string
	converted int
}

func visits(count int) iter.Seq[visit] {
	const firstVisitor, visitsPerSale = 1000, 8
	pages := []string{"home", "pricing", "blog"}
	return func(yield func(visit) bool) {
		random := rand.New(rand.NewPCG(5, 8))
		for i := range count {
			v := visit{visitor: firstVisitor + i, page: pages[random.IntN(len(pages))]}
			if random.IntN(visitsPerSale) == 0 {
				v.converted = 1
			}
			if !yield(v) {
				return
			}
		}
	}
}

func (b bench) writeCSV(name string, rows int) {
	b.writeText(name, func(w io.Writer) {
		fmt.Fprintln(w, "visitor,page,converted")
		for v := range visits(rows) {
			fmt.Fprintf(w, "%d,%s,%d\n", v.visitor, v.page, v.converted)
		}
	})
}

// writeFlips writes a 0 or a 1 on each line.
func (b bench) writeFlips(name string, flips int) {
	b.writeText(name, func(w io.Writer) {
		for v := range visits(flips) {
			fmt.Fprintln(w, v.converted)
		}
	})
}

func (b bench) writeText(name string, write func(io.Writer)) {
	file, err := os.Create(b.path(name))
	b.check(err)
	w := bufio.NewWriter(file)
	write(w)
	b.check(cmp.Or(w.Flush(), file.Close()))
}

// writeWorkbook stores each text once, as a spreadsheet does.
func writeWorkbook(path string) error {
	book := excelize.NewFile()
	err := book.SetSheetRow(firstSheet, "A1", &[]string{"visitor", "page", "converted"})
	line := 1
	for v := range visits(workbookRows) {
		line++
		err = cmp.Or(err,
			book.SetCellInt(firstSheet, fmt.Sprint("A", line), int64(v.visitor)),
			book.SetCellStr(firstSheet, fmt.Sprint("B", line), v.page),
			book.SetCellInt(firstSheet, fmt.Sprint("C", line), int64(v.converted)))
	}
	return cmp.Or(err, book.SaveAs(path))
}
