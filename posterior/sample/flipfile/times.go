package flipfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

// The spellings of a date, and of the time of day that may follow it.
var (
	dateLayouts = []string{
		"2006-1-2", "2006/1/2", "2006.1.2", "2006年1月2日", "2006-1",
		"2.1.2006", "2/1/2006", "1/2/2006", "2-1-2006", "1-2-2006", "2.1.06", "2/1/06", "1/2/06",
		"2 Jan 2006", "2 January 2006", "2-Jan-2006", "2-Jan-06", "Jan 2, 2006", "January 2, 2006", "Jan 2 2006",
		"Monday, January 2, 2006", "Jan 2006", "January 2006", "15:04:05", "15:04",
	}
	clockLayouts = []string{
		"", " 15:04:05", "T15:04:05", "T15:04:05Z07:00", " 15:04:05Z07:00", " 15:04:05 MST", " 15:04", "T15:04",
		" 3:04:05 PM", " 3:04 PM",
	}
)

// times is the distinct values of the --time column.
type times struct {
	ids    map[string]int
	values []timeValue // by id
}

type timeValue struct {
	text, origin string
	line         int
}

func (t *times) id(text, origin string, line int) int {
	id, ok := t.ids[text]
	if !ok {
		id, text = len(t.values), strings.Clone(text)
		t.ids[text], t.values = id, append(t.values, timeValue{text: text, origin: origin, line: line})
	}
	return id
}

// An instant orders numbers and dates alike.
type instant struct {
	whole      float64
	nanosecond int
}

func (a instant) compare(b instant) int {
	return cmp.Or(cmp.Compare(a.whole, b.whole), a.nanosecond-b.nanosecond)
}

// order returns the times from the earliest, and each id's place among them. One
// spelling must fit all values, and 1/2/2026 is refused where its two readings differ in order.
func (t *times) order() (names []string, moments []int, err error) {
	if len(t.values) == 0 {
		return nil, nil, nil
	}
	parsers := []func(string) (instant, bool){func(text string) (instant, bool) {
		x, ok := parseNumber(text)
		return instant{whole: x}, ok
	}, parseElapsed}
	for _, layout := range dateLayouts {
		parsers = append(parsers, dateParser(layout))
	}
	furthest := 0
	for _, parse := range parsers {
		instants := t.parseAll(parse)
		if len(instants) < len(t.values) {
			furthest = max(furthest, len(instants))
			continue
		}
		sorted := slices.Compact(slices.SortedFunc(slices.Values(instants), instant.compare))
		places := make([]int, len(instants))
		names = make([]string, len(sorted))
		for id, at := range slices.Backward(instants) {
			places[id], _ = slices.BinarySearchFunc(sorted, at, instant.compare)
			names[places[id]] = t.values[id].text
		}
		if moments != nil && !slices.Equal(moments, places) {
			return nil, nil, t.values[0].refuse("may have the day or the month first; write the dates as 2026-03-02")
		}
		moments = places
	}
	if moments == nil {
		const cause = "is not a number, or a date spelled like the others, such as 2026-03-02"
		return nil, nil, t.values[furthest].refuse(cause)
	}
	return names, moments, nil
}

// parseAll stops at the first value that does not fit.
func (t *times) parseAll(parse func(string) (instant, bool)) []instant {
	var instants []instant
	for _, value := range t.values {
		at, ok := parse(value.text)
		if !ok {
			break
		}
		instants = append(instants, at)
	}
	return instants
}

// parseElapsed reads hours, minutes and seconds past any number of days, as in 36:00:00.
func parseElapsed(text string) (instant, bool) {
	elapsed, err := time.ParseDuration(strings.Replace(strings.Replace(text, ":", "h", 1), ":", "m", 1) + "s")
	return instant{whole: elapsed.Seconds()}, err == nil && strings.Count(text, ":") == 2
}

func dateParser(date string) func(string) (instant, bool) {
	return func(text string) (instant, bool) {
		for _, clock := range clockLayouts {
			if at, err := time.Parse(date+clock, text); err == nil {
				return instant{whole: float64(at.Unix()), nanosecond: at.Nanosecond()}, true
			}
		}
		return instant{}, false
	}
}

func (v timeValue) refuse(cause string) error {
	return fmt.Errorf("%s: %w", v.origin, errorAt(v.line, "the --time %s %s", quote(v.text), cause))
}
