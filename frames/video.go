package frames

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"image/color"
	"io"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/betaplot/betaplot/render/raster"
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

func videoClock(pace Pace, s script) (timing, error) {
	pictures, seconds, err := pace.schedule(s, 120)
	if err != nil {
		return timing{}, err
	}
	// Slide software wants a constant rate, so slow frames are repeated.
	fastest := 1 / floats.Min(seconds)
	t := inTicks(pictures, seconds, math.Ceil(fastest*math.Ceil(20/fastest-1e-9)-1e-9))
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
			inputArgs(j.film, j.perSecond),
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

func inputArgs(f film, rate float64) []string {
	size, bg := f.size.Pixels(), f.background
	// 4:2:0, the one sampling that plays everywhere, needs even sides.
	filter := fmt.Sprintf("format=rgb24,pad=ceil(iw/2)*2:ceil(ih/2)*2:color=0x%02x%02x%02x,", bg.R, bg.G, bg.B)
	if size.X%2 == 0 && size.Y%2 == 0 {
		filter = ""
	}
	// From 7.1, ffmpeg takes the colour tags from the frames and not from its options.
	filter += "scale=out_color_matrix=bt709,format=yuv420p," +
		"setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1"
	const args = "-v error -y -f rawvideo -pix_fmt pal8 -s %dx%d -r %g -i - -vf %s " +
		"-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -fflags +bitexact"
	return strings.Fields(fmt.Sprintf(args, size.X, size.Y, rate, filter))
}

// pipeFrames writes each picture once a tick, as indices and then a palette.
func pipeFrames(ctx context.Context, pipe io.Writer, j job) error {
	newWorker := func() worker {
		camera := j.camera(raster.Fine)
		return func(i int) ([]byte, error) {
			img := camera.Shoot(j.moving(j.pictures[i]))
			palette := make([]byte, 4*256)
			for i, entry := range img.Palette {
				c := color.NRGBAModel.Convert(entry).(color.NRGBA)
				binary.NativeEndian.PutUint32(palette[4*i:], 0xff<<24|uint32(c.R)<<16|uint32(c.G)<<8|uint32(c.B))
			}
			return slices.Concat(img.Pix, palette), nil
		}
	}
	return inOrder(ctx, j.film, len(j.ticks), newWorker, func(i int, raw []byte) error {
		for range j.ticks[i] {
			if _, err := pipe.Write(raw); err != nil {
				return fmt.Errorf("%w: %w", errFFmpeg, err)
			}
		}
		j.report(j.framesBefore(i + 1))
		return nil
	})
}
