package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/betaplot/betaplot/render/vector"
)

// A markup is how a document's language spells a table.
type markup struct {
	escape                         func(string) string
	top, underHeadings, bottom     string
	rowStart, betweenCells, rowEnd string
	bareEnd                        string // ends a file of one value, so that including it adds no space
}

func writeMarkdown(w io.Writer, t table) error {
	var escapes []string
	for _, char := range "\\`*_[]<>|$&~^@{}#" {
		escapes = append(escapes, string(char), `\`+string(char))
	}
	return t.paste(w, markup{
		escape:        strings.NewReplacer(escapes...).Replace,
		underHeadings: "|" + t.alignments(":--|", "--:|") + "\n",
		rowStart:      "| ", betweenCells: " | ", rowEnd: " |\n",
	})
}

func writeLaTeX(w io.Writer, t table) error {
	return t.paste(w, markup{
		escape: vector.EscapeTeX,
		top:    `\begin{tabular}{` + t.alignments("l", "r") + "}\n\\hline\n", underHeadings: "\\hline\n", bottom: "\\hline\n\\end{tabular}\n",
		bareEnd: "%", betweenCells: " & ", rowEnd: " \\\\\n",
	})
}

func (t table) alignments(left, right string) string {
	return strings.Join(t.cells(func(c column) string {
		if c.kind == asText {
			return left
		}
		return right
	}), "")
}

func (t table) paste(w io.Writer, m markup) error {
	if t.isBare() {
		if m = (markup{escape: m.escape, rowEnd: m.bareEnd + "\n"}); !t.inFile {
			m.rowEnd = "\n"
		}
	} else {
		fmt.Fprint(w, m.top, m.rowStart, strings.Join(t.cells(func(c column) string { return m.escape(t.heading(c)) }), m.betweenCells), m.rowEnd, m.underHeadings)
	}
	for r := range t.rows {
		fmt.Fprint(w, m.rowStart, strings.Join(t.cells(func(c column) string { return m.escape(c.rounded(r, t.words)) }), m.betweenCells), m.rowEnd)
	}
	_, err := io.WriteString(w, m.bottom)
	return err
}

func (t table) heading(c column) string {
	var null, within string
	if q := t.questions; q.Null != nil {
		null = t.words.Given(*q.Null)
	}
	if q := t.questions; q.Range != nil {
		within = t.words.Between(*q.Range)
	}
	return t.words.Say(c.heading, t.words.Percent(t.questions.Level), null, within)
}
