package main

// The description says what the picture does, each number after its series' name.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/typeset"
)

// undescribedNumbers finds printed numbers that the description lacks, or has under another series' name.
func undescribedNumbers(p *picture) (faults []string) {
	if p.isGlide {
		return nil
	}
	description := p.description
	if strings.HasSuffix(description, "…") { // a very long one is cut
		return nil
	}
	var names []string
	for _, m := range p.marks {
		if name := typeset.Plain(m.Series); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	said, lastPanel := saidOfEach(description, names), len(p.panels())-1
	for _, l := range p.labels {
		if l.Panel < lastPanel && !strings.Contains(description, "; "+p.heading(l.Panel)+";") {
			continue // of a grid of steps, it describes the last
		}
		passage := description
		if l.Series != "" {
			passage = said[typeset.Plain(l.Series)]
		}
		for _, n := range p.numbersIn(l.Value) {
			if !strings.Contains(passage, n.text) {
				faults = append(faults, fmt.Sprintf("%s of %q is not described under %q: %s", n.text, l, l.Series, description))
			}
		}
	}
	return faults
}

// saidOfEach gives each phrase of a description to the series whose name last started a phrase.
func saidOfEach(description string, names []string) map[string]string {
	slices.SortFunc(names, func(a, b string) int { return len(b) - len(a) }) // "run 12" before "run 1"
	said, current := map[string]string{}, ""
	for rest, found := description, true; found; {
		if at := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(rest, name) }); at >= 0 {
			current = names[at]
		}
		var phrase string
		phrase, rest, found = strings.Cut(rest, "; ")
		said[current] += phrase + "; "
	}
	return said
}
