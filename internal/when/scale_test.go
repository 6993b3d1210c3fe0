package when

import (
	"strings"
	"testing"
)

func TestPlacesKeepTheGaps(t *testing.T) {
	for texts, want := range map[string]float64{ // the second gap over the first, or 0 for no scale
		"2026-02-27|2026-02-28|2026-03-03": 3,
		"20260227|20260228|20260303":       3,
		"27.02.2026|28.02.2026|03.03.2026": 3,
		"1|3|11":                           4,
		"9:00|9:30|11:00":                  3,
		"09:00:00|09:30:00|11:00:00":       3,
		"12:00:00|24:00:00|48:00:00":       2,
		"1/2/2026|1/3/2026|1/4/2026":       0,
		"Mon|Tue|Wed":                      0,
		"5|5|5":                            0,

		"2026-03-08T00:00:00-05:00|2026-03-08T01:00:00-05:00|2026-03-08T04:00:00-04:00": 2,
	} {
		var got float64
		times := strings.Split(texts, "|")
		if s := NewScale(times); s != nil {
			got = (s.Place(times[2]) - s.Place(times[1])) / (s.Place(times[1]) - s.Place(times[0]))
		}
		if got != want {
			t.Errorf("%s: got %v, want %v", texts, got, want)
		}
	}
}

func TestMarksAreRound(t *testing.T) {
	for ends, want := range map[string]string{
		"2026-03-02|2026-03-04": "2026-03-02, 2026-03-03, 2026-03-04",
		"2026-03-02|2026-03-28": "2026-03-02, 2026-03-09, 2026-03-16, 2026-03-23",
		"2025-11-20|2026-09-02": "2026-01, 2026-04, 2026-07",
		"2019-05|2026-01":       "2020, 2022, 2024, 2026",
		"9:10|12:40":            "10:00, 11:00, 12:00",
		"2:00:00|48:00:00":      "12:00, 24:00, 36:00, 48:00",

		"2026-03-02 10:00+09:00|2026-03-03 07:00+09:00": "12:00, 18:00, 2026-03-03 00:00, 06:00",
	} {
		first, last, _ := strings.Cut(ends, "|")
		s := NewScale([]string{first, last})
		var labels []string
		for marks := range s.Marks(s.First, s.Second, (s.Second-s.First)/4) {
			for _, mark := range marks {
				labels = append(labels, mark.Label)
			}
			break
		}
		if got := strings.Join(labels, ", "); got != want {
			t.Errorf("%s: got %s, want %s", ends, got, want)
		}
	}
}
