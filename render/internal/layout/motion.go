package layout

// SlowSteps is the last step of an animation that is slow enough to follow one
// by one. Up to it, marks glide.
const SlowSteps = 12

// ridingSteps is the last step at which marks still move too far for labels to wait for them.
const ridingSteps = 36

// glidesBefore returns how many pictures lie between a step and the one before.
func glidesBefore(step int) int {
	const slowest, manyGlides, fewGlides = 5, 9, 5
	switch {
	case step < 1 || step > SlowSteps:
		return 0
	case step <= slowest:
		return manyGlides
	}
	return fewGlides
}

// A moment is a picture: a step, or a share of the way to it from the step before.
type moment struct {
	step  int
	share float64
}

func atStep(step int) moment { return moment{step: step, share: 1} }

func (m moment) isGlide() bool { return m.share < 1 }

func (a Axis) during(m moment) Span {
	if !m.isGlide() || a.At(m.step-1) == a.At(m.step) {
		return a.At(m.step)
	}
	return Between(a.At(m.step-1), a.At(m.step), m.share)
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
