package render

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

// Distances around a data area, in em.
const (
	paneGap   = 1.3  // between the panes of a scene
	tickGap   = 0.5  // from an area to its tick labels
	tickStrip = 1.7  // under an area, for its tick labels
	topGap    = 0.85 // over an area, for its top label and any arrowheads
	cellGap   = 0.8  // between columns
)

// A grid is the measurements that all cells share, so that they line up.
type grid struct {
	columns, rows    int
	ownX, ownY       bool      // the cells' axes differ, so each has tick labels
	left, right      vg.Length // beside a data area, for tick labels
	inner            vg.Length // in place of left, between columns
	cell             vg.Length // the room for each column
	beside           vg.Length // to the right of it, for a table
	heading, numbers vg.Length // over it
	pane, pitch      vg.Point  // the size of a data area, and the distance between cells
}

// placeCells divides the room among the cells. A lone cell's numbers may reach
// left as far as edge.
func (g *page) placeCells(room vg.Rectangle, edge vg.Length) bool {
	first := g.cells[0]
	m := grid{columns: g.columns()}
	m.rows = (len(g.cells) + m.columns - 1) / m.columns
	for _, c := range g.cells {
		m.ownX = m.ownX || c.X.moves() || c.X.at(0) != first.X.at(0)
		for i, pane := range c.Panes {
			m.ownY = m.ownY || pane.Y.moves() || pane.Y.at(0) != first.Panes[i].Y.at(0) || !slices.Equal(pane.Y.Names, first.Panes[i].Y.Names)
		}
	}
	// Heights decide the y ticks, those the widths, and the widths how text wraps.
	// Starting wide and narrowing settles in a round or two.
	textWidth := room.Max.X - edge
	for range 4 {
		headings, readouts, ok := g.cellTexts(&m, textWidth)
		if !ok || !g.measureCells(&m, room.Size()) {
			return false
		}
		if len(g.cells) > 1 && m.pane.X+m.beside < textWidth {
			textWidth = m.pane.X + m.beside
			continue
		}
		for i, c := range g.cells {
			corner := vg.Point{X: room.Min.X + m.left + vg.Length(i%m.columns)*m.pitch.X, Y: room.Max.Y - vg.Length(i/m.columns)*m.pitch.Y}
			g.put(headings[i], corner, 0)
			g.put(readouts[i], vg.Point{X: g.numbersX(c, readouts[i], Span{float64(corner.X), float64(corner.X + m.pane.X)}, room.Max.X), Y: corner.Y - m.heading}, c.step)
			g.placePanes(&m, i, corner.Sub(vg.Point{Y: m.heading + m.numbers}))
		}
		return true
	}
	return false
}

// cellTexts sets each cell's heading and numbers into a width.
func (g *page) cellTexts(m *grid, width vg.Length) (headings, readouts []block, ok bool) {
	heavy := g.body.heavy()
	brief := slices.ContainsFunc(g.cells, func(c cell) bool { return heavy.Width(c.heading.Full) > width })
	for _, c := range g.cells {
		heading := c.heading.form(brief)
		if c.heading.Brief == "" {
			heading = heavy.shorten(heading, width)
		}
		title, readout := textBlock(heavy, heavy.wrap(heading, width)), block{}
		if !g.aside {
			readout = g.readout(c.numbers, width)
		}
		if c.numbers.beside && len(g.kept(c.numbers.table)) > 0 {
			readout.size.Y += g.ems(0.45) // so that the table's column names clear it
		}
		headings, readouts = append(headings, title), append(readouts, readout)
		m.heading, m.numbers = max(m.heading, title.size.Y), max(m.numbers, readout.size.Y)
	}
	return headings, readouts, !slices.ContainsFunc(readouts, func(b block) bool { return b.size.X > width })
}

// measureCells finds the size of a data area, and reports whether it is usable.
func (g *page) measureCells(m *grid, room vg.Point) bool {
	first := g.cells[0]
	rows, columns, panes := vg.Length(m.rows), vg.Length(m.columns), vg.Length(len(first.Panes))
	around := m.heading + m.numbers + g.ems(topGap+paneGap*float64(panes-1))
	for _, pane := range first.Panes {
		around += g.ems(pane.Above + pane.Below)
	}
	between := g.ems(1)
	if m.ownX {
		between = g.ems(tickStrip + 0.4)
	}
	table := g.besideTable(first, nil)
	m.pane.Y = ((room.Y-g.ems(tickStrip)-between*(rows-1))/rows - around) / panes
	m.pitch.Y = m.pane.Y*panes + around + between
	height := float64(m.pane.Y / g.em)
	if height < 2.4 {
		return false
	}

	m.left, m.right, m.beside, g.crowding = 0, 0, 0, 0
	if y := first.Panes[0].Y; y.Names != nil {
		perRow := height / y.at(0).width()
		if perRow >= rowHeight && table.size.X < room.X/columns*0.6 {
			m.beside = table.size.X
		} else if len(table.slots) > 0 {
			g.crowding += 2.5
		}
		if y.needsNames && perRow < rowHeight {
			g.crowding += 4
		}
	}
	m.cell = room.X / columns
	g.measureTicks(m)
	if m.inner = m.left; !m.ownY && m.columns > 1 {
		m.inner = m.right
	}
	m.right = max(m.right, m.beside)
	m.pane.X = (room.X - m.left - m.right - (columns-1)*(m.inner+m.right+g.ems(cellGap))) / columns
	m.pitch.X = m.pane.X + m.inner + m.right + g.ems(cellGap)
	width := float64(m.pane.X / g.em)
	share := m.pane.Y * panes * rows / g.Size.Extent().Y
	if g.aside {
		share = min(share, m.pane.X/g.Size.Extent().X)
	}
	g.crowding += max(0, 6-height) + max(0, 10-width)/2 + 22*max(0, 0.45-float64(share))
	return width >= 4.5
}

// measureTicks finds the room that the widest tick labels of any step need.
func (g *page) measureTicks(m *grid) {
	for i, c := range g.cells {
		if i > 0 && c.Scene == g.cells[i-1].Scene {
			continue
		}
		for _, pane := range c.Panes {
			ticker := g.yTicker(pane.Y, m.pane.Y, m.cell)
			for _, span := range pane.Y.Spans {
				for _, tick := range ticker.Ticks(span.Min, span.Max) {
					m.left = max(m.left, g.muted.Width(tick.Label)+g.ems(tickGap))
				}
			}
		}
	}
	// An x label that would still overhang is left out when drawn.
	x, overhang := g.cells[0].X, g.ems(0.5)
	if m.ownX {
		overhang = g.em
	} else {
		span := x.at(0)
		for _, tick := range g.xTicker(x, m.cell-m.left).Ticks(span.Min, span.Max) {
			overhang = max(overhang, g.muted.Width(tick.Label)/2-vg.Length((span.Max-tick.Value)/span.width())*(m.cell-m.left)/2)
		}
	}
	m.left, m.right = max(m.left, g.ems(0.5)), overhang
}

func (g *page) xTicker(a Axis, length vg.Length) ticker {
	return ticker{Axis: a, words: g.Words, length: max(4, float64(length/g.em)), width: func(s string) float64 { return float64(g.muted.Width(s) / g.em) }}
}

func (g *page) yTicker(a Axis, length, cellWidth vg.Length) ticker {
	a.Names = slices.Clone(a.Names)
	for i, name := range a.Names {
		a.Names[i] = g.muted.shorten(name, max(cellWidth/3, g.ems(7)))
	}
	return ticker{Axis: a, words: g.Words, length: float64(length / g.em)}
}

// besideTable returns the table that stands beside a cell's rows, if it has one.
func (g *page) besideTable(c cell, depth func(row int) vg.Length) block {
	columns := g.kept(c.numbers.table)
	if !c.numbers.beside || len(columns) == 0 {
		return block{}
	}
	if depth == nil {
		depth = func(int) vg.Length { return 0 }
	}
	return g.table(c.numbers, columns, depth)
}

// numbersX returns where a cell's numbers start: at the left of the data area,
// or in motion over the place where the curve ends up.
func (g *page) numbersX(c cell, numbers block, data Span, limit vg.Length) vg.Length {
	x := vg.Length(data.Min)
	if over := c.Readout.over; over != nil && g.moving && !c.X.moves() {
		view := c.X.at(0)
		x = max(x, x+vg.Length(math.Min(1, (*over-view.Min)/view.width())*data.width())-numbers.size.X/2)
	}
	return min(x, limit-numbers.size.X)
}

// placePanes places the data areas of the i-th cell, from a corner downward.
func (g *page) placePanes(m *grid, i int, corner vg.Point) {
	c := g.cells[i]
	top := corner.Y - g.ems(topGap)
	for n := range c.Panes {
		pane := &c.Panes[n]
		top -= g.ems(pane.Above)
		a := area{
			Rectangle: vg.Rectangle{Min: vg.Point{X: corner.X, Y: top - m.pane.Y}, Max: vg.Point{X: corner.X + m.pane.X, Y: top}},
			pane:      pane, step: c.step,
			x: g.xTicker(c.X, m.pane.X), y: g.yTicker(pane.Y, m.pane.Y, m.cell),
			xLabels: n == len(c.Panes)-1 && (m.ownX || i+m.columns >= len(g.cells)),
			yLabels: m.ownY || i%m.columns == 0,
			reach:   Span{float64(corner.X - min(m.left, m.inner) - g.ems(0.2)), float64(corner.X + m.pane.X + m.right + g.ems(0.2))},
		}
		if (i+1)%m.columns == 0 && !g.aside {
			a.reach.Max = float64(g.Size.Extent().X - g.ems(0.15)) // into the margin
		}
		g.areas = append(g.areas, a)
		if m.beside > 0 {
			names := top + g.ems(1.25)
			g.put(g.besideTable(c, func(row int) vg.Length {
				view := pane.Y.at(0)
				return names - top + m.pane.Y*vg.Length((view.Max+float64(row))/view.width()) - g.ems(0.6)
			}), vg.Point{X: a.Max.X, Y: names}, c.step)
		}
		top = a.Min.Y - g.ems(pane.Below+paneGap)
	}
}
