package frames

import (
	"context"
	"fmt"
	"io"

	"github.com/betaplot/betaplot/internal/staged"
)

// Save writes the source in the format that the path ends in, whole or not at
// all. Missing folders are created.
//
// A name with %d or %03d gives a still for each frame, numbered from 0, and
// removes those that an earlier, longer run left after them. Without one, a
// format that holds a single frame gets the last.
func Save(path string, s Source, o Options) error {
	format, err := FormatOf(path)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	series, err := staged.ParseSeries(path)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if err := staged.CheckClosed(path); err != nil {
		return err
	}
	var files staged.Files
	defer files.Discard()
	if series == nil {
		err = files.Add(path, func(w io.Writer) error { return format.Write(context.Background(), w, s, o) })
	} else {
		o.Mark = series.Mark
		if err = format.WriteEach(context.Background(), s, o, files.Numbered(series)); err == nil {
			_, err = files.Trim(series, s.Frames(), format)
		}
	}
	if err != nil {
		return err
	}
	return files.Commit()
}
