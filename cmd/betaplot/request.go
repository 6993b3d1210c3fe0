package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/pflag"

	"github.com/betaplot/betaplot/frames"
	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/sample/flipfile"
	"github.com/betaplot/betaplot/render"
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

	steps    stepChoice
	layout   string
	look     render.Options
	symbol   string
	outcomes [2]string
	font     string
	pace     frames.Pace

	format  string
	fields  []string
	outputs []string
	quiet   bool
	notes   []string // for standard error, once all has gone well
}

// A named value was typed as NAME:VALUE, or without a name.
type named[T any] struct {
	name  string
	value T
}

func newRequest(c command) *request {
	r := &request{command: c, flips: 300, seed: 1, pace: frames.Pace{Hold: 2 * time.Second}}
	r.look.Questions.Level = 0.95
	r.set = pflag.NewFlagSet(c.Name, pflag.ContinueOnError)
	r.set.SetOutput(io.Discard)
	for _, group := range r.flags() {
		for _, f := range group.flags {
			f.register(r.set)
		}
	}
	return r
}

func parse(c command, args []string) (*request, error) {
	r := newRequest(c)
	err := r.set.Parse(args)
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return nil, wrongCall(fmt.Sprintf("--%s %.60q: %v", invalid.GetFlag().Name, invalid.GetValue(), invalid.Unwrap()))
	}
	if err != nil {
		return nil, wrongCall(fmt.Sprintf("%v; see betaplot %s --help", err, c.Name))
	}
	if r.set.NArg() > 0 {
		return nil, wrongCall(fmt.Sprintf("%.60q follows no flag; a file to read goes after --data, and one to write after -o", r.set.Arg(0)))
	}
	for _, group := range r.flags() {
		for _, f := range group.flags {
			if r.typed(f.name) && !f.appliesTo(c) {
				return nil, wrongFlag(f.name, fmt.Sprintf("it does not apply to %s; see betaplot %[1]s --help", c.Name))
			}
		}
	}
	r.look.Words.Symbol = r.symbol
	r.pace.Hold = cmp.Or(r.pace.Hold, frames.NoHold)
	return r, nil
}

func (r *request) typed(flag string) bool { return r.set.Changed(flag) }

// only refuses the flags unless they have an effect, for none is ever ignored.
func (r *request) only(effective bool, reason string, flags ...string) error {
	for _, flag := range flags {
		if r.typed(flag) && !effective {
			return wrongFlag(flag, reason)
		}
	}
	return nil
}
