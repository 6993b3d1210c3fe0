package render

import (
	"fmt"
	"slices"

	"github.com/betaplot/betaplot/internal/option"
	"github.com/betaplot/betaplot/posterior/sample"
)

// Counted returns the sample to choose a figure's steps from: the flips or, if it has
// steps of its own, a stand-in with a flip for each.
func (f Figure) Counted(flips sample.Sample, o Options) sample.Sample {
	if f.LastStep == nil {
		return flips
	}
	return sample.Sample{{Flips: sample.Simulation{Flips: f.LastStep(o)}}}
}

// stepCount returns how many steps a figure has for a history.
func (f Figure) stepCount(h sample.History, o Options) int {
	if f.LastStep == nil {
		return len(h.Steps)
	}
	return max(1, len(o.Steps))
}

// ownSteps returns a history as a figure with steps of its own sees it: the data of
// its last step, held through Options.Steps. Other figures get it as it is.
func (f Figure) ownSteps(h sample.History, o Options) (sample.History, error) {
	if f.LastStep == nil {
		return h, nil
	}
	steps, last := o.Steps, f.LastStep(o)
	if len(steps) == 0 {
		steps = []int{max(last, 0)}
	} else if steps[0] < 0 || steps[len(steps)-1] > last || !slices.IsSorted(steps) {
		return h, option.Refuse("Steps", fmt.Sprintf("they must ascend, from 0 to the last step, %d", last))
	}
	held := sample.History{Steps: steps, Tracks: slices.Clone(h.Tracks), Detail: h.Detail}
	for i, t := range h.Tracks {
		data := t.States[len(t.States)-1]
		held.Tracks[i].Start, held.Tracks[i].States = data, slices.Repeat([]sample.State{data}, len(steps))
	}
	return held, nil
}
