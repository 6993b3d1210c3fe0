package layout

import (
	"fmt"
	"math"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/option"
)

// Room is how much a panel can hold. A figure draws less as it shrinks.
type Room struct {
	Height      Height
	Narrow      bool    // words are brief
	PanelWidth  float64 // in em, roughly
	PanelHeight float64 // in em
}

// IsShort reports whether a panel is narrow, and too low to make up for that with further lines.
func (r Room) IsShort() bool { return r.Narrow && r.Height != Ample }

// Height is a class of heights of a panel.
type Height int

// The heights, from the greatest.
const (
	Ample Height = iota // a slide
	Snug                // a figure across a page
	Tight               // a figure in a margin, or a panel of a grid
)

// The least heights and width of a panel, in em of the usual text.
const (
	ampleHeight = 27
	snugHeight  = 19
	wideWidth   = 33
)

// RoomFor returns the room that each of so many panels has, in so many columns or, with 0, in the usual.
func RoomFor(size Size, fontSize vg.Length, panels, columns int) Room {
	extent := size.Extent().Scale(1 / textSizes(size, fontSize)[0])
	const fewPanels = 4
	room := Room{Height: Ample, Narrow: extent.X < wideWidth || panels > fewPanels}
	const aroundPanels = 6 // em, for the header and the x axis
	columns = columnsFor(size, panels, columns)
	room.PanelWidth = float64(extent.X) / float64(columns)
	room.PanelHeight = (float64(extent.Y) - aroundPanels) / math.Ceil(float64(panels)/float64(columns))
	switch {
	case panels > 1 || extent.Y < snugHeight:
		room.Height = Tight
	case extent.Y < ampleHeight:
		room.Height = Snug
	}
	return room
}

// textSizes returns the sizes to try, from the usual one down. That is 14 pixels
// at 800 × 450, and on paper from 9 pt down to 6 pt.
func textSizes(size Size, fontSize vg.Length) []vg.Length {
	if fontSize > 0 {
		return []vg.Length{fontSize}
	}
	const (
		usual, leastUsual, least = 14, 12, 8 // dots
		usualWidth, usualSide    = 800, 600  // dots; the side is that of a square of the same area
		stride, leastShare       = 0.08, 0.4
	)
	extent, dot := size.Extent(), size.Dot()
	side := vg.Length(math.Sqrt(float64(extent.X * extent.Y)))
	em := max(leastUsual*dot, usual*min(side/usualSide, extent.X/usualWidth))
	smallest := max(least*dot, leastShare*em)
	var sizes []vg.Length
	for next := em; next > smallest*(1+stride/2); next -= stride * em {
		sizes = append(sizes, next)
	}
	return append(sizes, smallest)
}

// fit returns the page with the largest text that leaves the data their share of
// the height or, failing that, the page that leaves them the most.
func (c *Content) fit(legend []*Layer, namesOnly bool) (*page, error) {
	var best *page
	for _, em := range textSizes(c.Size, c.FontSize) {
		next, ok := c.arrange(em, legend, namesOnly)
		if ok && next.isComfortable() {
			return next, nil
		}
		if ok {
			best = next
		}
	}
	if best != nil {
		return best, nil
	}
	reason := "too small to hold this figure and its text; make it larger"
	if c.FontSize > 0 {
		reason += ", or the font smaller"
	} else if c.isGrid() {
		reason += fmt.Sprintf(", or draw fewer than %d panels", len(c.Panels))
	}
	return nil, option.Refuse("Size", reason)
}

// growForRows makes a sheet of no given size tall enough for its rows.
func (c *Content) growForRows() {
	const nameSize, spare, tallest = 12, 40, 8000 // dots; spare is for a legend
	table, rows := c.Panels[0].Table, c.Panels[0].Panes[0].Y
	if c.Size.Width != 0 || c.Size.Height != 0 || c.Size.Physical || table == nil {
		return
	}
	g, ok := c.arrange(textSizes(c.Size, c.FontSize)[0], nil, false)
	if !ok {
		return
	}
	dot, gridRows := c.Size.Dot(), (len(c.Panels)+c.columns()-1)/c.columns()
	lacking := rows.At(0).Width()*max(rowPitch, table.Pitch)*nameSize - float64(g.cells[0].areas[0].Size().Y/dot)
	if lacking > 0 {
		extent := c.Size.Extent().Scale(1 / dot)
		height := min(float64(extent.Y)+lacking*float64(gridRows)+spare, tallest)
		c.Columns = c.columns()
		c.Size.Width, c.Size.Height = math.Round(float64(extent.X)), 2*math.Ceil(height/2)
	}
}

// The least shares of the height: for panes with their lanes, and for the panes alone.
const dataShare, panesShare = 0.5, 0.45

// isSqueezed reports whether the data have less than their share of the height.
func (g *page) isSqueezed() bool {
	var panes vg.Length
	for _, a := range g.cells[0].areas {
		if !a.isLane {
			panes += a.Size().Y
		}
	}
	least := vg.Length(panesShare)
	if all := g.Panels[0].Panes; len(all) == 1 && all[0].Lane.Rows == 1 {
		least = dataShare // one row in the lane is too little to count as data
	}
	return g.dataHeight < dataShare*g.Size.Extent().Y || !g.isGrid() && panes < least*g.Size.Extent().Y
}

// isComfortable reports whether the data have enough of the page.
func (g *page) isComfortable() bool {
	const (
		tightShare    = 0.6
		width, height = 11, 4 // em
	)
	if t := g.cells[0].areas[0].table; t != nil {
		return t.stride == 1 && !g.isSqueezed() // its text has a size of its own
	}
	var pane vg.Point
	for _, a := range g.cells[0].areas {
		pane = vg.Point{X: a.Size().X, Y: max(pane.Y, a.Size().Y)}
	}
	if g.Room.Height == Tight && g.dataHeight < tightShare*g.Size.Extent().Y {
		return false
	}
	return !g.isSqueezed() && pane.X >= g.ems(width) && pane.Y >= g.ems(height)
}

func (c *Content) columns() int { return columnsFor(c.Size, len(c.Panels), c.Columns) }

// columnsFor returns the width of a grid of n panels. Unless one is wanted, it is
// the one that makes them nearest to 8:5 and leaves the fewest empty.
func columnsFor(size Size, n, wanted int) int {
	const (
		aspect        = 1.6
		panelsData    = 0.75 // of a panel's height
		emptinessCost = 2.2
	)
	extent := size.Extent()
	if wanted > 0 {
		return min(wanted, n)
	}
	best, lowest := 1, math.Inf(1)
	for columns := 1; columns <= n; columns++ {
		rows := (n + columns - 1) / columns
		shape := float64(extent.X/extent.Y) / panelsData * float64(rows) / float64(columns)
		cost := math.Abs(math.Log(shape/aspect)) + emptinessCost*float64(rows*columns-n)/float64(n)
		if cost < lowest {
			best, lowest = columns, cost
		}
	}
	return best
}
