package layout

import (
	"math"

	"github.com/betaplot/betaplot/internal/pace"
)

// SlowSteps is the last step of an animation that is slow enough to follow one
// by one. Up to it, marks glide.
const SlowSteps = pace.SlowSteps

// ridingSteps is the last step at which marks still move too far for labels to wait for them.
const ridingSteps = 36

// glidesBefore returns how many pictures lie between a step and the one before.
func glidesBefore(step int) int {
	const manyGlides, fewGlides = 9, 5
	switch {
	case step < 1 || step > SlowSteps:
		return 0
	case step <= pace.FirstSteps:
		return manyGlides
	}
	return fewGlides
}

// A Moment is a picture: a step, or a share of the way to it from the step before.
type Moment struct {
	Step  int
	Share float64 // 1 at the step itself
}

// AtStep returns the moment of a step itself.
func AtStep(step int) Moment { return Moment{Step: step, Share: 1} }

// IsGlide reports whether the moment lies between two steps.
func (m Moment) IsGlide() bool { return m.Share < 1 && m.Step > 0 }

// Mix returns a value on its way from the step before. One that is new is there at once.
func (m Moment) Mix(value func(step int) float64) float64 {
	to := value(m.Step)
	if !m.IsGlide() {
		return to
	}
	return m.mix(value(m.Step-1), to)
}

func (m Moment) mix(from, to float64) float64 {
	if mixed := m.Share*to + (1-m.Share)*from; !math.IsNaN(mixed) {
		return mixed
	}
	return to
}
func (a Axis) during(m Moment) Span {
	if !m.IsGlide() || a.At(m.Step-1) == a.At(m.Step) {
		return a.At(m.Step)
	}
	return Between(a.At(m.Step-1), a.At(m.Step), m.Share)
}

// Ease turns a share of the time into a share of the way, gently at both ends.
func Ease(time float64) float64 { return time * time * (3 - 2*time) }

// Between returns the span a share of the way from one to another, such that
// every value moves across the picture at an even speed.
func Between(from, to Span, share float64) Span {
	width := 1 / ((1-share)/from.Width() + share/to.Width())
	low := width * ((1-share)*from.Min/from.Width() + share*to.Min/to.Width())
	return Span{Min: low, Max: low + width}
}
