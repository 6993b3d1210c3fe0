// Package cores shares independent work among the processor's cores.
package cores

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Map returns the n results of a function, in order.
func Map[T any](n int, result func(i int) T) []T {
	const turnsPerWorker = 16 // enough to even out slow results, and few enough to cost nothing
	results := make([]T, n)
	count := min(n, runtime.GOMAXPROCS(0))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range count {
		workers.Go(func() {
			share := max(1, n/(count*turnsPerWorker))
			for {
				end := int(taken.Add(int64(share)))
				if end-share >= n {
					return
				}
				for i := end - share; i < min(end, n); i++ {
					results[i] = result(i)
				}
			}
		})
	}
	workers.Wait()
	return results
}
