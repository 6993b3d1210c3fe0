package frames

import (
	"fmt"
	"math"
	"time"

	"gonum.org/v1/gonum/floats"

	"github.com/betaplot/betaplot/render"
)

// Pace is the timing of an animation. With neither FPS nor Duration, the first
// frames play slowly and the rest ever faster, up to 25 a second.
type Pace struct {
	FPS      float64       // an even pace
	Duration time.Duration // the time to the last frame, at the default's rising pace
	Hold     time.Duration // how long the last frame stays, if that is longer than its turn
	Plays    int           // 0 loops forever
}

// A GIF counts delays in hundredths of a second and plays, less one, in 16 bits.
const (
	longestDelay = 655.35
	mostPlays    = 1 << 16
)

// seconds returns how long each of n frames shows, at most maxFPS a second.
func (p Pace) seconds(n int, maxFPS float64) ([]float64, error) {
	if err := p.check(n, maxFPS); err != nil {
		return nil, err
	}
	delays := make([]float64, n)
	scaled := func(by float64) float64 {
		for i := range delays {
			delays[i] = max(1/maxFPS, by*max(0.04, 0.9/(1+float64(i)/2.5)))
			if p.FPS > 0 {
				delays[i] = 1 / p.FPS
			}
		}
		delays[n-1] = max(delays[n-1], p.Hold.Seconds())
		return floats.Sum(delays)
	}
	scale := 1.0
	if p.Duration > 0 {
		// The floor on a delay bends the total, so search for the scale.
		total := (p.Duration + p.Hold).Seconds()
		for stride := 32 * total; stride > 1e-12*total; stride /= 2 {
			if scaled(scale) > total {
				scale = max(0, scale-stride)
			} else {
				scale += stride
			}
		}
	}
	if scaled(scale); floats.Max(delays) > longestDelay {
		option := "duration"
		if p.FPS > 0 {
			option = "fps"
		}
		return nil, &render.OptionError{Option: option, Reason: "a frame would last longer than the limit of 655 s"}
	}
	return delays, nil
}

func (p Pace) check(n int, maxFPS float64) error {
	refuse := func(option, reason string) error { return &render.OptionError{Option: option, Reason: reason} }
	least := float64(n)/maxFPS - min(1/maxFPS, p.Hold.Seconds())
	switch {
	case p.FPS != 0 && p.Duration != 0:
		return refuse("fps", "it sets the pace, and so does the duration; give one")
	case !(p.FPS >= 0 && p.FPS <= maxFPS):
		return refuse("fps", fmt.Sprintf("this format plays at most %g frames a second; for a faster run choose fewer steps", maxFPS))
	case p.Duration != 0 && p.Duration.Seconds() < least-1e-9:
		return refuse("duration", fmt.Sprintf("%d frames take at least %.4g s at this format's %g a second; allow longer, or choose fewer steps", n, least, maxFPS))
	case p.Hold < 0 || p.Hold.Seconds() > longestDelay:
		return refuse("hold", "it must be from 0 to the limit of 655 s")
	case p.Plays < 0 || p.Plays > mostPlays:
		return refuse("loop", "the limit is 65,536 plays; or use forever")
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
