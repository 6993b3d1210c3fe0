package frames

import (
	"time"

	"gonum.org/v1/gonum/floats"
)

// Pace is the timing of an animation.
//
// With neither FPS nor Duration, a [Story] starts slowly and speeds up: 300 steps
// take about 20 s, and any stages. Any other source plays evenly for about 6 s, at 2 to 25
// frames a second.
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

// schedule returns the pictures to play and the seconds for each, at most maxFPS a second.
func (p Pace) schedule(s sequence, maxFPS float64) (pictures []picture, seconds []float64, err error) {
	if err := p.check(s.frames, maxFPS); err != nil {
		return nil, nil, err
	}
	if s.story && p.FPS == 0 && p.Duration == 0 && p.Hold == 0 {
		p.Hold = storyHold
	}
	if p.FPS > 0 {
		s.glides = nil
	}
	// The hold starts when the last glide ends, so that glide is settled first.
	last, hold := s.frames-1, max(p.Hold.Seconds(), 1/maxFPS)
	_, scale := p.turns(s, maxFPS, hold)
	lastGlide := s.glide(last, scale*s.turn(last))
	turns, _ := p.turns(s, maxFPS, floats.Sum(lastGlide)+hold)
	for frame, turn := range turns {
		g := lastGlide
		if frame < last {
			g = s.glide(frame, turn)
		}
		for i := range g {
			pictures = append(pictures, picture{frame: frame, gliding: true, glide: i})
		}
		pictures, seconds = append(pictures, picture{frame: frame}), append(append(seconds, g...), turn-floats.Sum(g))
	}
	if floats.Max(seconds) > longestDelay {
		field := "Pace.Duration"
		if p.FPS > 0 {
			field = "Pace.FPS"
		}
		return nil, nil, refuse(field, "a frame would last longer than the limit of 655 s")
	}
	return pictures, seconds, nil
}

// turns returns the seconds for each frame with its glide, of which the last has at least hold,
// and how they compare with the default pace.
func (p Pace) turns(s sequence, maxFPS, hold float64) (turns []float64, scale float64) {
	turns = make([]float64, s.frames)
	total := func(scale float64) float64 {
		for i := range turns {
			turns[i] = max(1/maxFPS, scale*s.turn(i))
			if p.FPS > 0 {
				turns[i] = 1 / p.FPS
			}
		}
		turns[s.frames-1] = max(turns[s.frames-1], hold)
		return floats.Sum(turns)
	}
	scale = 1.0
	// The floor on a turn bends the total, so search for the scale.
	if wanted := p.Duration.Seconds() + p.Hold.Seconds(); p.Duration > 0 {
		for stride := 64 * wanted; stride > 1e-12*wanted; stride /= 2 {
			if total(scale) > wanted {
				scale = max(0, scale-stride)
			} else {
				scale += stride
			}
		}
	}
	total(scale)
	return turns, scale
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
		const reason = "%d frames take at least %.4g s at this format's %g a second; " +
			"allow longer, or choose fewer steps"
		return refuse("Pace.Duration", reason, n, least, maxFPS)
	case p.Plays < 0 || p.Plays > mostPlays:
		return refuse("Pace.Plays", "it must be from 1 to the limit of 65,536 plays, or forever")
	}
	return nil
}
