package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/posterior/sample/flipfile"
	"github.com/betaplot/betaplot/render"
)

// flips is a sample as far as the request takes it.
type flips struct {
	sample.Sample
	last      int
	origin    string // the flag that its groups come from
	isStandIn bool   // for a figure's own steps
}

func (r *request) hasData() bool { return r.typed("counts") || r.typed("sequence") || r.typed("data") }

// loadFlips reads or simulates the flips, and fits the priors that ask for it.
func (r *request) loadFlips(c console) (flips, error) {
	f, err := r.readOrSimulate(c)
	if err != nil {
		return f, err
	}
	return f, r.fitPriors(f)
}

// readOrSimulate returns the flips. Outcomes that a file has its own words for
// take their labels from it.
func (r *request) readOrSimulate(c console) (f flips, err error) {
	if err := cmp.Or(
		r.only(!r.typed("data") && !r.typed("sequence"), "give only one of --counts, --sequence and --data", "counts"),
		r.only(!r.typed("data"), "give only one of --counts, --sequence and --data", "sequence"),
		r.only(!r.hasData(), "it is for simulated flips, but data are given", "runs"),
		r.only(!r.hasData() || using(render.UsesSampler)(r.command), "it is for simulated flips, but data are given", "seed"),
		r.only(r.typed("data") || r.typed("sequence"), "it needs --data or --sequence", "success", "failure"),
		r.only(r.typed("data"), "it needs --data", "column", "trials", "tails", "weight", "rows", "by", "case", "time",
			"header", "lines", "sheet", "encoding"),
	); err != nil {
		return f, err
	}
	if !r.hasData() {
		return r.simulate()
	}
	data, err := r.readData(c)
	if err != nil {
		return f, err
	}
	if data.Success == "" && data.Failure != "" && r.typed("success") {
		data.Success = strings.Join(r.file.Success, "/")
		note := fmt.Sprintf("--success: %q never occurs; every outcome is %q", data.Success, data.Failure)
		r.notes = append(r.notes, note)
	}
	if r.look.Words.Heads == "" {
		r.look.Words.Heads, r.look.Words.Tails, r.look.Words.Verbatim = data.Success, data.Failure, true
	}
	f = flips{Sample: data.Sample, last: data.Sample.Len(), origin: "counts"}
	for _, flag := range []string{"data", "by"} {
		if r.typed(flag) {
			f.origin = flag
		}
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
		if refusal, ok := errors.AsType[*flipfile.Error](err); ok {
			refusal.Cause = "--sequence: " + refusal.Cause
		}
		return data, err
	}
	if err := r.file.Check(); err != nil {
		return flipfile.Data{}, err
	}
	var files []flipfile.File
	for _, name := range r.data {
		if name == "-" {
			files = append(files, flipfile.File{Name: "standard input", Content: c.in})
			continue
		}
		file, err := os.Open(name)
		if err != nil {
			return flipfile.Data{}, fileError(name, err)
		}
		defer file.Close()
		files = append(files, flipfile.File{Name: name, Content: file})
	}
	data, err := flipfile.Read(r.file, files...)
	r.notes = append(r.notes, data.Notes...)
	return data, err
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
		records[batch.name].Batch(batch.value)
		if records[batch.name].Len() > sample.MaxFlips || len(groups) > sample.MaxGroups {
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
			if mu.name != "" && mu.name != g.Name {
				continue
			}
			if g.Truth != nil {
				const advice = "give one for all, or one by name for each, as in A:0.12"
				return wrongFlag("mu", "a group has one true value; "+advice)
			}
			groups[i].Truth, found = &mu.value, true
		}
		if !found {
			return wrongFlag("mu", fmt.Sprintf("the data have no group %q", mu.name))
		}
	}
	return nil
}
