package sample

import (
	"math"
	"slices"
)

// AnimationSteps returns every step up to last if there are at most 501, and
// otherwise about 300 that are dense at the start.
func (s Sample) AnimationSteps(last int) []int {
	if all, ok := s.Steps(last, 501); ok {
		return all
	}
	return s.LogSteps(last, 301)
}

// PanelSteps returns every step up to last if there are at most ten, and
// otherwise up to nine, at round numbers of flips.
func (s Sample) PanelSteps(last int) []int {
	if all, ok := s.Steps(last, 10); ok {
		return all
	}
	return s.roundSteps(last, 9)
}

// OverlaySteps is like PanelSteps, for the six curves that one pair of axes can keep apart.
func (s Sample) OverlaySteps(last int) []int {
	if all, ok := s.Steps(last, 6); ok {
		return all
	}
	return s.roundSteps(last, 6)
}

func (s Sample) roundSteps(last, count int) []int {
	steps := s.LogSteps(last, count)
	for i := 1; i < len(steps)-1; i++ {
		place := math.Pow10(int(math.Log10(float64(steps[i]))))
		steps[i] = min(last, int(math.Round(float64(steps[i])/place)*place))
	}
	return slices.Compact(s.Floor(steps))
}

// LogSteps returns at most count steps, and at least two: 0, and from the first
// batch to last as evenly on a log scale as the batches allow. A last that is
// outside the sample stands for its nearer end.
func (s Sample) LogSteps(last, count int) []int {
	last, count = min(max(last, 0), s.Len()), max(count, 2)
	spaced := func(stride int) []int {
		steps := []int{0, min(stride, last)}
		for left := count - 2; left > 0 && steps[len(steps)-1] < last; left-- {
			from := steps[len(steps)-1]
			next := math.Round(float64(from) * math.Pow(float64(last)/float64(from), 1/float64(left)))
			steps = append(steps, min(last, max(from+stride, int(next))))
		}
		steps[len(steps)-1] = last
		return slices.Compact(s.Floor(steps))
	}
	steps := spaced(1)
	if len(steps) > 1 && steps[1] > 1 {
		return spaced(steps[1])
	}
	return steps
}
