package staged

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// ErrInTheWay is the reason to refuse a file that [Files.Trim] is told is [Foreign].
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

// Origin is where a file that fits a series' pattern came from.
type Origin int

// The origins, and what [Files.Trim] does with each.
const (
	Foreign  Origin = iota // another program wrote it: an error
	Separate               // betaplot wrote it, but not as this file of the series: it stays
	Leftover               // an earlier, longer run of the series wrote it: it is removed
)

// Trim deals with the files numbered length and above, which a slide deck would
// play after the last frame. It asks originOf about each, giving the file's
// content and the mark that a leftover has, and returns the names of those that stay.
func (f *Files) Trim(s *Series, length int, originOf func(content []byte, mark string) Origin) ([]string, error) {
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
		switch originOf(content, s.Mark(number)) {
		case Foreign:
			return nil, failure(name, ErrInTheWay)
		case Separate:
			kept = append(kept, name)
		case Leftover:
			if err := f.Remove(name); err != nil {
				return nil, err
			}
		}
	}
	return kept, nil
}
