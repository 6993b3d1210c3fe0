package frames

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"image"
	"image/color"
	"image/gif"
	"io"
	"runtime"
	"slices"

	"github.com/betaplot/betaplot/internal/raster"
)

const gifTicksPerSecond = 100

// gifMaxFPS keeps delays from 2 hundredths of a second up. Browsers play shorter ones as 10.
const gifMaxFPS = 50

func gifClock(pace Pace, s sequence) (timing, error) {
	pictures, seconds, err := pace.schedule(s, gifMaxFPS)
	return inTicks(pictures, seconds, gifTicksPerSecond), err
}

// writeGIF streams a GIF. image/gif encodes serially and only whole files, so
// each frame is encoded as a file of its own, on any core, and the image
// blocks are joined under one header.
func writeGIF(ctx context.Context, w io.Writer, j job) error {
	starts := runs(len(j.ticks), j.size.Pixels())
	newWorker := func() worker {
		e := newFrameEncoder(j)
		return func(run int) ([]byte, error) { return e.encode(starts[run], j.ticks[starts[run]:starts[run+1]]) }
	}
	err := inOrder(ctx, j.fullSource, len(starts)-1, newWorker, func(run int, blocks []byte) error {
		j.report(j.framesBefore(starts[run+1]))
		_, err := w.Write(blocks)
		return err
	})
	if err == nil {
		_, err = w.Write([]byte{gifTrailer})
	}
	return err
}

const gifTrailer = 0x3b

// runs divides the frames among workers, and returns where each run starts and
// the last ends. A worker must redraw the frame before its run, so runs are as
// long as an interrupt can wait, and shorten so that all cores end together.
func runs(frames int, size image.Point) []int {
	const mostPixels, mostFrames, fewestFrames = 12_000_000, 32, 2 // in a run
	longest := min(mostPixels/(size.X*size.Y), mostFrames)
	starts := []int{0}
	for start := 0; start < frames; {
		fairShare := (frames - start) / (2 * runtime.GOMAXPROCS(0))
		start = min(frames, start+max(fewestFrames, min(longest, fairShare)))
		starts = append(starts, start)
	}
	return starts
}

// loopBlock returns the extension that makes a GIF play so many times, or forever for 0.
func loopBlock(plays int) []byte {
	const opening, terminator = "\x21\xff\x0bNETSCAPE2.0\x03\x01", 0
	repeats := uint16(max(0, plays-1))
	return append(binary.LittleEndian.AppendUint16([]byte(opening), repeats), terminator)
}

// headerLength returns where a GIF's global colour table ends.
func headerLength(file []byte) int {
	const tableAt, flagsAt, sizeBits, bytesPerColor = 13, 10, 0b111, 3
	colors := 2 << (file[flagsAt] & sizeBits)
	return tableAt + bytesPerColor*colors
}

// withUnchanged adds the transparent colour that stands for a pixel of the frame before.
func withUnchanged(palette color.Palette) color.Palette {
	return append(slices.Clip(palette), color.NRGBA{})
}

// A frameEncoder turns runs of pictures into image blocks. Each worker has one.
type frameEncoder struct {
	render func(picture int) *image.Paletted
	config image.Config
	loop   []byte          // the block that follows the header
	shown  *image.Paletted // the frame before; its last colour is "unchanged"
	file   bytes.Buffer
	writer *bufio.Writer // image/gif would otherwise make one for each frame
}

func newFrameEncoder(j job) *frameEncoder {
	renderer, size := j.renderer(raster.Compact), j.size.Pixels()
	// The first frame's palette is the file's. A frame with other colours brings its own.
	global := withUnchanged(renderer.Paletted(j.moving(j.pictures[0])).Palette)
	e := &frameEncoder{
		render: func(i int) *image.Paletted { return renderer.Paletted(j.moving(j.pictures[i])) },
		config: image.Config{ColorModel: global, Width: size.X, Height: size.Y},
		shown:  image.NewPaletted(image.Rectangle{Max: size}, global),
	}
	e.writer = bufio.NewWriter(&e.file)
	if j.Pace.Plays != 1 && len(j.ticks) > 1 {
		e.loop = loopBlock(j.Pace.Plays)
	}
	return e
}

// show makes the frame the one that the next is compared with.
func (e *frameEncoder) show(frame *image.Paletted) {
	copy(e.shown.Pix, frame.Pix)
	if !samePalette(e.shown, frame) {
		e.shown.Palette = withUnchanged(frame.Palette)
	}
}

// encode returns the blocks of a frame for each delay, from first on.
func (e *frameEncoder) encode(first int, delays []int) (blocks []byte, err error) {
	blocks = make([]byte, 0, len(delays)*e.file.Len()*5/4) // frames are much like the last
	if first > 0 {
		e.show(e.render(first - 1))
	}
	for i, delay := range delays {
		frame := e.render(first + i)
		patch := e.shown
		if first+i > 0 {
			patch = changes(e.shown, frame)
		} else {
			e.show(frame)
		}
		e.file.Reset()
		err := gif.EncodeAll(e.writer, &gif.GIF{
			Image: []*image.Paletted{patch}, Delay: []int{delay}, Disposal: []byte{gif.DisposalNone}, Config: e.config,
		})
		if err != nil {
			return nil, err
		}
		file := e.file.Bytes()
		header := headerLength(file)
		if first+i == 0 {
			blocks = slices.Concat(file[:header], e.loop)
		}
		blocks = append(blocks, file[header:len(file)-1]...)
		// Only the rows of the patch differ from the frame.
		from, to := frame.PixOffset(0, patch.Rect.Min.Y), frame.PixOffset(0, patch.Rect.Max.Y)
		copy(e.shown.Pix[from:to], frame.Pix[from:to])
	}
	return blocks, nil
}
