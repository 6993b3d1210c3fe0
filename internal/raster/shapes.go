package raster

import (
	"math"
	"math/bits"
	"slices"

	"gonum.org/v1/plot/vg"
)

// A shape is a path that has been scanned.
type shape struct {
	spans      []span
	rectangles []extremes // that it fills
}

// extremes are the least and greatest corners of a rectangle.
type extremes struct{ low, high point }

// A shapeCache remembers shapes that recur, as a prior, a tally or a scatter does in every frame.
type shapeCache struct {
	known map[fingerprint]*shape // nil if it was met only once, as all that moves is
	spans int
}

// scan returns what add gives the scanner for a path, which lasts until the next call. A fill has no width.
func (c *Canvas) scan(path vg.Path, width vg.Length, add func()) shape {
	const mostShapes, mostSpans = 8192, 1 << 17
	key := c.fingerprint(path, width)
	known, wasMet := c.shapes.known[key]
	if known != nil {
		return *known
	}
	c.rectangles = c.rectangles[:0]
	add()
	found := shape{spans: c.scanner.sweep(), rectangles: c.rectangles}
	if len(c.shapes.known) == mostShapes {
		clear(c.shapes.known)
		c.shapes.spans = 0
	}
	if wasMet && c.shapes.spans+len(found.spans) <= mostSpans {
		known = &shape{spans: slices.Clone(found.spans), rectangles: slices.Clone(found.rectangles)}
		c.shapes.spans += len(found.spans)
	}
	c.shapes.known[key] = known
	return found
}

// A fingerprint is a hash of all that settles a shape's pixels on one canvas.
type fingerprint uint64

func (f *fingerprint) add(values ...float64) {
	const salt, odd = 0xa0761d6478bd642f, 0x9e3779b97f4a7c15
	for _, v := range values {
		high, low := bits.Mul64(uint64(*f)^math.Float64bits(v)^salt, odd)
		*f = fingerprint(high ^ low)
	}
}

func (c *Canvas) fingerprint(path vg.Path, width vg.Length) (f fingerprint) {
	f.add(c.Transform[:]...)
	f.add(float64(width), float64(c.DashOffset), float64(len(c.Dashes)))
	for _, dash := range c.Dashes {
		f.add(float64(dash))
	}
	for i := range path {
		part := &path[i]
		f.add(float64(part.Type), float64(part.Pos.X), float64(part.Pos.Y))
		if part.Type == vg.ArcComp {
			f.add(float64(part.Radius), part.Start, part.Angle)
		}
		for _, control := range part.Control {
			f.add(float64(control.X), float64(control.Y))
		}
	}
	return f
}
