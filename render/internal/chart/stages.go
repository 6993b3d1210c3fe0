package chart

import (
	"math"
	"slices"

	"github.com/betaplot/betaplot/internal/pen"
	"github.com/betaplot/betaplot/render/internal/layout"
)

// Stages divides an animation into a few runs of steps, each with one span of an axis.
type Stages struct {
	starts []int // of each stage
	steps  int
}

// mostGrowths is how often an axis may change.
const mostGrowths = 3

// NewStages divides the steps by the size that each needs. The first stage fits
// the opening steps, and each other is larger by one ratio: growth or less, if
// three growths are enough for that.
func NewStages(sizes []float64, opening int, growth float64) Stages {
	const worthAStage = 1.35
	s := Stages{starts: []int{0}, steps: len(sizes)}
	first, last := slices.Max(sizes[:min(opening+1, len(sizes))]), slices.Max(sizes)
	if !(last > worthAStage*first && first > 0) {
		return s
	}
	growths := min(mostGrowths, math.Ceil(math.Log(last/first)/math.Log(growth)))
	for n := range int(growths) {
		level := first * math.Pow(last/first, float64(n)/growths)
		start := slices.IndexFunc(sizes, func(size float64) bool { return size > level })
		if start > s.starts[len(s.starts)-1] {
			s.starts = append(s.starts, start)
		}
	}
	return s
}

// oneStage returns the stages of an axis that never changes.
func oneStage(steps int) Stages { return Stages{starts: []int{0}, steps: steps} }

// Spans returns a span for each step, given that of each stage. The change to a
// stage is eased over the steps that lead to it, or the glide of a slow step.
func (s Stages) Spans(ofStage func(first, last int) layout.Span) []layout.Span {
	const longestChange = 14 // steps
	spans := make([]layout.Span, 0, s.steps)
	for n, start := range s.starts {
		end := s.steps
		if n+1 < len(s.starts) {
			end = s.starts[n+1]
		}
		span := ofStage(start, end-1)
		if n > 0 {
			from := max(start-min(longestChange, start/3), layout.SlowSteps, s.starts[n-1])
			for step := from + 1; step < start; step++ {
				spans[step] = layout.Between(spans[from], span, layout.Ease(float64(step-from)/float64(start-from)))
			}
		}
		spans = append(spans, slices.Repeat([]layout.Span{span}, end-start)...)
	}
	return spans
}

// Growing returns spans that hold all that is needed up to the end of their stage.
func (s Stages) Growing(needed []layout.Span) []layout.Span {
	return s.Spans(func(_, last int) layout.Span { return pen.UnionOf(needed[:last+1]) })
}
