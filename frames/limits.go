package frames

import (
	"fmt"

	"gonum.org/v1/plot/vg"

	"github.com/betaplot/betaplot/render"
	"github.com/betaplot/betaplot/render/vector"
)

// MaxFrames is the most steps that an output may have.
const MaxFrames = 20_000

// Limits on a raster.
const (
	maxSide   = 8192
	maxPixels = 5e10 // in all frames: a little over 20,000 at 1920 × 1080
)

// Check returns the error that writing so many frames would begin with, before
// there is a sheet. A request that cannot be met gives a [*render.OptionError].
func (f Format) Check(size render.Size, frames int, pace Pace) error {
	_, err := f.time(size, frames, pace)
	return err
}

// time returns the frames' timing, if they are within the limits.
func (f Format) time(size render.Size, frames int, pace Pace) (t timing, err error) {
	if frames > MaxFrames {
		return t, &render.OptionError{Option: "steps", Reason: fmt.Sprintf("%d frames pass the limit of 20,000; choose fewer, such as log:300", frames)}
	}
	if extent := size.Extent(); f.onPaper && !vector.FitsPDF(extent.X, extent.Y) {
		const reason = "%.5g × %.5g in is outside PDF's limit of 3 pt to 200 in a side; change the size or the dpi"
		inches := extent.Scale(1 / vg.Inch)
		return t, &render.OptionError{Option: "size", Reason: fmt.Sprintf(reason, inches.X, inches.Y)}
	}
	if f.Animated() {
		t, err = f.clock(pace, frames)
	}
	pixels, frames := size.Pixels(), max(frames, t.encoded)
	switch {
	case err != nil || !f.Raster:
	case max(pixels.X, pixels.Y) > maxSide || min(pixels.X, pixels.Y) < 1:
		err = &render.OptionError{Option: "size", Reason: fmt.Sprintf("%d × %d pixels is outside the limit of 1 to 8,192 a side", pixels.X, pixels.Y)}
	case float64(frames)*float64(pixels.X*pixels.Y) > maxPixels:
		reason := fmt.Sprintf("%d frames of %d × %d pass the limit of 5e10 pixels in all; make them fewer or smaller", frames, pixels.X, pixels.Y)
		err = &render.OptionError{Option: "size", Reason: reason}
	}
	return t, err
}
