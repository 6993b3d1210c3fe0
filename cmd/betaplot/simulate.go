package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render"
)

func (r *request) simulate() (flips, error) {
	f := flips{last: r.flips, origin: "mu"}
	switch listed := r.steps.listed; {
	case r.typed("flips"):
	case r.command.LastStep != nil:
		f.last = defaultFixedFlips
	case len(listed) > 0:
		f.last = listed[len(listed)-1]
	}
	coins := slices.Clone(r.mus)
	if len(coins) == 0 {
		coins = []named[float64]{{value: defaultMu}}
	}
	runs := max(1, r.runs)
	if r.typed("runs") {
		f.origin = "runs"
	}
	if runs*len(coins) > sample.MaxGroups {
		return f, wrongFlag(f.origin, "the limit is 10,000 groups")
	}
	say, seen := r.look.Words, map[string]bool{}
	for k, coin := range coins {
		if coin.name == "" && len(coins) > 1 {
			coin.name = formula.Plain(say.Say("μ = {0}", say.Given(coin.value)))
		}
		if seen[coin.name] {
			return f, wrongFlag("mu", fmt.Sprintf("two groups are called %q; name them apart, as in A:0.12", coin.name))
		}
		seen[coin.name] = true
		for run := range runs {
			stream := uint64(run)<<32 + uint64(k) // more runs or coins leave the others' flips as they were
			g := sample.Group{
				Name:  coin.name,
				Flips: sample.Simulation{Mu: coin.value, Flips: f.last, Seed: r.seed, Stream: stream},
			}
			if r.typed("runs") {
				g.Name = strings.TrimSpace(coin.name + " " + formula.Plain(say.Say("run {0}", say.Count(run+1))))
			}
			// A prior alone has no true value, unless one is asked for.
			if f.last > 0 || r.typed("mu") || r.command.Uses&render.UsesData == 0 {
				g.Truth = &coin.value
			}
			f.Sample = append(f.Sample, g)
		}
	}
	return f, nil
}
