package when

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"time"
)

// Lengths in seconds. A month and a year are their means.
const (
	minute = 60
	hour   = 60 * minute
	day    = 24 * hour
	year   = 31_556_952
	month  = year / 12
)

// A Scale gives some times their places on an axis. A number is at itself, and
// any other time at its seconds, by the clock of the earliest one's zone.
type Scale struct {
	Kind          Kind
	First, Second float64 // the two earliest places
	IsWhole       bool    // all are whole numbers, or whole days
	places        map[string]float64
}

// NewScale returns the scale of the texts that are not empty. It is nil unless
// they are two or more times, and all their readings agree on the gaps between them.
func NewScale(texts []string) *Scale {
	texts = slices.Compact(slices.Sorted(slices.Values(texts)))
	texts = slices.DeleteFunc(texts, func(text string) bool { return text == "" })
	if len(texts) < 2 {
		return nil
	}
	readings, _ := Read(texts)
	const packedDate = "20060102"
	if _, err := time.Parse(packedDate, texts[0]); err == nil && len(readings) > 1 {
		readings = readings[1:] // it is not meant as a number
	}
	if len(readings) == 0 {
		return nil
	}
	places := readings[0].places()
	for _, other := range readings[1:] {
		// 10:30:00 is a time of day or an elapsed one, and has one place either way.
		if !slices.Equal(other.places(), places) {
			return nil
		}
	}
	const resolution = 1e-11 // of a place, under which an axis could not tell two apart
	ascending := slices.Compact(slices.Sorted(slices.Values(places)))
	if len(ascending) < 2 || ascending[1]-ascending[0] < resolution*math.Abs(ascending[0]) {
		return nil
	}
	s := &Scale{Kind: readings[0].Kind, First: ascending[0], Second: ascending[1], IsWhole: true, places: map[string]float64{}}
	unit := float64(day)
	if s.Kind == Number {
		unit = 1
	}
	for i, place := range places {
		s.places[texts[i]], s.IsWhole = place, s.IsWhole && math.Mod(place, unit) == 0
	}
	return s
}

func (r Reading) places() []float64 {
	offset := float64(slices.MinFunc(r.Instants, Instant.Compare).offset)
	if r.Kind == TimeOfDay {
		offset -= float64(time.Date(0, time.January, 1, 0, 0, 0, 0, time.UTC).Unix()) // the day that it was given
	}
	places := make([]float64, len(r.Instants))
	for i, at := range r.Instants {
		places[i] = at.whole + offset
		if r.Kind != Number {
			places[i] += time.Duration(at.rest).Seconds()
		}
	}
	return places
}

// Place returns where a time is. Any other text is before all, at −∞.
func (s *Scale) Place(text string) float64 {
	if place, ok := s.places[text]; ok {
		return place
	}
	return math.Inf(-1)
}

// A Mark is a round time.
type Mark struct {
	Place float64
	Label string
}

// Marks yields the round times between two places, ever further apart, from
// about so many seconds on. It is not for numbers.
func (s *Scale) Marks(low, high, finest float64) iter.Seq[[]Mark] {
	steps := []float64{
		0.001, 0.01, 0.1, 0.5, 1, 2, 5, 10, 15, 30, minute, 2 * minute, 5 * minute, 10 * minute, 15 * minute, 30 * minute,
		hour, 2 * hour, 3 * hour, 6 * hour, 12 * hour, day, 2 * day, 3 * day, 7 * day, 14 * day,
		month, 2 * month, 3 * month, 6 * month,
	}
	for years := 1.0; years <= 1000; years *= 10 {
		steps = append(steps, years*year, 2*years*year, 5*years*year)
	}
	return func(yield func([]Mark) bool) {
		for _, step := range steps {
			if step >= finest && (step >= day || !s.IsWhole) && !yield(s.marksEvery(step, low, high)) {
				return
			}
		}
	}
}

func (s *Scale) marksEvery(step, low, high float64) (marks []Mark) {
	if s.Kind == Date && step >= month {
		return monthsApart(int(math.Round(step/month)), low, high)
	}
	origin := 0.0
	if step > day { // no day is rounder than another, so they count from the first
		origin = math.Ceil(s.First/day) * day
	}
	for k := math.Ceil((low - origin) / step); origin+k*step <= high; k++ {
		place := origin + k*step
		at := time.UnixMilli(int64(math.Round(1000 * place))).UTC()
		label := clock(at, step)
		switch {
		case s.Kind == Elapsed:
			label = fmt.Sprint(int(math.Floor(place/hour))) + label[len("15"):]
		case s.Kind == Date && step >= day:
			label = at.Format(time.DateOnly)
		case s.Kind == Date && math.Mod(place, day) == 0:
			label = at.Format(time.DateOnly) + " " + label
		}
		marks = append(marks, Mark{Place: place, Label: label})
	}
	return marks
}

// clock writes a time of day as finely as marks a step apart need.
func clock(at time.Time, step float64) string {
	switch {
	case step < 1:
		return at.Format("15:04:05.000")
	case step < minute:
		return at.Format(time.TimeOnly)
	}
	return at.Format("15:04")
}

// monthsApart marks the starts of months or, if they are whole years apart, of years.
func monthsApart(months int, low, high float64) (marks []Mark) {
	const monthsInYear = 12
	layout := "2006-01"
	if months >= monthsInYear {
		layout = "2006"
	}
	for n := time.Unix(int64(low), 0).UTC().Year() * monthsInYear / months * months; ; n += months {
		at := time.Date(0, time.January+time.Month(n), 1, 0, 0, 0, 0, time.UTC)
		switch place := float64(at.Unix()); {
		case place > high:
			return marks
		case place >= low:
			marks = append(marks, Mark{Place: place, Label: at.Format(layout)})
		}
	}
}
