package main

// Every frame is true of itself: no number stands by a mark that is somewhere
// else, and no formula by another curve.

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat/distuv"
	"gonum.org/v1/plot/vg"
)

// misplacedNumbers finds estimates, ends of intervals and true values whose marks are drawn elsewhere.
func misplacedNumbers(p *picture) (faults []string) {
	for _, l := range p.labels {
		if p.figure() == "estimates" && l.HasPoint && !l.Xs.Contains(l.X) {
			continue // --xlim has cut its trace short
		}
		for _, s := range p.statements(l) {
			marks := p.marksStated(l, s.part)
			if len(marks) > 0 && !slices.ContainsFunc(marks, func(m *seenMark) bool { return p.isDrawnAt(m, s.printed) }) {
				faults = append(faults, fmt.Sprintf("%q has no mark of %s at %s", l, s.part, s.text))
			}
		}
	}
	return faults
}

// marksStated returns the marks of a part that a label may speak of: its own, or else those of its series and panel.
func (p *picture) marksStated(l *seenLabel, part string) []*seenMark {
	if own := p.markOf(l); l.Part == part && len(own.outline()) > 0 {
		return []*seenMark{own}
	}
	return p.marksWhere(func(m *seenMark) bool {
		isOfPart := m.Part == part || part == "mean" && m.Part == "median" && p.has("--relative")
		return m.Panel == l.Panel && m.Series == l.Series && isOfPart && len(m.curves) == 0 && len(m.outline()) > 0 &&
			(!l.isInTable() || l.sharesRow(m))
	})
}

// sharesRow reports whether a mark is in the row of a table's cell.
func (l *seenLabel) sharesRow(m *seenMark) bool {
	const reach = 0.6 // rows
	off := m.outline()[0][0].Y - l.middle().Y
	return max(off, -off) < reach*l.Bounds.Size().Y/vg.Length(l.Ys.Width())
}

// isDrawnAt reports whether a mark has a marker or an end at a value, to its printed digits, or an arrow toward it.
func (p *picture) isDrawnAt(m *seenMark, n printed) bool {
	if len(m.fills) > 0 && !m.Ys.Contains(n.value) {
		return true // a band is cut at the edge
	}
	along, view := func(at vg.Point) vg.Length { return at.X }, m.Xs
	if p.figure() == "estimates" {
		along, view = func(at vg.Point) vg.Length { return at.Y }, m.Ys
	}
	places := m.markers
	switch {
	case m.Part == "interval" || len(places)+len(m.arrows) == 0:
		places = endsOf(m.outline())
	case len(m.arrows) > 0:
		places = slices.Concat(places, m.arrows)
	}
	// A line snaps to pixels, as does the area's edge, and a very short bar is lengthened.
	slack := 1.5 * p.sheet.Size.Dot()
	if m.Part == "interval" || len(m.arrows) > 0 || p.figure() == "estimates" {
		slack += p.runs[0].size / 10
	}
	length := along(m.Bounds.Size())
	slack += length * vg.Length(n.unit/2/view.Width())
	wanted := along(m.Bounds.Min) + length*vg.Length((view.Clamp(n.value)-view.Min)/view.Width())
	return slices.ContainsFunc(places, func(at vg.Point) bool { return max(along(at)-wanted, wanted-along(at)) <= slack })
}

// wholeBeta matches a value that gives one Beta as the whole curve, perhaps after a prior's name.
var wholeBeta = regexp.MustCompile(`^(?:[^\n×(]*, )?Beta(\([^)]*\))(?:\n|$)`)

// wrongFormulas finds a "Beta(a, b)" by a curve that is another, and formulas that are cut short.
func wrongFormulas(p *picture) (faults []string) {
	for _, l := range p.labels {
		if text := l.String(); strings.Count(text, "(") != strings.Count(text, ")") && !strings.Contains(text, "…") {
			faults = append(faults, fmt.Sprintf("%q has lost a bracket", l))
		}
		match, curve := wholeBeta.FindStringSubmatch(l.Value), p.markOf(l).lastCurve()
		if match == nil || curve == nil {
			continue
		}
		if n := p.numbersIn(match[1]); len(n) == 2 && !curve.isBeta(n[0].value, n[1].value, 1) {
			faults = append(faults, fmt.Sprintf("%q stands by another curve", l))
		}
	}
	return faults
}

// isBeta reports whether the corners of a drawn line lie on a Beta density times a scale.
func (c *seenCurve) isBeta(a, b, scale float64) bool {
	const slack = 0.005 // of the height, for parameters that were rounded
	beta, view := distuv.Beta{Alpha: a, Beta: b}, c.pen.Xs
	for _, at := range endsOf(c.line) {
		x := view.Min + view.Width()*float64((at.X-c.pen.Min.X)/c.pen.Size().X)
		isSteep := x < 1e-6*view.Width() || 1-x < 1e-6*view.Width() // a pole is lost in rounding x
		isCut := at.Y > c.pen.Max.Y-1e-6 || at.Y < c.pen.Min.Y+1e-6
		if off := (c.pen.YAt(scale*beta.Prob(x)) - at.Y) / c.pen.Size().Y; !isSteep && !isCut && math.Abs(float64(off)) > slack {
			return false
		}
	}
	return true
}

// numbersInGlides finds values that show while they change.
func numbersInGlides(p *picture) (faults []string) {
	for _, l := range p.labels {
		if !p.isGlide || !strings.ContainsAny(l.Value, "0123456789") {
			continue
		}
		differs := func(other *seenLabel) bool { return isSameLayer(l.Mark, other.Mark) && other.Value != l.Value }
		if slices.ContainsFunc(p.before.labels, differs) || slices.ContainsFunc(p.after.labels, differs) {
			faults = append(faults, fmt.Sprintf("%q shows while it changes", l))
		}
	}
	return faults
}

// marksOffCurves finds, in a glide, a mean that is not that of the curve drawn, a bar that
// has left that mean's side, and a name in a lane that has not kept up with its marker.
func marksOffCurves(p *picture) (faults []string) {
	for _, m := range p.marksWhere(func(m *seenMark) bool { return p.isGlide && m.Part == "posterior" && m.lastCurve() != nil }) {
		c := m.lastCurve()
		isOwn := func(other *seenMark) bool {
			return other.Panel == m.Panel && other.Series == m.Series && other.arrows == nil
		}
		hasStems := slices.ContainsFunc(p.marks, func(other *seenMark) bool { return other.Part == "posterior" && other.markers != nil })
		for _, own := range p.marksWhere(isOwn) {
			reach, slack := boundsOf(endsOf(own.lines())), 1.5*p.sheet.Size.Dot()
			switch {
			case hasStems || own.lines() == nil || p.has("--relative") || p.figure() == "draws": // whose marks are of the draws
				continue
			case own.Part == "interval": // even one of 50% comes within a standard deviation of the mean
				slack += c.pen.XAt(c.Centre+c.Spread) - c.pen.XAt(c.Centre)
			case own.Part != "mean":
				continue
			}
			if x := c.pen.XAt(c.Centre); x < reach.Min.X-slack || x > reach.Max.X+slack {
				faults = append(faults, fmt.Sprintf("the %s is away from a curve whose mean is %.3g", own.Part, c.Centre))
			}
		}
	}
	for _, l := range p.labels {
		const farthest = 3 // em
		if own := p.markOf(l).lines(); p.isGlide && l.InLane && own != nil && distanceFromBoxes(l.boxes, own) > farthest*l.em {
			faults = append(faults, fmt.Sprintf("%q does not ride with its mark", l))
		}
	}
	return faults
}

// twoPeakedBinomials finds a plug-in forecast that falls and then rises, as no binomial does.
func twoPeakedBinomials(p *picture) (faults []string) {
	for _, m := range p.marksWhere(func(m *seenMark) bool { return p.figure() == "predict" && m.Part == "mle" }) {
		var highest, dip vg.Length
		for _, bar := range m.fills { // from left to right
			top := boundsOf(bar).Max.Y
			if dip > 0 && top > dip+p.sheet.Size.Dot() && len(m.curves) == 0 {
				faults = append(faults, "the plug-in has two peaks")
			}
			if highest = max(highest, top); top < highest-p.sheet.Size.Dot() {
				dip = top
			}
		}
	}
	return faults
}
