package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

// A fit is one way to make the text go into the size.
type fit struct {
	em      vg.Length
	brief   bool // short labels, tight margins and no title of the figure's own
	numbers amount
	aside   bool    // the numbers stand to the right of the data, not above
	cost    float64 // of what it gives up
}

type amount int

const (
	allNumbers amount = iota
	majorNumbers
	noNumbers
)

// size returns the size asked for, or by default one with room for every row's name.
func (c *content) size() Size {
	size := c.Size
	if y := c.cells[0].Panes[0].Y; size.Height == 0 && y.needsNames && len(c.cells) == 1 {
		size.Height = max(450, float64(170+17*len(y.Names)))
	}
	return size
}

// fits returns the ways to try, from the one that gives up least.
func (c *content) fits() []fit {
	extent, dot := c.Size.Extent(), c.Size.Dot()
	ems := []vg.Length{c.FontSize}
	if c.FontSize == 0 {
		// 14 pixels at 800 × 450, and on paper from 9 pt down to 6 pt.
		em := max(12*dot, min(vg.Length(math.Sqrt(float64(extent.X*extent.Y)))/600, extent.X/800)*14)
		ems = nil
		for scale := vg.Length(1); em*scale > 8.2*dot && scale > 0.45; scale -= 0.1 {
			ems = append(ems, em*scale)
		}
		ems = append(ems, max(8*dot, em*0.4))
	}
	shrinking, costs := 1.2, []float64{allNumbers: 0, majorNumbers: 1, noNumbers: 8.5}
	if len(c.cells) > 4 {
		shrinking, costs = 0.7, []float64{allNumbers: 0, majorNumbers: 0.3, noNumbers: 1.6}
	}
	if slices.Contains(c.Show, "numbers") {
		costs = costs[:noNumbers]
	}
	var fits []fit
	for shrunk, em := range ems {
		for numbers, cost := range costs {
			cost += shrinking * float64(shrunk)
			fits = append(fits, fit{em, false, amount(numbers), false, cost}, fit{em, true, amount(numbers), false, cost + 4.2})
			if r := c.cells[0].Readout; len(c.cells) == 1 && len(r.Rows) > 3 && !r.beside && amount(numbers) != noNumbers {
				fits = append(fits, fit{em, false, amount(numbers), true, cost + 0.5*float64(maxSeries-len(r.Rows)) + 0.2})
			}
		}
	}
	slices.SortStableFunc(fits, func(a, b fit) int { return cmp.Compare(a.cost, b.cost) })
	return fits
}

// fit returns the page with the best trade between room for the data and text
// that is large and complete.
func (c *content) fit() (*page, error) {
	var best *page
	lowest := math.Inf(1)
	for _, f := range c.fits() {
		if f.cost >= lowest {
			break
		}
		if page, ok := c.arrange(f, 1); ok && f.cost+page.crowding < lowest {
			best, lowest = page, f.cost+page.crowding
		}
	}
	if best == nil {
		reason := "too small to hold this figure and its text; make it larger"
		switch {
		case c.FontSize > 0:
			reason += ", or the font smaller"
		case len(c.cells) > 1:
			reason += fmt.Sprintf(", or draw fewer than %d panels", len(c.cells))
		}
		return nil, &OptionError{Option: "size", Reason: reason}
	}
	return best, nil
}

// columns returns the grid's width in cells: the one that makes them nearest
// to 8:5 and leaves the fewest empty.
func (c *content) columns() int {
	n, extent := len(c.cells), c.Size.Extent()
	if c.Columns > 0 {
		return min(c.Columns, n)
	}
	best, lowest := 1, math.Inf(1)
	for columns := 1; columns <= n; columns++ {
		rows := (n + columns - 1) / columns
		aspect := float64(extent.X/extent.Y) / 0.75 * float64(rows) / float64(columns)
		if cost := math.Abs(math.Log(aspect/1.6)) + 2.2*float64(rows*columns-n)/float64(n); cost < lowest {
			best, lowest = columns, cost
		}
	}
	return best
}
