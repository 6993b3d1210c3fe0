package chart

import (
	"sync"

	"github.com/betaplot/betaplot/render/internal/layout"
)

// Once returns a function that keeps its value for each key, since several layers ask, on any core.
func Once[K comparable, V any](at func(K) V) func(K) V {
	var known sync.Map
	return func(key K) V {
		kept, ok := known.Load(key)
		if !ok {
			kept, _ = known.LoadOrStore(key, at(key))
		}
		value, _ := kept.(V) // it may be a nil interface
		return value
	}
}

// onceBySeries is [Once] for a function of a series and a moment.
func onceBySeries[V any](at func(k int, m layout.Moment) V) func(k int, m layout.Moment) V {
	type key struct {
		k int
		m layout.Moment
	}
	kept := Once(func(of key) V { return at(of.k, of.m) })
	return func(k int, m layout.Moment) V { return kept(key{k, m}) }
}
