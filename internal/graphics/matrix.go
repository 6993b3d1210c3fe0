package graphics

import (
	"math"

	"gonum.org/v1/plot/vg"
)

// A Matrix takes (x, y) to (m[0]x + m[2]y + m[4], m[1]x + m[3]y + m[5]), as in PDF, SVG and PGF.
type Matrix [6]float64

// Scaling stretches the axes.
func Scaling(x, y float64) Matrix { return Matrix{x, 0, 0, y, 0, 0} }

// Translation moves the origin.
func Translation(by vg.Point) Matrix { return Matrix{1, 0, 0, 1, float64(by.X), float64(by.Y)} }

func rotation(angle float64) Matrix {
	sin, cos := math.Sincos(angle)
	return Matrix{cos, sin, -sin, cos, 0, 0}
}

// Then returns the transform that applies m and then n.
func (m Matrix) Then(n Matrix) Matrix {
	x, y := n.Apply(m[4], m[5])
	return Matrix{
		m[0]*n[0] + m[1]*n[2], m[0]*n[1] + m[1]*n[3],
		m[2]*n[0] + m[3]*n[2], m[2]*n[1] + m[3]*n[3],
		x, y,
	}
}

// Apply transforms a point.
func (m *Matrix) Apply(x, y float64) (float64, float64) {
	return m[4] + m[0]*x + m[2]*y, m[5] + m[1]*x + m[3]*y
}

// MeanScale returns the square root of the factor by which areas grow.
func (m Matrix) MeanScale() float64 { return math.Sqrt(math.Abs(m[0]*m[3] - m[1]*m[2])) }
