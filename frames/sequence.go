package frames

import (
	"math"

	"github.com/betaplot/betaplot/internal/pace"
)

// A sequence is the frames and glides of a source, which is all that the pace needs to know.
type sequence struct {
	frames int
	story  bool
	glides func(frame int) int // nil if there are none
}

func sequenceOf(s Source) sequence {
	_, isStory := s.(Story)
	result := sequence{frames: s.Frames(), story: isStory}
	if gliding, ok := s.(Gliding); ok {
		result.glides = gliding.Glides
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
	firstTurn                 = 1.2
	slowestTurn, lastSlowTurn = 0.7, 0.3

	quickening  = 0.85 // of the turn before
	fastestTurn = 1.0 / 40
)

// turn returns the seconds for a frame and its glide, at the default pace.
func (s sequence) turn(frame int) float64 {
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

// A glide is the pictures that lead to a frame.
type glide struct {
	pictures int
	each     float64 // seconds
}

func (g glide) seconds() float64 { return float64(g.pictures) * g.each }

// glide returns the glide that fits a frame's turn, which may be none.
func (s sequence) glide(frame int, turn float64) glide {
	const share = 0.6 // of the turn, at most; the frame itself needs the rest
	// Multiples of the fastest turn fall on a video's frames, so the motion is even.
	for _, each := range []float64{2 * fastestTurn, fastestTurn} {
		g := glide{pictures: s.glidesTo(frame), each: each}
		if g.seconds() <= share*turn && turn-g.seconds() >= fastestTurn {
			return g
		}
	}
	return glide{}
}
