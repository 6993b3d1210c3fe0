package table

import (
	"io"
	"iter"
	"strings"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/internal/vector"
	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/posterior"
)

// A markup is how a document's language spells a table.
type markup struct {
	escape                         func(string) string
	top, underHeadings, bottom     string
	rowStart, betweenCells, rowEnd string
	bareEnd                        string // ends a file of one value, so that including it adds no space
}

func writeMarkdown(w io.Writer, t *Table, lines iter.Seq[[]string]) error {
	var escapes []string
	for _, char := range "\\`*_[]<>|$&~^@{}#" {
		escapes = append(escapes, string(char), `\`+string(char))
	}
	escaper := strings.NewReplacer(escapes...)
	return markup{
		escape:        func(cell string) string { return escaper.Replace(formula.Plain(cell)) },
		underHeadings: "|" + t.alignments(":--|", "--:|") + "\n",
		rowStart:      "| ",
		betweenCells:  " | ",
		rowEnd:        " |\n",
	}.write(w, t, lines)
}

func writeLaTeX(w io.Writer, t *Table, lines iter.Seq[[]string]) error {
	return markup{
		escape:        vector.EscapeTeX,
		top:           `\begin{tabular}{` + t.alignments("l", "r") + "}\n\\hline\n",
		underHeadings: "\\hline\n",
		bottom:        "\\hline\n\\end{tabular}\n",
		betweenCells:  " & ",
		rowEnd:        " \\\\\n",
		bareEnd:       "%",
	}.write(w, t, lines)
}

func (m markup) write(w io.Writer, t *Table, lines iter.Seq[[]string]) error {
	head := m.top + m.line(t.cells(t.heading)) + m.underHeadings
	if t.isBare() {
		head, m = "", m.bare(t.options.InFile)
	}
	if _, err := io.WriteString(w, head); err != nil {
		return err
	}
	for cells := range lines {
		if _, err := io.WriteString(w, m.line(cells)); err != nil {
			return err
		}
	}
	_, err := io.WriteString(w, m.bottom)
	return err
}

// bare returns the markup of a single value, which has no table around it.
func (m markup) bare(inFile bool) markup {
	if inFile {
		return markup{escape: m.escape, rowEnd: m.bareEnd + "\n"}
	}
	return markup{escape: m.escape, rowEnd: "\n"}
}

func (m markup) line(cells []string) string {
	escaped := make([]string, len(cells))
	for i, cell := range cells {
		escaped[i] = m.escape(cell)
	}
	return m.rowStart + strings.Join(escaped, m.betweenCells) + m.rowEnd
}

func (t *Table) alignments(left, right string) string {
	return strings.Join(t.cells(func(c *column) string {
		if c.text != nil {
			return left
		}
		return right
	}), "")
}

func (t *Table) heading(c *column) string {
	say, questions := t.options.Words, t.options.Questions
	if c.title != nil {
		return c.title(t)
	}
	var level, null, within, marked string
	if len(t.levels) == 1 { // several have a column of their own
		level = say.Percent(t.levels[0])
	}
	if questions.Mark != nil {
		marked = markedCounts(*questions.Mark, questions.Next, say)
	}
	if questions.Null != nil {
		null = say.Given(*questions.Null)
	}
	if questions.Range != nil {
		within = say.Between(questions.Range.Low, questions.Range.High)
	}
	return strings.TrimSpace(say.Say(c.heading, level, null, within, marked))
}

// markedCounts returns "m = 3", "m ≥ 3" or "3 ≤ m ≤ 5".
func markedCounts(mark posterior.CountRange, most int, say words.Words) string {
	heads, low := say.Say("m"), say.Count(mark.Low)
	switch {
	case mark.Low == mark.High:
		return heads + " = " + low
	case mark.High >= most:
		return heads + " ≥ " + low
	}
	return low + " ≤ " + heads + " ≤ " + say.Count(mark.High)
}
