package sample_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

// batches returns a group of batches of these sizes, which came at the moments, if any.
func batches(sizes []int, moments ...int) sample.Group {
	var record sample.Record
	g := sample.Group{Flips: &record}
	if moments != nil {
		g.Timeline = new(sample.Timeline)
	}
	for i, size := range sizes {
		record.Batch(posterior.Counts{Flips: size})
		if moments != nil {
			g.Timeline.Add(moments[i], size)
		}
	}
	return g
}

func timed(s sample.Sample, times ...string) sample.Sample {
	for _, g := range s {
		g.Timeline.Times = times
	}
	return s
}

func TestGroupsShareAClock(t *testing.T) {
	for _, c := range []struct {
		name   string
		sample sample.Sample
		want   string // the steps, their times, and the first group's flips at each
	}{
		{"batch by batch", sample.Sample{batches([]int{1, 2, 0}), batches([]int{10, 10, 10})}, "[0 10 20 30] [] [0 1 3 3]"},
		{"file order", sample.Sample{batches([]int{5, 5}, 1, 4), batches([]int{9, 9, 9}, 0, 2, 3)}, "[0 9 18 27] [] [0 0 5 10]"},
		{"flip by flip", sample.Sample{{Flips: sample.Simulation{Flips: 9}}, batches([]int{5, 5})}, "[0 5 10] [] [0 5 9]"},
		{
			"times before equally many batches",
			timed(sample.Sample{batches([]int{2, 2}, 1, 2), batches([]int{9, 9}, 0, 1)}, "Mon", "Tue", "Wed"),
			"[0 9 18] [ Mon Wed] [0 0 4]",
		},
	} {
		steps, _ := c.sample.Steps(c.sample.Len(), 100)
		h, err := c.sample.History(steps, sample.WithTrace)
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		var flips []int
		for _, state := range h.Tracks[0].States {
			flips = append(flips, state.Flips)
		}
		if got := fmt.Sprint(steps, h.Times, flips); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
		if trace := h.Tracks[0].Trace; c.name == "batch by batch" && fmt.Sprint(trace[1]) != "{10  {0 1}}" {
			t.Errorf("the trace is not on the clock: %v", trace)
		}
	}
}

func TestWithoutAClockOnlyTheEndsAreSteps(t *testing.T) {
	s := sample.Sample{batches([]int{5, 5}, 0, 1), batches([]int{9, 9, 9}, 2, 3, 4)}
	if _, err := s.History([]int{9}, sample.WithCounts); s.HasClock() || !errors.Is(err, sample.ErrNoClock) {
		t.Errorf("an inner step gave %v", err)
	}
	h, err := s.History([]int{0, 27}, sample.WithCounts)
	if err != nil || h.Tracks[0].States[0].Flips != 0 || h.Tracks[0].States[1].Flips != 10 {
		t.Errorf("got %+v, %v", h, err)
	}
}
