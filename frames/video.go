package frames

import (
	"bytes"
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

	"github.com/betaplot/betaplot/render"
	"github.com/betaplot/betaplot/render/raster"
)

// Encoder settings for flat colour with sharp lines.
const (
	mp4Encoding  = "-c:v libx264 -preset veryfast -tune animation -crf 18 -movflags +faststart -f mp4"
	webmEncoding = "-c:v libvpx-vp9 -deadline realtime -cpu-used 8 -row-mt 1 -tune-content screen -crf 24 -b:v 0 -f webm"
)

func videoClock(pace Pace, frames int) (timing, error) {
	seconds, err := pace.seconds(frames, 120)
	if err != nil {
		return timing{}, err
	}
	// Slide software wants a constant rate, so slow frames are repeated.
	fastest := 1 / floats.Min(seconds)
	t := inTicks(seconds, math.Ceil(fastest*math.Ceil(20/fastest-1e-9)-1e-9))
	t.encoded = int(floats.Sum(seconds) * t.perSecond)
	return t, nil
}

func video(encoding string) writer {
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
		args := slices.Concat(inputArgs(j.sheet, j.perSecond), strings.Fields(encoding), []string{"file:" + scratch.Name()})
		if err := runFFmpeg(ctx, args, func(pipe io.Writer) error { return pipeFrames(ctx, pipe, j) }); err != nil {
			return err
		}
		_, err = io.Copy(w, scratch)
		return err
	}
}

func inputArgs(sheet *render.Sheet, rate float64) []string {
	size, bg := sheet.Size.Pixels(), sheet.Background
	// 4:2:0, the one sampling that plays everywhere, needs even sides.
	filter := fmt.Sprintf("format=rgb24,pad=ceil(iw/2)*2:ceil(ih/2)*2:color=0x%02x%02x%02x,", bg.R, bg.G, bg.B)
	if size.X%2 == 0 && size.Y%2 == 0 {
		filter = ""
	}
	return strings.Fields(fmt.Sprintf("-v error -y -f rawvideo -pix_fmt pal8 -s %dx%d -r %g -i - -vf %sscale=out_color_matrix=bt709,format=yuv420p "+
		"-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -fflags +bitexact", size.X, size.Y, rate, filter))
}

func runFFmpeg(ctx context.Context, args []string, feed func(io.Writer) error) error {
	ffmpeg := exec.CommandContext(ctx, "ffmpeg", args...)
	var complaint bytes.Buffer
	ffmpeg.Stderr = &complaint
	pipe, err := ffmpeg.StdinPipe()
	if err != nil {
		return err
	}
	if err := ffmpeg.Start(); err != nil {
		return err
	}
	fed := errors.Join(feed(pipe), pipe.Close())
	// When ffmpeg dies, its own words explain more than the broken pipe does.
	if err := cmp.Or(ffmpeg.Wait(), fed); err != nil && ctx.Err() == nil {
		first, _, _ := strings.Cut(strings.TrimSpace(complaint.String()), "\n")
		return fmt.Errorf("ffmpeg failed: %s", cmp.Or(first, err.Error()))
	}
	return ctx.Err()
}

// pipeFrames writes each frame once a tick, as indices and then a palette.
func pipeFrames(ctx context.Context, pipe io.Writer, j job) error {
	stage := newStage(j.sheet, raster.Fine)
	palette := make([]byte, 4*256)
	for i, entry := range stage.backdrop.Palette {
		c := color.NRGBAModel.Convert(entry).(color.NRGBA)
		binary.NativeEndian.PutUint32(palette[4*i:], 0xff<<24|uint32(c.R)<<16|uint32(c.G)<<8|uint32(c.B))
	}
	newWorker := func() worker {
		shoot := stage.camera()
		return func(frame int) ([]byte, error) { return slices.Concat(shoot(frame).Pix, palette), nil }
	}
	return inOrder(ctx, j.sheet, len(j.ticks), newWorker, func(frame int, raw []byte) error {
		for range j.ticks[frame] {
			if _, err := pipe.Write(raw); err != nil {
				return err
			}
		}
		j.report(frame + 1)
		return nil
	})
}
