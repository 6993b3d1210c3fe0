package kit

import (
	"math"
)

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
	if mixed := m.Share*to + (1-m.Share)*value(m.Step-1); !math.IsNaN(mixed) {
		return mixed
	}
	return to
}
