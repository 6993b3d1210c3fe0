// Package when reads times as people write them: numbers, dates, and times of day.
package when

import (
	"cmp"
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

// An Instant orders numbers and dates alike.
type Instant struct {
	whole  float64
	rest   int
	offset int // of its zone, in seconds
}

// Compare is negative if a is the earlier, and positive if b is.
func (a Instant) Compare(b Instant) int {
	return cmp.Or(cmp.Compare(a.whole, b.whole), a.rest-b.rest)
}

// Kind is what a time is.
type Kind int

// The kinds. All but numbers count seconds.
const (
	Number Kind = iota
	Elapsed
	TimeOfDay
	Date
)

// A Reading is some texts under one spelling.
type Reading struct {
	Kind     Kind
	Instants []Instant
}

type parser struct {
	kind  Kind
	parse func(string) (Instant, bool)
}

// Read returns the readings that fit all the texts, which must not be none.
// If none does, the text at the index furthest is the first that no spelling gets past.
func Read(texts []string) (readings []Reading, furthest int) {
	parsers := []parser{
		{Number, numberParser("")}, {Number, numberParser(",")}, {Number, numberParser(".")}, {Elapsed, parseElapsed},
	}
	for _, layout := range dateLayouts {
		kind := Date
		if strings.Contains(layout, ":") {
			kind = TimeOfDay
		}
		// Either every time has an offset or none has. A zone's name does if all share it.
		parsers = append(parsers, parser{kind, dateParser(layout, []string{""}, zoneName.FindString(texts[0]))},
			parser{kind, dateParser(layout, zoneLayouts, "")})
	}
	for _, p := range parsers {
		instants := p.parseAll(texts)
		switch {
		case len(instants) < len(texts):
			furthest = max(furthest, len(instants))
		case len(readings) == 0 || !slices.Equal(instants, readings[len(readings)-1].Instants):
			readings = append(readings, Reading{Kind: p.kind, Instants: instants})
		}
	}
	return readings, furthest
}

// parseAll stops at the first text that does not fit.
func (p parser) parseAll(texts []string) []Instant {
	var instants []Instant
	for _, text := range texts {
		at, ok := p.parse(text)
		if !ok {
			break
		}
		instants = append(instants, at)
	}
	return instants
}

// parseElapsed reads hours, minutes and seconds past any number of days, as in 36:00:00.
func parseElapsed(text string) (Instant, bool) {
	elapsed, err := time.ParseDuration(strings.Replace(strings.Replace(text, ":", "h", 1), ":", "m", 1) + "s")
	return Instant{whole: elapsed.Seconds()}, err == nil && strings.Count(text, ":") == 2
}

// numberParser reads numbers whose thousands the separator may group.
func numberParser(separator string) func(string) (Instant, bool) {
	return func(text string) (Instant, bool) {
		if separator != "" && strings.Contains(text, separator) {
			if !number.IsGrouped(text) {
				return Instant{}, false
			}
			text = strings.ReplaceAll(text, separator, "")
		}
		x, ok := number.Parse(text)
		if n, err := strconv.ParseInt(text, 10, 64); err == nil && x < math.MaxInt64 {
			return Instant{whole: x, rest: int(n - int64(x))}, true // nanoseconds since 1970 have too many digits
		}
		return Instant{whole: x}, ok
	}
}

// dateParser reads a date, perhaps with a time of day, that ends in one of the zones and then in the suffix.
func dateParser(date string, zones []string, suffix string) func(string) (Instant, bool) {
	var layouts []string
	for _, clock := range clockLayouts {
		for _, zone := range zones {
			if clock != "" || zone == "" || strings.Contains(date, ":") {
				layouts = append(layouts, date+clock+zone)
			}
		}
	}
	return func(text string) (Instant, bool) {
		text, hasSuffix := strings.CutSuffix(text, suffix)
		for i, layout := range layouts {
			if at, err := time.Parse(layout, text); err == nil && hasSuffix {
				layouts[0], layouts[i] = layout, layouts[0] // the next is likely spelled the same
				_, offset := at.Zone()
				return Instant{whole: float64(at.Unix()), rest: at.Nanosecond(), offset: offset}, true
			}
		}
		return Instant{}, false
	}
}
