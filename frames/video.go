package frames

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"

	"gonum.org/v1/gonum/floats"

	"github.com/betaplot/betaplot/internal/raster"
)

// An encoding is how ffmpeg writes a format.
type encoding struct {
	container, encoder string
	settings           string // for flat colour with sharp lines
}

var (
	mp4Encoding = encoding{
		container: "mp4",
		encoder:   "libx264",
		settings:  "-preset veryfast -tune animation -crf 18 -movflags +faststart",
	}
	webmEncoding = encoding{
		container: "webm",
		encoder:   "libvpx-vp9",
		settings:  "-deadline realtime -cpu-used 8 -row-mt 1 -tune-content screen -crf 24 -b:v 0",
	}
)

// Limits on a video's frames a second.
const videoMinFPS, videoMaxFPS = 20, 120

func videoClock(pace Pace, s sequence) (timing, error) {
	pictures, seconds, err := pace.schedule(s, videoMaxFPS)
	if err != nil {
		return timing{}, err
	}
	// Slide software wants a constant rate, so slow frames are repeated.
	roundUp := func(x float64) float64 { return math.Ceil(x - 1e-9) } // but not for float error
	fastest := 1 / floats.Min(seconds)
	repeats := roundUp(videoMinFPS / fastest)
	t := inTicks(pictures, seconds, roundUp(fastest*repeats))
	t.encoded = int(floats.Sum(seconds) * t.perSecond)
	return t, nil
}

func video(e encoding) writer {
	return func(ctx context.Context, w io.Writer, j job) error {
		if _, err := exec.LookPath("ffmpeg"); err != nil {
			return errors.New("video needs ffmpeg, which is not on PATH; install it, or write .gif or .html")
		}
		// ffmpeg goes back to finish the header, so it needs a file.
		scratch, err := os.CreateTemp("", "betaplot-*")
		if err != nil {
			return err
		}
		defer os.Remove(scratch.Name())
		defer scratch.Close()
		args := slices.Concat(
			inputArgs(evenSize(j.size.Pixels()), j.perSecond),
			[]string{"-c:v", e.encoder},
			strings.Fields(e.settings),
			[]string{"-f", e.container, "file:" + scratch.Name()},
		)
		err = runFFmpeg(ctx, args, func(pipe io.Writer) error { return pipeFrames(ctx, pipe, j) })
		if errors.Is(err, errFFmpeg) {
			return cmp.Or(missingEncoder(ctx, e), err)
		}
		if err != nil {
			return err
		}
		size, err := io.Copy(w, scratch)
		if err == nil && size == 0 {
			return fmt.Errorf("ffmpeg wrote nothing; if it runs in a sandbox, it must see %s", os.TempDir())
		}
		return err
	}
}

func inputArgs(size image.Point, rate float64) []string {
	// From 7.1, ffmpeg takes the colour tags from the frames and not from its options.
	// Those of the input keep it from converting what is already right.
	const tags = "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 " +
		"-chroma_sample_location left"
	const filter = "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1"
	const args = "-v error -y -f rawvideo -pix_fmt yuv420p -s %dx%d -r %g %s -i - -vf %s %s -fflags +bitexact"
	return strings.Fields(fmt.Sprintf(args, size.X, size.Y, rate, tags, filter, tags))
}

// pipeFrames writes each picture once a tick.
func pipeFrames(ctx context.Context, pipe io.Writer, j job) error {
	size := evenSize(j.size.Pixels())
	// Fresh memory for each picture would cost more than drawing it.
	spares := sync.Pool{New: func() any { return image.NewPaletted(image.Rectangle{Max: size}, nil) }}
	newWorker := func() func(int) (*image.Paletted, error) {
		renderer := j.renderer(raster.Fine)
		return func(i int) (*image.Paletted, error) {
			img := spares.Get().(*image.Paletted)
			copyPadded(img, renderer.Paletted(j.moving(j.pictures[i])))
			return img, nil
		}
	}
	converter := newYUVConverter(size)
	return inOrder(ctx, j.fullSource, len(j.ticks), newWorker, func(i int, img *image.Paletted) error {
		spares.Put(converter.convert(img))
		for range j.ticks[i] {
			if _, err := pipe.Write(converter.planes); err != nil {
				return fmt.Errorf("%w: %w", errFFmpeg, err)
			}
		}
		j.report(j.framesBefore(i + 1))
		return nil
	})
}

// copyPadded copies a picture into an image that may be larger. The rest keeps
// index 0, which is the background in every palette.
func copyPadded(to, from *image.Paletted) {
	to.Palette = from.Palette
	for y := range from.Rect.Dy() {
		copy(to.Pix[y*to.Stride:], from.Pix[y*from.Stride:][:from.Rect.Dx()])
	}
}
