package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Limits on a sheet.
const (
	MaxPanels = 64
	maxSeries = 8
)

// Shows reports whether the options leave one of the figure's parts on.
func (f Figure) Shows(o Options, part string) bool {
	return slices.Contains(o.Show, part) || slices.Contains(f.DefaultParts(), part) && !slices.Contains(o.Hide, part)
}

// Check returns the [*OptionError] that [Compose] would for so many groups and
// steps, as far as that is known before the flips are replayed.
func (f Figure) Check(o Options, groups, steps int) error {
	return cmp.Or(f.checkParts(o), f.checkLimits(o, groups, steps))
}

func (f Figure) checkParts(o Options) error {
	parts := slices.Concat(f.DefaultParts(), f.Extras)
	for _, part := range slices.Concat(o.Show, o.Hide) {
		option := "hide"
		if slices.Contains(o.Show, part) {
			option = "show"
		}
		if !slices.Contains(parts, part) {
			return &OptionError{Option: option, Reason: fmt.Sprintf("%s has no part %q; it has %s", f.Name, part, strings.Join(parts, ", "))}
		}
		if option == "show" && slices.Contains(o.Hide, part) {
			return &OptionError{Option: option, Reason: part + " is hidden too; choose one"}
		}
	}
	if o.stacked() && f.Uses&UsesStacking == 0 {
		return &OptionError{Option: "layout", Reason: "overlay and ridges are for posterior; use grid"}
	}
	if o.stacked() && o.Axes == Follow {
		return &OptionError{Option: "axes", Reason: "the steps of an overlay or ridges share one axis; to follow them use a grid"}
	}
	return nil
}

func (f Figure) checkLimits(o Options, groups, steps int) error {
	priors := o.NamedPriors()
	series, limit, option := groups*len(priors), cmp.Or(f.MaxSeries, maxSeries), "prior"
	if groups > len(priors) {
		option = "groups"
	}
	switch apart := o.bySeries(series, steps); {
	case o.Layout != Sequence && steps > MaxPanels:
		return &OptionError{Option: "steps", Reason: fmt.Sprintf("%d steps pass the limit of %d panels; choose fewer, such as log:9", steps, MaxPanels)}
	case apart && series > MaxPanels:
		return &OptionError{Option: "layout", Reason: fmt.Sprintf("%d series pass the limit of %d panels; intervals draws up to 100", series, MaxPanels)}
	case !apart && series > limit && limit == maxSeries:
		return &OptionError{Option: option, Reason: fmt.Sprintf("%d series pass the limit of %d on one axes; intervals draws up to 100, and a grid of one step 64", series, limit)}
	case !apart && series > limit:
		return &OptionError{Option: option, Reason: fmt.Sprintf("%d series pass the limit of %d rows; summary prints up to 10,000 groups", series, limit)}
	}
	return nil
}
