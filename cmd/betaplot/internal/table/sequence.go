package table

import (
	"errors"
	"fmt"
)

const longestSequence = 10_000

// sequenceColumn has the flips in order, for one who names it.
func sequenceColumn() column {
	return column{
		key: "sequence", heading: "sequence", unasked: func(*Table) bool { return false },
		text: func(r *row) string {
			var letters []byte
			for _, isHeads := range r.Opening(r.counts.Flips) {
				letter := byte('T')
				if isHeads {
					letter = 'H'
				}
				letters = append(letters, letter)
			}
			return string(letters)
		},
	}
}

// checkSequences refuses flips that cannot all be written in order.
func (t *Table) checkSequences() error {
	for _, track := range t.history.Tracks {
		switch flips := track.States[len(track.States)-1].Flips; {
		case len(track.Opening(min(flips, longestSequence))) < min(flips, longestSequence):
			return errors.New("sequence needs flips in order, as --sequence, a file of flips or a simulation has; counts have none")
		case flips > longestSequence:
			return fmt.Errorf("sequence holds up to 10,000 flips, not %d; --flips takes the first ones", flips)
		}
	}
	return nil
}
