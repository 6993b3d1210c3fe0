package layout

import (
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/drawn"
	"github.com/betaplot/betaplot/internal/typeset"
)

func (g *page) rowNameStyle(t *placedTable) textStyle {
	if t.isStacked && t.hasCounts() {
		return g.body.sized(t.size).bold()
	}
	return g.body.sized(t.size)
}

func (g *page) cellStyle(t *placedTable, c *Column) textStyle {
	switch {
	case c == &t.Counts:
		return g.muted.sized(t.size)
	case c.Ink.Line.A > 0:
		return g.body.sized(t.size).bold().colored(g.nameColor(c.Ink))
	}
	return g.body.sized(t.size)
}

// placeTable sets a table's headings over its columns, and keeps labels off all its text.
func (g *page) placeTable(c *cell, f tableForm) {
	a := c.areas[0]
	t := g.measureTable(c.Table, f)
	a.table, g.leftOut = t, append(g.leftOut, t.leftOut()...)
	style := g.muted.sized(t.size).aligned(draw.XRight, draw.YBottom)
	for i, heading := range t.headings {
		g.write(style, heading, vg.Point{X: a.Max.X + t.ends[i], Y: a.Max.Y})
	}
	c.fixed = append(c.fixed, boxOf(vg.Point{X: c.left, Y: a.Min.Y}, vg.Point{X: a.Min.X - countsGap*t.size, Y: a.Max.Y}))
	if t.right() > 0 {
		c.fixed = append(c.fixed, boxOf(
			vg.Point{X: a.Max.X + countsGap*t.size, Y: a.Min.Y}, vg.Point{X: a.Max.X + t.right(), Y: a.ceiling},
		))
	}
}

// textHeight returns the middle of a row's line of numbers.
func (t *placedTable) textHeight(a *area, row int) vg.Length {
	const rise = 0.3 // em
	span := a.y.At(0)
	y := a.Min.Y + a.Size().Y*vg.Length((-float64(row)-span.Min)/span.Width())
	if t.Raised {
		return y + rise*t.size
	}
	return y
}

// writeCell writes one text of a row, and tells a listener what it stands for.
func writeCell(c vg.Canvas, facts drawn.Label, style textStyle, at vg.Point, align draw.XAlignment, text string) {
	if listener, ok := c.(drawn.Listener); ok {
		listener.BeginLabel(facts)
		defer listener.End()
	}
	canvas := draw.Canvas{Canvas: c}
	canvas.FillText(style.aligned(align, draw.YCenter).TextStyle, at, text)
}

// drawTable draws either a table's names, which stay, or its numbers. Those of marks are away in a glide.
func (g *page) drawTable(c vg.Canvas, in *cell, m Moment, numbers bool) {
	a := in.areas[0]
	t := a.table
	if t == nil {
		return
	}
	for row := t.stride - 1; row < len(t.Rows); row += t.stride {
		mark := drawn.Mark{
			Panel: a.panel, Layer: -1, Series: t.Rows[row].Series, Bounds: a.Rectangle, Xs: a.x.during(m), Ys: a.y.during(m),
		}
		y := t.textHeight(a, row)
		name, counts, align := vg.Point{X: in.left, Y: y}, vg.Point{X: a.Min.X - cellGap*t.size, Y: y}, draw.XRight
		if line := typeset.LineHeight * t.size; t.isStacked && t.hasCounts() {
			if counts, align = name, draw.XLeft; !t.Raised {
				counts.Y -= line / 2
			}
			name.Y = counts.Y + line
		}
		if !numbers {
			writeCell(c, drawn.Label{Mark: mark, Name: t.names[row]}, g.rowNameStyle(t), name, draw.XLeft, t.names[row])
			continue
		}
		if t.hasCounts() {
			text := t.Counts.Cell(row, m.Step)
			writeCell(c, drawn.Label{Mark: mark, Name: text}, g.cellStyle(t, &t.Counts), counts, align, text)
		}
		for i := 0; i < len(t.ends) && !m.IsGlide(); i++ {
			column := &t.Columns[i]
			facts := drawn.Label{Mark: mark, Name: column.Heading.Full, Value: column.Cell(row, m.Step)}
			if facts.Part, facts.HasPoint = column.Part, column.At != nil; facts.HasPoint {
				facts.X, facts.Y = column.At(row, m.Step), -float64(row)
			}
			writeCell(c, facts, g.cellStyle(t, column), vg.Point{X: a.Max.X + t.ends[i], Y: y}, draw.XRight, facts.Value)
		}
	}
}

// spoken returns each row's name, followed by its numbers.
func (t *Table) spoken(step int) (phrases []string) {
	for row, r := range t.Rows {
		var cells []string
		if t.Counts.Cell != nil {
			cells = append(cells, t.Counts.Cell(row, step))
		}
		for _, c := range t.Columns {
			cells = append(cells, c.Heading.Full+" "+c.Cell(row, step))
		}
		phrases = append(phrases, oneLine(r.Name, "\n"+strings.Join(cells, "\n")))
	}
	return phrases
}
