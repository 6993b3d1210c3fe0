package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/frames"
	"github.com/betaplot/betaplot/internal/staged"
	"github.com/betaplot/betaplot/render"
)

// draw runs a figure's command.
func (r *request) draw(c console) error {
	outputs, err := r.parseOutputs()
	if err != nil {
		return err
	}
	if slices.Contains(r.outputs, standardOutput) && isTerminal(c.out) {
		return wrongCall("-o -: standard output is a terminal; redirect it, or name a file")
	}
	bar := r.startProgress(c)
	defer bar.stop()
	f, err := r.loadFlips(c)
	if err != nil {
		return err
	}
	if err := r.compose(outputs, f); err != nil {
		return err
	}
	for _, o := range outputs {
		bar.total.Add(int64(o.sheet.Frames()))
	}
	// Standard output waits in memory, so that it too gets a whole figure or none.
	var printed bytes.Buffer
	err = r.writeFiles(c, func(ctx context.Context, files *staged.Files) error {
		return r.stage(ctx, outputs, files, &printed, bar)
	})
	if err != nil {
		return err
	}
	bar.stop()
	return r.finish(c, func(w io.Writer) error {
		_, err := printed.WriteTo(w)
		return err
	})
}

// stage draws each output into files, or into printed if it is standard output.
func (r *request) stage(
	ctx context.Context, outputs []output, files *staged.Files, printed io.Writer, bar *progress,
) error {
	for _, o := range outputs {
		if o.series != nil {
			if err := r.trimSeries(files, o); err != nil {
				return err
			}
		}
	}
	for _, o := range outputs {
		before := bar.done.Load()
		options := frames.Options{Pace: r.pace, Progress: func(frames int) { bar.done.Store(before + int64(frames)) }}
		write := func(w io.Writer) error { return o.format.Write(ctx, w, o.sheet, options) }
		var err error
		switch {
		case o.name == standardOutput:
			err = write(printed)
		case o.series != nil:
			options.Mark = o.series.Mark
			err = o.format.WriteEach(ctx, o.sheet, options, files.Numbered(o.series))
		default:
			err = files.Add(o.name, write)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// compose gives every output its sheet, from one history.
func (r *request) compose(outputs []output, f flips) error {
	counted := r.counted(f)
	chosen, err := r.steps.pick(counted, frames.MaxFrames)
	if err != nil {
		return err
	}
	var all []int
	starts := make([]int, len(outputs))
	for i := range outputs {
		r.arrange(&outputs[i], counted, chosen)
		if chosen == nil && len(outputs[i].steps) > 1 && !counted.HasClock() {
			return f.noClock()
		}
		steps := r.flipSteps(outputs[i], f)
		// A lone step follows the batch before it, as it does in an animation.
		if len(steps) == 1 {
			starts[i] = f.Floor([]int{max(0, steps[0]-1)})[0]
			all = append(all, starts[i])
		}
		all = append(all, steps...)
		if err := r.checkLimits(outputs[i], f); err != nil {
			return err
		}
	}
	hasGrid := slices.ContainsFunc(outputs, func(o output) bool { return o.layout == render.Grid })
	if err := cmp.Or(
		r.only(hasGrid, "it needs a grid: several --steps, or --layout grid", "columns"),
		r.checkCompared(outputs, len(f.Sample)),
	); err != nil {
		return err
	}
	slices.Sort(all)
	history, err := f.History(slices.Compact(all), r.command.Detail)
	if err != nil {
		return f.blame(err)
	}
	for i, o := range outputs {
		outputs[i].sheet, err = render.Compose(r.command.Figure, history.At(starts[i], r.flipSteps(o, f)), r.lookOf(o))
		if err != nil {
			return err
		}
		if leftOut := outputs[i].sheet.LeftOut; len(leftOut) > 0 {
			r.notes = append(r.notes, o.name+" has no room for "+strings.Join(leftOut, ", "))
		}
	}
	return nil
}

// checkLimits refuses an output before the flips are replayed, which can take long.
func (r *request) checkLimits(o output, f flips) error {
	err := r.command.Check(r.lookOf(o), len(f.Sample), len(o.steps))
	if option, ok := errors.AsType[*render.OptionError](err); ok && option.Option == "Tracks" {
		option.Option = f.origin
	}
	if o.layout != render.Sequence {
		return cmp.Or(err, o.format.Check(r.look.Size, 1, r.pace))
	}
	return cmp.Or(err, o.format.Check(r.look.Size, len(o.steps), r.pace))
}

func (r *request) lookOf(o output) render.Options {
	look := r.look
	look.Layout, look.Transparent = o.layout, look.Transparent && !o.format.Animated()
	look.Steps, look.Sampler.Seed = o.steps, r.seed
	look.Stepwise = r.pace.FPS > 0 || !o.format.Animated()
	return look
}
