package frames

import (
	"cmp"
	"context"
	"image"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/betaplot/betaplot/internal/guard"
)

// A worker does numbered jobs, one at a time, and keeps its canvas between them.
type worker = func(job int) ([]byte, error)

// inOrder does the jobs on all cores and emits their results in order. Workers
// run only a little ahead, so memory does not grow with the number of jobs.
func inOrder[Result []byte | chunk | *image.Paletted](
	ctx context.Context, s fullSource, jobs int,
	newWorker func() func(job int) (Result, error), emit func(job int, result Result) error,
) error {
	const pixelBudget = 1 << 26 // for the canvases of all workers together
	size := s.size.Pixels()
	workers := max(1, min(runtime.GOMAXPROCS(0), jobs, pixelBudget/max(1, size.X*size.Y)))

	type task struct {
		job    int
		result chan Result
	}
	todo, pending := make(chan task), make(chan task, 2*workers)
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		defer close(todo)
		defer close(pending)
		for job := range jobs {
			t := task{job: job, result: make(chan Result, 1)}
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
		group.Go(func() (err error) {
			defer guard.Recover(&err)
			work := newWorker()
			for t := range todo {
				result, err := work(t.job)
				if err := cmp.Or(s.err(), err); err != nil {
					return err
				}
				t.result <- result
			}
			return nil
		})
	}
	group.Go(func() (err error) {
		defer guard.Recover(&err)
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
