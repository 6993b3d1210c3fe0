package layout

import "testing"

func stepsUpTo(last int) (moments []Moment) {
	for step := range last + 1 {
		moments = append(moments, AtStep(step))
	}
	return moments
}

func TestRestsAreInOrderAndEndOnTheLastStep(t *testing.T) {
	for last := range 300 {
		all := rests(stepsUpTo(last), func(int) bool { return false })
		for i, r := range all {
			if r.first > r.last || i > 0 && r.first <= all[i-1].last {
				t.Fatalf("up to step %d, the rests are out of order: %v", last, all)
			}
		}
		if held := all[len(all)-1]; held != (rest{first: last, last: last}) {
			t.Fatalf("up to step %d, the last rest is %v", last, held)
		}
	}
}

func TestNoRestSpansAChangeOfStage(t *testing.T) {
	const first, last = 100, 110
	for _, r := range rests(stepsUpTo(300), func(step int) bool { return first <= step && step <= last }) {
		if r.first < last && r.last >= first {
			t.Errorf("labels rest during %v, while the axis changes", r)
		}
	}
}
