package main

import (
	"fmt"
	"image/color"
	"math/cmplx"
	"slices"
	"strings"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/recorder"

	"github.com/betaplot/betaplot/render"
	"github.com/betaplot/betaplot/render/typeset"
)

type label struct {
	text string
	ink  vg.Rectangle
}

// inspect returns what is wrong with a frame: a point that is NaN or off the
// sheet, a colour that the palette would lack, or text that overlaps text.
func inspect(sheet *render.Sheet, frame int) (faults []string) {
	var recording recorder.Canvas
	sheet.Draw(&recording, frame)

	// Points are complex numbers, so a transform is a turn and a shift.
	type transform struct{ turn, shift complex128 }
	now, saved := transform{turn: 1}, []transform(nil)
	place := func(p vg.Point, what string) vg.Point {
		z := now.turn*complex(float64(p.X), float64(p.Y)) + now.shift
		p = vg.Point{X: vg.Length(real(z)), Y: vg.Length(imag(z))}
		if extent := sheet.Size.Extent(); !(p.X >= 0 && p.Y >= 0 && p.X <= extent.X && p.Y <= extent.Y) {
			faults = append(faults, fmt.Sprintf("%s at %.1f is off the sheet", what, p))
		}
		return p
	}
	trace := func(path vg.Path) {
		for _, part := range path {
			place(part.Pos, "a path")
		}
	}
	var labels []label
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
			if ink := a.Color.(color.NRGBA); ink != sheet.Background && !slices.Contains(sheet.Inks, ink) {
				faults = append(faults, fmt.Sprint("undeclared ink ", ink))
			}
		case *recorder.Fill:
			trace(a.Path)
		case *recorder.Stroke:
			trace(a.Path)
		case *recorder.FillString:
			box := inkOf(sheet.Fonts, a)
			from, to := place(box.Min, a.String), place(box.Max, a.String)
			labels = append(labels, label{a.String, vg.Rectangle{
				Min: vg.Point{X: min(from.X, to.X), Y: min(from.Y, to.Y)}, Max: vg.Point{X: max(from.X, to.X), Y: max(from.Y, to.Y)},
			}})
		}
	}
	return append(faults, judge(labels)...)
}

// inkOf returns the box from the baseline's descenders to its capitals, less a
// sliver at each end where runs of one line meet.
func inkOf(fonts *typeset.Fonts, text *recorder.FillString) vg.Rectangle {
	size := text.Font.Size
	width, _, _ := fonts.Box(text.String, font.From(text.Font, size))
	return vg.Rectangle{Min: text.Point.Add(vg.Point{X: size / 50, Y: -0.2 * size}), Max: text.Point.Add(vg.Point{X: width - size/50, Y: 0.73 * size})}
}

func judge(labels []label) (faults []string) {
	for i, a := range labels {
		if strings.Contains(a.text, "NaN") || strings.Contains(a.text, "Inf") || strings.Contains(a.text, "{0}") {
			faults = append(faults, fmt.Sprintf("the text %q", a.text))
		}
		for _, b := range labels[:i] {
			if min(a.ink.Max.X, b.ink.Max.X) > max(a.ink.Min.X, b.ink.Min.X) && min(a.ink.Max.Y, b.ink.Max.Y) > max(a.ink.Min.Y, b.ink.Min.Y) {
				faults = append(faults, fmt.Sprintf("%q overlaps %q", a.text, b.text))
			}
		}
	}
	return faults
}
