package layout

import "testing"

func TestRunsCoverEveryPictureOnceAndEndOnTheLastStep(t *testing.T) {
	for last := range 300 {
		c := &cell{Panel: Panel{Step: EveryStep}}
		g := &page{Content: &Content{Steps: make([]int, last+1), Panels: []Panel{c.Panel}}}
		for step := range last + 1 {
			g.Stages = append(g.Stages, StageOf(step))
		}
		g.listMoments(c)
		next, runs := 0, g.runsOf(c.moments, func(int) bool { return false })
		for _, r := range runs {
			if r.glide != nil && r.glide.first == next {
				next = r.glide.last + 1
			}
			if r.first != next || r.last < r.first {
				t.Fatalf("up to step %d, a run is from %d to %d, after %d", last, r.first, r.last, next)
			}
			next = r.last + 1
		}
		if held := runs[len(runs)-1]; held.first != len(c.moments)-1 {
			t.Fatalf("up to step %d, the last run starts at %d", last, held.first)
		}
	}
}

func TestRunsAreShortWhileAnAxisChanges(t *testing.T) {
	const first, last, longest = 100, 120, 6
	var moments []Moment
	g := &page{Content: &Content{Panels: []Panel{{Step: EveryStep}}}}
	for step := range 300 {
		moments = append(moments, AtStep(step))
		g.Stages = append(g.Stages, StageOf(step))
	}
	for _, r := range g.runsOf(moments, func(step int) bool { return first <= step && step <= last }) {
		if min(r.last, last)-max(r.first, first) >= longest {
			t.Errorf("labels stand still from %d to %d", r.first, r.last)
		}
	}
}
