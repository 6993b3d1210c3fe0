package main

// A name is nearest to its own mark, and never inside another's fill. A legend has every name or none.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
)

// strayNames finds names that are far from their mark or nearer to another, and leaders that end elsewhere.
func strayNames(p *picture) (faults []string) {
	const (
		farthest   = 3    // em, without a leader
		leadersGap = 1.5  // em, from its end to the mark
		tie        = 0.35 // em, about the size of a marker
	)
	for _, l := range p.labels {
		own := p.markOf(l).lines()
		if l.Name == "" || len(own) == 0 || l.InLane {
			continue
		}
		if p.markOf(l).fillHolds(l.middle()) || slices.ContainsFunc(endsOf(l.leader), p.markOf(l).fillHolds) {
			continue // it names an area
		}
		if l.leader != nil {
			if line := l.leader[0]; min(distanceToLines(line[0], own), distanceToLines(line[1], own)) > leadersGap*l.em+p.barsBeforeMargin(l) {
				faults = append(faults, fmt.Sprintf("the leader of %q ends away from its mark", l))
			}
			continue
		}
		gap := distanceFromBoxes(l.boxes, own)
		if gap > farthest*l.em+p.barsBeforeMargin(l) {
			faults = append(faults, fmt.Sprintf("%q is %.1f em from its mark", l, gap/l.em))
		}
		gap = p.seemingDistance(l, p.markOf(l))
		for _, other := range p.rivalsOf(l) {
			if rivals := p.seemingDistance(l, other); rivals+tie*l.em < gap {
				faults = append(faults, fmt.Sprintf("%q is %.1f em from its mark, and %.1f from that of %q %s",
					l, gap/l.em, rivals/l.em, other.Part, other.Series))
			}
		}
	}
	return faults
}

// seemingDistance returns how far a label seems from a mark. In the column after
// some traces, the eye goes level from the end of each to its name.
func (p *picture) seemingDistance(l *seenLabel, m *seenMark) vg.Length {
	lines := m.lines()
	if isInColumn := l.HasPoint && (p.figure() == "estimates" || p.figure() == "evidence") && l.Part != ""; !isInColumn || lines == nil {
		return distanceFromBoxes(l.boxes, lines)
	}
	if m.Part == "interval" {
		return infinitelyFar // an upright bar has no one height
	}
	slices.Reverse(lines) // so that a marker or an arrow wins a tie
	end := slices.MaxFunc(endsOf(lines), func(a, b vg.Point) int { return cmp.Compare(a.X, b.X) })
	end.X = l.boxes[0].Min.X - l.em
	return distanceFromBoxes(l.boxes, []segment{{end, end}})
}

// barsBeforeMargin returns the width of the upright intervals that stand between several traces and their names.
func (p *picture) barsBeforeMargin(l *seenLabel) vg.Length {
	var ends []vg.Point
	for _, m := range p.marks {
		if p.figure() == "estimates" && m.Panel == l.Panel && m.Part == "interval" {
			ends = append(ends, endsOf(m.lines())...)
		}
	}
	if ends == nil {
		return 0
	}
	return max(0, boundsOf(ends).Max.X-boundsOf(endsOf(p.markOf(l).lines())).Max.X)
}

// rivalsOf returns the marks that a reader could take a name for. A line is no rival to a marker that lies on it.
func (p *picture) rivalsOf(l *seenLabel) []*seenMark {
	own := p.markOf(l)
	return p.marksWhere(func(m *seenMark) bool {
		if !isSameArea(m.Mark, l.Mark) || m == own {
			return false
		}
		isUnder := func(marker vg.Point) bool { return distanceToLines(marker, m.lines()) < l.em }
		return !l.HasPoint || m.markers != nil || !slices.ContainsFunc(slices.Concat(own.markers, own.arrows), isUnder)
	})
}

// namesInFills finds names that lie in the shade of something else.
func namesInFills(p *picture) (faults []string) {
	for _, l := range p.labels {
		if l.Name == "" {
			continue
		}
		for _, m := range p.marks {
			isOther := isSameArea(m.Mark, l.Mark) && !m.IsBackground && (m.Of != l.Of || m.Series != l.Series)
			if isOther && m.fillHolds(l.middle()) {
				faults = append(faults, fmt.Sprintf("%q lies in the fill of %q %s", l, m.Part, m.Series))
			}
		}
	}
	return faults
}

// partialLegends finds a curve whose name is missing from a legend that names another.
func partialLegends(p *picture) (faults []string) {
	isCurve := func(m *seenMark) bool {
		isPassing := m.Part == "previous" || m.Of != m.Part // and may go unnamed
		return len(m.curves) > 0 && len(m.strokes) > 0 && !isPassing
	}
	hasKey := func(m *seenMark) bool {
		return isCurve(m) && slices.ContainsFunc(p.legend, func(key *seenMark) bool { return key.Part == m.Part && key.Series == m.Series })
	}
	if !slices.ContainsFunc(p.marks, hasKey) {
		return nil
	}
	for _, l := range p.labels {
		start, _, _ := strings.Cut(l.Name, "…")
		isListed := func(t *seenText) bool { return !t.isOfLabel && strings.HasPrefix(t.text, start) }
		if !l.HasPoint && isCurve(p.markOf(l)) && !slices.ContainsFunc(p.texts, isListed) {
			faults = append(faults, fmt.Sprintf("%q is not in the legend with the other curves", l))
		}
	}
	return faults
}
