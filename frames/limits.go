package frames

import (
	"errors"
	"fmt"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/internal/option"
	"github.com/betaplot/betaplot/internal/paper"
	"github.com/betaplot/betaplot/internal/raster"
	"github.com/betaplot/betaplot/internal/vector"
)

// MaxFrames is the most frames that a source may have.
const MaxFrames = 20_000

// maxPixels is the limit for all frames of a raster: a little over 20,000 at 1920 × 1080.
const maxPixels = 5e10

// refuse returns the error for a field whose value cannot be met.
func refuse(field, reason string, values ...any) error {
	return option.Refuse(field, fmt.Sprintf(reason, values...))
}

// Check returns the error that writing a story of so many frames would begin
// with, before there is one. A request that cannot be met gives a [*option.Error].
func (f Format) Check(size paper.Size, frames int, pace Pace) error {
	_, err := f.time(size, sequence{frames: frames, story: true}, pace)
	return err
}

// time returns the frames' timing, if they are within the limits.
func (f Format) time(size paper.Size, s sequence, pace Pace) (t timing, err error) {
	switch {
	case f.all == nil && f.stills == nil:
		return t, errors.New("frames: the Format is not one that FormatOf or Formats returned")
	case s.frames < 1:
		return t, refuse("Frames", "there are %d frames, and there must be at least one", s.frames)
	case s.frames > MaxFrames:
		return t, refuse("Frames", "%d frames pass the limit of 20,000; choose fewer, such as log:300", s.frames)
	}
	if f.Animated() {
		if t, err = f.clock(pace, s); err != nil {
			return t, err
		}
	}
	return t, f.checkSize(size, max(s.frames, len(t.pictures), t.encoded))
}

func (f Format) checkSize(size paper.Size, frames int) error {
	if err := size.Check(); err != nil {
		return err
	}
	extent, pixels := size.Extent(), size.Pixels()
	switch {
	case f.onPaper && !vector.FitsPDF(extent.X, extent.Y):
		const reason = "%.5g × %.5g in is outside PDF's limit of 3 pt to 200 in a side; change the size or the dpi"
		return refuse("Size", reason, extent.X/vg.Inch, extent.Y/vg.Inch)
	case !f.Raster:
	case max(pixels.X, pixels.Y) > raster.MaxSide || min(pixels.X, pixels.Y) < 1:
		return refuse("Size", "%d × %d pixels is outside the limit of 1 to 8,192 a side", pixels.X, pixels.Y)
	case float64(frames)*float64(pixels.X*pixels.Y) > maxPixels:
		const reason = "%d frames of %d × %d pass the limit of 5e10 pixels in all; make them fewer or smaller"
		return refuse("Size", reason, frames, pixels.X, pixels.Y)
	}
	return nil
}
