package sample_test

import (
	"math"
	"strings"
	"testing"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

func TestHistoryNamesTheWrongFieldOfASample(t *testing.T) {
	coin := sample.Simulation{Mu: 0.5, Flips: 9}
	var tooManyHeads sample.Record
	tooManyHeads.Batch(posterior.Counts{Heads: 3, Flips: 2})
	for want, s := range map[string]sample.Sample{
		"Sample must have":             nil,
		"Sample[0].Flips must be":      {{}},
		"Sample[1].Flips must be":      {{Flips: coin}, {Flips: (*sample.Record)(nil)}},
		"Sample[0].Flips.Mu":           {{Flips: sample.Simulation{Mu: math.NaN()}}},
		"Sample[0].Flips must hold":    {{Flips: sample.Simulation{Flips: -1}}},
		"wrong batch: Heads":           {{Flips: &tooManyHeads}},
		"Sample[0].Missing":            {{Flips: coin, Missing: -1}},
		"Sample[0].Truth":              {{Flips: coin, Truth: new(50.0)}},
		"Sample[0].Timeline has 0":     {{Flips: coin, Timeline: new(sample.Timeline)}},
		"Sample[0].Timeline was given": {batches([]int{2, 2}, 5, 4)},
		"Sample[0].Timeline.Times":     timed(sample.Sample{batches([]int{2, 2}, 0, 1)}, "Mon"),
	} {
		if _, err := s.History([]int{0}, sample.WithTrace); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCheckNamesTheWrongFieldOfAHistory(t *testing.T) {
	coin := sample.Sample{{Flips: sample.Simulation{Mu: 0.5, Flips: 9}}}
	for want, spoil := range map[string]func(*sample.History){
		"Steps is empty":            func(h *sample.History) { *h = sample.History{} },
		"Steps must ascend":         func(h *sample.History) { h.Steps = []int{9, 4} },
		"Times":                     func(h *sample.History) { h.Times = []string{"Mon"} },
		"Tracks is empty":           func(h *sample.History) { h.Tracks = nil },
		"Tracks[0].Flips":           func(h *sample.History) { h.Tracks[0].Flips = nil },
		"Tracks[0].States must":     func(h *sample.History) { h.Tracks[0].States = nil },
		"Tracks[0].Start.Flips":     func(h *sample.History) { h.Tracks[0].Start.Flips = -1 },
		"Tracks[0].States[0].Heads": func(h *sample.History) { h.Tracks[0].States[0].Heads = 5 },
		"Tracks[0].States[1] has":   func(h *sample.History) { h.Tracks[0].States[1] = sample.State{} },
		"Tracks[0].Trace[1].Step":   func(h *sample.History) { h.Tracks[0].Trace[1].Step = -1 },
	} {
		h, err := coin.History([]int{4, 9}, sample.WithTrace)
		if err != nil || h.Check() != nil || h.At(4, []int{9}).Check() != nil || h.At(0, []int{5}).Tracks != nil {
			t.Fatalf("before it was spoilt: %v, %v", err, h.Check())
		}
		spoil(&h)
		if err := h.Check(); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
