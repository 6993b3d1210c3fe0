package sample

import (
	"fmt"
	"slices"

	"github.com/betaplot/betaplot/internal/cores"
	"github.com/betaplot/betaplot/posterior"
)

// Limits that keep groups × steps in memory and groups × flips within a minute.
const (
	maxStates     = 2_000_000
	maxTotalFlips = 100 * MaxFlips
)

// Detail says how much a history must hold.
type Detail int

// Levels of detail.
const (
	WithCounts  Detail = iota // the counts at each step
	WithTrace                 // and a thinned trace of the counts in between
	LengthsOnly               // numbers of flips, without replaying any
)

// State is what a group has seen by some step.
type State struct {
	posterior.Counts
}

// Track is a group's passage through the steps.
type Track struct {
	Group
	Start  State   // at the step before the first
	States []State // one for each step
	Trace  []Point // from no flips to the last step; see [WithTrace]
}

// Point is a group's counts at a step.
type Point struct {
	Step int
	Time string // as in [History.Times]
	posterior.Counts
}

// History is the counts of every group at some steps.
type History struct {
	Steps  []int
	Times  []string // of each step, if the groups have times; empty before any flips
	Tracks []Track
	Detail Detail
}

// History replays the sample once. The steps must ascend. Groups without a
// clock have no trace and no steps but the first and last, and give [ErrNoClock].
func (s Sample) History(steps []int, detail Detail) (History, error) {
	if err := s.checkWork(steps, detail); err != nil {
		return History{}, err
	}
	c := s.clock()
	isInner := func(n int) bool { return 0 < n && n < c.leader.Flips.Len() }
	if c.rule == unknown && (detail == WithTrace || slices.ContainsFunc(steps, isInner)) {
		return History{}, ErrNoClock
	}
	lengths := c.lengthsAt(steps)
	tracks := cores.Map(len(s), func(i int) Track { return newTrack(s[i], lengths(s[i]), detail) })
	if detail == WithTrace && c.rule != byFlips {
		c.alignTraces(tracks)
	}
	return History{Steps: steps, Times: c.times(steps), Tracks: tracks, Detail: detail}, nil
}

// With returns the history with at least some detail. It replays the flips if it has less.
func (h History) With(detail Detail) (History, error) {
	if err := h.Check(); err != nil {
		return History{}, err
	}
	if detail == h.Detail || detail == LengthsOnly || detail == WithCounts && h.Detail == WithTrace {
		return h, nil
	}
	var groups Sample
	for _, t := range h.Tracks {
		groups = append(groups, t.Group)
	}
	fuller, err := groups.History(h.Steps, detail)
	for i := range fuller.Tracks {
		if h.Detail != LengthsOnly {
			fuller.Tracks[i].Start = h.Tracks[i].Start
		}
	}
	return fuller, err
}

func (s Sample) checkWork(steps []int, detail Detail) error {
	if err := s.Check(); err != nil {
		return err
	}
	if err := checkSteps(steps); err != nil {
		return err
	}
	if detail < WithCounts || detail > LengthsOnly {
		return fmt.Errorf("the Detail must be WithCounts, WithTrace or LengthsOnly, not %d", detail)
	}
	if len(s)*len(steps) > maxStates {
		return fmt.Errorf("%d groups at %d steps pass the limit of 2,000,000 in all", len(s), len(steps))
	}
	var simulated int64
	for _, g := range s {
		if _, isRecord := g.Flips.(*Record); !isRecord && detail != LengthsOnly {
			simulated += int64(min(g.Flips.Len(), steps[len(steps)-1]))
		}
	}
	if simulated > maxTotalFlips {
		return fmt.Errorf("%d simulated flips pass the limit of 1e11 over all groups", simulated)
	}
	return nil
}

func newTrack(g Group, steps []int, detail Detail) Track {
	t := Track{Group: g}
	switch detail {
	case WithCounts:
		t.States = replay(g.Flips, steps, nil)
	case WithTrace:
		thinner := newThinner(steps[len(steps)-1], g.Timeline != nil && g.Timeline.Times != nil)
		t.States = replay(g.Flips, steps, thinner)
		t.Trace = thinner.finish(t.States[len(steps)-1].Counts)
	case LengthsOnly:
		for _, n := range steps {
			t.States = append(t.States, State{Counts: posterior.Counts{Flips: min(n, g.Flips.Len())}})
		}
	}
	return t
}

// alignTraces gives every track a point at each step of the leader's trace.
func (c clock) alignTraces(tracks []Track) {
	leader := slices.IndexFunc(tracks, func(t Track) bool { return t.Flips == c.leader.Flips })
	var steps []int
	for _, point := range tracks[leader].Trace {
		steps = append(steps, point.Step)
	}
	lengths, times := c.lengthsAt(steps), c.times(steps)
	for i, t := range tracks {
		tracks[i].Trace = make([]Point, len(steps))
		for j, state := range replay(t.Flips, lengths(t.Group), nil) {
			tracks[i].Trace[j] = Point{Step: steps[j], Counts: state.Counts}
			if times != nil {
				tracks[i].Trace[j].Time = times[j]
			}
		}
	}
}

// replay returns the state at each step, and shows the thinner, if any, every
// piece up to the last step.
func replay(source Source, steps []int, thinner *thinner) []State {
	states := make([]State, 0, len(steps))
	var now State
	for p := range source.pieces() {
		if thinner != nil {
			thinner.add(now.Counts, p)
		}
		for len(states) < len(steps) && steps[len(states)] < now.Flips+p.Flips {
			state := now
			if p.ordered {
				state.Counts = now.Plus(orderedPiece(p.outcomes, steps[len(states)]-now.Flips).Counts)
			}
			states = append(states, state)
		}
		if len(states) == len(steps) {
			break
		}
		now.Counts = now.Plus(p.Counts)
	}
	for len(states) < len(steps) {
		states = append(states, now)
	}
	return states
}

// At returns the history at some of its steps, which follow the step start:
// 0, or another of them. The result is the zero History if h fails its Check
// or lacks one of these steps.
func (h History) At(start int, steps []int) History {
	if h.Check() != nil || !h.holds(steps...) || start != 0 && !h.holds(start) {
		return History{}
	}
	part := History{Steps: steps, Tracks: slices.Clone(h.Tracks), Detail: h.Detail}
	for _, n := range steps {
		if at, found := slices.BinarySearch(h.Steps, n); found && h.Times != nil {
			part.Times = append(part.Times, h.Times[at])
		}
	}
	for i, whole := range h.Tracks {
		stateAt := func(n int) State {
			if at, found := slices.BinarySearch(h.Steps, n); found {
				return whole.States[at]
			}
			return State{}
		}
		t := &part.Tracks[i]
		if t.Start = stateAt(start); slices.Equal(steps, h.Steps) {
			continue
		}
		t.States = make([]State, len(steps))
		for j, n := range steps {
			t.States[j] = stateAt(n)
		}
	}
	return part
}

// Before returns the counts at the step before the i-th, or none if there is no such step.
func (t *Track) Before(i int) posterior.Counts {
	switch {
	case t == nil || i < 0 || i > len(t.States):
		return posterior.Counts{}
	case i == 0:
		return t.Start.Counts
	}
	return t.States[i-1].Counts
}
