package main

import (
	"fmt"
	"image/color"
	"math/cmplx"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"

	"github.com/betaplot/betaplot/internal/typeset"
	"github.com/betaplot/betaplot/render"
)

type label struct {
	text  string
	color color.NRGBA
	size  vg.Length
	ink   vg.Rectangle
}

// A picture is what one drawing put on a canvas.
type picture struct {
	labels          []label
	strokes         [][2]vg.Point        // but for grid lines
	markers, arrows map[color.NRGBA]bool // by colour
	markerPlaces    []vg.Point
	faults          []string // points that are NaN or off the sheet, and undeclared colours
}

// inspect returns what is wrong with a frame.
func inspect(sheet *render.Sheet, frame int) []string {
	return capture(sheet, func(c vg.Canvas) { sheet.Draw(c, frame) }).judge()
}

func capture(sheet *render.Sheet, drawing func(vg.Canvas)) picture {
	var recording measuring
	drawing(&recording)
	seen := picture{markers: map[color.NRGBA]bool{}, arrows: map[color.NRGBA]bool{}}

	// Points are complex numbers, so a transform is a turn and a shift.
	type transform struct{ turn, shift complex128 }
	now, saved := transform{turn: 1}, []transform(nil)
	place := func(p vg.Point, what string) vg.Point {
		z := now.turn*complex(float64(p.X), float64(p.Y)) + now.shift
		p = vg.Point{X: vg.Length(real(z)), Y: vg.Length(imag(z))}
		if extent := sheet.Size.Extent(); !(p.X >= 0 && p.Y >= 0 && p.X <= extent.X && p.Y <= extent.Y) {
			seen.faults = append(seen.faults, fmt.Sprintf("%s at %.1f is off the sheet", what, p))
		}
		return p
	}
	var ink color.NRGBA
	for _, action := range recording.Actions {
		switch a := action.(type) {
		case *recorder.Push:
			saved = append(saved, now)
		case *recorder.Pop:
			now, saved = saved[len(saved)-1], saved[:len(saved)-1]
		case *recorder.Translate:
			now.shift += now.turn * complex(float64(a.Point.X), float64(a.Point.Y))
		case *recorder.Rotate:
			now.turn *= cmplx.Rect(1, a.Angle)
		case *recorder.SetColor:
			if ink = a.Color.(color.NRGBA); ink != sheet.Background && !slices.Contains(sheet.Inks, ink) {
				seen.faults = append(seen.faults, fmt.Sprint("undeclared ink ", ink))
			}
		case *recorder.Fill:
			for _, part := range a.Path {
				place(part.Pos, "a fill")
			}
			if isMarker(a.Path) && isNotched(a.Path) {
				seen.arrows[ink] = true
			} else if isMarker(a.Path) {
				seen.markers[ink] = true
				seen.markerPlaces = append(seen.markerPlaces, a.Path[0].Pos)
			}
		case *recorder.Stroke:
			isGrid := slices.ContainsFunc([]render.Theme{render.Light(), render.Dark(), render.Print()},
				func(t render.Theme) bool { return t.Grid == ink })
			for i := 1; i < len(a.Path) && !isGrid; i++ {
				from, to := place(a.Path[i-1].Pos, "a line"), place(a.Path[i].Pos, "a line")
				seen.strokes = append(seen.strokes, [2]vg.Point{from, to})
			}
		case *recorder.FillString:
			box := inkOf(a, recording.widths[len(seen.labels)])
			from, to := place(box.Min, a.String), place(box.Max, a.String)
			seen.labels = append(seen.labels, label{text: a.String, color: ink, size: a.Font.Size, ink: vg.Rectangle{
				Min: vg.Point{X: min(from.X, to.X), Y: min(from.Y, to.Y)},
				Max: vg.Point{X: max(from.X, to.X), Y: max(from.Y, to.Y)},
			}})
		}
	}
	return seen
}

// isMarker reports whether a path is a dot, or a polygon of three or four corners with no level or upright box.
func isMarker(path vg.Path) bool {
	if len(path) > 1 && path[1].Type == vg.ArcComp {
		return true
	}
	return len(path) >= 4 && len(path) <= 5 && path[1].Pos.X != path[2].Pos.X && path[1].Pos.Y != path[2].Pos.Y
}

// isNotched reports whether a polygon turns both ways, as an arrow does.
func isNotched(path vg.Path) bool {
	corners := path[:len(path)-1]
	var left, right bool
	for i := 0; i < len(corners) && corners[1].Type != vg.ArcComp; i++ {
		a, b, c := corners[i].Pos, corners[(i+1)%len(corners)].Pos, corners[(i+2)%len(corners)].Pos
		turn := (b.X-a.X)*(c.Y-b.Y) - (b.Y-a.Y)*(c.X-b.X)
		left, right = left || turn > 0, right || turn < 0
	}
	return left && right
}

// inkOf returns the box from the baseline's descenders to its capitals, less a
// sliver at each end where runs of one line meet.
func inkOf(text *recorder.FillString, width vg.Length) vg.Rectangle {
	size := text.Font.Size
	if isAccent(text.String) {
		return vg.Rectangle{
			Min: text.Point.Add(vg.Point{Y: 0.59 * size}), Max: text.Point.Add(vg.Point{X: width, Y: 0.76 * size}),
		}
	}
	return vg.Rectangle{
		Min: text.Point.Add(vg.Point{X: size / 50, Y: -0.2 * size}),
		Max: text.Point.Add(vg.Point{X: width - size/50, Y: 0.73 * size}),
	}
}

func isAccent(text string) bool { return text == "ˆ" || text == "˜" || text == "¯" }

// measuring is a recorder that also keeps the width of each text.
type measuring struct {
	recorder.Canvas
	widths []vg.Length
}

func (m *measuring) FillString(face font.Face, at vg.Point, text string) {
	var ems float64
	for _, char := range text {
		ems += typeset.Advance(face.Face, char)
	}
	m.widths = append(m.widths, vg.Length(ems)*face.Font.Size)
	m.Canvas.FillString(face, at, text)
}

// judge adds to the faults any text that is broken, or that touches other text or a line.
func (p picture) judge() []string {
	faults := p.faults
	for i, a := range p.labels {
		if strings.Contains(a.text, "NaN") || strings.Contains(a.text, "Inf") || strings.ContainsAny(a.text, "{|") {
			faults = append(faults, fmt.Sprintf("the text %q", a.text))
		}
		others := p.labels[:i]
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
func (p picture) jumps(before picture, ems vg.Length) (faults []string) {
	for _, now := range p.labels {
		isSame := func(other label) bool { return other.text == now.text && other.color == now.color }
		isNear := func(other label) bool {
			way := now.ink.Min.Sub(other.ink.Min)
			return isSame(other) && (way.Dot(way) < ems*ems*now.size*now.size || p.hasMarkerMoved(before, way, now.size))
		}
		isWord := len(strings.FieldsFunc(now.text, func(c rune) bool { return !unicode.IsLetter(c) })) > 0 &&
			utf8.RuneCountInString(now.text) > 2 && !strings.ContainsAny(now.text, "0123456789")
		if isWord && slices.ContainsFunc(before.labels, isSame) && !slices.ContainsFunc(before.labels, isNear) {
			faults = append(faults, fmt.Sprintf("%q jumps", now.text))
		}
	}
	return faults
}

// hasMarkerMoved reports whether some marker has gone about a given way.
func (p picture) hasMarkerMoved(before picture, way vg.Point, em vg.Length) bool {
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
