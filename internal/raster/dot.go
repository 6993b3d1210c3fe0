package raster

import (
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/graphics"
)

// Limits on the dots that a canvas keeps.
const (
	mostDots     = 2048
	mostDotSpans = 256
)

// A dotCache remembers the spans of dots, since a tally or a scatter draws hundreds again in every frame.
type dotCache struct {
	spans map[dot][]span
	hits  int // since it was last emptied
	skips int // dots still to be drawn without it
}

func (d *dotCache) add(key dot, spans []span) {
	if len(d.spans) == mostDots {
		// Dots that move are never met again, and keeping them takes half as long as drawing them.
		if d.hits < mostDots/10 {
			d.skips = 10 * mostDots
		}
		d.hits = 0
		clear(d.spans)
	}
	if len(spans) <= mostDotSpans {
		d.spans[key] = slices.Clone(spans)
	}
}

// A dot is a disc or a ring, with all that settles its pixels.
type dot struct {
	circles   [2]circle
	width     vg.Length // 0 for a fill
	transform graphics.Matrix
}

// A circle is three parts of a path: a move, an arc and a close.
type circle struct {
	from, centre vg.Point
	radius       vg.Length
	start, angle float64
}

func circlesOf(path vg.Path) (circles [2]circle, ok bool) {
	const parts = 3
	for i := 0; i < len(circles) && len(path) >= parts; i, path = i+1, path[parts:] {
		move, arc := &path[0], &path[1]
		if move.Type != vg.MoveComp || arc.Type != vg.ArcComp || path[2].Type != vg.CloseComp {
			break
		}
		circles[i] = circle{from: move.Pos, centre: arc.Pos, radius: arc.Radius, start: arc.Start, angle: arc.Angle}
	}
	return circles, len(path) == 0
}

// scan returns the spans of what add gives the scanner for a path.
func (c *Canvas) scan(path vg.Path, width vg.Length, add func()) []span {
	circles, isDot := circlesOf(path)
	c.dots.skips = max(c.dots.skips-1, 0)
	if !isDot || width > 0 && len(c.Dashes) > 0 || c.dots.skips > 0 {
		add()
		return c.scanner.sweep()
	}
	key := dot{circles: circles, width: width, transform: c.Transform}
	if spans, known := c.dots.spans[key]; known {
		c.dots.hits++
		return spans
	}
	add()
	spans := c.scanner.sweep()
	c.dots.add(key, spans)
	return spans
}
