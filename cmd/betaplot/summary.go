package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/cmd/betaplot/internal/table"
	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/internal/words"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample"
	"github.com/betaplot/betaplot/render"
)

// The most predictive probabilities in a summary, rows × next. Unless the prior is a Beta, each is an integral.
const maxPredictions, maxIntegratedPredictions = 100_000_000, 1_000_000

// summarise runs the summary command.
func (r *request) summarise(c console) error {
	formats, err := r.tableFormats()
	if err := cmp.Or(err, r.checkSummaryQuestions()); err != nil {
		return err
	}
	bar := r.startProgress(c)
	defer bar.stop()
	history, err := r.summaryHistory(c)
	if err != nil {
		return err
	}
	tables := make([]*table.Table, len(formats))
	for i, format := range formats {
		tables[i], err = r.newTable(history, format, r.outputs[i])
		if err != nil {
			return err
		}
	}
	toConsole, err := r.writeTexts(c, func(ctx context.Context, w io.Writer, i int) error {
		return tables[i].Write(ctx, w)
	})
	if err != nil {
		return err
	}
	bar.stop()
	return r.finish(c, toConsole)
}

// tableFormats returns the format of each output.
func (r *request) tableFormats() ([]table.Format, error) {
	var formats []table.Format
	for _, name := range r.outputs {
		extension := filepath.Ext(name)
		if name == standardOutput {
			extension = ".txt"
		}
		i := slices.IndexFunc(table.Formats(), func(f table.Format) bool {
			return f.Name == r.format || r.format == "" && strings.EqualFold(f.Extension, extension)
		})
		if i < 0 {
			return nil, wrongCall("-o " + name + ": end the name in .txt, .json, .csv, .md or .tex, or give --format")
		}
		formats = append(formats, table.Formats()[i])
	}
	usesWords := slices.ContainsFunc(formats, table.Format.UsesWords)
	isRounded := slices.ContainsFunc(formats, table.Format.IsRounded)
	if !usesWords {
		// A style must not rename the labels that a script looks for.
		r.look.Words = words.Words{InPercent: r.style.Percent && isRounded}
	}
	return formats, cmp.Or(
		r.only(isRounded, "JSON and CSV always hold proportions; it applies to text, markdown and latex", "percent"),
		r.checkStandardOutput(),
		r.only(usesWords, "it applies to figures, and to --format markdown and latex", "lang", "symbol"),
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
	if err := cmp.Or(
		r.only(len(f.Sample) > 1, "it needs "+flagsFor(table.NeedGroups), "best", "control", "relative"),
		r.checkSummarySize(len(steps)*len(f.Sample)),
	); err != nil {
		return sample.History{}, err
	}
	history, err := f.History(steps, sample.WithCounts)
	if err != nil {
		return history, wrongFlag(f.origin, err.Error())
	}
	return history, r.checkPriors(history)
}

// checkSummaryQuestions refuses the questions that the table would not answer.
func (r *request) checkSummaryQuestions() error {
	questions := r.look.Questions
	isPossible := questions.Mark == nil || questions.Mark.Low <= questions.Next
	return cmp.Or(
		r.only(!r.parts, "Bayes' table has no column for it; leave out --parts",
			"level", "interval", "null", "range", "next", "mark", "control", "relative", "best"),
		r.only(r.parts, "it needs --parts, the table that has likelihoods", "likelihood"),
		r.only(questions.Next > 0, "it needs --next, the number of flips to predict", "mark"),
		r.only(isPossible, fmt.Sprintf("the next %d flips cannot have so many heads", questions.Next), "mark"),
	)
}

// checkSummarySize refuses a table that would take too long, given its steps times its groups.
func (r *request) checkSummarySize(states int) error {
	var rows, predictions, integrated int
	for _, prior := range r.look.NamedPriors() {
		if r.parts {
			rows += states * len(posterior.Parts(prior.Distribution()))
		} else {
			rows += states * len(r.look.Questions.Levels())
		}
		predictions += states * r.look.Questions.Next
		if prior.Belief != nil {
			integrated += states * r.look.Questions.Next
		}
	}
	switch {
	case rows > maxRows:
		return wrongFlag("steps", fmt.Sprintf("%d rows pass the limit of 1,000,000; choose fewer steps", rows))
	case predictions > maxPredictions:
		return wrongFlag("next", "rows × next passes the limit of 1e8; choose fewer steps")
	case integrated > maxIntegratedPredictions:
		return wrongFlag("next", "rows × next passes the limit of 1e6 for a prior that is no Beta; choose fewer steps")
	}
	return nil
}

// newTable returns the table for one output, or blames --control or --fields.
func (r *request) newTable(history sample.History, format table.Format, output string) (*table.Table, error) {
	priors := r.look.NamedPriors()
	for i := range priors {
		if priors[i].Name = formula.Mark(priors[i].Name); !format.UsesWords() {
			priors[i].Name = formula.Plain(priors[i].Name)
		}
	}
	t, err := table.New(history, format, table.Options{
		Priors:      priors,
		Questions:   r.look.Questions,
		Words:       r.look.Words,
		Parts:       r.parts,
		Binomial:    r.look.Likelihood == render.OfCount,
		Scaled:      r.look.Likelihood == render.Scaled && r.typed("likelihood"),
		Keys:        r.fields,
		OneInterval: r.typed("interval"),
		InFile:      output != standardOutput,
	})
	if control, ok := errors.AsType[*table.ControlError](err); ok {
		return nil, wrongFlag("control", control.Error())
	}
	if unavailable, ok := errors.AsType[*table.UnavailableError](err); ok {
		return nil, wrongFlag("fields", unavailable.Key+" needs "+flagsFor(unavailable.Need))
	}
	if err != nil {
		return nil, wrongFlag("fields", err.Error())
	}
	return t, nil
}

// flagsFor says what to type to meet a column's need.
func flagsFor(need table.Need) string {
	flags := map[table.Need]string{
		table.NeedTimes:   "--time",
		table.NeedNull:    "--null",
		table.NeedRange:   "--range",
		table.NeedNext:    "--next",
		table.NeedGroups:  "groups: --by, --runs, or names as in --counts A:12/20",
		table.NeedMark:    "--next and --mark",
		table.NeedControl: "--control",
		table.NeedPriors:  "several --prior",
		table.NeedLists:   "--format json",
	}
	return cmp.Or(flags[need], string(need))
}

func tableFormatNames() []string {
	var names []string
	for _, f := range table.Formats() {
		names = append(names, f.Name)
	}
	return names
}
