// Package cores shares independent work among the processor's cores.
package cores

import (
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/betaplot/betaplot/internal/guard"
)

// Map returns the n results of a function, in order. A panic in it is raised
// again in the caller's goroutine, where it can be recovered.
func Map[T any](n int, result func(i int) T) []T {
	const turnsPerWorker = 16 // enough to even out slow results, and few enough to cost nothing
	results := make([]T, n)
	if n == 1 {
		results[0] = result(0)
		return results
	}
	count := min(n, runtime.GOMAXPROCS(0))
	var taken atomic.Int64
	var workers errgroup.Group
	for range count {
		workers.Go(func() (err error) {
			defer guard.Recover(&err)
			share := max(1, n/(count*turnsPerWorker))
			for {
				end := int(taken.Add(int64(share)))
				if end-share >= n {
					return nil
				}
				for i := end - share; i < min(end, n); i++ {
					results[i] = result(i)
				}
			}
		})
	}
	if err := workers.Wait(); err != nil {
		panic(err)
	}
	return results
}
