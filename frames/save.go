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
	var files staged.Files
	defer files.Discard()
	if series == nil {
		err = files.Add(path, func(w io.Writer) error { return format.Write(context.Background(), w, s, o) })
	} else {
		err = format.stageSeries(&files, series, s, o)
	}
	if err != nil {
		return err
	}
	return files.Commit()
}

func (f Format) stageSeries(files *staged.Files, series *staged.Series, s Source, o Options) error {
	o.Mark = series.Mark
	length := 0
	err := f.WriteEach(context.Background(), s, o, func(frame int, file []byte) error {
		length++
		return files.AddNumbered(series, frame, file)
	})
	if err != nil {
		return err
	}
	_, err = files.Trim(series, length, f)
	return err
}
