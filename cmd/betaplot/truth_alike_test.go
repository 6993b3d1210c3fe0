package main

// Series and panels are treated alike, and numbers that are read together share a format.

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/betaplot/betaplot/internal/drawn"
	"github.com/betaplot/betaplot/internal/typeset"
)

// An owner is one series in one panel.
type owner struct {
	panel  int
	series string
}

// numbersOf returns, for each owner of a mark of a part, the numbers that are printed for it.
func (p *picture) numbersOf(part string) map[owner][]printed {
	numbers := map[owner][]printed{}
	for _, m := range p.marks {
		if m.Part == part && len(m.curves) == 0 && len(m.lines()) > 0 {
			numbers[owner{panel: m.Panel, series: m.Series}] = nil
		}
	}
	for _, l := range slices.Concat(p.labels, p.legendLabels()) {
		whose := owner{panel: l.Panel, series: l.Series}
		for _, s := range p.statements(l) {
			if before, isDrawn := numbers[whose]; isDrawn && s.part == part {
				numbers[whose] = append(before, s.printed)
			}
		}
	}
	return numbers
}

// unevenNumbers finds a kind of number that only some series or panels have, and
// intervals or means that none has without the sheet saying so.
func unevenNumbers(p *picture) (faults []string) {
	if p.isGlide || p.has("numbers") && p.has("--hide") {
		return nil
	}
	for _, part := range append([]string{"interval"}, estimateParts...) {
		needed := 1
		if part == "interval" {
			needed = 2
		}
		var with, without int
		for _, numbers := range p.numbersOf(part) {
			if len(numbers) >= needed {
				with++
			} else {
				without++
			}
		}
		switch isChief := part == "interval" || part == "mean"; {
		case with > 0 && without > 0:
			faults = append(faults, fmt.Sprintf("%d marks of %s have their numbers, and %d have not", with, part, without))
		case without > 0 && isChief && p.isLast() && len(p.sheet.LeftOut) == 0:
			faults = append(faults, fmt.Sprintf("the numbers of %s are left out without a word", part))
		}
	}
	return faults
}

// legendLabels returns the legend's entries for the series, as labels with what follows the name as their value.
func (p *picture) legendLabels() (labels []*seenLabel) {
	for _, key := range p.legend {
		for _, t := range p.texts {
			if t.isOfLabel || key.Part != "posterior" && key.Part != "mean" || !t.follows(key) {
				continue
			}
			// A formula's subscripts are drawn as small plain digits.
			name := typeset.Plain(key.Series)
			value := strings.TrimPrefix(strings.TrimPrefix(t.text, name), norm.NFKC.String(name))
			if at := strings.IndexAny(value, "0123456789"); key.Part == "mean" && at >= 0 {
				value = value[at:]
			}
			value = strings.ReplaceAll(strings.TrimLeft(value, ": "), ", ", "\n")
			labels = append(labels, &seenLabel{Label: drawn.Label{Mark: key.Mark, Name: key.Series, Value: value}})
		}
	}
	return labels
}

// follows reports whether a text starts just after a key of the legend, on its line.
func (t *seenText) follows(key *seenMark) bool {
	off, em := t.box.Min.Sub(boundsOf(endsOf(key.lines())).Max), t.box.Size().Y
	return 0 < off.X && off.X < 2*em && -1.3*em < off.Y && off.Y < 0
}

// unevenProbabilities finds a probability beside some of the posteriors, and not beside others.
func unevenProbabilities(p *picture) []string {
	isStated := map[owner]bool{}
	for _, m := range p.marks {
		if m.Part == "posterior" && len(m.lines()) > 0 {
			isStated[owner{panel: m.Panel, series: m.Series}] = false
		}
	}
	with := 0
	for _, l := range slices.Concat(p.labels, p.legendLabels()) {
		whose := owner{panel: l.Panel, series: l.Series}
		if already, isDrawn := isStated[whose]; isDrawn && !already && l.Value != "" && strings.Contains(l.String(), "P(") {
			isStated[whose] = true
			with++
		}
	}
	if !p.isGlide && with > 0 && with < len(isStated) {
		return []string{fmt.Sprintf("%d of %d posteriors have their probability", with, len(isStated))}
	}
	return nil
}

var statedLevel = regexp.MustCompile(`\d%`)

// unnamedBars finds an interval whose level is nowhere in the picture.
func unnamedBars(p *picture) []string {
	isKeyHidden := p.has("--hide") && p.has("note")
	if p.isFrame && !isKeyHidden && len(p.numbersOf("interval")) > 0 && !statedLevel.MatchString(p.allText()) {
		return []string{"an interval has no level"}
	}
	return nil
}

// mixedFormats finds an interval whose ends are written in different ways. An end at exactly 0 or 1 is written so.
func mixedFormats(p *picture) (faults []string) {
	intervals := map[owner][]printed{}
	for n, l := range p.labels {
		whose := owner{panel: l.Panel, series: l.Series}
		if l.isInTable() { // whose rows may be steps, each with the decimals that it deserves
			whose.series = fmt.Sprint("cell ", n)
		}
		for _, s := range p.statements(l) {
			if s.part == "interval" {
				intervals[whose] = append(intervals[whose], s.printed)
			}
		}
	}
	for _, ends := range intervals {
		ends = slices.DeleteFunc(ends, func(n printed) bool { return n.decimals == 0 && (n.value == 0 || n.value == 1 || n.text == "∞") })
		for i := 1; i < len(ends); i++ {
			if a, b := ends[0], ends[i]; a.hasExponent != b.hasExponent || !a.hasExponent && a.decimals != b.decimals {
				faults = append(faults, fmt.Sprintf("an interval has the ends %s and %s", a.text, b.text))
			}
		}
	}
	return faults
}

var saysPoints = regexp.MustCompile(`points|пункт|п\..?п\.`)

// percentForPoints finds a difference in percent that does not say that it is in points.
func percentForPoints(p *picture) []string {
	if p.isInPoints() && !p.has("--xlabel") && !saysPoints.MatchString(p.allText()) {
		return []string{"a difference in percent does not say points"}
	}
	return nil
}
