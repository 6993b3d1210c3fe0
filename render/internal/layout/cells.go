package layout

import (
	"gonum.org/v1/plot/vg"
)

// Distances around a data area, in em.
const (
	tickLength = 0.35
	tickGap    = 0.5 // from an axis to its tick labels
	yTickGap   = tickGap + 0.1
	tickRow    = 1.85 // under the x axis, for its tick labels
	laneGap    = 0.42 // above and below a lane's rows
	marginGap  = 1.3  // from an area to the labels in its margin
	columnGap  = 0.9
	rowGap     = 0.45
	edgeGap    = 0.15 // from a label to the sheet's edge
	yLabelGap  = 0.55 // from a pane to the label over it
	leastShare = 0.1  // of a pane
	leastPane  = 2.2
)

// A cell is a panel in its place.
type cell struct {
	Panel
	bounds  vg.Rectangle   // that labels keep within
	areas   []*area        // from the top: each pane, and its lane if it has one
	fixed   []vg.Rectangle // text that labels keep clear of
	left    vg.Length      // of its margin
	axis    vg.Length      // the height of the x axis
	xLabels bool

	moments []Moment
	frames  []int // the index of each frame's moment
	labels  []*label
}

// placeCells divides the room among the panels, and reports whether they fit.
func (g *page) placeCells(room vg.Rectangle) bool {
	m := grid{columns: g.columns()}
	m.rows = (len(g.Panels) + m.columns - 1) / m.columns
	first := g.Panels[0]
	for _, p := range g.Panels {
		m.ownX = m.ownX || p.X.At(p.Step) != first.X.At(first.Step) || p.Step == EveryStep && p.X.Moves()
		for i, pane := range p.Panes {
			other := first.Panes[i].Y
			m.ownY = m.ownY || pane.Y.At(p.Step) != other.At(first.Step)
		}
	}
	// The heights decide the y ticks, and those the widths.
	if !g.measureHeights(&m, room.Size()) {
		return false
	}
	g.makeRoomForTables(&m, room.Size().X)
	if m.pane.Y <= 0 || !g.measureWidths(&m, room.Size().X) {
		return false
	}
	for i := range g.Panels {
		column, row := vg.Length(i%m.columns), vg.Length(i/m.columns)
		g.placeCell(&m, i, vg.Point{X: room.Min.X + m.left + column*m.pitch.X, Y: room.Max.Y - row*m.pitch.Y})
	}
	return true
}

// yLabel returns the words that stand level over a pane. A grid has them on its side.
func (g *page) yLabel(pane Pane, width vg.Length) string {
	if g.isGrid() {
		return ""
	}
	return g.muted.fitted(Text{Full: pane.Y.Label.Form(g.Room.Narrow), Brief: pane.Y.Label.Brief}, width)
}

// placeCell places the i-th panel, from the top left corner of its areas' column.
func (g *page) placeCell(m *grid, i int, corner vg.Point) {
	c := &cell{Panel: g.Panels[i], xLabels: m.ownX || i+m.columns >= len(g.Panels)}
	left, right := corner.X-m.inner, corner.X+m.pane.X+m.right
	if i%m.columns == 0 {
		left = corner.X - m.left
	}
	c.left = left
	heading := g.body.bold()
	text := c.Heading.Form(heading.Width(c.Heading.Full) > right-corner.X)
	g.write(heading, heading.shorten(text, right-corner.X), corner)
	top := corner.Y - m.heading
	c.bounds = vg.Rectangle{Min: vg.Point{X: left}, Max: vg.Point{X: right, Y: top}}
	if g.isGrid() {
		c.bounds.Min.X = corner.X - g.ems(tickGap) // clear of the tick labels
	} else {
		c.bounds.Max.X += g.margins().X - g.ems(edgeGap)
	}
	for n, pane := range c.Panes {
		ceiling := top
		top -= m.above[n]
		height := m.pane.Y * m.shares[n]
		a := &area{
			Rectangle: vg.Rectangle{
				Min: vg.Point{X: corner.X, Y: top - height},
				Max: vg.Point{X: corner.X + m.pane.X, Y: top},
			},
			layers: pane.Layers, front: pane.Front, ceiling: ceiling, yLabels: m.ownY || i%m.columns == 0,
			x: g.xTicker(c.xOf(n), m.pane.X), y: g.yTicker(pane.Y, height), hasOwnX: pane.X != nil,
		}
		a.hasCloseLane = pane.Lane.BarRows+len(pane.Lane.Title)+len(pane.Lane.RowNames) > 0 && g.Room.Height != Ample && (!g.isGrid() || pane.Lane.RowNames != nil)
		if label := g.yLabel(pane, right-left); label != "" {
			g.fix(c, g.muted, label, vg.Point{X: left, Y: top + g.ems(yLabelGap) + g.muted.height(label)})
			c.fixed[len(c.fixed)-1].Max.X += g.em // so that no name reads on from it
		}
		c.areas, top = append(c.areas, a), a.Min.Y
		if pane.Lane.Rows > 0 {
			g.placeLane(c, pane.Lane, a)
		} else if m.lanes[n].Rows > 0 {
			g.placeLane(c, m.lanes[n], a)
		}
		if pane.X != nil {
			label := g.body.fitted(Text{Full: pane.X.Label.Form(g.Room.Narrow || g.isGrid()), Brief: pane.X.Label.Brief}, m.pane.X)
			top -= g.ems(tickRow)
			g.fix(c, g.body, label, vg.Point{X: corner.X + (m.pane.X-g.body.Width(label))/2, Y: top})
		}
		top -= g.laneHeight(m.lanes[n])
	}
	for n, a := range c.areas {
		a.panel, a.index = i, n
	}
	if c.Table != nil {
		g.placeTable(c, m.table)
	}
	c.axis, c.bounds.Min.Y = top, top
	g.cells = append(g.cells, c)
}

// fix writes text that labels must keep clear of.
func (g *page) fix(c *cell, style textStyle, text string, at vg.Point) {
	g.write(style, text, at)
	c.fixed = append(c.fixed, vg.Rectangle{
		Min: at.Sub(vg.Point{Y: style.height(text) - g.ems(leading)}),
		Max: at.Add(vg.Point{X: style.Width(text) + g.ems(labelDistance), Y: -g.ems(leading)}),
	})
}

// placeLane places a lane under a pane's area.
func (g *page) placeLane(c *cell, lane Lane, pane *area) {
	top, bottom := pane.Min.Y-g.ems(laneGap), pane.Min.Y-g.laneHeight(lane)
	rows := Axis{Spans: []Span{{Min: 0.5 - float64(lane.Rows), Max: 0.5}}}
	c.areas = append(c.areas, &area{
		Rectangle: vg.Rectangle{
			Min: vg.Point{X: pane.Min.X, Y: bottom + g.ems(laneGap)},
			Max: vg.Point{X: pane.Max.X, Y: top},
		},
		layers: lane.Layers, isLane: true, x: pane.x, y: ticker{Axis: rows, length: float64(lane.Rows) * lane.Pitch},
	})
	style := g.body.colored(g.nameColor(lane.Ink))
	for i, name := range lane.RowNames {
		if middle := top - g.ems(lane.Pitch*(float64(i)+0.5)); name != "" {
			g.fix(c, style.bold(), name, vg.Point{X: c.left, Y: middle + style.height(name)/2})
			g.showWith(lane)
		}
	}
	for i, line := range lane.Title {
		middle := top - g.ems(max(lane.Pitch, rowPitch)/2+float64(i)*rowPitch)
		lineStyle := style
		if i == 0 {
			lineStyle = style.bold()
		}
		g.fix(c, lineStyle, line, vg.Point{X: c.left, Y: middle + style.height(line)/2})
		g.showWith(lane)
	}
}

// showWith has the text last written come and go with a lane's first bar.
func (g *page) showWith(lane Lane) {
	if len(lane.Layers) > 0 && lane.Layers[0].isAbsent != nil {
		g.slots[len(g.slots)-1].owner = &lane.Layers[0]
	}
}
