// Package graphics has what the raster and vector canvases share.
package graphics

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot/vg"
)

// State is how the next mark is drawn.
type State struct {
	Transform  Matrix
	Ink        color.NRGBA
	Width      vg.Length
	Dashes     []vg.Length
	DashOffset vg.Length
}

// A Stack implements the methods of vg.Canvas that draw nothing.
type Stack struct {
	State
	saved []State
}

// NewStack starts as vg.Initialize does, with a solid black line of 1 pt.
func NewStack(transform Matrix) Stack {
	return Stack{State: State{Transform: transform, Ink: InkOf(nil), Width: 1}}
}

// InkOf converts a colour. As in gonum/plot, nil is black.
func InkOf(c color.Color) color.NRGBA {
	if c == nil {
		return color.NRGBA{A: 255}
	}
	return color.NRGBAModel.Convert(c).(color.NRGBA)
}

// SetColor implements vg.Canvas.
func (s *Stack) SetColor(c color.Color) { s.Ink = InkOf(c) }

// SetLineWidth implements vg.Canvas.
func (s *Stack) SetLineWidth(width vg.Length) { s.Width = width }

// SetLineDash implements vg.Canvas.
func (s *Stack) SetLineDash(dashes []vg.Length, offset vg.Length) {
	s.Dashes, s.DashOffset = slices.Clone(dashes), offset
}

// Rotate implements vg.Canvas.
func (s *Stack) Rotate(radians float64) { s.Transform = rotation(radians).Then(s.Transform) }

// Translate implements vg.Canvas.
func (s *Stack) Translate(by vg.Point) { s.Transform = Translation(by).Then(s.Transform) }

// Scale implements vg.Canvas.
func (s *Stack) Scale(x, y float64) { s.Transform = Scaling(x, y).Then(s.Transform) }

// Push implements vg.Canvas.
func (s *Stack) Push() { s.saved = append(s.saved, s.State) }

// Pop implements vg.Canvas.
func (s *Stack) Pop() {
	last := len(s.saved) - 1
	s.State, s.saved = s.saved[last], s.saved[:last]
}
