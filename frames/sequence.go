package frames

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/betaplot/betaplot/internal/pace"
)

// A sequence is the frames and glides of a source, which is all that the pace needs to know.
type sequence struct {
	frames int
	story  bool
	glides func(frame int) int // nil if there are none
	staged Staged              // nil unless some of those stay
}

func sequenceOf(s Source) sequence {
	_, isStory := s.(Story)
	result := sequence{frames: s.Frames(), story: isStory}
	if gliding, ok := s.(Gliding); ok {
		result.glides = gliding.Glides
		result.staged, _ = s.(Staged)
	}
	return result
}

func (s sequence) equal(other sequence) bool {
	for frame := 1; frame < min(s.frames, other.frames); frame++ {
		if s.glidesTo(frame) != other.glidesTo(frame) {
			return false
		}
	}
	return s.frames == other.frames
}

func (s sequence) glidesTo(frame int) int {
	if s.glides == nil || frame == 0 {
		return 0
	}
	return max(s.glides(frame), 0)
}

// A story's turns, in seconds. Its first steps leave time to read, the slow
// ones time to follow, and the rest run together.
const (
	openingTurn               = 1.5
	firstTurn                 = 1.5
	slowestTurn, lastSlowTurn = 0.65, 0.3

	quickening  = 0.75 // of the turn before
	fastestTurn = 1.0 / 40
	glideTurn   = 2 * fastestTurn
)

// stay returns the seconds that one of the pictures before a frame stays, or 0.
func (s sequence) stay(frame, glide int) (seconds float64) {
	if s.staged != nil {
		seconds, _ = s.staged.Stay(frame, glide)
	}
	return max(0, seconds)
}

// stageSeconds returns the time to the end of the last picture that stays before a frame.
func (s sequence) stageSeconds(frame int) (seconds float64) {
	var passing float64
	for glide := range s.glidesTo(frame) {
		if stay := s.stay(frame, glide); stay > 0 {
			seconds, passing = seconds+passing+stay, 0
		} else {
			passing += glideTurn
		}
	}
	return seconds
}

// turn returns the seconds for a frame, its stages and its glide, at the default pace.
func (s sequence) turn(frame int) float64 { return s.stageSeconds(frame) + s.ownTurn(frame) }

func (s sequence) ownTurn(frame int) float64 {
	switch {
	case !s.story:
		// Whole hundredths keep the pace even in a GIF.
		const total, shortest, longest = 6, 0.04, 0.5
		return min(max(math.Round(100*total/float64(s.frames))/100, shortest), longest)
	case frame == 0:
		return openingTurn
	case frame <= pace.FirstSteps:
		return firstTurn
	case frame <= pace.SlowSteps:
		along := float64(frame-pace.FirstSteps-1) / (pace.SlowSteps - pace.FirstSteps - 1)
		return slowestTurn * math.Pow(lastSlowTurn/slowestTurn, along)
	}
	return max(lastSlowTurn*math.Pow(quickening, float64(frame-pace.SlowSteps)), fastestTurn)
}

// glide returns the seconds for each picture that leads to a frame in its turn, or none if they do not fit.
func (s sequence) glide(frame int, turn float64) []float64 {
	const share = 0.6 // of the turn, at most; the frame itself needs the rest
	scale := turn / s.turn(frame)
	// Multiples of the fastest turn fall on a video's frames, so the motion is even.
	for _, each := range []float64{glideTurn, fastestTurn} {
		seconds, passing := make([]float64, s.glidesTo(frame)), 0.0
		for i := range seconds {
			if seconds[i] = scale * s.stay(frame, i); seconds[i] < each {
				seconds[i], passing = each, passing+each
			}
		}
		if passing <= share*turn && turn-floats.Sum(seconds) >= fastestTurn {
			return seconds
		}
	}
	return nil
}
