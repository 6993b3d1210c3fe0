package frames

import (
	"math"
	"time"

	"gonum.org/v1/gonum/floats"
)

// Pace is the timing of an animation.
//
// With neither FPS nor Duration, a [Story] starts slowly and speeds up. Any other
// source plays evenly for about 6 s, at 2 to 25 frames a second.
type Pace struct {
	FPS      float64       // an even pace
	Duration time.Duration // the time to the last frame: the default pace, stretched or squeezed
	Plays    int           // 0 loops forever

	// Hold is how long the last frame stays, if that is longer than its turn.
	// For a story at its default pace, 0 means 2 s; see [NoHold].
	Hold time.Duration
}

// NoHold is the [Pace.Hold] that gives the last frame only its turn.
const NoHold = time.Nanosecond

const storyHold = 2 * time.Second

// A GIF counts delays in hundredths of a second and plays, less one, in 16 bits.
const (
	longestDelay = 655.35
	mostPlays    = 1 << 16
)

// A script is what the pace needs to know of a source.
type script struct {
	frames int
	story  bool
}

// turn returns the seconds for a frame at the default pace.
func (s script) turn(frame int) float64 {
	const shortest, longestEven, evenTotal = 0.04, 0.5, 6
	if s.story {
		return max(shortest, 0.9/(1+float64(frame)/2.5))
	}
	// Whole hundredths keep the pace even in a GIF.
	return min(max(math.Round(100*evenTotal/float64(s.frames))/100, shortest), longestEven)
}

// seconds returns how long each frame shows, at most maxFPS a second.
func (p Pace) seconds(s script, maxFPS float64) ([]float64, error) {
	if err := p.check(s.frames, maxFPS); err != nil {
		return nil, err
	}
	if s.story && p.FPS == 0 && p.Duration == 0 && p.Hold == 0 {
		p.Hold = storyHold
	}
	delays := make([]float64, s.frames)
	scaled := func(by float64) float64 {
		for i := range delays {
			delays[i] = max(1/maxFPS, by*s.turn(i))
			if p.FPS > 0 {
				delays[i] = 1 / p.FPS
			}
		}
		delays[s.frames-1] = max(delays[s.frames-1], p.Hold.Seconds())
		return floats.Sum(delays)
	}
	scale := 1.0
	if p.Duration > 0 {
		// The floor on a delay bends the total, so search for the scale.
		total := p.Duration.Seconds() + p.Hold.Seconds()
		for stride := 32 * total; stride > 1e-12*total; stride /= 2 {
			if scaled(scale) > total {
				scale = max(0, scale-stride)
			} else {
				scale += stride
			}
		}
	}
	scaled(scale)
	if floats.Max(delays) > longestDelay {
		field := "Pace.Duration"
		if p.FPS > 0 {
			field = "Pace.FPS"
		}
		return nil, refuse(field, "a frame would last longer than the limit of 655 s")
	}
	return delays, nil
}

func (p Pace) check(n int, maxFPS float64) error {
	least := float64(n)/maxFPS - min(1/maxFPS, p.Hold.Seconds())
	switch {
	case p.FPS != 0 && p.Duration != 0:
		return refuse("Pace.FPS", "it sets the pace, and so does the duration; give one")
	case !(p.FPS >= 0):
		return refuse("Pace.FPS", "%g is not a positive number", p.FPS)
	case p.FPS > maxFPS:
		const reason = "this format plays at most %g frames a second; for a faster run choose fewer steps"
		return refuse("Pace.FPS", reason, maxFPS)
	case p.Hold < 0 || p.Hold.Seconds() > longestDelay:
		return refuse("Pace.Hold", "it must be from 0 to the limit of 655 s")
	case p.Duration < 0 || p.Duration > 0 && p.Duration.Seconds() < least-1e-9:
		const reason = "%d frames take at least %.4g s at this format's %g a second; allow longer, or choose fewer steps"
		return refuse("Pace.Duration", reason, n, least, maxFPS)
	case p.Plays < 0 || p.Plays > mostPlays:
		return refuse("Pace.Plays", "it must be from 1 to the limit of 65,536 plays, or forever")
	}
	return nil
}

// A timing is an animation's delays on its format's clock.
type timing struct {
	ticks     []int   // for each frame
	perSecond float64 // ticks
	encoded   int     // frames, where each tick is one
}

// inTicks rounds delays to a clock's ticks. Each rounding is carried into the
// next delay, so the total stays right.
func inTicks(seconds []float64, perSecond float64) timing {
	ticks := make([]int, len(seconds))
	var elapsed float64
	var counted int
	for i, delay := range seconds {
		elapsed += delay * perSecond
		// The nudge keeps float error from tipping a delay that ends on half a tick.
		ticks[i] = int(math.Round(elapsed+1e-6)) - counted
		counted += ticks[i]
	}
	return timing{ticks: ticks, perSecond: perSecond}
}
