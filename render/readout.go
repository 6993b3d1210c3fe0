package render

import (
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// numbers is a measured readout, split into running text and a table.
type numbers struct {
	Readout
	shared, table []column
}

// A column is one field of every row, or the field that all rows share.
type column struct {
	Field
	index int
	slot  vg.Length // the widest value, in em
}

func (p *Plan) measure(r Readout) *numbers {
	n := &numbers{Readout: r}
	if len(r.Rows) == 0 {
		return n
	}
	unitFace := p.face(1, p.Theme.Text)
	for index, first := range r.Rows[0].Fields {
		col, rows := column{Field: first, index: index}, r.Rows
		shared := !slices.ContainsFunc(rows, func(row Row) bool { return !slices.Equal(row.Fields[index].Values, first.Values) })
		if shared {
			rows = rows[:1]
		}
		for _, row := range rows {
			for _, value := range row.Fields[index].Values {
				col.slot = max(col.slot, unitFace.Width(value))
			}
		}
		if shared {
			n.shared = append(n.shared, col)
		} else {
			n.table = append(n.table, col)
		}
	}
	return n
}

func (n *numbers) dropCounts() {
	n.shared = slices.DeleteFunc(n.shared, func(c column) bool { return c.rank == counted })
}

// keyed returns a swatch with a label after it.
func (g *page) keyed(ink Ink, label string) block {
	width, start := ink.swatchEms()
	b := block{swatches: []swatch{{ink, vg.Point{X: g.ems(start), Y: -g.ems(0.6)}}}}
	b.add(textBlock(g.body, label), vg.Point{X: g.ems(width + 0.4)})
	return b
}

func (g *page) kept(columns []column) []column {
	if !g.hasNumbers || g.numbers == noNumbers {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(columns), func(c column) bool { return c.rank == minor && g.numbers == majorNumbers })
}

// leading is the distance between lines of numbers, in em.
const leading = 1.32

// readout returns a cell's numbers, but for a table beside its rows. The block
// is wider than width if they do not fit.
func (g *page) readout(n *numbers, width vg.Length) block {
	var items []block
	var widths []vg.Length
	shared := g.kept(n.shared)
	for _, col := range shared {
		name := col.label(g.brief)
		// Set from its right end, a name keeps off its value even in TeX's wider fonts.
		item := textBlock(g.muted.aligned(draw.XRight, draw.YTop), name)
		if item.slots[0].at.X = item.size.X; name != "" {
			item.size.X += g.ems(0.35)
		}
		item.add(block{size: vg.Point{X: col.slot * g.em}, slots: []slot{{face: g.body, texts: col.Values}}}, vg.Point{X: item.size.X})
		items, widths = append(items, item), append(widths, item.size.X)
	}
	var b block
	gap, table := g.ems(0.95), g.kept(n.table)
	starts := flow(widths, gap, width, func(int) bool { return false })
	// Lines break by meaning where that costs no height, and always on screen in
	// motion: short lines keep what changes near the curve, and so a GIF small.
	byMeaning := flow(widths, gap, width, func(i int) bool { return shared[i].newLine })
	if len(byMeaning) == len(starts) || len(n.Rows) == 1 && g.moving && !g.brief && !g.Size.Physical {
		starts = byMeaning
	}
	for line, start := range starts[:len(starts)-1] {
		for i := start; i < starts[line+1]; i++ {
			b.add(items[i], vg.Point{X: run(widths[start:i+1], gap) - widths[i], Y: -g.ems(leading * float64(line))})
		}
	}
	if len(table) > 0 && !n.beside {
		top := g.ems(leading * float64(len(starts)-1))
		labels := g.rowLabels(n.Rows)
		if len(starts) == 2 && b.size.X < labels.size.X+g.ems(3.5) {
			top, labels.size.X = 0, max(labels.size.X, b.size.X) // a short line shares the row of column names
		}
		labels.add(g.table(n, table, func(row int) vg.Length { return g.ems(leading * float64(row+1)) }), vg.Point{X: labels.size.X})
		b.add(labels, vg.Point{Y: -top})
	}
	return b
}

func (g *page) rowLabels(rows []Row) block {
	var b block
	for k, row := range rows {
		b.add(g.keyed(row.Ink, g.body.shorten(row.Label, g.ems(16))), vg.Point{Y: -g.ems(leading * float64(k+1))})
	}
	return b
}

// table returns columns under their names, each row at a given depth.
func (g *page) table(n *numbers, columns []column, depth func(row int) vg.Length) block {
	var b block
	for _, col := range columns {
		name := col.Name.form(g.brief)
		width := max(col.slot*g.em, g.muted.Width(name))
		right := vg.Point{X: b.size.X + g.ems(1) + width}
		b.add(block{slots: []slot{{face: g.muted.aligned(draw.XRight, draw.YTop), texts: []string{name}}}}, right)
		for k, row := range n.Rows {
			value := slot{face: g.body.aligned(draw.XRight, draw.YTop), texts: row.Fields[col.index].Values}
			b.add(block{size: vg.Point{Y: g.body.height(" ")}, slots: []slot{value}}, vg.Point{X: right.X, Y: -depth(k)})
		}
	}
	return b
}
