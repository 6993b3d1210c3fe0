package flipfile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/betaplot/betaplot/internal/when"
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

// order returns the times from the earliest, and each id's place among them. One
// spelling must fit all values, and 1/2/2026 is refused where its two readings differ in order.
func (t *times) order() (names []string, moments []int, err error) {
	if len(t.values) == 0 {
		return nil, nil, nil
	}
	texts := make([]string, len(t.values))
	for id, value := range t.values {
		texts[id] = value.text
	}
	readings, furthest := when.Read(texts)
	for _, reading := range readings {
		instants := reading.Instants
		sorted := slices.Compact(slices.SortedFunc(slices.Values(instants), when.Instant.Compare))
		places := make([]int, len(instants))
		names = make([]string, len(sorted))
		for id, at := range slices.Backward(instants) {
			places[id], _ = slices.BinarySearchFunc(sorted, at, when.Instant.Compare)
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

func (v timeValue) refuse(cause string) error {
	return fmt.Errorf("%s: %w", v.origin, errorAt(v.line, "the --time %s %s", quote(v.text), cause))
}
