package sample

import (
	"encoding/binary"
	"iter"
	"math/rand/v2"
)

// Simulation is the flips of a coin with probability Mu of heads. It stores
// nothing and is replayed when needed.
//
// Mu, Seed and Stream fix the flips in every release, and a longer simulation
// starts with a shorter one's flips.
type Simulation struct {
	Mu     float64 // from 0 to 1
	Flips  int     // from 0 to MaxFlips
	Seed   uint64
	Stream uint64 // tells apart the groups that share a seed
}

// Len implements [Source].
func (s Simulation) Len() int { return s.Flips }

// Batched implements [Source].
func (s Simulation) Batched() bool { return false }

func (s Simulation) batches() int { return s.Flips }

func (s Simulation) pieces() iter.Seq[piece] {
	return func(yield func(piece) bool) {
		var key [32]byte
		binary.LittleEndian.PutUint64(key[:], s.Seed)
		binary.LittleEndian.PutUint64(key[8:], s.Stream)
		random := rand.NewChaCha8(key)
		for left := s.Flips; left > 0; left -= 64 {
			if !yield(orderedPiece(flip64(random, s.Mu), min(left, 64))) {
				return
			}
		}
	}
}

// flip64 compares 64 uniform numbers with mu at once, one binary digit of each
// per random word. Every digit settles half of the comparisons still open, so
// 64 flips cost about seven words.
func flip64(random *rand.ChaCha8, mu float64) (heads uint64) {
	if mu >= 1 {
		return ^uint64(0)
	}
	open := ^uint64(0)
	for digits := uint64(mu*(1<<63)) << 1; open != 0 && digits != 0; digits <<= 1 {
		digit := -(digits >> 63) // in every bit
		differs := random.Uint64() ^ digit
		heads |= open & differs & digit
		open &^= differs
	}
	return heads
}
