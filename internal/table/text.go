package table

import (
	"fmt"
	"io"
	"iter"
	"strings"
	"text/tabwriter"

	"github.com/betaplot/betaplot/render/words"
)

// writeText writes aligned columns, or a line for each key if there is one row.
// It keeps numbers in ASCII, for the shell.
func writeText(w io.Writer, t *Table, rows iter.Seq[*row]) error {
	const gap = 2
	ascii := strings.NewReplacer(",", "", "−", "-", "×10", "e", "⁻", "-", words.None, "none",
		"⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")
	out := tabwriter.NewWriter(w, 0, 0, gap, ' ', 0)
	if t.length() > 1 {
		fmt.Fprintln(out, strings.Join(keysOf(t.columns), "\t"))
	}
	for r := range rows {
		cells := t.cells(func(c column) string {
			if c.text != nil {
				return c.rounded(r, words.Words{})
			}
			return ascii.Replace(c.rounded(r, words.Words{}))
		})
		if t.length() > 1 || t.isBare() {
			// The writer holds back only lines that have several columns.
			if _, err := fmt.Fprintln(out, strings.Join(cells, "\t")); err != nil {
				return err
			}
			continue
		}
		for i, c := range t.columns {
			fmt.Fprintf(out, "%s\t%s\n", c.key, cells[i])
		}
	}
	return out.Flush()
}
