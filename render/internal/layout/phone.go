package layout

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
)

// ForPhone returns the same figure 360 pixels wide, with every number that this
// one has. Its text is of 13 pixels, or smaller if neither height nor a legend makes room for them.
func (s *Sheet) ForPhone() (Source, error) {
	if s.isEmpty() || s.page.Narrow == nil {
		return nil, errors.New("layout: this sheet has no narrow form")
	}
	const width, leastHeight, panelHeight, rowHeight, aroundRows = 360, 460, 220, 34, 180 // pixels
	height := float64(leastHeight)
	if table := s.page.Panels[0].Table; table != nil {
		height = max(height, float64(aroundRows+rowHeight*len(table.Rows)*len(s.page.Panels)))
	}
	height = max(height, float64(panelHeight*len(s.page.Panels)))
	const taller, tallest = 1.3, 3
	for _, try := range []struct {
		stretch  float64
		fontSize vg.Length // pixels
		inLegend bool
	}{
		{stretch: 1, fontSize: 13}, {stretch: taller, fontSize: 13}, {stretch: taller, fontSize: 13, inLegend: true},
		{stretch: 1, fontSize: 10.5}, {stretch: taller, fontSize: 9, inLegend: true},
	} {
		size := Size{Width: width, Height: math.Round(try.stretch * height)}
		phone, err := s.page.Narrow(size, try.fontSize*size.Dot(), try.inLegend)
		if err == nil && phone.hasNumbersOf(s) {
			for phone.page.isSqueezed() && size.Height < tallest*height { // a page scrolls, so it can grow
				size.Height = math.Round(taller * size.Height)
				if next, err := s.page.Narrow(size, try.fontSize*size.Dot(), try.inLegend); err == nil && next.hasNumbersOf(s) {
					phone = next
				}
			}
			return phone, nil
		}
	}
	return nil, errors.New("layout: no narrow form has room for all the numbers")
}

func (s *Sheet) hasNumbersOf(other *Sheet) bool {
	if len(s.stills) != len(other.stills) {
		return false
	}
	for i, still := range s.stills {
		if !still.hasNumbersOf(other.stills[i]) {
			return false
		}
	}
	frames := other.page.cells[0].frames
	if len(s.page.cells[0].frames) != len(frames) {
		return false
	}
	for frame := range frames {
		own := s.page.numbers(frame)
		if slices.ContainsFunc(other.page.numbers(frame), func(n string) bool { return !slices.Contains(own, n) }) {
			return false
		}
	}
	return true
}

var (
	numberPattern   = regexp.MustCompile(`\d+([.,]\d+)?`)
	fractionPattern = regexp.MustCompile(`\d+/\d+`)
)

// numbers returns those that a frame prints, apart from the ticks.
func (g *page) numbers(frame int) []string {
	var texts []string
	for _, c := range g.cells {
		index := c.frames[frame]
		for _, l := range c.labels {
			if t := l.texts[c.textIndex(index)]; l.spots[index] != nil {
				texts = append(texts, t.name, t.value)
			}
		}
		if t := c.areas[0].table; t != nil {
			texts = append(texts, t.shownCells(c.moments[index].Step)...)
		}
	}
	last := g.cells[len(g.cells)-1]
	for _, text := range g.slots {
		texts = append(texts, text.texts[min(last.moments[last.frames[frame]].Step, len(text.texts)-1)])
	}
	all := strings.Join(texts, " ")
	// A bare 1 is as a rule part of a formula, such as 1 − μ, which brief words may do without.
	numbers := append(numberPattern.FindAllString(all, -1), fractionPattern.FindAllString(all, -1)...)
	return slices.DeleteFunc(numbers, func(n string) bool { return n == "1" })
}

// shownCells returns the cells that there is room for.
func (t *placedTable) shownCells(step int) (cells []string) {
	for row := t.stride - 1; row < len(t.Rows); row += t.stride {
		if t.hasCounts() {
			cells = append(cells, t.Counts.Cell(row, step))
		}
		for _, column := range t.Columns[:len(t.ends)] {
			cells = append(cells, column.Cell(row, step))
		}
	}
	return cells
}
