package main

// An axis serves the data: it takes in every mark, or the mark is an arrow; it is
// not set by a tail that no one can see; and the data keep half of the height.

import (
	"fmt"
	"maps"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/pen"
)

// visibleShare is the part of its area's height from which a curve can be told from the axis.
const visibleShare = 0.02

// lostMarks finds a posterior or a likelihood that lies out of view, and either
// has no arrow toward it or, on an axis that the user did not choose, is a line along it.
func lostMarks(p *picture) (faults []string) {
	const onAxis = 0.002 // of the height
	for _, m := range p.marks {
		if m.Part != "posterior" && m.Part != "likelihood" {
			continue
		}
		// Another mark of the series may point the way, such as its mean.
		hasArrow := func(other *seenMark) bool {
			return other.Panel == m.Panel && other.Series == m.Series && other.arrows != nil
		}
		for _, c := range m.curves {
			switch height := (boundsOf(endsOf(c.line)).Max.Y - c.pen.Min.Y) / c.pen.Size().Y; {
			case c.line == nil || !(c.Centre < c.pen.Xs.Min || c.Centre > c.pen.Xs.Max):
			case p.has("--relative") && c.areaInView() > 0.5: // the mean of a lift may lie far out in its tail
			case height < visibleShare && !slices.ContainsFunc(p.marks, hasArrow):
				faults = append(faults, fmt.Sprintf("the %s at %.3g is out of view without an arrow", m.Part, c.Centre))
			case height < onAxis && !p.has("--xlim"):
				faults = append(faults, fmt.Sprintf("the %s at %.3g is drawn as a line at 0", m.Part, c.Centre))
			}
		}
	}
	return faults
}

// areaInView returns the probability under the part of a density that was sampled.
func (c *seenCurve) areaInView() (area float64) {
	const strips = 4000
	for i := range strips {
		area += c.At(c.over.Min+c.over.Width()*(float64(i)+0.5)/strips) * c.over.Width() / strips
	}
	return area
}

// lostToLimits finds marks that --xlim or --ylim lose: each colour that has a
// marker without them has a marker or an arrow with them.
func lostToLimits(p *picture) (faults []string) {
	free := slices.Clone(p.args)
	for _, flag := range []string{"--xlim", "--ylim"} {
		if at := slices.Index(free, flag); at >= 0 {
			free = slices.Delete(free, at, at+2)
		}
	}
	if !p.isLast() || len(free) == len(p.args) {
		return nil
	}
	o, err := composed(free)
	if err != nil {
		return nil // it has no room for its longer tick labels
	}
	whole := (&sweptCall{args: free, sheet: o.sheet}).capture(p.frame, o.sheet.Glides(p.frame))
	for ink := range whole.markers {
		if !p.markers[ink] && !p.arrows[ink] {
			faults = append(faults, fmt.Sprintf("the marks in %v are out of view without an arrow", ink))
		}
	}
	return faults
}

// emptyAxes finds an axis of differences whose result takes little of it. Other axes have natural ends.
func emptyAxes(p *picture) []string {
	const leastShare = 0.2
	if !p.isLast() || p.figure() != "difference" || p.has("--xlim") || p.has("fixed") || p.marks[0].Xs == (pen.Span{Min: -1, Max: 1}) {
		return nil
	}
	used := pen.Nowhere()
	for _, m := range p.marks {
		for _, at := range endsOf(m.lines()) {
			if isTail := len(m.curves) > 0 && at.Y < m.Bounds.Min.Y+visibleShare*m.Bounds.Size().Y; !isTail {
				used = used.Union(pen.Only(float64((at.X - m.Bounds.Min.X) / m.Bounds.Size().X)))
			}
		}
	}
	if used.Width() < leastShare {
		return []string{fmt.Sprintf("the marks take %.0f%% of an axis to %g", 100*max(0, used.Width()), p.marks[0].Xs.Max)}
	}
	return nil
}

// unshiftedLogs finds log-likelihoods in one pane that peak at different heights, which flattens all but one.
func unshiftedLogs(p *picture) []string {
	peaks := map[[2]int]vg.Length{}
	for _, m := range p.marks {
		if p.figure() != "likelihood" || p.has("--xlim") || p.has("--ylim") || len(m.curves) == 0 || m.Ys.Min >= 0 || m.strokes == nil {
			continue
		}
		area, peak := [2]int{m.Panel, m.Area}, boundsOf(endsOf(m.strokes)).Max.Y
		if other, ok := peaks[area]; ok && max(peak-other, other-peak) > visibleShare*m.Bounds.Size().Y {
			return []string{"the logarithms peak at different heights"}
		}
		peaks[area] = peak
	}
	return nil
}

// squeezedData finds panes and lanes that together have less than half of the sheet's height,
// and panes that alone have much less.
// Whoever sets the size of the text or adds a title has chosen otherwise. The headings of
// a grid and the text of the smallest sheets cannot shrink so far, and must leave a third.
func squeezedData(p *picture) []string {
	const smallSheet = 5.5 * vg.Centimeter
	isInPane := func(m *seenMark) bool { return !m.InLane } // a pane is known only by its marks
	if !p.isLast() || p.has("--font-size") || p.has("--title") || !slices.ContainsFunc(p.marks, isInPane) {
		return nil
	}
	heights := map[int]vg.Length{} // by area, which all panels have alike
	var panes, foot vg.Length      // foot is that of the last pane
	for _, m := range p.marks {
		height := m.Bounds.Size().Y
		if m.InLane && foot > m.Bounds.Max.Y {
			height += 2 * (foot - m.Bounds.Max.Y) // its rows have a margin above and below
		} else if foot = m.Bounds.Min.Y; heights[m.Area] == 0 && !m.InLane {
			panes += height / p.sheet.Size.Extent().Y
		}
		heights[m.Area] = max(heights[m.Area], height)
	}
	rows := map[vg.Length]int{} // of a grid, in each column
	for _, bounds := range p.panels() {
		rows[bounds.Min.X]++
	}
	var share vg.Length
	for _, height := range heights {
		share += height * vg.Length(slices.Max(slices.Collect(maps.Values(rows)))) / p.sheet.Size.Extent().Y
	}
	least, leastPanes := vg.Length(1.0/2), vg.Length(0.44)
	if len(p.panels()) > 1 || p.sheet.Size.Extent().Y < smallSheet {
		least, leastPanes = 1.0/3, 0
	}
	if share < least || panes < leastPanes {
		return []string{fmt.Sprintf("the data have %.0f%% of the height, and a panel's panes %.0f%%", 100*share, 100*panes)}
	}
	return nil
}
