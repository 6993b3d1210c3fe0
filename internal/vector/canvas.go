package vector

import (
	"cmp"
	"errors"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/graphics"
)

var errRange = errors.New("vector: a coordinate or size is not finite, or is far off the page")

// A device writes marks in one format. They reach it checked and in page
// coordinates, so it needs no transforms and no stack.
type device interface {
	fill(shape []segment, ink color.NRGBA)
	stroke(shape []segment, ink color.NRGBA, p pen)
	text(r run, ink color.NRGBA)
	image(p picture) error
}

// A pen is the style of a stroke, in points on the page.
type pen struct {
	width  float64
	dashes []float64 // empty for a solid line
	phase  float64
}

func (p pen) equal(q pen) bool {
	return p.width == q.width && p.phase == q.phase && slices.Equal(p.dashes, q.dashes)
}

// A run is text in one font.
type run struct {
	text  string
	face  font.Face
	place graphics.Matrix // from em, with the origin on the baseline, to the page
	align text.XAlignment // left, except in PGF
}

// canvas is the vg.Canvas of every format.
type canvas struct {
	graphics.Stack
	device device
	tracer tracer
	err    error
}

func newCanvas(d device) *canvas {
	return &canvas{device: d, Stack: graphics.NewStack(graphics.Scaling(1, 1))}
}

func (c *canvas) fail(err error) { c.err = cmp.Or(c.err, err) }

func (c *canvas) Fill(path vg.Path) {
	if shape := c.trace(path); c.visible() && len(shape) > 1 {
		c.device.fill(shape, c.Ink)
	}
}

func (c *canvas) Stroke(path vg.Path) {
	if shape, p := c.trace(path), c.pen(); c.visible() && len(shape) > 1 && p.width > 0 {
		c.device.stroke(shape, c.Ink, p)
	}
}

func (c *canvas) FillString(face font.Face, at vg.Point, s string) {
	c.fillText(face, at, text.XLeft, s)
}

func (c *canvas) fillText(face font.Face, at vg.Point, align text.XAlignment, s string) {
	size := float64(face.Font.Size)
	place := graphics.Scaling(size, size).Then(graphics.Translation(at)).Then(c.Transform)
	c.check(place[:]...)
	if c.visible() && size > 0 && s != "" {
		c.device.text(run{text: s, face: face, place: place, align: align}, c.Ink)
	}
}

func (c *canvas) visible() bool { return c.err == nil && c.Ink.A > 0 }

func (c *canvas) check(lengths ...float64) {
	for _, length := range lengths {
		if !(math.Abs(length) <= maxLength) {
			c.fail(errRange)
		}
	}
}

func (c *canvas) trace(path vg.Path) []segment {
	shape, err := c.tracer.trace(path, c.Transform.Then(graphics.Scaling(unitsPerPoint, unitsPerPoint)))
	c.fail(err)
	return shape
}

// pen does not follow Scale, as in vgimg. plotter.Field counts on that.
func (c *canvas) pen() pen {
	p := pen{width: float64(c.Width), phase: float64(c.DashOffset)}
	for _, dash := range c.Dashes {
		p.dashes = append(p.dashes, max(0, float64(dash)))
	}
	c.check(p.width, p.phase)
	c.check(p.dashes...)
	// PDF forbids a pattern whose lengths are all written as zero.
	if !slices.ContainsFunc(p.dashes, func(dash float64) bool { return dash*unitsPerPoint >= 1 }) {
		p.dashes, p.phase = nil, 0
	}
	return p
}
