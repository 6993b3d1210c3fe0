package sample

import (
	"cmp"
	"encoding/binary"
	"iter"
)

// Timeline says when a group's flips arrived. A moment is a number from 0 that
// the groups of a sample share: a row of their file, or an index into Times.
// The zero value is empty and ready to use.
type Timeline struct {
	// Times names each moment, such as by its date. It is nil where the moments
	// are only an order.
	Times []string

	first, last int   // moments
	flips       int   // in all
	fault       error // of the first arrival that was refused
	// Each arrival is a varint of twice the moments since the one before. If that
	// is made odd, a varint of the flips follows; otherwise there was one flip.
	packed []byte
}

// Add records that so many flips arrived at a moment, which is not before the last one.
// An earlier moment or negative flips are left out, and [Sample.Check] then
// refuses the timeline. A nil Timeline records nothing.
func (t *Timeline) Add(moment, flips int) {
	if t == nil {
		return
	}
	if err := t.checkArrival(moment, flips); err != nil {
		t.fault = cmp.Or(t.fault, err)
		return
	}
	if len(t.packed) == 0 {
		t.first = moment
	}
	tag := uint64(2 * (moment - t.last))
	if flips == 1 {
		t.packed = binary.AppendUvarint(t.packed, tag)
	} else {
		t.packed = binary.AppendUvarint(binary.AppendUvarint(t.packed, tag+1), uint64(flips))
	}
	t.last = moment
	t.flips += flips
}

// An arrival is a moment, and the number of flips that a group had by its end.
type arrival struct {
	moment, flips int
}

func (t *Timeline) arrivals() iter.Seq[arrival] {
	return func(yield func(arrival) bool) {
		var now arrival
		rest := t.packed
		next := func() int {
			value, size := binary.Uvarint(rest)
			rest = rest[size:]
			return int(value)
		}
		for len(rest) > 0 {
			tag, flips := next(), 1
			if tag%2 == 1 {
				flips = next()
			}
			now = arrival{moment: now.moment + tag/2, flips: now.flips + flips}
			if !yield(now) {
				return
			}
		}
	}
}

// batchArrivals counts the moments in batches. A flip is a batch of one.
func batchArrivals(source Source) iter.Seq[arrival] {
	return func(yield func(arrival) bool) {
		var now arrival
		for p := range source.pieces() {
			batches, size := 1, p.Flips
			if p.ordered {
				batches, size = p.Flips, 1
			}
			for range batches {
				now = arrival{moment: now.moment + 1, flips: now.flips + size}
				if !yield(now) {
					return
				}
			}
		}
	}
}
