// Package option has the error for a setting that cannot be met.
package option

// Error is a request that cannot be met.
type Error struct {
	Option string // the field to change, such as "Size" or "Pace.FPS"
	Reason string
}

func (e *Error) Error() string { return e.Option + ": " + e.Reason }

// Refuse returns an [*Error].
func Refuse(field, reason string) error { return &Error{Option: field, Reason: reason} }
