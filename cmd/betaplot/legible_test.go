package main

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// strayInk finds points that are NaN or off the sheet, and colours that the sheet does not declare.
func strayInk(p *picture) []string { return p.strays }

// illegibleText finds text that is broken, or that touches other text or a line.
func illegibleText(p *picture) (faults []string) {
	for i, a := range p.runs {
		if strings.Contains(a.text, "NaN") || strings.Contains(a.text, "Inf") || strings.ContainsAny(a.text, "{|") {
			faults = append(faults, fmt.Sprintf("the text %q", a.text))
		}
		others := p.runs[:i]
		if isAccent(a.text) {
			others = others[:i-1] // the box of its own letter is as high as a capital
		}
		for _, b := range others {
			if a.ink.Min.X < b.ink.Max.X && b.ink.Min.X < a.ink.Max.X &&
				a.ink.Min.Y < b.ink.Max.Y && b.ink.Min.Y < a.ink.Max.Y {
				faults = append(faults, fmt.Sprintf("%q overlaps %q", a.text, b.text))
			}
		}
		box := draw.Canvas{Rectangle: a.ink}
		for _, line := range p.strokes {
			isApart := max(line[0].X, line[1].X) < a.ink.Min.X || min(line[0].X, line[1].X) > a.ink.Max.X ||
				max(line[0].Y, line[1].Y) < a.ink.Min.Y || min(line[0].Y, line[1].Y) > a.ink.Max.Y
			if !isApart && strings.TrimSpace(a.text) != "" && len(box.ClipLinesXY(line[:])) > 0 {
				faults = append(faults, fmt.Sprintf("a line crosses %q", a.text))
				break
			}
		}
	}
	return faults
}

// jumps returns the words that are far from where they were in the picture before, other
// than by riding with a marker, as the peak's label does when a first tail halves it.
// Numbers are left out, for one cannot tell which is which.
func (p *picture) jumps(before *picture, ems vg.Length) (faults []string) {
	for _, now := range p.runs {
		isSame := func(other textRun) bool { return other.text == now.text && other.color == now.color }
		isNear := func(other textRun) bool {
			way := now.ink.Min.Sub(other.ink.Min)
			return isSame(other) && (way.Dot(way) < ems*ems*now.size*now.size || p.hasMarkerMoved(before, way, now.size))
		}
		isWord := len(strings.FieldsFunc(now.text, func(c rune) bool { return !unicode.IsLetter(c) })) > 0 &&
			utf8.RuneCountInString(now.text) > 2 && !strings.ContainsAny(now.text, "0123456789")
		if isWord && slices.ContainsFunc(before.runs, isSame) && !slices.ContainsFunc(before.runs, isNear) {
			faults = append(faults, fmt.Sprintf("%q jumps", now.text))
		}
	}
	return faults
}

// hasMarkerMoved reports whether some marker has gone about a given way.
func (p *picture) hasMarkerMoved(before *picture, way vg.Point, em vg.Length) bool {
	const slack = 3 // em
	for _, to := range p.markerPlaces {
		for _, from := range before.markerPlaces {
			if off := to.Sub(from).Sub(way); off.Dot(off) < slack*slack*em*em {
				return true
			}
		}
	}
	return false
}
