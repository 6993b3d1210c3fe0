package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/betaplot/betaplot/cmd/betaplot/internal/table"
	"github.com/betaplot/betaplot/internal/formula"
	"github.com/betaplot/betaplot/posterior/sample/flipfile"
	"github.com/betaplot/betaplot/render"
)

// The exit statuses after an error.
const (
	statusFailure   = 1
	statusWrongCall = 2
)

// A wrongCall is a fault in the command line itself.
type wrongCall string

func (w wrongCall) Error() string { return string(w) }

// wrongFlag blames a flag, named without its dashes.
func wrongFlag(name, reason string) error { return wrongCall("--" + name + ": " + reason) }

// wrongValue blames what was typed after a flag.
func wrongValue(name, value string, reason error) error {
	return wrongCall(fmt.Sprintf("--%s %.60q: %v", name, value, reason))
}

// exitStatus reports an error in one line, followed by any readings that a question
// offers, and returns the status that goes with it.
func exitStatus(err error, stderr io.Writer) int {
	if err == nil {
		return 0
	}
	if option, ok := errors.AsType[*render.OptionError](err); ok {
		err = wrongFlag(flagOf(option.Option), option.Reason)
	}
	var offers []string
	if refusal, ok := errors.AsType[*flipfile.Error](err); ok {
		err, offers = errors.New(refusal.Cause), refusal.Offers
		if refusal.InCall {
			err = wrongCall(refusal.Cause)
		}
	}
	fmt.Fprintln(stderr, "betaplot:", table.OneLine(formula.Plain(err.Error())))
	for _, offer := range offers {
		fmt.Fprintln(stderr, offer)
	}
	if _, ok := errors.AsType[wrongCall](err); ok {
		return statusWrongCall
	}
	return statusFailure
}

// flagOf returns the flag that sets a field of the library's options.
func flagOf(field string) string {
	name := strings.ToLower(field[strings.LastIndex(field, ".")+1:])
	renamed := map[string]string{
		"plays": "loop", "frames": "steps", "priors": "prior", "fonts": "font", "fontsize": "font-size",
		"background": "transparent",
	}
	return cmp.Or(renamed[name], name)
}
