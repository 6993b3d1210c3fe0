package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/frames"
	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
)

// maxRows is the most steps, and the most rows, in a summary.
const maxRows = 1_000_000

// A stepChoice is what --steps says. The zero value leaves it to each output.
type stepChoice struct {
	all    bool
	log    int   // a number of steps to space out
	listed []int // ascending
}

func parseSteps(text string) (choice stepChoice, err error) {
	if count, isLog := strings.CutPrefix(text, "log:"); isLog {
		choice.log, err = between(2, frames.MaxFrames)(count)
		return choice, err
	}
	if text == "all" {
		return stepChoice{all: true}, nil
	}
	for item := range strings.SplitSeq(text, ",") {
		var numbers []int
		for part := range strings.SplitSeq(item, ":") {
			n, err := between(0, sample.MaxFlips)(part)
			if err != nil {
				return choice, errors.New("write all, 0,1,2,5, 0:300:10 or log:40, with whole numbers up to 1e9")
			}
			numbers = append(numbers, n)
		}
		from, to, stride := numbers[0], numbers[min(1, len(numbers)-1)], 1
		if len(numbers) > 2 {
			stride = numbers[2]
		}
		if len(numbers) > 3 || to < from || stride == 0 {
			return choice, errors.New("a range is FIRST:LAST:STRIDE and counts upward, as in 0:300:10")
		}
		if len(choice.listed)+(to-from)/stride >= maxRows {
			return choice, errors.New("too many steps: the limit is 20,000 frames, or 1,000,000 rows of a summary")
		}
		for n := from; n <= to; n += stride {
			choice.listed = append(choice.listed, n)
		}
	}
	slices.Sort(choice.listed)
	choice.listed = slices.Compact(choice.listed)
	return choice, nil
}

// counted returns what the command's steps count: the flips, or a stand-in for steps of its own.
func (r *request) counted(f flips) flips {
	if r.command.LastStep == nil {
		return f
	}
	if listed := r.steps.listed; !r.typed("draws") && len(listed) > 0 {
		r.look.Sampler.Draws = min(listed[len(listed)-1], posterior.MaxDraws)
	}
	own := r.command.Counted(f.Sample, r.look)
	return flips{Sample: own, last: own.Len(), isStandIn: true}
}

// flipSteps returns the numbers of flips that an output shows.
func (r *request) flipSteps(o output, f flips) []int {
	if r.command.LastStep != nil {
		return []int{f.last}
	}
	return o.steps
}

// pick returns the chosen steps of the flips, at most limit, or nil for no choice.
func (c stepChoice) pick(f flips, limit int) ([]int, error) {
	tooMany := wrongFlag("steps", "the limit is "+words.Words{}.Count(limit)+" steps; choose fewer, such as log:300")
	switch {
	case (c.all || c.log > 0) && !f.HasClock():
		return nil, f.noClock()
	case c.all:
		steps, ok := f.Steps(f.last, limit)
		if !ok {
			return nil, tooMany
		}
		return steps, nil
	case c.log > 0:
		return f.LogSteps(f.last, c.log), nil
	case len(c.listed) > limit:
		return nil, tooMany
	}
	return c.listed, f.checkSteps("steps", c.listed)
}

// checkSteps blames a flag for the first number that is not a step.
func (f flips) checkSteps(flag string, steps []int) error {
	for i, floor := range f.Floor(steps) {
		switch n := steps[i]; {
		case n > f.last && f.isStandIn:
			return wrongFlag(flag, fmt.Sprintf("%d is past the last step, %d", n, f.last))
		case n > f.last:
			return wrongFlag(flag, fmt.Sprintf("%d is past the last flip, %d", n, f.last))
		case n != floor && !f.HasClock():
			return f.noClock()
		case n != floor:
			const reason = "%d is inside a batch, whose order is unknown; the step before it is %d"
			return wrongFlag(flag, fmt.Sprintf(reason, n, floor))
		}
	}
	return nil
}

// noClock is the error for any step but the last of groups that share no clock.
func (f flips) noClock() error {
	advice := "name a column of dates or numbers with --time"
	if f.origin == "counts" {
		advice = "give each group equally many batches, or read a file with --time"
	}
	const otherwise = "draw a still of the last step, without a trace"
	return wrongCall(fmt.Sprintf("%v; %s, or %s", sample.ErrNoClock, advice, otherwise))
}

// blame words an error in replaying the flips for the command line.
func (f flips) blame(err error) error {
	if errors.Is(err, sample.ErrNoClock) {
		return f.noClock()
	}
	return wrongFlag(f.origin, err.Error())
}

func lastStep(_ sample.Sample, last int) []int { return []int{last} }
