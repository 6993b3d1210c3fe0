package main

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"math"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/render/words"
)

type table struct {
	columns   []column
	rows      iter.Seq[*row]
	length    int
	inFile    bool
	questions posterior.Questions
	words     words.Words
}

// A tableFormat writes to a buffer, which keeps the first error for its flush.
type tableFormat struct {
	name, extension string
	reader          reader
	write           func(io.Writer, table) error
}

type reader int

const (
	byProgram reader = iota
	atTerminal
	inDocument
)

func tableFormats() []tableFormat {
	return []tableFormat{
		{"text", ".txt", atTerminal, writeText},
		{"json", ".json", byProgram, writeJSON},
		{"csv", ".csv", byProgram, writeCSV},
		{"markdown", ".md", inDocument, writeMarkdown},
		{"latex", ".tex", inDocument, writeLaTeX},
	}
}

func tableFormatNames() (names []string) {
	for _, f := range tableFormats() {
		names = append(names, f.name)
	}
	return names
}

// until returns the table cut short when the context ends.
func (t table) until(ctx context.Context) table {
	rows := t.rows
	t.rows = func(yield func(*row) bool) { rows(func(r *row) bool { return ctx.Err() == nil && yield(r) }) }
	return t
}

func (t table) cells(of func(column) string) []string {
	cells := make([]string, len(t.columns))
	for i, c := range t.columns {
		cells[i] = of(c)
	}
	return cells
}

func (t table) isBare() bool { return t.length == 1 && len(t.columns) == 1 }

// exact returns every digit of a number, or none if it does not exist.
func exact(v float64, none string) string {
	if math.IsNaN(v) {
		return none
	}
	if size := math.Abs(v); size > 0 && size < 1e-6 {
		return strconv.FormatFloat(v, 'e', -1, 64)
	}
	return strconv.FormatFloat(v, 'f', -1, 64)
}

func writeJSON(w io.Writer, t table) error {
	separator := "[\n"
	for r := range t.rows {
		members := t.cells(func(c column) string {
			switch c.kind {
			case asText:
				text, _ := json.Marshal(c.text(r)) // a string cannot fail
				if c.key == "time" && r.time == "" {
					text = []byte("null")
				}
				return `"` + c.key + `": ` + string(text)
			case asList:
				probabilities := make([]string, r.Next+1)
				for heads := range probabilities {
					probabilities[heads] = exact(r.predictive().Prob(heads), "null")
				}
				return `"` + c.key + `": [` + strings.Join(probabilities, ", ") + "]"
			}
			return `"` + c.key + `": ` + exact(c.value(r), "null")
		})
		fmt.Fprintf(w, "%s  {%s}", separator, strings.Join(members, ", "))
		separator = ",\n"
	}
	_, err := io.WriteString(w, "\n]\n")
	return err
}

func writeCSV(w io.Writer, t table) error {
	out := csv.NewWriter(w)
	if err := out.Write(keysOf(t.columns)); err != nil {
		return err
	}
	for r := range t.rows {
		if err := out.Write(t.cells(func(c column) string {
			if c.kind != asText {
				return exact(c.value(r), "")
			}
			// A spreadsheet would run a name that starts like a formula.
			if strings.IndexAny(strings.TrimSpace(c.text(r)), "=+-@") == 0 {
				return "'" + c.text(r)
			}
			return c.text(r)
		})); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// writeText keeps numbers in ASCII, for the shell.
func writeText(w io.Writer, t table) error {
	ascii := strings.NewReplacer(",", "", "−", "-", "×10", "e", "⁻", "-", words.None, "none",
		"⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	if t.length > 1 {
		fmt.Fprintln(out, strings.Join(keysOf(t.columns), "\t"))
	}
	for r := range t.rows {
		cells := t.cells(func(c column) string {
			if c.kind == asText {
				return c.rounded(r, words.Words{})
			}
			return ascii.Replace(c.rounded(r, words.Words{}))
		})
		if t.length > 1 || t.isBare() {
			fmt.Fprintln(out, strings.Join(cells, "\t"))
			continue
		}
		for i, c := range t.columns {
			fmt.Fprintf(out, "%s\t%s\n", c.key, cells[i])
		}
	}
	return out.Flush()
}
