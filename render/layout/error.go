package layout

import "github.com/betaplot/betaplot/internal/guard"

// OptionError is a request that cannot be met.
type OptionError struct {
	Option string // the field to change, such as "Size" or "Pace.FPS"
	Reason string
}

func (e *OptionError) Error() string { return e.Option + ": " + e.Reason }

// Safely returns the error of a function that calls a caller's code, or its panic as an error.
func Safely(do func() error) (err error) {
	defer guard.Recover(&err)
	return do()
}
