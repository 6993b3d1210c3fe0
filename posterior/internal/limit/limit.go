// Package limit holds the bounds on a prior that posterior and expression share.
package limit

import "errors"

const (
	// Parts is the most parts in a mixture. Each point of a grid is one.
	Parts = 10_000
	// Landmarks is the most peaks, troughs, bends and jumps in a density.
	Landmarks = 1000
)

// ErrTooWiggly is the error for a density with more than [Landmarks].
var ErrTooWiggly = errors.New("the density has more than 1,000 peaks, troughs, bends and jumps")
