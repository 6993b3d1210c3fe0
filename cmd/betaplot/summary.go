package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/betaplot/betaplot/internal/staged"
	"github.com/betaplot/betaplot/posterior/sample"
)

// summarise runs the summary command.
func (r *request) summarise(c console) error {
	if len(r.outputs) == 0 {
		r.outputs = []string{standardOutput}
	}
	formats, err := r.tableFormats()
	if err != nil {
		return err
	}
	bar := r.startProgress(c)
	defer bar.stop()
	history, err := r.summaryHistory(c)
	if err != nil {
		return err
	}
	series := history.Series(r.look.NamedPriors())
	tables := make([]table, len(formats))
	for i, format := range formats {
		tables[i] = table{
			rows:      r.rows(history, series),
			length:    len(series) * len(history.Steps),
			inFile:    r.outputs[i] != standardOutput,
			questions: r.look.Questions,
			words:     r.look.Words,
		}
		if tables[i].columns, err = r.columns(format, series, tables[i].length); err != nil {
			return err
		}
	}
	var toConsole func(io.Writer) error
	err = r.writeFiles(c, func(ctx context.Context, files *staged.Files) error {
		for i, name := range r.outputs {
			if name == standardOutput {
				toConsole = func(w io.Writer) error { return formats[i].write(w, tables[i]) }
				continue
			}
			err := files.Add(name, func(w io.Writer) error { return formats[i].write(w, tables[i].until(ctx)) })
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return r.finish(c, bar, toConsole)
}

// tableFormats returns the format of each output.
func (r *request) tableFormats() ([]tableFormat, error) {
	var formats []tableFormat
	for _, name := range r.outputs {
		extension := filepath.Ext(name)
		if name == standardOutput {
			extension = ".txt"
		}
		i := slices.IndexFunc(tableFormats(), func(f tableFormat) bool {
			return f.name == r.format || r.format == "" && strings.EqualFold(f.extension, extension)
		})
		if i < 0 {
			return nil, wrongCall(fmt.Sprintf("-o %s: end the name in .txt, .json, .csv, .md or .tex, or give --format", name))
		}
		formats = append(formats, tableFormats()[i])
	}
	pasted := slices.ContainsFunc(formats, func(f tableFormat) bool { return f.reader == inDocument })
	return formats, cmp.Or(
		r.checkStandardOutput(),
		r.only(pasted, "it applies to figures, and to --format markdown and latex", "lang", "symbol"),
		r.only(!r.hasData(), "with data it marks the true value in a figure, and summary has none", "mu"),
	)
}

func (r *request) summaryHistory(c console) (sample.History, error) {
	f, err := r.loadFlips(c)
	if err != nil {
		return sample.History{}, err
	}
	steps, err := r.steps.pick(f, maxRows)
	if err != nil {
		return sample.History{}, err
	}
	if steps == nil {
		steps = []int{f.last}
	}
	switch rows := len(steps) * len(f.Sample) * max(1, len(r.look.Priors)); {
	case rows > maxRows:
		return sample.History{}, wrongFlag("steps", fmt.Sprintf("%d rows pass the limit of 1,000,000; choose fewer steps", rows))
	case rows*r.look.Questions.Next > 100*maxRows:
		return sample.History{}, wrongFlag("next", "rows × next passes the limit of 1e8; choose fewer steps")
	}
	history, err := f.History(steps, sample.WithCounts)
	if err != nil {
		return history, wrongFlag(f.origin, err.Error())
	}
	return history, nil
}

// rows yields each series through its steps.
func (r *request) rows(history sample.History, series []sample.Series) iter.Seq[*row] {
	return func(yield func(*row) bool) {
		for groups := range slices.Chunk(series, len(history.Tracks)) {
			best := sync.OnceValue(func() [][]float64 { return history.ProbBest(groups[0].Prior.Beta) })
			for g, s := range groups {
				for step := range history.Steps {
					next := newRow(s, step, r.look.Questions, func() float64 { return best()[step][g] })
					if history.Times != nil {
						next.time = history.Times[step]
					}
					if !yield(next) {
						return
					}
				}
			}
		}
	}
}

// columns returns those that --fields names, or else all that a program should
// get, or the ones that fit across a page.
func (r *request) columns(format tableFormat, series []sample.Series, rows int) ([]column, error) {
	unavailable := func(c column) string {
		switch {
		case c.needs == "groups" && series[0].Name == "":
			return "groups: --by, --runs, or names as in --counts A:12/20"
		case c.needs != "groups" && c.needs != "" && !r.typed(c.needs):
			return "--" + c.needs
		case c.kind == asList && format.name != "json":
			return "--format json"
		}
		return ""
	}
	all := allColumns()
	var chosen []column
	for _, key := range r.fields {
		i := slices.Index(keysOf(all), key)
		switch {
		case i < 0:
			return nil, wrongFlag("fields", fmt.Sprintf("there is no %q; choose from %s", key, strings.Join(keysOf(all), ",")))
		case unavailable(all[i]) != "":
			return nil, wrongFlag("fields", key+" needs "+unavailable(all[i]))
		case !slices.Contains(keysOf(chosen), key):
			chosen = append(chosen, all[i])
		}
	}
	if chosen != nil {
		return chosen, nil
	}
	var omitted []string
	if format.reader == inDocument || format.reader == atTerminal && rows > 1 {
		omitted = r.omitted(series)
	} else if format.reader == atTerminal && r.typed("interval") {
		omitted = r.otherInterval()
	}
	return slices.DeleteFunc(all, func(c column) bool { return unavailable(c) != "" || slices.Contains(omitted, c.key) }), nil
}

func (r *request) otherInterval() []string {
	if r.look.Questions.HDI {
		return []string{"eti_low", "eti_high"}
	}
	return []string{"hdi_low", "hdi_high"}
}

// omitted returns the keys that a table for people leaves out by default.
func (r *request) omitted(series []sample.Series) []string {
	keys := append(r.otherInterval(), "prior_a", "prior_b", "median", "variance", "level", "null")
	if len(series) == 1 && series[0].Name == "" {
		keys = append(keys, "label")
	}
	if !slices.ContainsFunc(series, func(s sample.Series) bool { return s.Missing > 0 }) {
		keys = append(keys, "missing")
	}
	return keys
}
