package chart

import (
	"math"
	"slices"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// Zooms divides an animation's steps where an axis zooms out, which it does only a few times.
type Zooms struct {
	starts []int // of the steps that share a span
	steps  int
}

const mostZooms = 2

// NewZooms divides the steps by the size that each needs. The first span fits
// the opening steps, and each other is larger by one ratio: growth or less, if
// two zooms are enough for that.
func NewZooms(sizes []float64, opening int, growth float64) Zooms {
	const worthAZoom = 1.35
	z := noZooms(len(sizes))
	first, last := slices.Max(sizes[:min(opening+1, len(sizes))]), slices.Max(sizes)
	if !(last > worthAZoom*first && first > 0) {
		return z
	}
	growths := min(mostZooms, math.Ceil(math.Log(last/first)/math.Log(growth)))
	for n := range int(growths) {
		level := first * math.Pow(last/first, float64(n)/growths)
		start := slices.IndexFunc(sizes, func(size float64) bool { return size > level })
		if start > z.starts[len(z.starts)-1] {
			z.starts = append(z.starts, start)
		}
	}
	return z
}

func noZooms(steps int) Zooms { return Zooms{starts: []int{0}, steps: steps} }

// Spans returns a span for each step, given that of the steps from one zoom to the next.
func (z Zooms) Spans(between func(first, last int) layout.Span) []layout.Span {
	spans := make([]layout.Span, 0, z.steps)
	for n, start := range z.starts {
		end := z.steps
		if n+1 < len(z.starts) {
			end = z.starts[n+1]
		}
		spans = append(spans, slices.Repeat([]layout.Span{between(start, end-1)}, end-start)...)
	}
	return spans
}

// Growing returns spans that hold all that is needed up to the next zoom.
func (z Zooms) Growing(needed []layout.Span) []layout.Span {
	return z.Spans(func(_, last int) layout.Span { return pen.UnionOf(needed[:last+1]) })
}

// zoomSteps returns the steps at which an axis of the scene changes, if it does so only a few times.
func zoomSteps(p *Plan, scene *layout.Scene) (steps []int) {
	axes := []layout.Axis{scene.X}
	for _, pane := range scene.Panes {
		axes = append(axes, pane.Y)
	}
	for _, axis := range axes {
		var changes []int
		for step := 1; step < len(axis.Spans) && !axis.Follows; step++ {
			if axis.Spans[step] != axis.Spans[step-1] {
				changes = append(changes, step)
			}
		}
		if len(changes) > mostZooms || p.Axes == Follow {
			return nil // it follows the data, and its ticks say so
		}
		steps = append(steps, changes...)
	}
	return steps
}
