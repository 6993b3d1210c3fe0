package main

// A drawn curve is within a quarter of a pixel of the true one.

import (
	"fmt"

	"gonum.org/v1/plot/vg"
)

// roughCurves finds lines that stray from their function, and shades whose edge shows beside its line.
func roughCurves(p *picture) (faults []string) {
	const lineSlack, edgeSlack = 0.25, 0.75 // pixels; a shade's sides snap to whole ones
	for _, m := range p.marks {
		for _, c := range m.curves {
			drawn, slack, what := c.line, vg.Length(lineSlack), "line"
			if drawn == nil {
				drawn, slack, what = c.fill, edgeSlack, "shade"
			}
			if x, off := c.worstMiss(drawn, p.pixel()); off > slack*p.pixel() {
				faults = append(faults, fmt.Sprintf("the %s of %q is %.2f pixels off at %g", what, m.Part, off/p.pixel(), x))
			}
		}
	}
	return faults
}

// worstMiss returns where the function in view is farthest from what is drawn for it, and how far.
// It probes at the function's knots, and along each line at places that no halving would choose.
func (c *seenCurve) worstMiss(drawn []segment, pixel vg.Length) (where float64, worst vg.Length) {
	const (
		stride    = 12 // pixels, at the most
		offCentre = 0.41
	)
	probe := func(x float64, likely []segment) {
		if !(c.over.Min < x && x < c.over.Max) {
			return
		}
		at := c.pen.At(x, c.At(x))
		if !c.pen.Contains(at) || distanceToLines(at, likely) <= worst {
			return
		}
		if off := distanceToLines(at, drawn); off > worst {
			where, worst = x, off
		}
	}
	for i, line := range drawn {
		width := line[1].X - line[0].X // which is negative along the foot of a shade
		pieces := 1 + int(width/(stride*pixel))
		for piece := 0; width > 0 && piece < pieces; piece++ {
			across := line[0].X + width*(vg.Length(piece)+offCentre)/vg.Length(pieces) - c.pen.Min.X
			probe(c.pen.Xs.Min+c.pen.Xs.Width()*float64(across/c.pen.Size().X), drawn[i:i+1])
		}
	}
	for i := 0; drawn != nil && i < len(c.Knots); i++ {
		probe(c.Knots[i], nil)
	}
	return where, worst
}
