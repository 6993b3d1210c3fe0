package layout

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot/vg"
)

// A grid is the measurements that all cells share, so that they line up.
type grid struct {
	columns, rows      int
	ownX, ownY         bool      // the cells' axes differ, so each has tick labels
	left, right        vg.Length // beside a data area
	inner              vg.Length // in place of left, between columns
	heading, cellWidth vg.Length
	above              []vg.Length // over each pane, for its y label and labels of rules
	shares             []vg.Length // of the height of a data area, for each pane
	lanes              []Lane      // the tallest under each pane, empty
	pane, pitch        vg.Point    // the size of a data area, and the distance between cells
	table              tableForm
}

func (g *page) laneHeight(lane Lane) vg.Length {
	if lane.Rows <= 0 {
		return 0
	}
	return g.ems(float64(lane.Rows)*lane.Pitch + 2*laneGap)
}

func (g *page) measureHeights(m *grid, room vg.Point) bool {
	const overPane, overTightPane, overGridPane = 1.2, 0.55, 0.45
	const betweenGridPanes = 0.2
	const underPane = 0.55 // for the label of the lowest tick
	first := g.Panels[0]
	if slices.ContainsFunc(g.Panels, func(p Panel) bool { return p.Heading.Full != "" }) {
		m.heading = g.body.height(" ")
	}
	around, lanes := m.heading, vg.Length(0)
	for i, pane := range first.Panes {
		above := g.muted.height(g.yLabel(pane, room.X)+" ") + g.ems(overPane)
		if g.isGrid() {
			above = g.ems(overGridPane + float64(min(i, 1))*(underPane+betweenGridPanes))
		} else if g.Room.Height != Ample {
			above -= g.ems(overPane - overTightPane)
		}
		if i > 0 && !g.isGrid() && first.Panes[i-1].Lane.Rows == 0 {
			above += g.ems(underPane)
		}
		if i > 0 && first.Panes[i-1].X != nil {
			around += g.ems(tickRow) // its label is in the room above this pane
			above = max(above, g.body.height(" ")+g.ems(overGridPane))
		}
		var tallest Lane
		for _, p := range g.Panels {
			if lane := p.Panes[i].Lane; g.laneHeight(lane) > g.laneHeight(tallest) {
				tallest = Lane{Rows: lane.Rows, Pitch: lane.Pitch}
			}
		}
		m.above, m.lanes = append(m.above, above), append(m.lanes, tallest)
		around, lanes = around+above, lanes+g.laneHeight(tallest)
	}
	between := g.ems(rowGap + tickLength)
	if m.ownX {
		between = g.ems(rowGap + tickRow)
	}
	rows, panes := vg.Length(m.rows), vg.Length(0)
	for _, pane := range first.Panes {
		m.shares = append(m.shares, vg.Length(min(max(cmp.Or(pane.Share, 1), leastShare), 1/leastShare)))
		panes += m.shares[len(m.shares)-1]
	}
	m.pitch.Y = (room.Y - g.ems(tickRow) + between) / rows
	m.pane.Y = (m.pitch.Y - between - around - lanes) / panes
	g.dataHeight = rows * (m.pane.Y*panes + lanes)
	return m.pane.Y*slices.Min(m.shares) >= g.ems(leastPane)
}

func (g *page) measureWidths(m *grid, width vg.Length) bool {
	const leastSide, leastWidth = 0.5, 4.5 // em
	const areaShare = 0.55                 // of a cell's width, at the least
	columns := vg.Length(m.columns)
	m.cellWidth = width / columns
	m.left, m.right = g.ems(leastSide), g.ems(leastSide)
	for _, p := range g.Panels {
		for n, pane := range p.Panes {
			if n == 0 && p.Table != nil {
				t := g.measureTable(p.Table, m.table)
				m.left, m.right, m.ownY = max(m.left, t.left), max(m.right, t.right()), true
				if m.columns > 1 { // so that its numbers are not read with the next panel's names
					m.right = max(m.right, t.right()+g.ems(columnGap))
				}
				continue
			}
			y := g.yTicker(pane.Y, m.pane.Y*m.shares[n])
			left, right := g.laneOverhang(p, pane.Lane, areaShare*m.cellWidth)
			m.left = max(m.left, g.tickWidth(y, p.Step), g.laneTitleWidth(pane.Lane, left))
			m.right = max(m.right, g.marginWidth(pane, p.Step, m.cellWidth), right-g.pastMargin())
		}
	}
	// An x label that would still overhang is left out when it is drawn.
	if x := g.Panels[0].X; !x.Moves() {
		span, length := x.At(0), m.cellWidth-m.left
		for _, tick := range g.xTicker(x, length).Ticks(span.Min, span.Max) {
			toEnd := vg.Length((span.Max-tick.Value)/span.Width()) * length
			m.right = max(m.right, g.muted.Width(tick.Label)/2-toEnd/2)
		}
	}
	m.inner = m.left
	if !m.ownY && !slices.ContainsFunc(g.Panels[0].Panes, func(p Pane) bool { return p.Lane.RowNames != nil }) {
		m.inner = g.ems(leastSide)
	}
	m.pane.X = (width - m.left - m.right - (columns-1)*(m.inner+m.right+g.ems(columnGap))) / columns
	m.pitch.X = m.pane.X + m.inner + m.right + g.ems(columnGap)
	return m.pane.X >= g.ems(leastWidth)
}

// tickWidth returns the room that the widest y tick label of a step, or of every step, needs.
func (g *page) tickWidth(t ticker, step int) (width vg.Length) {
	spans := slices.Compact(slices.Clone(t.Spans))
	if step != EveryStep || len(spans) == 0 {
		spans = []Span{t.At(step)}
	}
	measured := map[int]bool{}
	for _, span := range spans {
		for _, tick := range t.Ticks(span.Min, span.Max) {
			if !measured[len(tick.Label)] {
				width = max(width, g.muted.Width(tick.Label)+g.ems(yTickGap))
				measured[len(tick.Label)] = true
			}
		}
	}
	return width
}

// laneTitleWidth returns the room that a lane needs before its area, where its labels overhang so far.
func (g *page) laneTitleWidth(lane Lane, overhang vg.Length) (width vg.Length) {
	beside := max(overhang, g.ems(tickGap)) + g.ems(labelDistance)
	for _, name := range lane.RowNames {
		width = max(width, g.body.bold().Width(name)+beside)
	}
	for i, line := range lane.Title {
		style, room := g.body, g.ems(tickGap+labelDistance/2)
		if i == 0 {
			style = style.bold()
		}
		if i < lane.BarRows {
			room = beside
		}
		width = max(width, style.Width(line)+room)
	}
	return max(width, overhang+g.ems(edgeGap))
}

// pastMargin returns how far a label may reach into the page's right margin.
func (g *page) pastMargin() vg.Length {
	if g.isGrid() {
		return -g.ems(edgeGap)
	}
	return g.margins().X - g.ems(2*edgeGap)
}

// marginWidth returns the room that a pane's labels in the margin need, up to a share of the cell.
func (g *page) marginWidth(pane Pane, step int, cellWidth vg.Length) (width vg.Length) {
	const largestShare = 0.45
	for i := range pane.Layers {
		l := &pane.Layers[i]
		if l.Label.Place != Margin || !l.isNamed() || slices.Contains(g.legend, l) {
			continue
		}
		name := g.newLabel(l, g.stepsOf(step))
		if needed := name.extent(0, len(name.texts)-1).X + g.ems(marginGap); needed <= largestShare*cellWidth {
			width = max(width, needed)
		}
	}
	return width
}
