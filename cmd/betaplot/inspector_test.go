package main

import (
	"fmt"
	"image"
	"image/color"
	"math/cmplx"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/drawn"
	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/internal/typeset"
	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/render"
)

// An inspector is a canvas that notes in a picture what is drawn, and for which mark or label.
type inspector struct {
	*picture
	now   transform
	saved []transform
	ink   color.NRGBA

	mark  *seenMark // what is being drawn, if it is either
	label *seenLabel
	text  *seenText // that the next run of letters continues
}

// A transform is a turn and a shift of points, which are complex numbers here.
type transform struct{ turn, shift complex128 }

// A rasterInspector has pixels, to which lines snap.
type rasterInspector struct{ *inspector }

func (r rasterInspector) DPI() float64 { return r.sheet.Size.Resolution() }

// capture returns one of the pictures that lead to a frame, of which the last is the frame itself.
func (c *sweptCall) capture(frame, glide int) *picture {
	seconds, description := c.sheet.Stay(frame, glide)
	isFrame := glide == c.sheet.Glides(frame)
	if isFrame {
		description = c.sheet.Describe(frame)
	}
	in := &inspector{now: transform{turn: 1}, picture: &picture{
		sweptCall: c, frame: frame, isFrame: isFrame, isGlide: !isFrame && seconds == 0, description: description,
		markers: map[color.NRGBA]bool{}, arrows: map[color.NRGBA]bool{},
	}}
	var canvas vg.Canvas = in
	if c.hasPixels() {
		canvas = rasterInspector{in}
	}
	c.sheet.DrawBackdrop(canvas)
	c.sheet.DrawGlide(canvas, frame, glide)
	return in.picture
}

func (in *inspector) BeginMark(facts drawn.Mark) {
	in.mark = &seenMark{Mark: facts}
	if facts.InLegend {
		in.legend = append(in.legend, in.mark)
	} else if facts.Area >= 0 { // the strip of flips is in no panel
		in.marks = append(in.marks, in.mark)
	}
}

func (in *inspector) BeginLabel(facts drawn.Label) {
	facts.Name, facts.Value = typeset.Plain(facts.Name), typeset.Plain(facts.Value)
	in.label = &seenLabel{Label: facts}
	in.labels = append(in.labels, in.label)
}

func (in *inspector) End() { in.mark, in.label = nil, nil }

func (in *inspector) Sampling(p pen.Pen, h pen.Hump, over pen.Span) {
	if in.mark != nil {
		in.mark.curves = append(in.mark.curves, &seenCurve{Hump: h, pen: p, over: over})
	}
}

func (in *inspector) Push() { in.saved = append(in.saved, in.now) }

func (in *inspector) Pop() { in.now, in.saved = in.saved[len(in.saved)-1], in.saved[:len(in.saved)-1] }

func (in *inspector) Translate(by vg.Point) {
	in.now.shift += in.now.turn * complex(float64(by.X), float64(by.Y))
}

func (in *inspector) Rotate(angle float64) { in.now.turn *= cmplx.Rect(1, angle) }

// Figures neither scale nor draw images, and no check minds the style of a line.
func (*inspector) Scale(_, _ float64)                  {}
func (*inspector) DrawImage(vg.Rectangle, image.Image) {}
func (*inspector) SetLineWidth(vg.Length)              {}
func (*inspector) SetLineDash([]vg.Length, vg.Length)  {}

// place returns where on the sheet a point lands.
func (in *inspector) place(p vg.Point, what string) vg.Point {
	z := in.now.turn*complex(float64(p.X), float64(p.Y)) + in.now.shift
	p = vg.Point{X: vg.Length(real(z)), Y: vg.Length(imag(z))}
	if extent := in.sheet.Size.Extent(); !(p.X >= 0 && p.Y >= 0 && p.X <= extent.X && p.Y <= extent.Y) {
		in.strays = append(in.strays, fmt.Sprintf("%s at %.1f is off the sheet", what, p))
	}
	return p
}

func (in *inspector) corners(path vg.Path, what string) []vg.Point {
	corners := make([]vg.Point, 0, len(path))
	for _, part := range path {
		if part.Type != vg.CloseComp {
			corners = append(corners, in.place(part.Pos, what))
		}
	}
	return corners
}

// SetColor also ends a text, since each starts by setting its colour.
func (in *inspector) SetColor(ink color.Color) {
	in.ink, in.text = ink.(color.NRGBA), nil
	if in.ink != in.sheet.Background && !slices.Contains(in.sheet.Inks, in.ink) {
		in.strays = append(in.strays, fmt.Sprint("undeclared ink ", ink))
	}
}

func (in *inspector) Fill(path vg.Path) {
	corners, mark := in.corners(path, "a fill"), in.mark
	if mark == nil {
		mark = &seenMark{}
	}
	const widestMarker = 1.0 / 12 // of the sheet; a sloping area has a marker's corners too
	isSmall := boundsOf(corners).Size().X < widestMarker*in.sheet.Size.Extent().X
	switch curve := mark.lastCurve(); {
	case in.ink.A < 255 && curve != nil || !isMarker(path) || !isSmall:
		mark.fills = append(mark.fills, corners)
		if curve != nil {
			curve.fill = append(curve.fill, segmentsOf(corners, true)...)
		}
	case isNotched(path):
		in.arrows[in.ink] = true
		mark.arrows = append(mark.arrows, centreOf(path, corners))
	default:
		in.markers[in.ink] = true
		in.markerPlaces = append(in.markerPlaces, path[0].Pos)
		mark.markers = append(mark.markers, centreOf(path, corners))
	}
}

var gridInks = []color.NRGBA{render.Light().Grid, render.Dark().Grid, render.Print().Grid}

func (in *inspector) Stroke(path vg.Path) {
	if slices.Contains(gridInks, in.ink) {
		return
	}
	line := segmentsOf(in.corners(path, "a line"), false)
	in.strokes = append(in.strokes, line...)
	if in.label != nil {
		in.label.leader = append(in.label.leader, line...)
	}
	if in.mark != nil {
		in.mark.strokes = append(in.mark.strokes, line...)
		if curve := in.mark.lastCurve(); curve != nil {
			curve.line = append(curve.line, line...)
		}
	}
}

func (in *inspector) FillString(face font.Face, at vg.Point, letters string) {
	var ems float64
	for _, char := range letters {
		ems += typeset.Advance(face.Face, char)
	}
	size := face.Font.Size
	box := inkOf(letters, at, size, vg.Length(ems)*size)
	box = boundsOf([]vg.Point{in.place(box.Min, letters), in.place(box.Max, letters)})
	in.runs = append(in.runs, textRun{text: letters, color: in.ink, size: size, ink: box})
	if in.label != nil {
		in.label.boxes, in.label.em = append(in.label.boxes, box), max(in.label.em, size)
	}
	if in.text == nil {
		in.text = &seenText{box: box, baseline: at.Y, isOfLabel: in.label != nil}
		in.texts = append(in.texts, in.text)
	}
	switch rise := at.Y - in.text.baseline; {
	case rise > 0: // an exponent, which arrives as plain digits
		if exponent, err := strconv.ParseInt(strings.Replace(letters, "−", "-", 1), 10, 64); err == nil {
			letters = strings.TrimPrefix(words.PowerOfTen(exponent), "10")
		}
	case rise < -size:
		letters, in.text.baseline = " "+letters, at.Y
	}
	in.text.text += typeset.Plain(letters)
}

// centreOf returns the point that a marker stands for.
func centreOf(path vg.Path, corners []vg.Point) vg.Point {
	if path[1].Type == vg.ArcComp {
		return corners[1]
	}
	box := boundsOf(corners)
	return box.Min.Add(box.Max).Scale(0.5)
}

// isMarker reports whether a path is a dot, a small square, or a polygon of three or four corners that is no box.
func isMarker(path vg.Path) bool {
	if len(path) > 1 && path[1].Type == vg.ArcComp {
		return true
	}
	// A square marker starts at its upper right corner, and a box at its lower left.
	if len(path) == 5 && path[0].Pos.Y == path[1].Pos.Y && path[0].Pos.X > path[1].Pos.X && path[1].Pos.Y > path[2].Pos.Y {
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
func inkOf(text string, at vg.Point, size, width vg.Length) vg.Rectangle {
	if isAccent(text) {
		return vg.Rectangle{Min: at.Add(vg.Point{Y: 0.59 * size}), Max: at.Add(vg.Point{X: width, Y: 0.76 * size})}
	}
	return vg.Rectangle{
		Min: at.Add(vg.Point{X: size / 50, Y: -0.2 * size}),
		Max: at.Add(vg.Point{X: width - size/50, Y: 0.73 * size}),
	}
}

func isAccent(text string) bool { return text == "ˆ" || text == "˜" || text == "¯" }
