package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/posterior/sample/flipfile"
	"github.com/betaplot/betaplot/render"
)

// flips is a sample as far as the request takes it.
type flips struct {
	sample.Sample
	last   int
	origin string // the flag that its groups come from
}

func (r *request) hasData() bool { return r.typed("counts") || r.typed("sequence") || r.typed("data") }

// loadFlips reads or simulates the flips. Outcomes that a file has its own
// words for take their labels from it.
func (r *request) loadFlips(c console) (f flips, err error) {
	if err := cmp.Or(
		r.only(!r.typed("data") && !r.typed("sequence"), "give only one of --counts, --sequence and --data", "counts"),
		r.only(!r.typed("data"), "give only one of --counts, --sequence and --data", "sequence"),
		r.only(!r.hasData(), "it is for simulated flips, but data are given", "seed", "runs"),
		r.only(r.typed("data") || r.typed("sequence"), "it needs --data or --sequence", "success", "failure"),
		r.only(r.typed("data"), "it needs --data", "column", "trials", "rows", "sheet", "by"),
	); err != nil {
		return f, err
	}
	r.look.Words.Heads, r.look.Words.Tails = r.outcomes[0], r.outcomes[1]
	if !r.hasData() {
		return r.simulate()
	}
	data, err := r.readData(c)
	if err != nil {
		return f, err
	}
	if data.Success == "" && data.Failure != "" && r.typed("success") {
		data.Success = strings.Join(r.file.Success, "/")
		r.notes = append(r.notes, fmt.Sprintf("--success: %q never occurs; every outcome is %q", data.Success, data.Failure))
	}
	if !r.typed("outcomes") {
		r.look.Words.Heads, r.look.Words.Tails = data.Success, data.Failure
	}
	f = flips{Sample: data.Sample, last: data.Sample.Len(), origin: "counts"}
	if r.typed("by") {
		f.origin = "by"
	}
	if r.typed("flips") {
		err = f.checkSteps("flips", []int{r.flips})
		f.last = r.flips
	}
	return f, cmp.Or(err, r.markTruths(f.Sample))
}

func (r *request) readData(c console) (flipfile.Data, error) {
	switch {
	case r.typed("counts"):
		groups, err := r.countedGroups()
		return flipfile.Data{Sample: groups}, err
	case r.typed("sequence"):
		data, err := flipfile.ReadSequence(r.sequence, r.file)
		if err != nil {
			return data, wrongFlag("sequence", err.Error())
		}
		return data, nil
	}
	name, source := "standard input", c.in
	if r.data != "-" {
		file, err := os.Open(r.data)
		if err != nil {
			return flipfile.Data{}, fileError(r.data, err)
		}
		defer file.Close()
		name, source = r.data, file
	}
	data, err := flipfile.Read(source, r.file)
	if err != nil {
		return data, fileError(name, err)
	}
	missing := 0
	for _, g := range data.Sample {
		missing += g.Missing
	}
	if missing > 0 {
		r.notes = append(r.notes, fmt.Sprintf("%s: missing values (empty or NA) skipped: %d", name, missing))
	}
	return data, nil
}

func (r *request) countedGroups() (sample.Sample, error) {
	var groups sample.Sample
	records := map[string]*sample.Record{}
	for _, batch := range r.counts {
		if (batch.name == "") != (r.counts[0].name == "") {
			return nil, wrongFlag("counts", "name every count, as in A:12/20, or none")
		}
		if records[batch.name] == nil {
			records[batch.name] = new(sample.Record)
			groups = append(groups, sample.Group{Name: batch.name, Flips: records[batch.name]})
		}
		if records[batch.name].Batch(batch.value); records[batch.name].Len() > sample.MaxFlips || len(groups) > sample.MaxGroups {
			return nil, wrongFlag("counts", "the limits are 1e9 flips in a group and 10,000 groups")
		}
	}
	return groups, nil
}

// markTruths gives groups of data the true values that --mu names.
func (r *request) markTruths(groups sample.Sample) error {
	for _, mu := range r.mus {
		found := false
		for i, g := range groups {
			if mu.name == "" || mu.name == g.Name {
				if g.Truth != nil {
					return wrongFlag("mu", "a group has one true value; give one for all, or one by name for each, as in A:0.12")
				}
				groups[i].Truth, found = &mu.value, true
			}
		}
		if !found {
			return wrongFlag("mu", fmt.Sprintf("the data have no group %q", mu.name))
		}
	}
	return nil
}

func (r *request) simulate() (flips, error) {
	f := flips{last: r.flips, origin: "mu"}
	if listed := r.steps.listed; !r.typed("flips") && len(listed) > 0 {
		f.last = listed[len(listed)-1]
	}
	coins := slices.Clone(r.mus)
	if len(coins) == 0 {
		coins = []named[float64]{{value: 1.0 / 3}}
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
			coin.name = say.Say("μ = {0}", say.Given(coin.value))
		}
		if seen[coin.name] {
			return f, wrongFlag("mu", fmt.Sprintf("two groups are called %q; name them apart, as in A:0.12", coin.name))
		}
		seen[coin.name] = true
		for run := range runs {
			g := sample.Group{Name: coin.name, Flips: sample.Simulation{Mu: coin.value, Flips: f.last, Seed: r.seed, Stream: uint64(run)<<32 + uint64(k)}}
			if r.typed("runs") {
				g.Name = strings.TrimSpace(coin.name + " " + say.Say("run {0}", say.Count(run+1)))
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
