// Package pace has the stages of a figure's animation, on which its glides and its timing must agree.
package pace

const (
	// FirstSteps is the last step that stays long enough to be read.
	FirstSteps = 3
	// SlowSteps is the last step that is slow enough to follow one by one. Up to it, marks glide.
	SlowSteps = 12
)
