package frames

import (
	"errors"
	"fmt"
	"image/color"
	"sync"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/betaplot/betaplot/internal/guard"
	"github.com/betaplot/betaplot/internal/paper"
)

// Canvases returns a source of n frames of any drawing, such as aligned
// subplots. The zero size is 800 × 450 pixels.
//
// at is called as frames are first needed: once for each, in order from 0, and
// never concurrently. So it may keep state and change its data in place, with
// no locking. Its canvas is the whole frame, and lasts until it returns.
//
// The source keeps the marks of every frame, and can be written many times.
// A panic makes writing fail.
func Canvases(n int, size paper.Size, at func(c draw.Canvas, frame int)) Source {
	return &canvases{n: n, size: size, at: func(c draw.Canvas, frame int) (frameInfo, error) {
		if at == nil {
			return frameInfo{}, errors.New("the function given to Canvases is nil")
		}
		at(c, frame)
		return frameInfo{}, nil
	}}
}

type canvases struct {
	n    int
	size paper.Size
	at   func(c draw.Canvas, frame int) (frameInfo, error)

	recording sync.Mutex // held while at is called
	mu        sync.Mutex // guards what follows, so that old frames are drawn during a recording
	recorded  []recordedFrame
	err       error
}

// A frameInfo is what is known of a frame besides its marks.
type frameInfo struct {
	title      string
	background color.NRGBA
}

type recordedFrame struct {
	frameInfo
	marks displayList
}

func (s *canvases) Frames() int                 { return s.n }
func (s *canvases) FrameSize() paper.Size       { return s.size }
func (s *canvases) Draw(c vg.Canvas, frame int) { s.frame(frame).marks.replay(c) }
func (s *canvases) Describe(frame int) string   { return s.frame(frame).title }
func (s *canvases) Heading() string             { return s.Describe(0) }

// Colors gives the first frame's background to the player's page.
func (s *canvases) Colors() (background color.NRGBA, inks []color.NRGBA) {
	if first := s.frame(0).background; first.A == 255 {
		return first, nil
	}
	return white, nil
}

func (s *canvases) Err() error {
	_, err := s.progress()
	return err
}

func (s *canvases) progress() ([]recordedFrame, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.recorded, s.err
}

// frame records up to a frame and returns that one, which is empty if it cannot be had.
func (s *canvases) frame(frame int) recordedFrame {
	for frame >= 0 && frame < s.n {
		recorded, err := s.progress()
		if frame < len(recorded) {
			return recorded[frame]
		}
		if err != nil {
			break
		}
		s.advance(len(recorded))
	}
	return recordedFrame{}
}

// advance records the next frame, unless another goroutine has just done so.
func (s *canvases) advance(next int) {
	s.recording.Lock()
	defer s.recording.Unlock()
	recorded, err := s.progress()
	if len(recorded) > next || err != nil {
		return
	}
	var before displayList
	if next > 0 {
		before = recorded[next-1].marks
	}
	latest, err := s.record(next, before)
	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil {
		s.err = fmt.Errorf("frames: plot %d: %w", next, err)
		return
	}
	s.recorded = append(s.recorded, latest)
}

func (s *canvases) record(frame int, before displayList) (_ recordedFrame, err error) {
	defer guard.Recover(&err)
	r, extent := newRecorder(before), s.size.Extent()
	info, err := s.at(draw.NewCanvas(r, extent.X, extent.Y), frame)
	return recordedFrame{frameInfo: info, marks: r.displayList}, errors.Join(err, r.err)
}
