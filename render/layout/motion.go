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

// A rest is pictures in which labels stand still. They move in those before it.
type rest struct {
	first, last int // indices of moments
}

// rests divides a cell's moments. Each early step is a rest. The later ones make
// ever longer rests, which leave out the steps where an axis changes stage. The
// last step, which is held, has a rest of its own.
func rests(moments []moment, axesChange func(step int) bool) []rest {
	const (
		growth    = 0.55 // of a rest's length, over its first step
		usualMove = 8    // steps
		longMove  = 16   // an axis that changes for longer than this follows the data
		leastRest = 4
	)
	var all []rest
	at := 0
	for ; at < len(moments) && (moments[at].step <= ridingSteps || len(moments) == 1); at++ {
		if !moments[at].isGlide() {
			all = append(all, rest{first: at, last: at})
		}
	}
	end := len(moments) - 1
	changing := func(from int) (steps int) {
		for from+steps < end && steps <= longMove && axesChange(moments[from+steps].step) {
			steps++
		}
		return steps
	}
	for at <= end {
		move := changing(at)
		follows := move > longMove
		if move == 0 || follows {
			move = min(usualMove, moments[at].step/4)
		}
		first := at + move
		last := min(first+int(growth*float64(moments[at].step)), end-usualMove)
		for next := first + 1; next <= last && !follows; next++ {
			if axesChange(moments[next].step) {
				last = next - 1
			}
		}
		if end-first < usualMove+leastRest {
			first, last = end, end
		}
		all, at = append(all, rest{first: first, last: last}), last+1
	}
	return all
}
