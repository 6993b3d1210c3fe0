package main

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/betaplot/betaplot/internal/staged"
)

// trimSeries has the leftovers of a longer run removed, and notes the stills
// that only look like them.
func (r *request) trimSeries(files *staged.Files, o output) error {
	kept, err := files.Trim(o.series, o.sheet.Frames(), o.format)
	kept = slices.DeleteFunc(kept, r.namesOutput)
	switch {
	case len(kept) == 1:
		r.notes = append(r.notes, fmt.Sprintf("kept %s, which is not a frame of %s", kept[0], o.name))
	case len(kept) > 1:
		const note = "kept %s and %d more, which are not frames of %s"
		r.notes = append(r.notes, fmt.Sprintf(note, kept[0], len(kept)-1, o.name))
	}
	return err
}

func (r *request) namesOutput(name string) bool {
	name = filepath.Clean(name)
	return slices.ContainsFunc(r.outputs, func(output string) bool { return filepath.Clean(output) == name })
}
