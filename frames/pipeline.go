package frames

import (
	"context"
	"image"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/betaplot/betaplot/render"
	"github.com/betaplot/betaplot/render/raster"
)

// A worker does numbered jobs, one at a time, and keeps its canvas between them.
type worker func(job int) ([]byte, error)

// inOrder does the jobs on all cores and emits their results in order. Workers
// run only a little ahead, so memory does not grow with the number of jobs.
func inOrder(ctx context.Context, sheet *render.Sheet, jobs int, newWorker func() worker, emit func(job int, result []byte) error) error {
	const pixelBudget = 1 << 26 // for the canvases of all workers together
	size := sheet.Size.Pixels()
	workers := max(1, min(runtime.GOMAXPROCS(0), jobs, pixelBudget/max(1, size.X*size.Y)))

	type task struct {
		job    int
		result chan []byte
	}
	todo, pending := make(chan task), make(chan task, 2*workers)
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		defer close(todo)
		defer close(pending)
		for job := range jobs {
			t := task{job, make(chan []byte, 1)}
			for _, queue := range []chan task{pending, todo} {
				select {
				case queue <- t:
				case <-ctx.Done():
					return ctx.Err()
				}
			}
		}
		return nil
	})
	for range workers {
		group.Go(func() error {
			work := newWorker()
			for t := range todo {
				result, err := work(t.job)
				if err != nil {
					return err
				}
				t.result <- result
			}
			return nil
		})
	}
	group.Go(func() error {
		for t := range pending {
			select {
			case result := <-t.result:
				if err := emit(t.job, result); err != nil {
					return err
				}
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		return nil
	})
	return group.Wait()
}

// A stage is a sheet's backdrop, rasterised once.
type stage struct {
	sheet    *render.Sheet
	backdrop *image.Paletted
}

func newStage(sheet *render.Sheet, fineness raster.Fineness) stage {
	canvas := raster.New(sheet.Size.Pixels(), sheet.Size.Resolution(), raster.Palette(sheet.Background, sheet.Inks, fineness))
	sheet.DrawBackdrop(canvas)
	return stage{sheet, canvas.Image()}
}

// camera returns a function that draws a frame. Each call overwrites the image
// of the one before.
func (s stage) camera() func(frame int) *image.Paletted {
	canvas := raster.New(s.backdrop.Rect.Max, s.sheet.Size.Resolution(), s.backdrop.Palette)
	return func(frame int) *image.Paletted {
		copy(canvas.Image().Pix, s.backdrop.Pix)
		s.sheet.DrawMoving(canvas, frame)
		return canvas.Image()
	}
}
