package sample

import (
	"cmp"
	"encoding/binary"
	"iter"
	"slices"

	"github.com/betaplot/betaplot/posterior"
)

// Record is observed flips, packed to about a bit a flip and a few bytes a
// batch. The zero value is empty and ready to use. A nil Record is empty and
// stays so, and [Sample.Check] refuses it.
type Record struct {
	total   posterior.Counts
	batched bool
	packed  int   // batches, with each flip as one
	fault   error // of the first batch that was refused

	// Each piece is a varint of 2×flips + 1 and 8 bytes of outcomes, or a varint
	// of 2×flips and one of heads. Blocks spare a long record from being copied
	// as it grows.
	full [][]byte
	open []byte

	pending      uint64 // outcomes not yet packed
	pendingFlips int
}

const blockSize = 1 << 16

// Flip appends one flip.
func (r *Record) Flip(heads bool) {
	if r == nil {
		return
	}
	var bit uint64
	if heads {
		bit = 1
	}
	r.pending |= bit << (r.pendingFlips & 63)
	r.pendingFlips++
	if r.pendingFlips == 64 {
		r.packPending()
	}
}

// Batch appends flips whose order is unknown. An empty batch keeps the later
// ones in line with other groups' batches. Counts that fail their Check are
// left out, and [Sample.Check] then refuses the record.
func (r *Record) Batch(c posterior.Counts) {
	if r == nil {
		return
	}
	if err := r.checkBatch(c); err != nil {
		r.fault = cmp.Or(r.fault, err)
		return
	}
	if c.Flips == 1 {
		r.Flip(c.Heads == 1)
		return
	}
	r.packPending()
	r.pack(piece{Counts: c})
	r.batched = r.batched || c.Flips > 1
}

// Counts returns the totals.
func (r *Record) Counts() posterior.Counts {
	if r == nil {
		return posterior.Counts{}
	}
	return r.total.Plus(orderedPiece(r.pending, r.pendingFlips).Counts)
}

// Len implements [Source].
func (r *Record) Len() int {
	if r == nil {
		return 0
	}
	return r.total.Flips + r.pendingFlips
}

// Batched implements [Source].
func (r *Record) Batched() bool { return r != nil && r.batched }

func (r *Record) batches() int { return r.packed + r.pendingFlips }

func (r *Record) packPending() {
	if r.pendingFlips > 0 {
		r.pack(orderedPiece(r.pending, r.pendingFlips))
		r.pending, r.pendingFlips = 0, 0
	}
}

func (r *Record) pack(p piece) {
	if len(r.open) > blockSize-2*binary.MaxVarintLen64 {
		r.full, r.open = append(r.full, r.open), make([]byte, 0, blockSize)
	}
	if p.ordered {
		r.open = binary.LittleEndian.AppendUint64(binary.AppendUvarint(r.open, uint64(2*p.Flips+1)), p.outcomes)
		r.packed += p.Flips
	} else {
		r.open = binary.AppendUvarint(binary.AppendUvarint(r.open, uint64(2*p.Flips)), uint64(p.Heads))
		r.packed++
	}
	r.total = r.total.Plus(p.Counts)
}

func unpack(block []byte) (p piece, rest []byte) {
	tag, size := binary.Uvarint(block)
	flips, block := int(tag/2), block[size:]
	if tag%2 == 1 {
		return orderedPiece(binary.LittleEndian.Uint64(block), flips), block[8:]
	}
	heads, size := binary.Uvarint(block)
	return piece{Counts: posterior.Counts{Heads: int(heads), Flips: flips}}, block[size:]
}

func (r *Record) pieces() iter.Seq[piece] {
	return func(yield func(piece) bool) {
		for _, block := range append(slices.Clip(r.full), r.open) {
			for len(block) > 0 {
				var p piece
				if p, block = unpack(block); !yield(p) {
					return
				}
			}
		}
		if r.pendingFlips > 0 {
			yield(orderedPiece(r.pending, r.pendingFlips))
		}
	}
}
