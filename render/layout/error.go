package layout

// OptionError is a request that cannot be met.
type OptionError struct {
	Option string // the field to change, such as "Size" or "Pace.FPS"
	Reason string
}

func (e *OptionError) Error() string { return e.Option + ": " + e.Reason }
