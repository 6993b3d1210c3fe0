package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// A pattern is a file name with a number in it, such as step-%03d.png.
type pattern struct {
	folder, before, verb, after string
}

// parsePattern returns nil for a name without %d or %03d.
func parsePattern(name string) (*pattern, error) {
	folder, base := filepath.Split(name)
	if !strings.Contains(base, "%") {
		return nil, nil
	}
	switch verbs := regexp.MustCompile(`%(0\d)?d`).FindAllStringIndex(base, -1); len(verbs) {
	case 0:
		if regexp.MustCompile(`%\d+d`).MatchString(base) {
			return nil, errors.New("write the number as %d, or padded as %03d")
		}
		return nil, nil
	case 1:
		return &pattern{folder, base[:verbs[0][0]], base[verbs[0][0]:verbs[0][1]], base[verbs[0][1]:]}, nil
	}
	return nil, errors.New("a name takes one number, such as step-%03d.png")
}

func (p *pattern) name(number int) string {
	return p.folder + p.before + fmt.Sprintf(p.verb, number) + p.after
}

// removeTail has the files that a longer run left behind removed, for a slide
// deck would play them. It refuses if one of them is not betaplot's.
func (s *staging) removeTail(o output) error {
	p := o.numbered
	entries, err := os.ReadDir(filepath.Clean(p.folder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fileError(o.name, err)
	}
	for _, entry := range entries {
		name := p.folder + entry.Name()
		number, err := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(entry.Name(), p.before), p.after))
		if err != nil || number < len(o.steps) || p.name(number) != name {
			continue
		}
		var file []byte
		if entry.Type().IsRegular() {
			if file, err = os.ReadFile(name); err != nil {
				return fileError(name, err)
			}
		}
		if !o.format.Wrote(file) {
			return fmt.Errorf("%s would play after the last frame, and betaplot did not write it; move it, or choose another name", name)
		}
		s.stale = append(s.stale, name)
	}
	return nil
}
