package frames

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
)

var errFFmpeg = errors.New("ffmpeg failed")

// runFFmpeg gives feed the program's input. feed wraps a failure to write there in errFFmpeg.
func runFFmpeg(ctx context.Context, args []string, feed func(io.Writer) error) error {
	ffmpeg := exec.CommandContext(ctx, "ffmpeg", args...)
	shieldFromSignals(ffmpeg)
	var complaint bytes.Buffer
	ffmpeg.Stderr = &complaint
	pipe, err := ffmpeg.StdinPipe()
	if err != nil {
		return err
	}
	if file, ok := pipe.(*os.File); ok {
		widenPipe(file)
	}
	if err := ffmpeg.Start(); err != nil {
		return err
	}
	fed := feed(pipe)
	ended := cmp.Or(pipe.Close(), ffmpeg.Wait())
	if fed != nil && !errors.Is(fed, errFFmpeg) {
		return fed
	}
	// When ffmpeg dies, its own words explain more than the broken pipe does.
	if err := cmp.Or(ended, fed); err != nil && ctx.Err() == nil {
		first, _, _ := strings.Cut(strings.TrimSpace(complaint.String()), "\n")
		return fmt.Errorf("%w: %s", errFFmpeg, cmp.Or(first, err.Error()))
	}
	return ctx.Err()
}

// missingEncoder returns an error if ffmpeg was built without the encoder.
// Its own complaint is then about one of the encoder's options.
func missingEncoder(ctx context.Context, wanted encoding) error {
	listing, _ := exec.CommandContext(ctx, "ffmpeg", "-hide_banner", "-encoders").Output()
	words := strings.Fields(string(listing))
	if len(words) == 0 || slices.Contains(words, wanted.encoder) {
		return nil
	}
	usable := ".gif or .html"
	for _, other := range []encoding{mp4Encoding, webmEncoding} {
		if slices.Contains(words, other.encoder) {
			usable = "." + other.container
		}
	}
	return fmt.Errorf("this ffmpeg was built without %s; write %s, or install one that has it", wanted.encoder, usable)
}
