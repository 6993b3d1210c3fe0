package table

import (
	"encoding/csv"
	"io"
	"iter"
	"strings"
)

func writeCSV(w io.Writer, t *Table, lines iter.Seq[[]string]) error {
	out := csv.NewWriter(w)
	if err := out.Write(keysOf(t.columns)); err != nil {
		return err
	}
	for cells := range lines {
		if err := out.Write(cells); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

func csvCell(c *column, r *row) string {
	if c.number != nil {
		return exact(c.number(r), "")
	}
	// A spreadsheet would run a name that starts like a formula.
	text := c.text(r)
	if strings.IndexAny(strings.TrimSpace(text), "=+-@") == 0 {
		return "'" + text
	}
	return text
}
