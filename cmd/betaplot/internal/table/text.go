package table

import (
	"fmt"
	"io"
	"iter"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/betaplot/betaplot/internal/words"
)

// toASCII keeps numbers fit for the shell. It drops the commas that group digits, but not those of a list.
var toASCII = strings.NewReplacer(", ", ", ", ",", "", "−", "-", "×10", "e", "⁻", "-", words.None, "none",
	"∞", "inf", "∪", "U",
	"⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")

func inASCII(cell string) string {
	if !strings.ContainsFunc(cell, func(char rune) bool { return char == ',' || char > unicode.MaxASCII }) {
		return cell
	}
	return toASCII.Replace(cell)
}

// writeText writes aligned columns, or a line for each key if there is one row.
func writeText(w io.Writer, t *Table, lines iter.Seq[[]string]) error {
	const gap = 2
	out := tabwriter.NewWriter(w, 0, 0, gap, ' ', 0)
	isAcross := t.Length() > 1
	if isAcross {
		fmt.Fprintln(out, strings.Join(keysOf(t.columns), "\t"))
	}
	for cells := range lines {
		if isAcross || t.isBare() {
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
