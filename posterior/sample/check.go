//nolint:staticcheck // These errors start with a capital because they start with a field's name.
package sample

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/betaplot/betaplot/posterior"
)

// maxPacked is the greatest number that a record or a timeline can pack, which doubles it.
const maxPacked = math.MaxInt / 2

// unit holds every probability.
var unit = posterior.Interval{High: 1}

// Check returns an error that names the first field that is missing, out of
// range or at odds with another, as in Sample[1].Flips.Mu.
func (s Sample) Check() error {
	if len(s) == 0 || len(s) > MaxGroups {
		return fmt.Errorf("Sample must have from 1 to %d groups, not %d", MaxGroups, len(s))
	}
	for i, g := range s {
		if err := g.check(); err != nil {
			return fmt.Errorf("Sample[%d].%w", i, err)
		}
	}
	return nil
}

// Check returns an error that names the first field that is missing or at odds
// with another, as in Tracks[0].States. What [Sample.History] returns passes.
func (h History) Check() error {
	if err := checkSteps(h.Steps); err != nil {
		return err
	}
	if h.Times != nil && len(h.Times) != len(h.Steps) {
		return fmt.Errorf("Times must be nil or one for each of the %d Steps, not %d", len(h.Steps), len(h.Times))
	}
	if len(h.Tracks) == 0 {
		return errors.New("Tracks is empty")
	}
	for i, t := range h.Tracks {
		if err := t.checkAt(len(h.Steps)); err != nil {
			return fmt.Errorf("Tracks[%d].%w", i, err)
		}
	}
	return nil
}

func checkSteps(steps []int) error {
	switch {
	case len(steps) == 0:
		return errors.New("Steps is empty")
	case steps[0] < 0 || !slices.IsSorted(steps):
		return errors.New("Steps must ascend from 0 or more")
	}
	return nil
}

// holds reports whether all these are among the history's steps.
func (h History) holds(steps ...int) bool {
	for _, n := range steps {
		if _, found := slices.BinarySearch(h.Steps, n); !found {
			return false
		}
	}
	return true
}

// checkAt checks a track of a history with so many steps.
func (t Track) checkAt(steps int) error {
	if err := t.check(); err != nil {
		return err
	}
	if len(t.States) != steps {
		return fmt.Errorf("States must be one for each of the %d Steps, not %d", steps, len(t.States))
	}
	if err := t.Start.Check(); err != nil {
		return fmt.Errorf("Start.%w", err)
	}
	for i, state := range t.States {
		if err := state.Check(); err != nil {
			return fmt.Errorf("States[%d].%w", i, err)
		}
		if state.Since(t.Before(i)).Check() != nil {
			return fmt.Errorf("States[%d] has fewer heads or tails than the state before it", i)
		}
	}
	previous := 0
	for i, point := range t.Trace {
		if err := point.Check(); err != nil {
			return fmt.Errorf("Trace[%d].%w", i, err)
		}
		if point.Step < previous {
			return fmt.Errorf("Trace[%d].Step must be %d or more, not %d", i, previous, point.Step)
		}
		previous = point.Step
	}
	return nil
}

func (g Group) check() error {
	if err := checkSource(g.Flips); err != nil {
		return err
	}
	switch flips := g.Flips.Len(); {
	case flips < 0 || flips > MaxFlips:
		return fmt.Errorf("Flips must hold from 0 to 1e9 flips, not %d", flips)
	case g.Missing < 0:
		return fmt.Errorf("Missing must be 0 or more, not %d", g.Missing)
	case g.Truth != nil && !unit.Contains(*g.Truth):
		return fmt.Errorf("Truth must be from 0 to 1, not %v", *g.Truth)
	case g.Timeline != nil:
		return g.Timeline.check(flips)
	}
	return nil
}

func checkSource(source Source) error {
	switch s := source.(type) {
	case Simulation:
		if !unit.Contains(s.Mu) {
			return fmt.Errorf("Flips.Mu must be from 0 to 1, not %v", s.Mu)
		}
		return nil
	case *Simulation:
		if s != nil {
			return checkSource(*s)
		}
	case *Record:
		if s != nil {
			return s.fault
		}
	}
	return errors.New("Flips must be a Simulation or a *Record that is not nil")
}

func (r *Record) checkBatch(c posterior.Counts) error {
	if err := c.Check(); err != nil {
		return fmt.Errorf("Flips was given a wrong batch: %w", err)
	}
	if c.Flips > maxPacked-r.Len() {
		return fmt.Errorf("Flips was given a batch of %d, far past the limit of 1e9", c.Flips)
	}
	return nil
}

// check compares a timeline with its group's number of flips.
func (t *Timeline) check(flips int) error {
	switch {
	case t.fault != nil:
		return t.fault
	case t.flips != flips:
		return fmt.Errorf("Timeline has %d flips, but Flips has %d", t.flips, flips)
	case t.Times != nil && flips > 0 && t.last >= len(t.Times):
		return fmt.Errorf("Timeline.Times has no name for moment %d", t.last)
	}
	return nil
}

func (t *Timeline) checkArrival(moment, flips int) error {
	switch {
	case moment < t.last || moment > maxPacked:
		return fmt.Errorf("Timeline was given moment %d, but the next is from %d to %d", moment, t.last, maxPacked)
	case flips < 0 || flips > maxPacked-t.flips:
		return fmt.Errorf("Timeline was given %d flips at moment %d", flips, moment)
	}
	return nil
}
