package main

import (
	"cmp"
	"fmt"
	"time"

	"github.com/spf13/pflag"

	"github.com/betaplot/betaplot/frames"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample/flipfile"
	"github.com/betaplot/betaplot/render"
	"github.com/betaplot/betaplot/render/style"
)

// A request is a parsed command line.
type request struct {
	command command
	set     *pflag.FlagSet

	mus         []named[float64]
	flips, runs int
	seed        uint64
	counts      []named[posterior.Counts]
	sequence    string
	data        []string
	file        flipfile.Options

	null, span string // as typed, since their limits depend on the command

	fitted []int // the places of the priors that are to be fitted

	steps     stepChoice
	layout    string
	look      render.Options
	styleFile string
	style     style.Style // what the flags say, and after settleStyle what the file says too
	pace      frames.Pace

	format  string
	fields  []string
	parts   bool
	outputs []string
	quiet   bool
	version bool
	notes   []string // for standard error, once all has gone well
}

// A named value was typed as NAME:VALUE, or without a name.
type named[T any] struct {
	name  string
	value T
}

// What a request holds unless a flag says otherwise.
const (
	defaultMu         = 1.0 / 3
	defaultFlips      = 300
	defaultFixedFlips = 10 // for a figure whose steps are not flips
	defaultSeed       = 1
	defaultHold       = 2 * time.Second
)

// newRequest returns the defaults, with every flag bound to them.
func newRequest() *request {
	r := &request{
		set:   pflag.NewFlagSet("", pflag.ContinueOnError),
		flips: defaultFlips,
		seed:  defaultSeed,
		pace:  frames.Pace{Hold: defaultHold},
	}
	r.look.Questions.Level = posterior.DefaultLevel
	for _, group := range r.flags() {
		for _, f := range group.flags {
			f.register(r.set)
		}
	}
	return r
}

// accept gives the parsed flags their command, and refuses what does not suit
// it. The args are the words that followed no flag.
func (r *request) accept(c command, args []string) error {
	r.command = c
	if r.typed("format") && c.hasFlips() {
		format, err := oneOf(c.formatNames()...)(r.format)
		if err != nil {
			return wrongValue("format", r.format, err)
		}
		r.format = format
	}
	if len(args) > 0 {
		advice := "a file to read goes after --data, and one to write after -o"
		if c.isStyle() {
			advice = "a file to read goes after --style, and one to write after -o"
		}
		return wrongCall(fmt.Sprintf("%.60q follows no flag; %s", args[0], advice))
	}
	for _, group := range r.flags() {
		for _, f := range group.flags {
			if r.typed(f.name) && !f.appliesTo(c) {
				return wrongFlag(f.name, fmt.Sprintf("it does not apply to %s; see betaplot %[1]s --help", c.Name))
			}
		}
	}
	if err := r.settleQuestions(); err != nil {
		return err
	}
	if len(r.outputs) == 0 && !c.isFigure() {
		r.outputs = []string{standardOutput}
	}
	r.pace.Hold = cmp.Or(r.pace.Hold, frames.NoHold)
	return r.settleStyle()
}

func (r *request) typed(flag string) bool { return r.set.Changed(flag) }

// only refuses the flags unless they can have an effect.
func (r *request) only(effective bool, reason string, flags ...string) error {
	for _, flag := range flags {
		if r.typed(flag) && !effective {
			return wrongFlag(flag, reason)
		}
	}
	return nil
}
