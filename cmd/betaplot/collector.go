package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// How far the heap may grow between collections of garbage, in percent of what is live.
const (
	firstGrowth = 300 // of Go's least heap, so that a still needs no collection at all
	usualGrowth = 100
	leastGrowth = 30

	mostGarbage = 32 << 20 // bytes, unless that is less than the least growth
)

// paceCollector sets the growth until the next collection, and again after each.
// Go's own rule would double the memory of a long animation.
func paceCollector(growth int) {
	debug.SetGCPercent(growth)
	runtime.AddCleanup(new(*int), func(live []metrics.Sample) {
		metrics.Read(live)
		paceCollector(min(max(int(100*mostGarbage/live[0].Value.Uint64()), leastGrowth), usualGrowth))
	}, []metrics.Sample{{Name: "/gc/heap/live:bytes"}})
}
