package layout

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Distances around a data area, in em.
const (
	tickLength = 0.35
	tickGap    = 0.5  // from an axis to its tick labels
	tickRow    = 1.85 // under the x axis, for its tick labels
	laneGap    = 0.3  // above and below a lane's rows
	marginGap  = 0.7  // from an area to the labels in its margin
	columnGap  = 0.9
	rowGap     = 0.45
	leastShare = 0.1 // of a pane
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

	moments []moment
	starts  []int // the index of each step's first moment
	labels  []*label
}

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
			m.ownY = m.ownY || pane.Y.At(p.Step) != other.At(first.Step) || !slices.Equal(pane.Y.Names, other.Names)
		}
	}
	// The heights decide the y ticks, and those the widths.
	if !g.measureHeights(&m, room.Size()) || !g.measureWidths(&m, room.Size().X) {
		return false
	}
	for i := range g.Panels {
		column, row := vg.Length(i%m.columns), vg.Length(i/m.columns)
		g.placeCell(&m, i, vg.Point{X: room.Min.X + m.left + column*m.pitch.X, Y: room.Max.Y - row*m.pitch.Y})
	}
	return true
}

func (g *page) laneHeight(lane Lane) vg.Length {
	if lane.Rows <= 0 {
		return 0
	}
	return g.ems(float64(lane.Rows)*lane.Pitch + 2*laneGap)
}

// yLabel returns the words that stand level over a pane. A grid has them on its side.
func (g *page) yLabel(pane Pane, width vg.Length) string {
	if g.isGrid() {
		return ""
	}
	return g.muted.fitted(Text{Full: pane.Y.Label.Form(g.Room.Narrow), Brief: pane.Y.Label.Brief}, width)
}

func (g *page) measureHeights(m *grid, room vg.Point) bool {
	const overPane, overTightPane, overGridPane = 1.2, 0.55, 0.45
	const underPane = 0.55 // for the label of the lowest tick
	first := g.Panels[0]
	if slices.ContainsFunc(g.Panels, func(p Panel) bool { return p.Heading.Full != "" }) {
		m.heading = g.body.height(" ")
	}
	around, lanes := m.heading, vg.Length(0)
	for i, pane := range first.Panes {
		above := g.muted.height(g.yLabel(pane, room.X)+" ") + g.ems(overPane)
		if g.isGrid() {
			above = g.ems(overGridPane + float64(min(i, 1))*(underPane+0.2))
		} else if g.Room.Height != Ample {
			above -= g.ems(overPane - overTightPane)
		}
		if i > 0 && !g.isGrid() && first.Panes[i-1].Lane.Rows == 0 {
			above += g.ems(underPane)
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
	const leastSide, leastWidth = 0.5, 4.5
	columns := vg.Length(m.columns)
	m.cellWidth = width / columns
	m.left, m.right = g.ems(leastSide), g.ems(leastSide)
	for _, p := range g.Panels {
		for n, pane := range p.Panes {
			y := g.yTicker(pane.Y, m.pane.Y*m.shares[n], m.cellWidth)
			m.left = max(m.left, g.tickWidth(y, p.Step), g.laneTitleWidth(pane.Lane))
			m.right = max(m.right, g.marginWidth(pane, y, p.Step, m.cellWidth))
		}
	}
	// An x label that would still overhang is left out when it is drawn.
	if x := g.Panels[0].X; !x.Moves() {
		span, length := x.At(0), m.cellWidth-m.left
		for _, tick := range g.xTicker(x, length).Ticks(span.Min, span.Max) {
			m.right = max(m.right, g.muted.Width(tick.Label)/2-vg.Length((span.Max-tick.Value)/span.Width())*length/2)
		}
	}
	for _, pane := range g.Panels[0].Panes {
		m.right = max(m.right, g.ems(pane.Lane.Indent)-g.margins().X+g.ems(0.2)) // for a label past the far end too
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
	style, measured := g.yTickStyle(t), map[int]bool{}
	for _, span := range spans {
		for _, tick := range t.Ticks(span.Min, span.Max) {
			if t.Names != nil || !measured[len(tick.Label)] {
				width, measured[len(tick.Label)] = max(width, style.Width(tick.Label)+g.ems(tickGap+0.1)), true
			}
		}
	}
	return width
}

func (g *page) laneTitleWidth(lane Lane) (width vg.Length) {
	for i, line := range lane.Title {
		if i == 0 {
			width = g.body.bold().Width(line) + g.ems(lane.Indent)
		}
		width = max(width, g.body.Width(line)+g.ems(tickGap))
	}
	for _, name := range lane.RowNames {
		width = max(width, g.body.bold().Width(name)+g.ems(max(lane.Indent, tickGap)))
	}
	return max(width, g.ems(lane.Indent))
}

// marginWidth returns the room that a pane's labels in the margin need, up to a share of the cell.
func (g *page) marginWidth(pane Pane, y ticker, step int, cellWidth vg.Length) (width vg.Length) {
	const largestShare = 0.45
	for i := range pane.Layers {
		l := &pane.Layers[i]
		if l.Label.Place != Margin || !l.isNamed() || slices.Contains(g.legend, l) || !y.hasRoomInRows(false) {
			continue
		}
		name := g.newLabel(l, g.stepsOf(step), y)
		if needed := name.extent(0, len(name.texts)-1).X + g.ems(marginGap); needed <= largestShare*cellWidth {
			width = max(width, needed)
		}
	}
	return width
}

func (g *page) stepsOf(step int) []int {
	if step == EveryStep {
		return g.shownSteps()
	}
	return []int{step}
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
		c.bounds.Max.X += g.margins().X - g.ems(0.15)
	}
	for n, pane := range c.Panes {
		ceiling := top
		top -= m.above[n]
		height := m.pane.Y * m.shares[n]
		a := &area{
			Rectangle: vg.Rectangle{Min: vg.Point{X: corner.X, Y: top - height}, Max: vg.Point{X: corner.X + m.pane.X, Y: top}},
			layers:    pane.Layers, ceiling: ceiling, yLabels: m.ownY || i%m.columns == 0,
			x: g.xTicker(c.X, m.pane.X), y: g.yTicker(pane.Y, height, m.cellWidth),
		}
		a.hasCloseLane = pane.Lane.Rows > 0 && g.Room.Height != Ample && (!g.isGrid() || pane.Lane.RowNames != nil)
		if label := g.yLabel(pane, right-left); label != "" {
			g.fix(c, g.muted, label, vg.Point{X: left, Y: top + g.ems(0.55) + g.muted.height(label)})
		}
		c.areas, top = append(c.areas, a), a.Min.Y
		if pane.Lane.Rows > 0 {
			g.placeLane(c, pane.Lane, a)
		} else if m.lanes[n].Rows > 0 {
			g.placeLane(c, m.lanes[n], a)
		}
		top -= g.laneHeight(m.lanes[n])
	}
	c.axis, c.bounds.Min.Y = top, top
	g.cells = append(g.cells, c)
}

// fix writes text that labels must keep clear of.
func (g *page) fix(c *cell, style textStyle, text string, at vg.Point) {
	g.write(style, text, at)
	c.fixed = append(c.fixed, vg.Rectangle{
		Min: at.Sub(vg.Point{Y: style.height(text) - g.ems(leading)}),
		Max: at.Add(vg.Point{X: style.Width(text), Y: -g.ems(leading)}),
	})
}

// placeLane places a lane under a pane's area.
func (g *page) placeLane(c *cell, lane Lane, pane *area) {
	top, bottom := pane.Min.Y-g.ems(laneGap), pane.Min.Y-g.laneHeight(lane)
	rows := Axis{Spans: []Span{{Min: 0.5 - float64(lane.Rows), Max: 0.5}}}
	c.areas = append(c.areas, &area{
		Rectangle: vg.Rectangle{Min: vg.Point{X: pane.Min.X, Y: bottom + g.ems(laneGap)}, Max: vg.Point{X: pane.Max.X, Y: top}},
		layers:    lane.Layers, isLane: true, x: pane.x, y: ticker{Axis: rows, length: float64(lane.Rows) * lane.Pitch},
	})
	style := g.body.colored(g.nameColor(lane.Ink))
	for i, name := range lane.RowNames {
		if middle := top - g.ems(lane.Pitch*(float64(i)+0.5)); name != "" {
			g.fix(c, style.bold(), name, vg.Point{X: c.left, Y: middle + style.height(name)/2})
		}
	}
	for i, line := range lane.Title {
		middle := top - g.ems(lane.Pitch/2+float64(i)*rowPitch)
		lineStyle := style
		if i == 0 {
			lineStyle = style.bold()
		}
		g.fix(c, lineStyle, line, vg.Point{X: c.left, Y: middle + style.height(line)/2})
	}
}

func (g *page) xTicker(a Axis, length vg.Length) ticker {
	width := func(label string) float64 { return float64(g.muted.Width(label) / g.em) }
	return ticker{Axis: a, words: g.Words, length: max(4, float64(length/g.em)), width: width}
}

func (g *page) yTicker(a Axis, length, cellWidth vg.Length) ticker {
	const leastForNames = 7 // em
	t := ticker{Axis: a, words: g.Words, length: float64(length / g.em)}
	if a.Names == nil {
		return t
	}
	// Close rows get smaller names before any name is left out.
	pitch := length / vg.Length(a.At(0).Width())
	t.size = min(g.em, max(pitch/rowPitch, min(g.em, 8*g.Size.Dot())))
	t.length, t.Names = float64(length/t.size), slices.Clone(a.Names)
	for i, name := range t.Names {
		t.Names[i] = g.yTickStyle(t).shorten(name, max(cellWidth/3, g.ems(leastForNames)))
	}
	return t
}

func (g *page) yTickStyle(t ticker) textStyle {
	if t.Names != nil {
		return g.body.sized(t.size).aligned(draw.XRight, draw.YCenter)
	}
	return g.muted.aligned(draw.XRight, draw.YCenter)
}
