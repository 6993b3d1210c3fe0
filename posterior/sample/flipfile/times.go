package flipfile

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/betaplot/betaplot/internal/number"
)

// The spellings of a date, and of the time of day that may follow it.
var (
	dateLayouts = []string{
		"2006-1-2", "2006/1/2", "2006.1.2", "2006年1月2日", "20060102", "2006-1", "2006.1", "01.2006", "2.01",
		"2.1.2006", "2/1/2006", "1/2/2006", "2-1-2006", "1-2-2006", "2.1.06", "2/1/06", "1/2/06", "06.1.2", "06/1/2",
		"2 Jan 2006", "2 January 2006", "2-Jan-2006", "2-Jan-06", "Jan 2, 2006", "January 2, 2006", "Jan 2 2006",
		"Monday, January 2, 2006", "Jan 2006", "January 2006", "15:04:05", "15:04",
	}
	clockLayouts = []string{"", " 15:04:05", "T15:04:05", " 15:04", "T15:04", "T150405", " 3:04:05 PM", " 3:04 PM"}
	zoneLayouts  = []string{"Z07:00", "Z0700", "Z07", "Z07:00:00", " Z07:00", " Z0700", " Z07", " UTC", " GMT"}
)

// zoneName matches a name such as EST at the end of a time. It stands for several offsets.
var zoneName = regexp.MustCompile(` [A-Z]{3,5}$`)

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
	whole float64
	rest  int
}

func (a instant) compare(b instant) int {
	return cmp.Or(cmp.Compare(a.whole, b.whole), a.rest-b.rest)
}

// order returns the times from the earliest, and each id's place among them. One
// spelling must fit all values, and 1/2/2026 is refused where its two readings differ in order.
func (t *times) order() (names []string, moments []int, err error) {
	if len(t.values) == 0 {
		return nil, nil, nil
	}
	parsers := []func(string) (instant, bool){numberParser(""), numberParser(","), numberParser("."), parseElapsed}
	for _, layout := range dateLayouts {
		// Either every time has an offset or none has. A zone's name does if all share it.
		sharedZone := zoneName.FindString(t.values[0].text)
		parsers = append(parsers, dateParser(layout, []string{""}, sharedZone), dateParser(layout, zoneLayouts, ""))
	}
	furthest := 0
	var earlier []instant
	for _, parse := range parsers {
		instants := t.parseAll(parse)
		if len(instants) < len(t.values) {
			furthest = max(furthest, len(instants))
			continue
		}
		if slices.Equal(instants, earlier) {
			continue
		}
		earlier = instants
		sorted := slices.Compact(slices.SortedFunc(slices.Values(instants), instant.compare))
		places := make([]int, len(instants))
		names = make([]string, len(sorted))
		for id, at := range slices.Backward(instants) {
			places[id], _ = slices.BinarySearchFunc(sorted, at, instant.compare)
			names[places[id]] = t.values[id].text
		}
		const twoReadings = "and the others have two readings that differ in order, as with the day or the month first; " +
			"write dates as 2026-03-02, and numbers without separators"
		if moments != nil && !slices.Equal(moments, places) {
			return nil, nil, t.values[0].refuse(twoReadings)
		}
		moments = places
	}
	if moments == nil {
		const cause = "is not a number, or a date spelled like the others, such as 2026-03-02 or 2026-03-02 14:30:00-05:00"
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

// numberParser reads numbers whose thousands the separator may group.
func numberParser(separator string) func(string) (instant, bool) {
	return func(text string) (instant, bool) {
		if separator != "" && strings.Contains(text, separator) {
			if !number.IsGrouped(text) {
				return instant{}, false
			}
			text = strings.ReplaceAll(text, separator, "")
		}
		x, ok := number.Parse(text)
		if n, err := strconv.ParseInt(text, 10, 64); err == nil && x < math.MaxInt64 {
			return instant{whole: x, rest: int(n - int64(x))}, true // nanoseconds since 1970 have too many digits
		}
		return instant{whole: x}, ok
	}
}

// dateParser reads a date, perhaps with a time of day, that ends in one of the zones and then in the suffix.
func dateParser(date string, zones []string, suffix string) func(string) (instant, bool) {
	var layouts []string
	for _, clock := range clockLayouts {
		for _, zone := range zones {
			if clock != "" || zone == "" || strings.Contains(date, ":") {
				layouts = append(layouts, date+clock+zone)
			}
		}
	}
	return func(text string) (instant, bool) {
		text, hasSuffix := strings.CutSuffix(text, suffix)
		for i, layout := range layouts {
			if at, err := time.Parse(layout, text); err == nil && hasSuffix {
				layouts[0], layouts[i] = layout, layouts[0] // the next is likely spelled the same
				return instant{whole: float64(at.Unix()), rest: at.Nanosecond()}, true
			}
		}
		return instant{}, false
	}
}

func (v timeValue) refuse(cause string) error {
	return fmt.Errorf("%s: %w", v.origin, errorAt(v.line, "the --time %s %s", quote(v.text), cause))
}
