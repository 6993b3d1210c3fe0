package sample_test

import (
	"slices"
	"testing"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

func TestDefaultSteps(t *testing.T) {
	coin := sample.Sample{{Flips: sample.Simulation{Flips: 1e9}}}
	if steps := sample.Sample.AnimationSteps(coin, 500); len(steps) != 501 {
		t.Errorf("%d steps for 500 flips", len(steps))
	}
	for _, last := range []int{501, 10_000, 1e9} {
		steps := sample.Sample.AnimationSteps(coin, last)
		if len(steps) != 301 || steps[300] != last || steps[10] != 10 || !slices.IsSorted(steps) {
			t.Errorf("for %d flips: %v", last, steps)
		}
	}
	if steps := sample.Sample.PanelSteps(coin, 300); !slices.Equal(steps, []int{0, 1, 2, 5, 10, 30, 60, 100, 300}) {
		t.Error(steps)
	}
	if steps := sample.Sample.LogSteps(coin, 0, 40); !slices.Equal(steps, []int{0}) {
		t.Error(steps)
	}
}

func TestStepsFallOnTheEndsOfBatches(t *testing.T) {
	var record sample.Record
	for range 5000 {
		record.Batch(posterior.Counts{Heads: 3, Flips: 70})
	}
	steps := sample.Sample.AnimationSteps(sample.Sample{{Flips: &record}}, record.Len())
	if len(steps) < 280 || steps[1] != 70 || steps[len(steps)-1] != record.Len() || slices.ContainsFunc(steps, func(n int) bool { return n%70 != 0 }) {
		t.Error(steps)
	}
}
