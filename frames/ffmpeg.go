package frames

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
)

func runFFmpeg(ctx context.Context, args []string, feed func(io.Writer) error) error {
	ffmpeg := exec.CommandContext(ctx, "ffmpeg", args...)
	shieldFromSignals(ffmpeg)
	var complaint bytes.Buffer
	ffmpeg.Stderr = &complaint
	pipe, err := ffmpeg.StdinPipe()
	if err != nil {
		return err
	}
	if err := ffmpeg.Start(); err != nil {
		return err
	}
	fed := cmp.Or(feed(pipe), pipe.Close())
	// When ffmpeg dies, its own words explain more than the broken pipe does.
	if err := cmp.Or(ffmpeg.Wait(), fed); err != nil && ctx.Err() == nil {
		first, _, _ := strings.Cut(strings.TrimSpace(complaint.String()), "\n")
		return fmt.Errorf("ffmpeg failed: %s", cmp.Or(first, err.Error()))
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
