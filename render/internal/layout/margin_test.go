package layout

import (
	"slices"
	"testing"

	"gonum.org/v1/plot/vg"
)

func TestSpreadMovesLabelsByTheLeast(t *testing.T) {
	const height, floor, ceiling = 10, 0, 100
	for name, c := range map[string]struct{ wishes, want []vg.Length }{
		"apart":             {wishes: []vg.Length{20, 70}, want: []vg.Length{20, 70}},
		"at one height":     {wishes: []vg.Length{50, 50, 50}, want: []vg.Length{40, 50, 60}},
		"pushed into a run": {wishes: []vg.Length{38, 50, 50}, want: []vg.Length{36, 46, 56}},
		"at the floor":      {wishes: []vg.Length{-20, 0, 60}, want: []vg.Length{5, 15, 60}},
		"at the ceiling":    {wishes: []vg.Length{99, 100}, want: []vg.Length{85, 95}},
	} {
		var entries []marginEntry
		for _, wish := range c.wishes {
			entries = append(entries, marginEntry{wish: wish, height: height})
		}
		spread(entries, floor, ceiling)
		var got []vg.Length
		for _, e := range entries {
			got = append(got, e.middle)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: the labels are at %v, want %v", name, got, c.want)
		}
	}
}
