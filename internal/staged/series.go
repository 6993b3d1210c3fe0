package staged

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// ErrInTheWay is the reason to refuse a file that [Files.Trim] finds, and another program wrote.
var ErrInTheWay = errors.New("it would play after the last frame, and betaplot did not write it; " +
	"move it, or choose another name")

// A Series is files numbered from 0, named by a pattern such as step-%03d.png.
type Series struct {
	folder, before, verb, after string
}

// ParseSeries returns nil for the name of a single file, which has no %d or %03d.
func ParseSeries(name string) (*Series, error) {
	folder, base := filepath.Split(name)
	if !strings.Contains(base, "%") {
		return nil, nil
	}
	if word := regexp.MustCompile(`%d\p{Latin}+`).FindString(base); word != "" {
		const reason = "the %%d in %q would become a number; leave out the %%, or write %%03d for a series"
		return nil, fmt.Errorf(reason, word)
	}
	verbs := regexp.MustCompile(`%(0\d)?d`).FindAllStringIndex(base, -1)
	switch {
	case len(verbs) > 1:
		return nil, errors.New("a name takes one number, such as step-%03d.png")
	case len(verbs) == 1:
		start, end := verbs[0][0], verbs[0][1]
		return &Series{folder: folder, before: base[:start], verb: base[start:end], after: base[end:]}, nil
	case regexp.MustCompile(`%\d+d`).MatchString(base):
		return nil, errors.New("write the number as %d, or padded as %03d")
	}
	return nil, nil
}

// Name returns the name of a file in the series.
func (s *Series) Name(number int) string {
	return s.folder + s.before + fmt.Sprintf(s.verb, number) + s.after
}

// Mark returns text for a file's metadata that tells it from any other file of
// the same name. It has only ASCII letters, digits and spaces, and does not
// depend on the folder.
func (s *Series) Mark(number int) string {
	pattern := sha256.Sum256([]byte(s.before + s.verb + s.after))
	return fmt.Sprintf("frame %d of series %.8x", number, pattern[:])
}

// A Format knows its own files by their content.
type Format interface {
	Wrote(file []byte) bool
	Marked(file []byte, mark string) bool
}

// Numbered returns the function that stages each file of a series.
func (f *Files) Numbered(s *Series) func(number int, content []byte) error {
	return func(number int, content []byte) error {
		return f.Add(s.Name(number), func(w io.Writer) error {
			_, err := w.Write(content)
			return err
		})
	}
}

// Trim deals with the files numbered length and above, which a slide deck would
// play after the last frame. Those of an earlier, longer run are removed. Those that
// betaplot wrote otherwise stay, and their names are returned. Any other is an error.
func (f *Files) Trim(s *Series, length int, format Format) ([]string, error) {
	folder := filepath.Clean(s.folder)
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, failure(folder, err)
	}
	var kept []string
	for _, entry := range entries {
		name := s.folder + entry.Name()
		number, err := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(entry.Name(), s.before), s.after))
		if err != nil || number < length || s.Name(number) != name {
			continue
		}
		if !entry.Type().IsRegular() {
			return nil, failure(name, ErrInTheWay)
		}
		content, err := os.ReadFile(name)
		if err != nil {
			return nil, failure(name, err)
		}
		switch {
		case format.Marked(content, s.Mark(number)):
			if err := f.Remove(name); err != nil {
				return nil, err
			}
		case format.Wrote(content):
			kept = append(kept, name)
		default:
			return nil, failure(name, ErrInTheWay)
		}
	}
	return kept, nil
}
