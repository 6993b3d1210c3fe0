package frames

import "math"

// A timing is an animation's pictures, and their delays on its format's clock.
type timing struct {
	pictures  []picture
	ticks     []int   // for each picture
	perSecond float64 // ticks
	encoded   int     // frames of video, where each tick is one
}

// inTicks rounds delays to a clock's ticks. Each rounding is carried into the
// next delay, so the total stays right.
func inTicks(pictures []picture, seconds []float64, perSecond float64) timing {
	ticks := make([]int, len(seconds))
	var elapsed float64
	var counted int
	for i, delay := range seconds {
		elapsed += delay * perSecond
		// The nudge keeps float error from tipping a delay that ends on half a tick.
		ticks[i] = int(math.Round(elapsed+1e-6)) - counted
		counted += ticks[i]
	}
	return timing{pictures: pictures, ticks: ticks, perSecond: perSecond}
}

// framesBefore returns how many frames are complete after so many pictures.
func (t timing) framesBefore(pictures int) int {
	latest := t.pictures[pictures-1]
	if latest.gliding {
		return latest.frame
	}
	return latest.frame + 1
}
