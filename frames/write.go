package frames

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"

	"github.com/betaplot/betaplot/internal/guard"
)

// Options is how a source is written. The zero value is a good default.
type Options struct {
	Pace     Pace
	Progress func(frames int) // if not nil, is told how many frames are done

	// Mark, if not nil, gives text for the metadata of a frame's still, by which
	// [Format.Marked] knows it again. Use ASCII letters, digits and spaces.
	Mark func(frame int) string
}

// plainMark matches the marks that need no escape in any format.
var plainMark = regexp.MustCompile(`^[A-Za-z0-9 ]*$`)

func (o Options) mark(frame int) (string, error) {
	if o.Mark == nil {
		return "", nil
	}
	mark := o.Mark(frame)
	if !plainMark.MatchString(mark) {
		return "", refuse("Mark", "%q has more than ASCII letters, digits and spaces", mark)
	}
	return mark, nil
}

func (o Options) report(frames int) {
	if o.Progress != nil {
		o.Progress(frames)
	}
}

// A job is a source to write, with its timing settled.
type job struct {
	fullSource
	Options
	timing
}

func (f Format) newJob(ctx context.Context, s Source, o Options) (job, error) {
	if ctx == nil {
		return job{}, errors.New("frames: the context is nil")
	}
	if s == nil {
		return job{}, errors.New("frames: the Source is nil")
	}
	timing, err := f.time(s.FrameSize(), sequenceOf(s), o.Pace)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return job{}, err
	}
	j := job{fullSource: withDefaults(s), Options: o, timing: timing}
	if f.Animated() && j.background.A < 255 {
		return job{}, refuse("Background", "only stills can be transparent")
	}
	return j, nil
}

// Write writes every frame of the source as one file, or the last if the format
// holds only one. After an error, w may hold part of a file; [Save] leaves none.
func (f Format) Write(ctx context.Context, w io.Writer, s Source, o Options) (err error) {
	defer guard.Recover(&err)
	if w == nil {
		return errors.New("frames: the writer is nil")
	}
	j, err := f.newJob(ctx, s, o)
	if err != nil {
		return err
	}
	if f.all != nil {
		return cmp.Or(f.all(ctx, w, j), j.err())
	}
	file, err := f.stills(j)(j.frames - 1)
	if err := cmp.Or(j.err(), err); err != nil {
		return err
	}
	_, err = w.Write(file)
	return err
}

// WriteEach gives save a still of each frame, in order.
func (f Format) WriteEach(
	ctx context.Context, s Source, o Options, save func(frame int, file []byte) error,
) (err error) {
	defer guard.Recover(&err)
	if f.Animated() {
		return fmt.Errorf("frames: %q is not a still format, so it has no file for each frame", f.Extension)
	}
	if save == nil {
		return errors.New("frames: the function given to WriteEach is nil")
	}
	j, err := f.newJob(ctx, s, o)
	if err != nil {
		return err
	}
	return inOrder(ctx, j.fullSource, j.frames, func() worker { return f.stills(j) }, func(frame int, file []byte) error {
		o.report(frame + 1)
		return save(frame, file)
	})
}
